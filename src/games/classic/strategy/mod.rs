//! The trait [`Strategy`], what it is shown and may do, and the strategies that are built in.

mod choices;
mod decision;
mod desk;
mod expert;
mod from_settings;
mod landings;
mod random;
mod standard;

pub use choices::Strategy;
pub use decision::{Decision, Offer};
pub use desk::{AnyTable, Desk, Occasion};
pub use expert::{Expert, ideas};
pub use from_settings::read_all;
pub use standard::{AnyDesk, Business, Standard, raise_in_order};
