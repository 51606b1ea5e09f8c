//! Players, and the seats in which they sit.

use super::{Numbered, numbered};

numbered! {
    /// A place in the turn order. Seat 1 moves first.
    pub struct Seat from 1
}

numbered! {
    /// A place in the list of players. A player keeps it from game to game, in whichever seat.
    pub struct Player from 1
}

impl Seat {
    /// The seat that moves first.
    pub const FIRST: Self = Self(0);

    /// The seat that moves after this one.
    #[inline]
    pub fn next(self, players: usize) -> Self {
        if self.index() + 1 == players { Self::FIRST } else { Self(self.0 + 1) }
    }

    /// All the other seats, starting with the next.
    pub fn others(self, players: usize) -> impl Iterator<Item = Self> {
        (self.index() + 1..players).chain(0..self.index()).map(Self::at)
    }

    /// Who sits here when `starter` has seat 1.
    #[inline]
    pub fn player(self, starter: Player, players: usize) -> Player {
        let place = self.index() + starter.index();
        Player::at(if place < players { place } else { place - players })
    }
}

impl std::fmt::Display for Seat {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "Seat {}", self.number())
    }
}

impl Player {
    /// Where this player sits when `starter` has seat 1.
    #[inline]
    pub fn seat(self, starter: Player, players: usize) -> Seat {
        let lap = if self < starter { players } else { 0 };
        Seat::at(self.index() + lap - starter.index())
    }
}
