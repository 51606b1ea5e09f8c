//! The lanes must give the reference engine's tally, on every instruction set of this machine.

#[path = "../../../../tests/suite/monopoly/random_rules.rs"]
mod random_rules;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed};

use self::random_rules::{Range, rules};
use super::*;
use crate::{Settings, Tallying};

fn assert_same(game: &Monopoly, seed: u64, games: std::ops::Range<u64>) {
    let reference = Tallying::one_by_one(game, seed, games.clone());
    for instructions in InstructionSet::available() {
        let lanes = LaneEngine::new(game, instructions).unwrap().tally(game, seed, games.clone());
        assert!(lanes == reference, "{} differs", instructions.name);
    }
}

fn with(rules: &str) -> Monopoly {
    Monopoly::new(&Settings::parse("rules", rules).unwrap()).unwrap()
}

#[test]
fn default_games_agree_and_so_does_one_that_fills_a_purse() {
    assert_same(&Monopoly::default(), 1, 0..300_000);
    assert_same(&Monopoly::default(), 1, 3_147_171..3_147_172);
}

#[test]
fn games_at_the_edges_of_a_lane_agree() {
    let edges = [
        "cash = 254",
        "cash = [250, 3, 3, 3]\nsalary = 0",
        "salary = 300\nmax_turns = 300",
        "cash = 60\nsalary = 1\nmax_turns = 240\nat_limit = 'richest'",
        "cash = 60\nsalary = 1\nmax_turns = 255",
        "cash = 240\njail_fee = 250\nboard.10.rent = 100\nboard.7.rent = 60\nmax_turns = 99",
        "cash = 200\njail_fee = 100\nparking_pot = true\nmax_turns = 300",
        "cash = 250\nboard.23 = { price = 300, rent = 127 }\nboard.22 = { price = 254, rent = 1 }\nmax_turns = 90",
        "max_turns = 9\nchance = [{ kind = 'move', steps = 6, copies = 31 }, { kind = 'pay', amount = 999 }]",
        "base = 'junior-europe'\ndeck = 'random'\nchance.12.copies = 2\nchance.16.copies = 2",
    ];
    for rules in edges {
        assert_same(&with(rules), 2, 0..3_000);
    }
}

#[test]
fn lanes_are_worthwhile_only_where_most_games_fit() {
    let best = InstructionSet::available()[0];
    let is_worthwhile = |game: Monopoly| LaneEngine::new(&game, best).unwrap().is_worthwhile(&game);
    assert_eq!(is_worthwhile(Monopoly::default()), best.has_shuffle);
    assert!(!is_worthwhile(with("salary = 100\ncash = 100")));
}

fn lane_rules() -> impl Strategy<Value = String> {
    let range = |money| Range {
        players: 4,
        spaces: 28,
        money,
        strategies: &["nearest"],
        decks: &["random"],
    };
    prop_oneof![3 => rules(range(5)), 1 => rules(range(42))]
}

proptest! {
    #![proptest_config(Config { cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn any_rules_that_fit_agree(
        rules in lane_rules(),
        max_turns in 1..400_u32,
        seed: u64,
        first in 0..1_u64 << 46,
        games in select(&[1_u64, 15, 31, 32, 33, 63, 64, 65, 200, 1_000][..]),
    ) {
        let game = with(&format!("{rules}max_turns = {max_turns}"));
        prop_assume!(Tables::compile(&game.rules).is_ok());
        assert_same(&game, seed, first..first + games);
    }
}
