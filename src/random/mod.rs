//! Where dice and shuffles come from.

mod script;
pub(crate) mod stream;

pub use script::Script;
pub use stream::Stream;

use crate::Player;

/// Everything random in one game: a seeded [`Stream`], or a [`Script`] in a test.
pub trait Luck {
    /// The player who moves first. Calling this does not change the dice.
    fn starter(&mut self, players: usize) -> Player;

    /// A number from 0 to `bound - 1`, all equally likely. Panics if `bound` is 0.
    fn below(&mut self, bound: usize) -> usize;

    /// Like [`below`](Self::below), for a strategy's choice. It does not change the dice.
    fn choose(&mut self, options: usize) -> usize;

    /// A die's face, from 1.
    #[inline]
    fn roll(&mut self, sides: u8) -> u8 {
        self.below(sides.into()) as u8 + 1
    }

    /// The faces of two dice.
    #[inline]
    fn roll_two(&mut self, sides: u8) -> [u8; 2] {
        [self.roll(sides), self.roll(sides)]
    }

    /// Fills the first `count` places as a full shuffle would, and spends no time on the rest.
    fn shuffle<T>(&mut self, items: &mut [T], count: usize) {
        fisher_yates(items, count, |bound| self.below(bound));
    }
}

#[inline(always)]
fn fisher_yates<T>(items: &mut [T], count: usize, mut below: impl FnMut(usize) -> usize) {
    for place in 0..count.min(items.len()) {
        items.swap(place, place + below(items.len() - place));
    }
}
