//! Scripted games. A script lists the dice (by face) and the cards (by number) in order.

mod actions;
mod advice;
mod business;
mod cards;
mod chain;
mod debts;
mod editions;
mod expert;
mod exploiters;
mod made_up;
mod measures;
mod plain_rules;
mod properties;
mod published;
mod raised_bids;
mod random_rules;
mod rising_jail_fee;
mod rules_files;
mod shortage;
mod stopped_games;
mod turns;

use simulate::games::classic::{Classic, Event};
use simulate::{Game, Script, Seat};

use crate::support::{position_with_cash, toml};

const PASSIVE: &str = "strategy = 'passive'\n";

#[derive(Debug, Default)]
struct Played {
    events: Vec<Event>,
    /// At the end, by seat.
    cash: Vec<i64>,
    owns: Vec<Vec<u32>>,
    places: Vec<u8>,
    /// Where each roll left the token; 40 is In Jail.
    rests: Vec<u32>,
    /// Each change of a street's houses.
    houses: Vec<(u32, u8)>,
    mortgaged: Vec<u32>,
    unmortgaged: Vec<u32>,
    winners: Vec<u32>,
    length: u32,
}

/// Plays at most `turns` turns from a position, and checks that they use the whole script.
/// Cash is 1000 unless given.
#[track_caller]
fn play(rules: &str, seats: &[&str], turns: u32, script: &[usize]) -> Played {
    let rules = position_with_cash(1_000, seats) + rules;
    let game = Classic::new(&toml(&rules).set("deck", "random").set("max_turns", turns)).unwrap();
    let (mut luck, mut played) = (Script::new(script.iter().copied()), Played::default());
    let outcome = game.play(&mut luck, &mut played.events);
    assert!(luck.is_used_up(), "{luck:?} is left");
    for event in &played.events {
        match *event {
            Event::Rested { space, in_jail, .. } => {
                played.rests.push(if in_jail { 40 } else { space.number() })
            }
            Event::Built { space, houses, .. } | Event::SoldBuildings { space, houses, .. } => {
                played.houses.push((space.number(), houses))
            }
            Event::Mortgaged { space, .. } => played.mortgaged.push(space.number()),
            Event::Unmortgaged { space, .. } => played.unmortgaged.push(space.number()),
            Event::Standing { cash, properties, place, .. } => {
                played.cash.push(cash.0);
                played.owns.push(properties.iter().map(|space| space.number()).collect());
                played.places.push(place);
            }
            _ => {}
        }
    }
    Played {
        winners: outcome.winners.iter().map(Seat::number).collect(),
        length: outcome.length,
        ..played
    }
}

/// A position's `buildings`.
fn built(houses: &[(u32, u8)]) -> String {
    let owns: Vec<u32> = houses.iter().map(|site| site.0).collect();
    let sites: Vec<String> =
        houses.iter().map(|(on, houses)| format!("{{ on = {on}, houses = {houses} }}")).collect();
    format!("owns = {owns:?}, buildings = [{}]", sites.join(", "))
}
