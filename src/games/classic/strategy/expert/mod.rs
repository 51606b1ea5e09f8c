//! The strategy `expert`, which judges purchases, bids and trades by the
//! [estimate](crate::games::classic::estimate) of its chance afterwards.
//!
//! `player` makes the choices. `ideas` lists the deals worth a thought, `deals` proposes the best, `prices` answers offers,
//! `auctions` values a deed from the bank, and `building` spends what is left by rules of thumb.

mod auctions;
mod building;
mod deals;
mod ideas;
mod player;
mod prices;

pub use ideas::{Deal, ideas};
pub use player::Expert;
