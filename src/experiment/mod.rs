//! Questions about any game: who wins, what a change does, which cash is fair.
//!
//! An [`Experiment`] is the question. Playing it gives a [`Run`], which can be saved, resumed and
//! joined. A run's [`Findings`] are the estimates, the verdicts, the summary and the report.
//!
//! ```
//! use simulate::experiment::{Experiment, Variant};
//! use simulate::{Settings, catalogue};
//!
//! let findings = Experiment::new(catalogue::game("monopoly")?, Settings::new().with("players", 3))
//!     .compare([Variant::new().with("salary", 3), Variant::new().with("parking_pot", true)])
//!     .games(20_000)
//!     .seed(1)
//!     .run()?;
//! assert!(findings.summary().contains("salary=3 makes a real difference"));
//! # Ok::<(), simulate::Error>(())
//! ```

mod axes;
mod budget;
mod builder;
mod collect;
mod finding;
mod findings;
mod fingerprint;
mod goal;
mod journal;
mod plan;
mod planner;
mod planning;
mod play_options;
mod question;
mod resume;
mod rules;
mod run;
mod saved;
mod scenario;
mod seating;
mod session;
mod slice;
mod start;
mod training;
mod variant;
mod watcher;
mod within;
mod workers;

pub use budget::Budget;
pub use builder::Experiment;
pub use collect::Each;
pub use finding::Finding;
pub use findings::Findings;
pub(crate) use findings::{
    Block, Blocks, Invocation, Status, TIMELINE_HEADLINES, WidestMargin, is_a_win_rate,
};
pub(crate) use findings::{floats, labels};
pub(crate) use goal::{Goal, Shard, check_precision};
pub(crate) use plan::{Outdated, Plan};
pub(crate) use planner::{FIRST_TRIAL_GAME, Planner};
pub(crate) use play_options::{PlayOptions, ScenarioRelation};
pub(crate) use question::{Planned, Planning, Question};
pub use rules::Rules;
pub use run::Run;
pub(crate) use saved::Registry;
pub(crate) use scenario::{BASE, Fingerprint, Sample, Scenario};
pub(crate) use seating::Purpose;
pub use session::Session;
pub use slice::SlicePlayer;
pub(crate) use start::new_seed;
pub use variant::Variant;
pub(crate) use variant::{MAX_SCENARIOS, RULES};
pub use watcher::{Progress, Watcher};
pub use within::Within;

// Programs find every type of an experiment here, whichever question it belongs to.
pub use crate::questions::{balance::By, balance::Keep, run::Replay, tournament::Entrant};
