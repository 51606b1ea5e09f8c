//! Scripted games. A script lists the dice (by face) and the cards (by number) in order.

mod cards;
mod lanes;
mod park;
mod properties;
mod random_rules;
mod reference;
mod strategies;
mod turns;

use simulate::games::monopoly::{Event, Monopoly};
use simulate::{Game, Outcome, Script, Seat};

use crate::support::{position_with_cash, toml};

#[derive(Debug, Default)]
pub struct Played {
    events: Vec<Event>,
    /// At the end, by seat.
    cash: Vec<i64>,
    owns: Vec<Vec<u32>>,
    landings: Vec<u32>,
    bankrupt: Option<u32>,
    winners: Vec<u32>,
    length: u32,
}

/// Plays at most `turns` turns, and checks that they use the whole script.
#[track_caller]
pub fn play(rules: &str, turns: u32, script: &[usize]) -> Played {
    let game = Monopoly::new(&toml(rules).set("max_turns", turns)).unwrap();
    let (mut luck, mut played) = (Script::new(script.iter().copied()), Played::default());
    let Outcome { winners, length, .. } = game.play(&mut luck, &mut played.events);
    assert!(luck.is_used_up(), "{luck:?} is left");
    for event in &played.events {
        match *event {
            Event::Landed { space, .. } => played.landings.push(space.number()),
            Event::Bankrupt { seat, .. } => played.bankrupt = Some(seat.number()),
            Event::Standing { cash, properties, .. } => {
                played.cash.push(cash.0);
                played.owns.push(properties.iter().map(|space| space.number()).collect());
            }
            _ => {}
        }
    }
    Played { winners: winners.iter().map(Seat::number).collect(), length, ..played }
}

/// Cash is 10 unless given.
pub fn position(seats: &[&str]) -> String {
    position_with_cash(10, seats)
}

pub const PROPERTIES: [u32; 16] = [1, 2, 4, 5, 7, 8, 10, 11, 13, 14, 16, 17, 19, 20, 22, 23];
