//! What deeds and houses earn, which follows from the landings.

use super::board::{DeedKind, RENTS};
use super::movement::rents_of_landings;
use super::rules::Rules;
use crate::Measure;
use crate::games::board::{SpaceId, counters};
use crate::text::counted;

/// `income_per_roll` and `payback_rolls`. The `rolls` are the counters that sum to all rolls.
pub fn measures(rules: &Rules, rolls: impl Iterator<Item = usize> + Clone) -> Vec<Measure> {
    let board = &rules.board;
    let rolls_at = |weight: f64| rolls.clone().map(move |counter| (counter, weight));
    let mut all = Vec::new();
    for space in board.properties.iter() {
        let deed = &board.deeds[space];
        let lines: Vec<(usize, String)> = match deed.kind {
            DeedKind::Street => [(0, "alone".to_owned())]
                .into_iter()
                .chain(levels(board.hotel).map(|(houses, name)| (1 + usize::from(houses), name)))
                .collect(),
            _ => (1..=deed.group.len().min(RENTS - 1))
                .map(|count| (count, format!("{count} owned")))
                .collect(),
        };
        all.extend(lines.into_iter().map(|(line, level)| {
            Measure::ratio("income_per_roll", rent(rules, space, line), rolls_at(1.0))
                .in_currency(rules.basics.currency)
                .labelled(space.number(), format!("{}, {level}", board.names.label(space)))
        }));
    }
    for (first, name, colour) in board.names.colours() {
        all.extend(levels(board.hotel).map(|(houses, level)| {
            let cost: i64 = colour.iter().map(|it| board.value(it, houses, false).0).sum();
            let income = colour.iter().flat_map(|it| rent(rules, it, 1 + usize::from(houses)));
            Measure::ratio("payback_rolls", rolls_at(cost as f64), income)
                .labelled(first.number(), format!("{name}, {level}"))
        }));
    }
    all
}

/// What can stand on a street of a whole colour.
fn levels(hotel: u8) -> impl Iterator<Item = (u8, String)> {
    (0..=hotel).map(move |houses| match houses {
        0 => (0, "no houses".to_owned()),
        _ if houses == hotel => (hotel, "hotel".to_owned()),
        _ => (houses, counted(houses.into(), "house")),
    })
}

/// The rent of all landings on a property, by one line of its deed: some counters, and what each of
/// their counts is worth.
fn rent(
    rules: &Rules,
    property: SpaceId,
    line: usize,
) -> impl Iterator<Item = (usize, f64)> + use<> {
    let rents = rents_of_landings(rules, property, line).into_iter();
    rents.map(|(space, rent)| (counters::landings(space), rent))
}
