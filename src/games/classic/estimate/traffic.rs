//! Where tokens go, worked out from the dice and the cards. Doubles are left out.
//!
//! `token` has the exact chain. The network's weights were fitted to these rougher numbers.

use crate::Numbered;
use crate::games::board::{BySpace, SpaceId};
use crate::games::classic::board::Space;
use crate::games::classic::cards::Card;
use crate::games::classic::rules::Rules;
use crate::games::classic::token::ways_to_roll;

const ROLLS_TO_SETTLE: usize = 60;
/// How far a token's place is followed, and what each roll counts for against the one before.
const ROLLS_AHEAD: usize = 12;
const FADING: f32 = 0.85;

/// One roll from each space.
pub struct Traffic {
    size: usize,
    /// The landings on each space. A card that charges more counts as more landings.
    landings: Vec<BySpace<f32>>,
    /// The chance of coming to rest on each space.
    rests: Vec<BySpace<f32>>,
}

impl Traffic {
    pub fn new(rules: &Rules) -> Self {
        let board = &rules.board;
        let after_landing = |space: SpaceId| {
            board.jail.filter(|_| matches!(board.spaces[space], Space::GoToJail)).unwrap_or(space)
        };
        let roll_from = |from: SpaceId| {
            let mut landings = BySpace::<f32>::default();
            let mut rests = BySpace::<f32>::default();
            for (sum, chance) in sums(rules.basics.die_sides) {
                let space = from.forward(sum, board.size).0;
                landings[space] += chance;
                let Space::Card(deck) = board.spaces[space] else {
                    rests[after_landing(space)] += chance;
                    continue;
                };
                let chance = chance / rules.deck(deck).len() as f32;
                for face in rules.deck(deck) {
                    let (to, weight) = card_destination(rules, space, face.card);
                    landings[to] += chance * weight;
                    rests[after_landing(to)] += chance;
                }
            }
            (landings, rests)
        };
        let (landings, rests) = SpaceId::all(board.size).map(roll_from).unzip();
        Self { size: board.size, landings, rests }
    }

    /// The landings on each space for each roll, in the long run.
    pub fn long_run(&self) -> BySpace<f32> {
        let mix = |shares: &BySpace<f32>, rows: &[BySpace<f32>]| {
            BySpace::new(|to| rows.iter().zip(**shares).map(|(row, share)| row[to] * share).sum())
        };
        let even = BySpace::new(|_| 1.0 / self.size as f32);
        mix(&(0..ROLLS_TO_SETTLE).fold(even, |rests, _| mix(&rests, &self.rests)), &self.landings)
    }

    /// For a token on each space: how much more than `usual` it will pay over its next rolls, where
    /// a landing costs `rents`.
    pub fn excess(&self, rents: &BySpace<f32>, usual: f32) -> BySpace<f32> {
        let weigh = |rows: &[BySpace<f32>], by: &BySpace<f32>| -> BySpace<f32> {
            let of =
                |row: &BySpace<f32>| row.iter().take(self.size).zip(**by).map(|(a, b)| a * b).sum();
            rows.iter().map(of).collect()
        };
        let next_roll = weigh(&self.landings, rents);
        (0..ROLLS_AHEAD).fold(BySpace::default(), |later, _| {
            let later = weigh(&self.rests, &later);
            BySpace::new(|from| next_roll[from] - usual + FADING * later[from])
        })
    }
}

/// Each sum of two dice, with its chance.
pub fn sums(sides: u8) -> impl Iterator<Item = (u8, f32)> {
    let rolls = f32::from(sides) * f32::from(sides);
    (2..=2 * sides).map(move |sum| (sum, f32::from(ways_to_roll(sum, sides)) / rolls))
}

/// Where a card leaves a token, and how many times the usual rent is then due there.
pub fn card_destination(rules: &Rules, from: SpaceId, card: Card) -> (SpaceId, f32) {
    let Some(to) = card.destination(&rules.board, from) else { return (from, 0.0) };
    match card {
        Card::NearestRailroad(times) => (to, times as f32),
        Card::GoToJail => (to, 0.0),
        _ => (to, 1.0),
    }
}
