//! What deeds and houses earn, which follows from the landings.

use super::board::{DeedKind, RENTS, Space};
use super::cards::Card;
use super::rules::Rules;
use crate::games::board::{SpaceId, counters};
use crate::text::counted;
use crate::{Measure, Numbered};

/// A counter, and what each of its counts is worth.
type Term = (usize, f64);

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

/// The rent of all landings on a property, by one line of its deed.
///
/// A card that charges more adds its share of the landings on its deck's spaces.
fn rent(rules: &Rules, property: SpaceId, line: usize) -> Vec<Term> {
    let (board, deed) = (&rules.board, &rules.board.deeds[property]);
    let pips =
        if deed.kind == DeedKind::Utility { f64::from(rules.basics.die_sides) + 1.0 } else { 1.0 };
    let usual = deed.rents[line].0 as f64 * pips;
    let mut terms = vec![(counters::landings(property), usual)];
    for from in
        SpaceId::all(board.size).filter(|&from| deed.group.next_after(from) == Some(property))
    {
        let Space::Card(deck) = board.spaces[from] else { continue };
        let extra = rules.deck(deck).iter().filter_map(|face| match (face.card, deed.kind) {
            (Card::NearestRailroad(times), DeedKind::Railroad) => {
                Some(usual * times as f64 - usual)
            }
            (Card::NearestUtility(per_pip), DeedKind::Utility) => {
                Some(per_pip.0 as f64 * pips - usual)
            }
            _ => None,
        });
        terms.extend(
            extra.map(|extra| (counters::landings(from), extra / rules.deck(deck).len() as f64)),
        );
    }
    terms
}
