//! From counts to estimates with honest intervals. Nothing here knows a particular game.

mod bands;
mod blend;
mod counters;
mod difference;
mod duration;
mod estimates;
mod exact;
mod gap;
mod headline;
mod interval;
mod lengths;
mod marks;
mod measure;
mod metric;
mod outcomes;
mod ranking;
mod ratio;
mod results;
mod row;
mod student;
mod tail;
mod tally;
mod tallying;
mod team;
mod tracker;
mod verdict;

pub(crate) use blend::{Blend, Mean};
pub use counters::Counters;
pub(crate) use counters::GROUPS;
pub(crate) use estimates::{
    Estimates, MANY_UNFINISHED, MEAN_LENGTH, MEDIAN_LENGTH, NINTH_DECILE, WITHIN,
};
pub(crate) use gap::{BY_PLAYER, BY_SEAT, Gap, SEAT_GAP, WON_SEAT_GAP};
pub(crate) use headline::Headline;
pub(crate) use lengths::Extreme;
pub use marks::{Mark, Marks};
pub use measure::Measure;
pub use metric::{Metric, Unit};
pub(crate) use ranking::Ranking;
pub use results::Results;
pub(crate) use row::MIN_GAMES;
pub use row::{NoInterval, Row};
pub use tally::Tally;
pub use tallying::Tallying;
pub(crate) use tallying::groups;
pub(crate) use team::{ALL_LOSE, TEAM_WINS};
pub(crate) use tracker::Tracked;
pub use tracker::Tracker;
pub(crate) use verdict::TINY_RATE;
pub use verdict::Verdict;
