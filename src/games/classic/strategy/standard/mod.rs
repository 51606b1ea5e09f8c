//! The strategies `standard` and `passive`, which are two sets of the same parameters.

mod business;
mod parameters;
mod trade;
mod turn;

pub use business::{AnyDesk, Business, raise_in_order, try_to_raise};
pub use parameters::{Standard, Stay, Trades};
