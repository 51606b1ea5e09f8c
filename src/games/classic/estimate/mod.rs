//! An estimate of each player's chance of winning, learned from play.
//!
//! `expert` makes its choices by it, advice shortlists moves by it, and rollouts subtract luck by
//! it. `traffic` and `income_table` work out from the rules what each deed earns. `estate`, `plan`
//! and `means` turn an `outlook` into features that mean the same on any board, and `network` turns
//! those into chances. Only +, -, *, / and square roots are used, in a fixed order, so every machine
//! gets the same numbers.

mod estate;
mod income_table;
mod means;
pub mod network;
mod outlook;
mod plan;
mod survey;
mod traffic;

pub use income_table::{GroupIncome, IncomeTable};
pub use means::SPARED_ROLLS;
pub use outlook::{Chances, Outlook};
pub use survey::{Estimator, Survey};
