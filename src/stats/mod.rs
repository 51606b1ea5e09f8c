//! From counts to estimates with honest intervals. Nothing here knows a particular game.

mod bands;
mod counters;
mod difference;
mod duration;
mod estimates;
mod exact;
mod headline;
mod interval;
mod lengths;
mod measure;
mod metric;
mod outcomes;
mod ratio;
mod results;
mod row;
mod student;
mod tail;
mod tally;
mod tallying;
mod tracker;

pub use counters::Counters;
pub(crate) use counters::GROUPS;
pub(crate) use difference::{Gap, SEAT_GAP};
pub(crate) use estimates::{Estimates, MEAN_LENGTH, MEDIAN_LENGTH, NINTH_DECILE, WITHIN};
pub(crate) use headline::Headline;
pub(crate) use lengths::Extreme;
pub use measure::Measure;
pub use metric::{Metric, Unit};
pub use results::Results;
pub(crate) use row::MIN_GAMES;
pub use row::{NoInterval, Row};
pub use tally::Tally;
pub use tallying::Tallying;
pub(crate) use tallying::groups;
pub(crate) use tracker::Tracked;
pub use tracker::Tracker;
