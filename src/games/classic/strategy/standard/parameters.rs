//! The parameters of `standard`.

use crate::Set;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::board::HOTEL;

/// The strategy `standard`, with a value for each of its parameters.
#[derive(Debug, Clone, Copy)]
pub struct Standard {
    /// Cash that it keeps back from buying, building and trading.
    pub(crate) reserve: Money,
    /// What it never buys, bids on or trades for.
    pub(crate) avoid: Set<SpaceId>,
    /// The most houses that it puts on a street; five is a hotel.
    pub(crate) houses: u8,
    pub(crate) stay_in_jail: Stay,
    pub(crate) trades: Trades,
    /// Its highest bid, in percent of the price.
    pub(crate) bid: i64,
    /// The most that it pays for streets that complete a colour, in percent of the price.
    pub(crate) offer: i64,
    /// The least that it sells a street for, in percent of the price.
    pub(crate) ask: i64,
}

/// When a player stays in jail to try for a double.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Stay {
    Never,
    /// Once another player has built.
    Late,
    Always,
}

/// Which trades a player makes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Trades {
    None,
    /// Only those that complete a colour for both sides.
    Swaps,
    /// Sales for cash too.
    All,
}

impl Standard {
    pub(crate) const USUAL: Self = Self {
        reserve: Money(100),
        avoid: Set::EMPTY,
        houses: HOTEL,
        stay_in_jail: Stay::Late,
        trades: Trades::All,
        bid: 100,
        offer: 300,
        ask: 300,
    };
}
