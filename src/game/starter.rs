//! Who moves first.

use super::Player;
use crate::random::Luck;

/// How the player in seat 1 is picked. The others follow in list order.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Starter {
    /// Anyone, with equal chances.
    Random,
    /// Always this player.
    Fixed(Player),
}

impl Starter {
    /// The starter of one game.
    #[inline]
    pub fn pick(self, players: usize, luck: &mut impl Luck) -> Player {
        match self {
            Self::Random => luck.starter(players),
            Self::Fixed(player) => player,
        }
    }
}
