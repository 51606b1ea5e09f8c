//! What must hold for every game.

use std::fmt::Debug;

use simulate::games::classic::Classic;
use simulate::games::higher_card::HigherCard;
use simulate::games::monopoly::Monopoly;
use simulate::{Game, Runner, Settings, Tallying};

use crate::support::estimate;

fn conforms<G: Game<Event: Clone + PartialEq + Debug>>(game: &G) {
    for games in [1, 63, 65, 1_001] {
        let run = |threads| Runner::new(9).threads(threads).run(game, games).unwrap();
        let results = run(1);
        assert_eq!(results.games(), games);
        assert_eq!(results.rows(), run(7).rows(), "threads changed a result");
        let observed = Runner::new(9).observe(game, games, || Tallying::new(game)).unwrap();
        assert_eq!(results.rows(), observed.results().rows(), "the fast path differs");

        let sum = |metric| results.metric(metric).filter_map(|row| row.estimate).sum::<f64>();
        for metric in ["win_rate_by_seat", "win_rate_by_player"] {
            assert!((sum(metric) + sum("unfinished_rate") - 1.0).abs() < 1e-12);
        }
        assert!(
            (sum("sole_win_rate_by_seat") + sum("tie_rate") + sum("unfinished_rate") - 1.0).abs()
                < 1e-12
        );
        assert!((sum("length_share") - 1.0).abs() < 1e-12);
        let lengths: u32 = (0..games).map(|number| game.replay(9, number, &mut ()).length).sum();
        assert_eq!(estimate(&results, "length_mean", 0), f64::from(lengths) / games as f64);

        let mut keys = std::collections::HashSet::new();
        for row in results.rows() {
            assert!(keys.insert((row.metric, row.label_no, &row.label)), "{row:?} is there twice");
            let figures = [row.ci_low, row.estimate, row.ci_high];
            assert!(
                figures.iter().flatten().is_sorted()
                    && figures.iter().flatten().all(|x| x.is_finite()),
                "{row:?}"
            );
            assert!(games > 1 || row.ci_low.is_none(), "{row:?} has an interval from one game");
        }
    }

    let (mut first, mut again) = (Vec::new(), Vec::new());
    assert_eq!(game.replay(3, 4, &mut first), game.replay(3, 4, &mut again));
    assert_eq!(first, again);

    let allocations =
        |games| allocation_counter::measure(|| drop(game.tally(1, 0..games))).count_total;
    assert!(allocations(3_000) < allocations(100) + 20, "games allocate");
}

#[test]
fn monopoly_conforms() {
    conforms(&Monopoly::default());
    conforms(
        &Monopoly::new(
            &Settings::preset("junior-europe").set("strategy", "smart,greedy,random,nearest"),
        )
        .unwrap(),
    );
    conforms(&Monopoly::new(&Settings::new().set("players", 8).set("max_turns", 50)).unwrap());
}

#[test]
fn higher_card_conforms() {
    conforms(&HigherCard::default());
    conforms(
        &HigherCard::new(
            &Settings::new().set("rounds", 13).set("strategy", "random,highest,lowest,just-enough"),
        )
        .unwrap(),
    );
    conforms(&HigherCard::new(&Settings::new().set("players", 52).set("rounds", 1)).unwrap());
}

#[test]
fn classic_conforms() {
    conforms(&Classic::default());
    conforms(&Classic::new(&Settings::new().set("players", 8).set("max_turns", 300)).unwrap());
}
