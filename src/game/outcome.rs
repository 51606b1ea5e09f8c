//! How a game came out.

use serde::{Serialize, Serializer};

use super::{Player, Seat, Set};

/// The result of one game.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outcome {
    /// The player in seat 1.
    pub starter: Player,
    /// The seats that share the win; none if the game was stopped unfinished.
    pub winners: Set<Seat>,
    /// How long it lasted, in the game's [unit](crate::Game::length_unit).
    pub length: u32,
    /// How many of the winners are on the team of an earlier one, and so take nothing from it.
    #[serde(skip)]
    pub(crate) teammates: u8,
}

impl Outcome {
    /// An outcome; `winners` is empty for an unfinished game.
    pub fn new(starter: Player, winners: Set<Seat>, length: u32) -> Self {
        Self { starter, winners, length, teammates: 0 }
    }

    /// A seat's part of the win.
    #[inline]
    pub fn share(&self, seat: Seat) -> WinShare {
        WinShare(if self.winners.contains(seat) {
            WinShare::UNITS as u32 / self.sides()
        } else {
            0
        })
    }

    /// Into how many parts the win is divided.
    #[inline]
    pub(crate) fn sides(&self) -> u32 {
        self.winners.len() as u32 - u32::from(self.teammates)
    }
}

/// A part of a win: 1/k for each of k winners, or for each seat of k winning teams.
///
/// It is held as a whole number of units, so sums do not depend on their order. The units are
/// exact for up to 16 winners, and rounded down by under 0.01% beyond that.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WinShare(u32);

impl WinShare {
    /// The least common multiple of 1 to 16.
    pub(crate) const UNITS: u64 = 720_720;

    pub(crate) fn units(self) -> u64 {
        self.0.into()
    }

    /// From 0 for a loss to 1 for a win alone.
    pub fn fraction(self) -> f64 {
        f64::from(self.0) / Self::UNITS as f64
    }
}

impl Serialize for WinShare {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64(self.fraction())
    }
}
