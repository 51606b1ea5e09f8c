//! From counts to estimates with honest intervals. Nothing here knows a particular game.

mod difference;
mod estimate;
mod interval;
mod lengths;
mod measure;
mod outcomes;
mod results;
mod row;
mod student;
mod tally;
mod tallying;

pub(crate) use difference::Gap;
pub(crate) use lengths::Extreme;
pub use measure::Measure;
pub use results::Results;
pub use row::Row;
pub(crate) use tally::GROUPS;
pub use tally::{Counters, Tally};
pub use tallying::Tallying;
pub(crate) use tallying::groups;
