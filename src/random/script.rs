//! Luck written out in advance.

use std::collections::VecDeque;

use super::Luck;
use crate::{Numbered, Player};

/// Scripted luck for tests: each roll, draw or choice takes the next number.
///
/// A die shows the number itself, and a draw takes it as an index. The first player starts.
/// It panics when the numbers run out or one is out of range.
///
/// ```
/// use simulate::{Luck, Script};
///
/// let mut luck = Script::new([6, 0]);
/// assert_eq!((luck.roll(6), luck.below(20)), (6, 0));
/// assert!(luck.is_used_up());
/// ```
#[derive(Debug, Clone)]
pub struct Script(VecDeque<usize>);

impl Script {
    /// A script of these numbers.
    pub fn new(numbers: impl IntoIterator<Item = usize>) -> Self {
        Self(numbers.into_iter().collect())
    }

    /// Whether every number has been taken.
    pub fn is_used_up(&self) -> bool {
        self.0.is_empty()
    }
}

impl Luck for Script {
    fn starter(&mut self, _players: usize) -> Player {
        Player::at(0)
    }

    fn below(&mut self, bound: usize) -> usize {
        let number = self.0.pop_front().expect("the script has run out");
        assert!(number < bound, "the script has {number} for a draw below {bound}");
        number
    }

    fn choose(&mut self, options: usize) -> usize {
        self.below(options)
    }

    fn roll(&mut self, sides: u8) -> u8 {
        let face = self.below(usize::from(sides) + 1);
        assert!(face > 0, "the script has 0 for a die");
        face as u8
    }
}
