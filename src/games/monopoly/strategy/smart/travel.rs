//! Where a token is likely to land in the turns to come, worked out from the rules.

use super::horizons::Horizons;
use crate::Numbered;
use crate::games::board::{BySpace, SpaceId};
use crate::games::monopoly::chance::Card;
use crate::games::monopoly::rules::Rules;
use crate::games::monopoly::space::Space;

/// The discount for each later turn, which is the chance that play goes on for another round.
const DISCOUNT: Horizons = Horizons([0.0, 0.55, 0.85, 0.0]);
const TURNS_AHEAD: usize = 24;

/// A token's expected landings and salaries, starting from one space.
#[derive(Debug, Clone)]
pub struct Prospects {
    pub landings: BySpace<Horizons>,
    pub salaries: Horizons,
}

/// The [`Prospects`] of every space of the board.
#[derive(Debug)]
pub struct Travel {
    /// By the space that the token stands on.
    pub from: Vec<Prospects>,
    /// The unit of money in outlooks, so that the weights suit dearer boards too.
    pub mean_price: f32,
}

/// The chances of one turn from one space.
struct Turn {
    lands: Vec<f32>,
    rests: Vec<f32>,
    salaries: f32,
}

impl Travel {
    pub fn new(rules: &Rules) -> Self {
        let turns: Vec<Turn> =
            SpaceId::all(rules.board.len()).map(|from| Turn::new(rules, from)).collect();
        let prices: i64 = rules.properties.iter().map(|space| rules.price(space).0).sum();
        Self {
            from: (0..turns.len()).map(|from| prospects(&turns, from)).collect(),
            mean_price: prices.max(1) as f32 / rules.properties.len().max(1) as f32,
        }
    }
}

fn prospects(turns: &[Turn], from: usize) -> Prospects {
    let spaces = turns.len();
    let mut prospects = Prospects { landings: BySpace::default(), salaries: Horizons::default() };
    let mut stands: Vec<f32> = (0..spaces).map(|space| f32::from(space == from)).collect();
    let mut weights = Horizons::all(1.0);
    for _ in 0..TURNS_AHEAD {
        let mut next = Turn::none(spaces);
        for (turn, &chance) in turns.iter().zip(&stands) {
            next.add(turn, chance);
        }
        prospects.salaries += weights * Horizons::all(next.salaries);
        for space in SpaceId::all(spaces) {
            prospects.landings[space] += weights * Horizons::all(next.lands[space]);
        }
        stands = next.rests;
        weights = weights * DISCOUNT;
    }
    prospects
}

impl Turn {
    fn none(spaces: usize) -> Self {
        Self { lands: vec![0.0; spaces], rests: vec![0.0; spaces], salaries: 0.0 }
    }

    /// Adds another turn, which comes with this chance.
    fn add(&mut self, other: &Self, chance: f32) {
        self.salaries += chance * other.salaries;
        for (sums, more) in [(&mut self.lands, &other.lands), (&mut self.rests, &other.rests)] {
            sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += chance * more);
        }
    }

    fn new(rules: &Rules, from: SpaceId) -> Self {
        let (spaces, sides) = (rules.board.len(), rules.basics.die_sides);
        let mut turn = Self::none(spaces);
        let cards =
            rules.deck.iter().map(|face| face.card).filter(|card| !matches!(card, Card::Token(_)));
        for die in 1..=sides {
            let chance = 1.0 / f32::from(sides);
            let at = turn.arrive(rules, from, die, chance);
            if !matches!(rules.board[at], Space::Chance(_)) {
                turn.rests[at] += chance;
                continue;
            }
            let chance = chance / cards.clone().count() as f32;
            for card in cards.clone() {
                let steps = usual_steps(card, at, spaces);
                let to = match card {
                    Card::GoToJail => rules.jail,
                    Card::Detour(send) => send.to,
                    _ => steps.map_or(at, |steps| turn.arrive(rules, at, steps, chance)),
                };
                turn.rests[to] += chance;
            }
        }
        turn
    }

    /// Counts a move, and gives the space where the token then stands.
    fn arrive(&mut self, rules: &Rules, from: SpaceId, steps: u8, chance: f32) -> SpaceId {
        let (to, passed_go) = from.forward(steps, rules.board.len());
        self.lands[to] += chance;
        self.salaries += chance * f32::from(passed_go);
        match rules.board[to] {
            Space::GoToJail(_) => rules.jail,
            Space::Detour(send) => send.to,
            _ => to,
        }
    }
}

/// How far a card moves a player who takes the nearest space and the full distance.
pub fn usual_steps(card: Card, from: SpaceId, spaces: usize) -> Option<u8> {
    match card {
        Card::FreeProperty(options) => Some(from.steps_to(options.next_after(from)?, spaces)),
        Card::Advance(space) => Some(from.steps_to(space, spaces)),
        Card::Move(steps) | Card::MoveUpTo(steps) | Card::MoveOrDraw(steps) => Some(steps),
        _ => None,
    }
}
