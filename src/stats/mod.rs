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
mod marked_measures;
mod marks;
mod measure;
mod metric;
mod outcomes;
mod ranking;
mod ratio;
mod results;
mod rivals;
mod row;
mod stopped;
mod stopped_counts;
mod student;
mod tail;
mod tally;
mod tallying;
mod tracker;
mod verdict;

pub(crate) use blend::{Mean, WeightedSum};
pub use counters::Counters;
pub(crate) use counters::GROUPS;
pub(crate) use estimates::{
    Estimates, MANY_UNFINISHED, MEAN_LENGTH, MEDIAN_LENGTH, NINTH_DECILE, WITHIN,
};
pub(crate) use gap::Gap;
pub(crate) use headline::Headline;
pub(crate) use lengths::Extreme;
pub(crate) use marked_measures::{OFFERED, TAKEN};
pub(crate) use marks::Word;
pub use marks::{Mark, Marks};
pub use measure::Measure;
pub use metric::{Metric, Unit};
pub(crate) use ranking::Ranking;
pub use results::Results;
pub(crate) use rivals::{
    ALL_LOSE, BY_PLAYER, BY_SEAT, Rivals, SEAT_GAP, TEAM, TEAM_WINS, WON_SEAT_GAP, gap_words,
};
pub(crate) use row::MIN_GAMES;
pub use row::{NoInterval, Row};
pub(crate) use stopped::{EXCLUDING_STOPPED, Snapshot, StoppedGames};
pub(crate) use student::critical as critical_t;
pub use tally::Tally;
pub use tallying::Tallying;
pub(crate) use tallying::groups;
pub(crate) use tracker::Tracked;
pub use tracker::Tracker;
pub use verdict::Verdict;
pub(crate) use verdict::{TINY_RATE, TINY_SHARE};
