//! A player's cash, split into a byte that is kept in the lane and savings that are kept outside it.

use crate::lanes::BYTES_A_WORD;

/// A purse above `HIGH`, or a saver's below `LOW`, is brought back to `USUAL`.
pub const LOW: u8 = 96;
const USUAL: u8 = 128;
pub const HIGH: u8 = 160;
/// If no step moves more than this, eight steps can neither fill a purse nor empty a saver's.
pub const SAFE_STEP: u8 = (u8::MAX - 1 - HIGH) / BYTES_A_WORD as u8;

/// A player's cash, as the byte in the lane and the savings outside it.
#[derive(Debug, Clone, Copy)]
pub struct Purse {
    pub cash: u8,
    pub savings: i64,
}

impl Purse {
    /// Splits `all` of a player's cash. If one step can cost `LOW` or more, savings would be needed
    /// at once, so the purse then holds all that it can.
    pub fn of(all: i64, max_step_cost: u8) -> Self {
        let most = if max_step_cost < LOW { HIGH } else { u8::MAX - 1 };
        let cash = if all > most.into() { USUAL } else { all as u8 };
        Self { cash, savings: all - i64::from(cash) }
    }
}
