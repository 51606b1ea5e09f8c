//! How often tokens land on each space, soon and in the long run. Doubles are left out.

use crate::Numbered;
use crate::games::board::{BySpace, SpaceId};
use crate::games::classic::movement::{Arrival, sums};
use crate::games::classic::rules::Rules;

const ROLLS_TO_SETTLE: usize = 60;
/// How far a token's place is followed, and what each roll counts for against the one before.
const ROLLS_AHEAD: usize = 12;
const FADING: f32 = 0.85;

/// Where one roll leads, from each space.
pub struct Traffic {
    size: usize,
    /// The landings on each space.
    landings: Vec<BySpace<f32>>,
    /// The chance of coming to rest on each space.
    rests: Vec<BySpace<f32>>,
}

impl Traffic {
    pub fn new(rules: &Rules) -> Self {
        let board = &rules.board;
        let arrivals: Vec<_> = SpaceId::all(board.size).map(|it| Arrival::on(rules, it)).collect();
        let roll_from = |from: SpaceId| {
            let mut landings = BySpace::<f32>::default();
            let mut rests = BySpace::<f32>::default();
            for (sum, chance) in sums(rules.basics.die_sides) {
                let arrival = &arrivals[from.forward(sum, board.size).0];
                for space in SpaceId::all(board.size) {
                    landings[space] += chance * arrival.landings[space] as f32;
                    rests[space] += chance * arrival.rests[space] as f32;
                }
                rests[board.jail.unwrap_or_default()] += chance * arrival.jailed as f32;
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

    /// For a token on each space: what it will pay at its next roll, where a landing costs `rents`.
    pub fn next_roll(&self, rents: &BySpace<f32>) -> BySpace<f32> {
        self.weigh(&self.landings, rents)
    }

    /// The same over its next rolls, less `usual` for each.
    pub fn excess(&self, rents: &BySpace<f32>, usual: f32) -> BySpace<f32> {
        let next_roll = self.next_roll(rents);
        (0..ROLLS_AHEAD).fold(BySpace::default(), |later, _| {
            let later = self.weigh(&self.rests, &later);
            BySpace::new(|from| next_roll[from] - usual + FADING * later[from])
        })
    }

    fn weigh(&self, rows: &[BySpace<f32>], by: &BySpace<f32>) -> BySpace<f32> {
        let of =
            |row: &BySpace<f32>| row.iter().take(self.size).zip(**by).map(|(a, b)| a * b).sum();
        rows.iter().map(of).collect()
    }
}
