//! What follows from a landing on average, when each card is drawn from a whole deck.

use super::Rent;
use crate::Numbered;
use crate::games::board::{BySpace, MAX_DRAWS_A_TURN, SpaceId};
use crate::games::classic::board::Space;
use crate::games::classic::cards::Card;
use crate::games::classic::rules::Rules;

/// The chances of what comes of landing on a space, once every card has been obeyed.
#[derive(Default)]
pub struct Arrival {
    /// The landings on each space, with this one.
    pub landings: BySpace<f64>,
    pub rests: BySpace<f64>,
    pub jailed: f64,
    /// That the cards lead to each other until the limit of draws. The token then rests where it is.
    pub cut_short: f64,
}

impl Arrival {
    /// A card may lead to another, so this follows them one draw at a time.
    pub fn on(rules: &Rules, first: SpaceId) -> Self {
        let board = &rules.board;
        let mut arrival = Self::default();
        let mut arriving = BySpace::new(|space| f64::from(space == first));
        for draws in 0..=MAX_DRAWS_A_TURN {
            let arrived = std::mem::take(&mut arriving);
            for space in SpaceId::all(board.size).filter(|&space| arrived[space] > 0.0) {
                arrival.landings[space] += arrived[space];
                match board.spaces[space] {
                    Space::GoToJail => arrival.jailed += arrived[space],
                    Space::Card(deck) if draws < MAX_DRAWS_A_TURN => {
                        let chance = arrived[space] / rules.deck(deck).len() as f64;
                        for face in rules.deck(deck) {
                            match face.card.moves(board, space) {
                                Some(onward) => arriving[onward.to] += chance,
                                None if face.card == Card::GoToJail => arrival.jailed += chance,
                                None => arrival.rests[space] += chance,
                            }
                        }
                    }
                    _ => arrival.rests[space] += arrived[space],
                }
            }
            if draws == MAX_DRAWS_A_TURN {
                arrival.cut_short = arrived.iter().sum();
            } else if arriving.iter().all(|&chance| chance == 0.0) {
                break;
            }
        }
        arrival
    }
}

/// The rent of a property by one line of its deed, as so much for each landing on some spaces.
///
/// A card that charges more at a railroad or a utility adds its share to the landings on its deck's spaces.
pub fn rents_of_landings(rules: &Rules, property: SpaceId, line: usize) -> Vec<(SpaceId, f64)> {
    let board = &rules.board;
    let amount =
        |rent: Rent| rent.amount(rules, property, board.deeds[property].rents[line]).0 as f64;
    let mut rents = vec![(property, amount(Rent::USUAL))];
    if board.streets.contains(property) {
        return rents;
    }
    for from in SpaceId::all(board.size) {
        let Space::Card(deck) = board.spaces[from] else { continue };
        let moves = rules.deck(deck).iter().filter_map(|face| face.card.moves(board, from));
        for onward in moves.filter(|it| it.to == property && it.rent != Rent::USUAL) {
            let extra = amount(onward.rent) - amount(Rent::USUAL);
            rents.push((from, extra / rules.deck(deck).len() as f64));
        }
    }
    rents
}
