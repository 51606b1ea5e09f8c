//! A player's cash, split into a byte that is kept in the lane and savings that are kept outside it.

use crate::lanes::BYTES_A_WORD;

/// A purse above `HIGH`, or a saver's below `LOW`, is brought back to `USUAL`.
pub const LOW: u8 = 96;
const USUAL: u8 = 128;
pub const HIGH: u8 = 160;
/// A word of steps that move no more than this cannot fill a purse, or empty a saver's.
pub const SAFE_STEP: u8 = (u8::MAX - 1 - HIGH) / BYTES_A_WORD as u8;

#[derive(Debug, Clone, Copy)]
pub struct Purse {
    pub cash: u8,
    pub savings: i64,
}

impl Purse {
    /// Where a step can cost so much, savings would be needed at once, so a purse holds all it can.
    pub fn of(all: i64, max_step_cost: u8) -> Self {
        let most = if max_step_cost < LOW { HIGH } else { u8::MAX - 1 };
        let cash = if all > most.into() { USUAL } else { all as u8 };
        Self { cash, savings: all - i64::from(cash) }
    }
}
