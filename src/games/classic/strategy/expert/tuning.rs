//! Finds `expert`'s numbers, by an evolution strategy against a mixed field.
//!
//!     cargo test --release --lib tune_the_numbers -- --ignored --nocapture
//!
//! It starts from the present numbers, and prints new ones after each round.

#[path = "../../../../../examples/published_opponent/strategy.rs"]
mod published;

use rayon::prelude::*;

use self::published::Published;
use super::numbers::{Numbers, TUNED};
use super::{Expert, Trades};
use crate::games::classic::Classic;
use crate::{Game, Luck, Numbered, Player, Seat, Settings, Stream};

const ROUNDS: u64 = 45;
const PACE: f32 = 25.0;
const PAIRS: usize = 24;
const GAMES: u64 = 160;
const SPREAD: f32 = 0.2;
/// No test or measurement uses these.
const FIRST_SEED: u64 = 1_000_000;

/// The opponents of player 1, and their settings. Self-play and `standard` count several times.
const FIELD: [(&str, &str); 14] = [
    ("standard", ""),
    ("standard", ""),
    ("standard", "players = 2"),
    ("standard", "players = 6"),
    ("standard", NEVER_SELL),
    ("standard", NEVER_SELL),
    ("standard", NEVER_SELL),
    ("standard", "everyone = { ask = 600, offer = 700, bid = 150, reserve = 0 }"),
    ("standard", "cash = 2200\nsalary = 150"),
    ("standard", "pairs"),
    ("standard", "steep pairs"),
    ("published", ""),
    ("expert", ""),
    ("expert", ""),
];
const NEVER_SELL: &str = "everyone.trades = 'swaps'";

fn expert(game: &Classic, numbers: Numbers) -> Expert {
    let mut expert = Expert { numbers, ..Expert::new(&game.rules) };
    // A rule against selling binds it too.
    expert.limits.trades = game.strategies[0].parameters().map_or(Trades::All, |it| it.trades);
    expert
}

/// A board of colours of two, on which only hotels earn much.
fn pairs(percents: [u32; 6]) -> String {
    let colour = |colour: u32| {
        let price = 120 + 25 * colour;
        let rents = percents.map(|percent| price * percent / 100);
        let street = |name| {
            format!(
                "{{ name = '{name}{colour}', colour = 'c{colour}', price = {price}, house = {}, rents = {rents:?} }}",
                price * 2 / 3
            )
        };
        let between = if colour == 2 { "kind = 'jail'" } else { "kind = 'tax', amount = 10" };
        format!(", {}, {}, {{ {between} }}", street("A"), street("B"))
    };
    format!("board = [{{ kind = 'go' }}{}]\nsalary = 150", (0..9).map(colour).collect::<String>())
}

fn table(opponent: &str, rules: &str, numbers: Numbers) -> Classic {
    let rules = match rules {
        "pairs" => pairs([6, 25, 70, 170, 380, 800]),
        "steep pairs" => pairs([4, 15, 50, 130, 420, 1_000]),
        other => other.to_owned(),
    };
    let game =
        Classic::new(&Settings::parse("field", format!("{rules}\nmax_turns = 1000")).unwrap())
            .unwrap();
    Player::all(game.players().len()).skip(1).fold(game, |game, player| match opponent {
        "published" => game.with_strategy(player, Published),
        "expert" => {
            let expert = expert(&game, numbers);
            game.with_strategy(player, expert)
        }
        _ => game,
    })
}

/// Player 1's share of the wins at each table.
fn wins(tables: &[Classic], numbers: Numbers, seed: u64, games: u64) -> Vec<f32> {
    let share = |(place, table): (u64, &Classic)| {
        let game = table.clone().with_strategy(Player::at(0), expert(table, numbers));
        let won = |&number: &u64| {
            let outcome = game.replay(seed, number, &mut ());
            let seat: Seat = Player::at(0).seat(outcome.starter, game.players().len());
            outcome.winners.contains(seat)
        };
        (place * games..(place + 1) * games).filter(won).count() as f32 / games as f32
    };
    (0..).zip(tables).map(share).collect()
}

fn moved(mut numbers: Numbers, direction: &[f32], distance: f32) -> Numbers {
    numbers
        .each()
        .into_iter()
        .zip(direction)
        .for_each(|(number, part)| *number *= libm::expf(part * distance));

    numbers
}

#[test]
#[ignore = "a tool, not a check: it takes minutes and prints new numbers"]
fn tune_the_numbers() {
    // This also keeps the tool out of an ordinary build of the tests.
    if cfg!(debug_assertions) {
        panic!("it needs a release build");
    }
    let mut numbers = TUNED;
    for round in 0..ROUNDS {
        let (seed, size) = (FIRST_SEED + round, numbers.each().len());
        let tables = FIELD.map(|(opponent, rules)| table(opponent, rules, numbers));
        let trial = |pair: usize| {
            let mut luck = Stream::new(seed, u64::MAX - pair as u64);
            let direction: Vec<f32> = (0..size).map(|_| 2.0 * luck.below(2) as f32 - 1.0).collect();
            let seed = seed * PAIRS as u64 + pair as u64;
            (
                direction.clone(),
                [SPREAD, -SPREAD]
                    .map(|far| wins(&tables, moved(numbers, &direction, far), seed, GAMES)),
            )
        };
        let trials: Vec<_> = (0..PAIRS).into_par_iter().map(trial).collect();
        let pace = PACE * (1.0 - 0.8 * round as f32 / ROUNDS as f32);
        for (direction, [ahead, behind]) in &trials {
            let gain =
                (ahead.iter().sum::<f32>() - behind.iter().sum::<f32>()) / FIELD.len() as f32;
            numbers = moved(numbers, direction, pace * gain / PAIRS as f32);
        }
        let mean = |table: usize| {
            trials.iter().map(|(_, [a, b])| a[table] + b[table]).sum::<f32>() * 50.0 / PAIRS as f32
        };
        println!("{round}: {:.0?}\n{numbers:.3?}", (0..FIELD.len()).map(mean).collect::<Vec<_>>());
    }
}
