//! The lanes must give the reference engine's tally, on every instruction set of this machine.

#[path = "../../../../tests/suite/monopoly/random_rules.rs"]
mod random_rules;

use crate::Game;
use crate::any_game::{Configurable, GameRows, Timeline, TimelineCounters};
use crate::stats::Tracked;
use std::cell::Cell;

use proptest::prelude::*;
use proptest::sample::select;
use proptest::test_runner::{Config, RngSeed, TestRunner};

use self::random_rules::{Range, rules};
use super::LaneEngine;
use super::scalar_fallback::BatchOutput;
use super::tables::Tables;
use crate::Settings;
use crate::games::monopoly::Monopoly;
use crate::lanes::InstructionSet;

/// Checks the tally, the rows and the timeline, and gives how many games the lanes left to the reference engine.
fn assert_same(game: &Monopoly, seed: u64, games: std::ops::Range<u64>) -> u64 {
    let mut reference_rows = GameRows::new(game.players(), game.columns(), games.clone());
    let reference = game.tally_with_rows_plainly(seed, games.clone(), &mut reference_rows);
    let timeline = TimelineCounters::new(game.course(), game.players().len()).unwrap();
    let tracked = Tracked { game, tracker: Timeline::new(game).unwrap() };
    let with_timeline = tracked.tally(seed, games.clone());
    let outgrown = |instructions: InstructionSet| {
        let mut rows = GameRows::new(game.players(), game.columns(), games.clone());
        let mut output = BatchOutput::new(game, &game.rules, seed, Some(&mut rows));
        let lanes = engine(game, instructions).unwrap();
        lanes.count(game, games.clone(), &mut output);
        let BatchOutput { tally, outgrown, .. } = output;
        assert!(rows == reference_rows, "the rows of {} differ", instructions.name);
        assert!(tally == reference, "the tally of {} differs", instructions.name);
        let tally = lanes.tally_with_timeline(game, seed, games.clone(), &timeline);
        assert!(tally == with_timeline, "the timeline of {} differs", instructions.name);
        outgrown
    };
    InstructionSet::available().into_iter().map(outgrown).max().unwrap()
}

fn engine(game: &Monopoly, instructions: InstructionSet) -> Result<LaneEngine, String> {
    LaneEngine::new(&game.rules, &game.strategy_names, instructions)
}

fn with(rules: &str) -> Monopoly {
    Monopoly::new(&Settings::parse("rules", rules).unwrap()).unwrap()
}

#[test]
fn the_settings_that_people_use_agree_and_are_really_played_in_lanes() {
    let usual = [
        "",
        "players = 2",
        "players = 6",
        "base = 'junior-europe'",
        "base = 'junior-europe'\nplayers = 3\nstrategy = ['random', 'greedy', 'nearest']",
        "deck = 'cycle'\nplayers = 8\nstrategy = 'greedy'",
        "strategy = 'random'\nparking_pot = true",
        "base = 'junior-park'\nmax_turns = 600",
        "base = 'junior-park'\nplayers = 3\nstrategy = ['random', 'greedy', 'nearest']\nmax_turns = 300",
        "cash = 40",
        "handicap = [0, 3, 0, 144]",
        "cash = 300\nmax_turns = 200\nat_limit = 'richest'",
        "cash = [100000, 170, 9]\nplayers = 3\nsalary = 4\nmax_turns = 700",
    ];
    for rules in usual {
        let outgrown = assert_same(&with(rules), 1, 0..10_000);
        assert!(outgrown < 30, "{outgrown} games outgrew their lanes with {rules}");
    }
    assert_eq!(assert_same(&Monopoly::default(), 1, 3_147_171..3_147_172), 0, "it fills a purse");
}

#[test]
fn a_few_very_long_games_agree() {
    // Their lanes' queues are shared out, and their scoreboards outgrow the lanes.
    assert_same(&with("base = 'junior-park'\nplayers = 2\nmax_turns = 11000"), 1, 5..1_500);
}

#[test]
fn money_is_counted_in_its_largest_unit() {
    let rules = "cash = 9000\nsalary = 1000\njail_fee = 500\nchance = [{ kind = 'pay', amount = 1500 }]\n\
        board = [{ kind = 'go' }, { kind = 'chance' }, { name = 'A', colour = 'red', price = 2000 }, { kind = 'jail' }]\ndie_sides = 2";
    assert_eq!(assert_same(&with(rules), 1, 0..2_000), 0);
}

#[test]
fn a_refusal_names_the_setting() {
    let refusals = [
        ("strategy = 'smart'", "strategy"),
        ("set_multiplier = 100", "set_multiplier"),
        ("board.7.rent = 301", "board"),
        ("jail_fee = 301", "jail_fee"),
        ("die_sides = 25", "die_sides"),
        ("chance.12.copies = 3", "chance"),
        ("chance.16.copies = 6", "chance"),
    ];
    for (rules, setting) in refusals {
        let why = engine(&with(rules), InstructionSet::available()[0]).unwrap_err();
        assert!(why.starts_with(&format!("{setting}: it takes ")), "{why}");
    }
}

#[test]
fn games_at_the_edges_of_a_lane_agree() {
    let gaps = [
        "cash = 254",
        "cash = 241\nsalary = 1\nmax_turns = 241\nstrategy = 'greedy'",
        "cash = 170\nsalary = 0\nchance.13 = { kind = 'collect from each', amount = 70 }\nmax_turns = 481",
        "cash = 400\njail_fee = 130\nunpaid_jail_fee = 'waive'\nmax_turns = 300",
        "strategy = 'greedy'\nchance = [{ kind = 'move or draw', steps = 1, copies = 32 }]",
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
    for rules in gaps {
        assert_same(&with(rules), 2, 0..1_000);
    }
}

#[test]
fn lanes_are_worthwhile_only_where_most_games_fit() {
    let best = InstructionSet::available()[0];
    let is_worthwhile = |game: Monopoly| engine(&game, best).unwrap().is_worthwhile(&game);
    assert!(is_worthwhile(Monopoly::default()));
    assert!(!is_worthwhile(with("salary = 200\ncash = 100")));
}

fn lane_rules(money: u32) -> impl Strategy<Value = String> {
    let range =
        |players, strategies, decks| rules(Range { players, spaces: 28, money, strategies, decks });
    prop_oneof![
        1 => range(4, &["nearest"], &["random"]),
        3 => range(8, &["nearest", "greedy", "random"], &["random", "cycle"]),
    ]
}

/// Gives the share of the games that the lanes played to their end.
fn check_random_rules(money: u32, cases: u32) -> f64 {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    };
    let sizes = select(&[1_u64, 15, 31, 32, 33, 63, 64, 65, 200, 500][..]);
    let inputs = (lane_rules(money), 1..600_u32, any::<u64>(), 0..1_u64 << 46, sizes);
    let (all, outgrown) = (Cell::new(0), Cell::new(0));
    let check = |(rules, max_turns, seed, first, games)| {
        let game = with(&format!("{rules}max_turns = {max_turns}"));
        prop_assume!(Tables::compile(&game.rules, &game.strategy_names).is_ok());
        outgrown.set(outgrown.get() + assert_same(&game, seed, first..first + games));
        all.set(all.get() + games);
        Ok(())
    };
    TestRunner::new(config).run(&inputs, check).unwrap();
    1.0 - outgrown.get() as f64 / all.get() as f64
}

#[test]
fn any_rules_with_small_amounts_agree() {
    let in_lanes = check_random_rules(4, 600);
    assert!(in_lanes > 0.9, "{in_lanes}");
}

#[test]
fn any_rules_with_large_amounts_agree() {
    let in_lanes = check_random_rules(42, 400);
    assert!((0.5..0.99).contains(&in_lanes), "{in_lanes}");
}
