//! What a game adds to get settings, experiments, a report and a command.
//!
//! For a [`Game`](crate::Game) that is a Rust type, implement [`Configurable`], and [`GameKind::of`]
//! gives what an [`Experiment`](crate::experiment::Experiment) takes. `examples/card_game.rs` does it
//! all. For a game that is made at run time, implement [`AnyGame`] and call [`GameKind::new`].

mod configurable;
mod course;
mod dyn_game;
mod event_kind;
mod event_rows;
mod event_sink;
mod exhibit;
mod flatten;
mod game_rows;
mod host;
mod kind;
mod loaded_game;
mod metrics;
mod narration;
mod own_strategy;
mod scoreboard;
mod starting_cash;
mod story;
mod timeline;
mod timeline_counters;
mod told;
mod trackers;
mod transcript;
mod turn_rows;
mod typed_game;
mod typed_tracker;

pub use configurable::Configurable;
pub(crate) use configurable::{SECONDS_PER_TURN, ready};
pub use course::Course;
pub use dyn_game::{AnyGame, Engine, Record};
pub(crate) use dyn_game::{BotFunction, Guest, tally_each};
pub use event_kind::EventKind;
pub(crate) use event_rows::{EventRows, ROWS_AT_A_TIME};
pub use event_sink::EventSink;
pub use exhibit::{Exhibit, Tile};
pub use game_rows::{Cell, GameRows, OwnColumn};
pub(crate) use game_rows::{PackedRows, SHARED_COLUMNS};
pub use host::{Dependency, Host};
pub use kind::GameKind;
pub(crate) use loaded_game::LoadedGame;
pub use metrics::Reading;
pub use narration::{Lines, Narrate};
pub use own_strategy::OwnStrategy;
pub(crate) use own_strategy::StrategyId;
pub use scoreboard::Scoreboard;
pub use starting_cash::StartingCash;
pub use story::{PlayerState, SpaceState, Story, Turn};
pub use timeline::Timeline;
pub(crate) use timeline_counters::TimelineCounters;
pub(crate) use trackers::{AnyTracker, SavedTracker, TIMELINE, TrackerKind};
pub use transcript::Transcript;
pub(crate) use turn_rows::TurnRows;
pub(crate) use typed_tracker::typed;
