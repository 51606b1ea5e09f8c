//! One model of where a token goes and what it pays, for all that looks ahead without playing.
//!
//! `steps` has what one roll, space or card does. `trip` follows a move on a real table, for the luck
//! of a roll. `arrival` follows it over every card, for the exact chain, the estimate and the
//! returns. `tests` checks both against the engine.

mod arrival;
mod steps;
#[cfg(test)]
mod tests;
mod trip;

pub use arrival::{Arrival, rents_of_landings};
pub use steps::{Rent, sums, ways_to_roll};
