//! The moves that are worth trying in a position, each with a name.
//!
//! `finder` has jail and auctions, `bank` has what a player can do alone, `bargains` has trades, and `words` names them.

mod bank;
mod bargains;
mod candidate;
mod finder;
mod words;

pub use candidate::{Bargain, Move, Restriction};
pub use finder::MoveFinder;

pub use super::rules::Pause;
