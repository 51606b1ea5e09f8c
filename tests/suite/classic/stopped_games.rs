//! No answer about spaces or colours hangs on games that were stopped at the limit, in either game.

use simulate::experiment::{Experiment, Findings, Variant};
use simulate::games::classic::Classic;
use simulate::games::monopoly::Monopoly;
use simulate::{Game, Results, Row, Runner, Settings, Tallying, catalogue};

use crate::support::toml;

const ENDING: &str = "_excluding_stopped";

fn experiment(game: &str, settings: Settings, games: u64) -> Experiment {
    Experiment::new(catalogue::game(game).unwrap(), settings).seed(1).games(games)
}

fn run(game: &str, rules: &str, games: u64) -> Findings {
    experiment(game, toml(rules), games).run().unwrap()
}

fn excluding_stopped(results: &Results) -> Vec<&Row> {
    results.rows().iter().filter(|row| row.metric.ends_with(ENDING)).collect()
}

/// Plays only the games that end before the limit, and compares their ordinary rows.
#[track_caller]
fn assert_recounts<G: Game>(game: &G, games: u64, limit: u32, metrics: usize) {
    let mut ended = Tallying::new(game);
    for number in (0..games).filter(|&it| game.replay(1, it, &mut ()).length < limit) {
        game.replay(1, number, &mut ended);
    }
    let (ended, all) = (ended.results(), Runner::new(1).run(game, games).unwrap());
    assert!(ended.games() < games);
    for row in excluding_stopped(&all) {
        let metric = row.metric.strip_suffix(ENDING).unwrap();
        let recount = ended.metric(metric).find(|it| it.label == row.label).unwrap();
        assert_eq!((row.estimate, row.total), (recount.estimate, recount.total), "{row:?}");
    }
    assert_eq!(all.metrics().iter().filter(|it| it.name().ends_with(ENDING)).count(), metrics);
}

#[test]
fn the_repeated_rows_are_those_of_the_games_that_ended() {
    for at_limit in ["unfinished", "richest"] {
        let rules = toml("players = 2\ntrading = false").with("at_limit", at_limit);
        assert_recounts(&Classic::new(&rules).unwrap(), 300, 4_000, 5);
    }
    for (players, games) in [(2, 2_000), (3, 20_000)] {
        let park = Settings::preset("junior-park").with("players", players);
        assert_recounts(&Monopoly::new(&park).unwrap(), games, 10_000, 5);
    }
}

#[test]
fn between_two_experts_boardwalk_earns_most_wherever_the_limit_is() {
    for limit in [1_000, 4_000] {
        let rules = format!("players = 2\nstrategy = 'expert'\nmax_turns = {limit}");
        let summary = run("classic", &rules, 1_500).summary();
        let best = "Excluding games stopped at the limit, the property that earns most rent in a game is Boardwalk (";
        let listing = "Best earning (rent per game), excluding stopped games\n  Boardwalk ";
        assert!(summary.contains(best) && summary.contains(listing), "{summary}");
    }
}

#[test]
fn a_sweep_of_a_street_does_not_hang_on_the_limit() {
    let prices = Variant::each("board.Boardwalk.price", [300, 400]);
    let summaries = [4_000, 8_000].map(|limit| {
        let rules = toml("players = 2\ntrading = false").with("max_turns", limit);
        experiment("classic", rules, 200).sweep([prices.clone()]).run().unwrap().answers()
    });
    let [lower, higher] =
        summaries.map(|all| all.into_iter().find(|it| it.starts_with("Boardwalk earns")).unwrap());
    assert!(lower.starts_with("Boardwalk earns, excluding stopped games, "), "{lower}");
    assert_eq!(lower, higher);
}

#[test]
fn the_limit_of_a_timed_game_is_one_of_its_rules() {
    let findings = run("monopoly", "max_rounds = 8\nat_limit = 'richest'", 2_000);
    assert!(excluding_stopped(&findings.scenario("base").unwrap()).is_empty());
    assert!(findings.summary().contains("\nThe property that earns most rent in a game is "));
}

#[test]
fn where_no_game_ends_a_listing_says_so() {
    let summary = run("classic", "strategy = 'passive'\nmax_turns = 100", 100).summary();
    assert!(summary.contains("(share of landings), including stopped games\n"), "{summary}");
}

#[test]
#[ignore = "slow"]
fn the_intervals_cover() {
    let park = Monopoly::new(&Settings::preset("junior-park").with("players", 2)).unwrap();
    let rent = |seed, games| {
        let results = Runner::new(seed).run(&park, games).unwrap();
        results.metric("rent_per_game_excluding_stopped").last().cloned()
    };
    let truth = rent(0, 2_000_000).unwrap().estimate.unwrap();
    let rows: Vec<Row> = (1..=2_000).filter_map(|seed| rent(seed, 3_000)).collect();
    let intervals: Vec<_> = rows.iter().filter_map(|row| row.ci_low.zip(row.ci_high)).collect();
    let covering = intervals.iter().filter(|(low, high)| (*low..=*high).contains(&truth)).count();
    let width =
        intervals.iter().map(|(low, high)| high - low).sum::<f64>() / intervals.len() as f64;
    let figures = format!("{covering} of {} cover {truth}, and are {width} wide", intervals.len());
    println!("{figures}");
    assert!(intervals.len() >= 1_000 && covering * 100 >= intervals.len() * 93, "{figures}");
    assert!(width < truth, "{figures}");
}
