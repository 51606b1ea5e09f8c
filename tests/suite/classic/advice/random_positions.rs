//! What must hold of advice in any position.

use simulate::advice::Ask;
use simulate::games::classic::{Classic, Position};
use simulate::{Luck, Numbered, Runner, Seat, Settings, Stream};

use super::{advise, chances, classic, settings_of};
use crate::classic::measures;

/// From a game between experts, at a turn when all are still in it.
fn position(players: usize, number: u64) -> (Position, Settings) {
    let (game, estimate) = measures::experts(players);
    let (mut turns_left, mut last) = (15 + Stream::new(8, number).below(50), None);
    estimate.roll_out(&game, None, &mut Stream::new(7, number), &mut |view, _| {
        turns_left -= 1;
        if view.playing().len() == players {
            last = Some(view.position());
        }
        turns_left > 0
    });
    let position = last.unwrap();
    let settings = position.settings(Settings::new().with("players", players));
    (position, settings)
}

#[test]
#[ignore = "slow"]
fn chances_add_up_and_the_best_move_is_no_worse_than_ordinary_play() {
    let mut advised_moves = 0;
    for number in 0..10 {
        let (position, settings) = position(2 + number as usize % 5, number);
        let me = position.view().name(Seat::at(number as usize % 2)).to_owned();
        let findings = advise(&settings, &Ask::best_moves().for_player(me.clone()));
        for name in findings.names() {
            let total: f64 = chances(&findings, name).iter().filter_map(|it| it.estimate).sum();
            assert!((total - 1.0).abs() < 0.002, "{total} in {name} of position {number}");
        }
        let Some(best) = findings.details()["best"].as_str().map(str::to_owned) else { continue };
        // The advice was chosen by its own games, so it is judged by others, played plainly.
        let [usual, advised] = ["base", &best].map(|name| {
            let scenario = settings_of(&findings, name);
            Runner::new(11).run(&Classic::new(&scenario).unwrap(), 3_000).unwrap()
        });
        let gains = advised.minus(&usual);
        let mine = gains.iter().find(|it| it.metric == "win_rate_by_player" && it.label == me);
        assert!(mine.unwrap().ci_high.unwrap() >= 0.0, "{mine:?} after\n{}", findings.summary());
        advised_moves += 1;
    }
    assert!(advised_moves >= 2, "{advised_moves}");
}

#[test]
fn with_two_players_no_trade_is_good_for_both() {
    let mut verdicts = 0;
    for number in 0..20 {
        let (position, settings) = position(2, number);
        let (view, luck) = (position.view(), &mut Stream::new(9, number));
        let [give, get] = [0, 1].map(|seat| {
            let is_free = |&deed: &_| view.group(deed).iter().all(|it| view.houses(it) == 0);
            let deeds: Vec<_> = view.deeds(Seat::at(seat)).iter().filter(is_free).collect();
            deeds.get(luck.below(deeds.len().max(1))).map(|deed| deed.index().to_string())
        });
        let ask = Ask::trade(give, get).pay(view.cash(Seat::FIRST).0 * (number as i64 % 2) / 2);
        let Ok(findings) = classic(&settings).games(200).advise(&ask).unwrap().run() else {
            continue;
        };
        let summary = findings.summary();
        assert_eq!(
            summary.matches("good for").count(),
            summary.matches("bad for").count(),
            "{summary}"
        );
        verdicts += summary.matches("good for").count();
    }
    assert!(verdicts >= 5, "{verdicts}");
}

#[test]
#[ignore = "slow"]
fn with_luck_subtracted_intervals_cover() {
    let [chances, changes] = measures::coverage(60, 128);
    assert!((0.9..0.99).contains(&chances), "{chances}");
    // With so few games, the interval of a change is wider, to allow for what has not been seen.
    assert!(changes >= 0.93, "{changes}");
}
