//! Invariants over random rules.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;
use simulate::games::board::{Account, Money};
use simulate::games::monopoly::{Event, Monopoly};
use simulate::{Game, Numbered, Outcome, Results, Set};

use crate::support::{cases, toml};

/// Keeps its own books from the payments alone, and checks the engine's against them.
fn audit(events: &[Event], outcome: Outcome, max_turns: u32) {
    let (mut cash, mut pot, mut owners) = (Vec::new(), Money::ZERO, [None; 64]);
    let (mut endings, mut turns) = (0, 0);
    for &event in events {
        match event {
            Event::Seated { cash: start, .. } => cash.push(start),
            Event::TurnBegan { turn, seat } => {
                assert_eq!(
                    (endings, turn, seat.index()),
                    (0, turns + 1, turns as usize % cash.len())
                );
                turns = turn;
            }
            Event::Paid { from, to, amount, .. } => {
                assert!(amount >= Money::ZERO && endings == 0);
                for (account, change) in [(from, amount * -1), (to, amount)] {
                    match account {
                        Account::Seat(seat) => cash[seat] += change,
                        Account::Pot => pot += change,
                        Account::Bank => {}
                    }
                }
                assert!(pot >= Money::ZERO && cash.iter().all(|&cash| cash >= Money::ZERO));
            }
            Event::Acquired { seat, space } => owners[space] = Some(seat),
            Event::Bankrupt { seat, owed, .. } => {
                assert!(
                    cash[seat] < owed
                        && !outcome.winners.contains(seat)
                        && !outcome.winners.is_empty()
                );
                endings += 1;
            }
            Event::ReachedLimit => {
                assert_eq!(turns, max_turns);
                endings += 1;
            }
            Event::Standing { seat, cash: held, properties, .. } => {
                assert_eq!(held, cash[seat]);
                assert_eq!(
                    properties,
                    Set::all(64).iter().filter(|&space| owners[space] == Some(seat)).collect()
                );
            }
            _ => {}
        }
    }
    assert_eq!((endings, turns), (1, outcome.length));
}

/// What random rules may contain.
#[derive(Clone, Copy)]
pub struct Range {
    pub players: usize,
    pub spaces: usize,
    pub money: u32,
    pub strategies: &'static [&'static str],
    pub decks: &'static [&'static str],
}

pub fn rules(range: Range) -> impl Strategy<Value = String> {
    let money = move || 0..=range.money;
    let space = (0..12_usize, money(), money(), 0..5_usize);
    let card = (0..11_usize, 0..64_usize, money());
    let board_and_deck =
        (vec(space, 0..=range.spaces - 4), vec(card, 0..20)).prop_map(|(spaces, cards)| {
            let mut board =
                ["kind = 'go'", "name = 'First', colour = 'c0', price = 1", "kind = 'chance'"]
                    .map(String::from)
                    .to_vec();
            board.extend(spaces.iter().enumerate().map(
                |(number, &(kind, price, rent, colour))| match kind {
                    0 | 1 => "kind = 'chance'".to_owned(),
                    2 => "kind = 'go to jail'".to_owned(),
                    3 => "kind = 'free parking'".to_owned(),
                    4 => format!("kind = 'tax', amount = {price}"),
                    _ => format!(
                        "name = 'P{number}', colour = 'c{colour}', price = {price}, rent = {rent}"
                    ),
                },
            ));
            board.insert(1 + cards.len() % board.len(), "kind = 'jail'".to_owned());
            let colour = |pick: usize| {
                Some(format!("c{}", pick % 5))
                    .filter(|colour| board.concat().contains(colour))
                    .unwrap_or("c0".into())
            };
            let deck = cards.iter().map(|&(kind, pick, amount)| match kind {
                0 => format!(
                    "kind = 'free property', colours = ['{}', '{}']",
                    colour(pick),
                    colour(pick / 5)
                ),
                1 => format!("kind = 'advance', space = {}", pick % board.len()),
                2..=4 => format!(
                    "kind = '{}', steps = {}",
                    ["move", "move up to", "move or draw"][kind - 2],
                    1 + pick % 9
                ),
                5..=7 => format!(
                    "kind = '{}', amount = {amount}",
                    ["collect", "pay", "collect from each"][kind - 5]
                ),
                8 => "kind = 'go to jail'".to_owned(),
                9 => "kind = 'get out of jail'".to_owned(),
                _ => format!("kind = 'token', player = {}", 1 + pick % 5),
            });
            let deck: Vec<String> = deck.chain(["kind = 'move', steps = 1".to_owned()]).collect();
            format!("board = [{{{}}}]\nchance = [{{{}}}]\n", board.join("}, {"), deck.join("}, {"))
        });
    let players = vec((0..=range.money * 6, select(range.strategies)), 2..=range.players);
    let words = (
        select(range.decks),
        select(&["random", "first"][..]),
        select(&["bankrupt", "waive"][..]),
        select(&["unfinished", "richest"][..]),
    );
    let numbers = (money(), money(), 0..4, 1..=12, any::<bool>());
    (board_and_deck, players, words, numbers).prop_map(|(lists, players, words, (salary, fee, multiplier, sides, pot))| {
        let (cash, strategies): (Vec<u32>, Vec<&str>) = players.into_iter().unzip();
        let (count, pot) = (cash.len(), pot && lists.contains("free parking"));
        let (deck, starter, unpaid, at_limit) = words;
        format!(
            "{lists}players = {count}\ncash = {cash:?}\nstrategy = {strategies:?}\ndeck = '{deck}'\nstarter = '{starter}'\n\
             unpaid_jail_fee = '{unpaid}'\nat_limit = '{at_limit}'\nsalary = {salary}\njail_fee = {fee}\n\
             set_multiplier = {multiplier}\ndie_sides = {sides}\nparking_pot = {pot}\n"
        )
    })
}

const ANYTHING: Range = Range {
    players: 8,
    spaces: 64,
    money: 6,
    strategies: &["nearest", "random", "greedy", "smart"],
    decks: &["random", "cycle"],
};

#[test]
fn the_books_balance_in_default_games() {
    let game = Monopoly::default();
    for number in 0..5_000 {
        let mut events = Vec::new();
        let outcome = game.replay(1, number, &mut events);
        audit(&events, outcome, 10_000);
    }
}

proptest! {
    #![proptest_config(cases(400))]

    #[test]
    fn the_books_balance_under_any_rules(rules in rules(ANYTHING), max_turns in 1..400_u32, seed: u64) {
        let game = Monopoly::new(&toml(&rules).set("max_turns", max_turns)).unwrap();
        for number in 0..20 {
            let mut events = Vec::new();
            let outcome = game.replay(seed, number, &mut events);
            audit(&events, outcome, max_turns);
        }
        let results = Results::new(&game, game.tally(seed, 0..40));
        prop_assert_eq!(results.metric("end_reason").filter_map(|row| row.total).sum::<f64>(), 40.0);
        prop_assert!(results.rows().iter().flat_map(|row| [row.estimate, row.ci_low, row.ci_high]).flatten().all(f64::is_finite));
    }
}
