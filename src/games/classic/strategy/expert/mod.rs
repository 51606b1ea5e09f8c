//! The strategy `expert`, which judges its choices by the
//! [estimate](crate::games::classic::estimate) of its chance afterwards.
//!
//! `player` makes the choices. `ideas` lists the deals worth a thought, `deals` proposes the best, and
//! `prices` answers offers. `auctions` values a deed from the bank, `building` and `jail` decide those
//! matters, and `loans` finds the cash for it all.

mod auctions;
mod building;
mod deals;
mod ideas;
mod jail;
mod loans;
mod player;
mod prices;

pub use ideas::{Deal, ideas};
pub use player::Expert;
