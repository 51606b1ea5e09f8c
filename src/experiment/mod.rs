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

mod balancing;
mod design;
mod exact;
mod findings;
mod fingerprint;
mod front;
mod gathering;
mod goal;
mod joining;
mod kept;
mod playing;
mod question;
mod replay;
mod run;
mod saved;
mod search;
mod starting;
mod tables;
#[cfg(test)]
mod tests;
mod variant;
mod verdicts;
mod watcher;
mod within;

pub(crate) use design::{BASE, Design, Outdated, Question, Sample, Scenario};
use fingerprint::Fingerprint;

pub use findings::Findings;
pub(crate) use findings::{Block, OF_THE_MIDDLE, Status};
pub(crate) use front::Front;
pub use gathering::Each;
pub(crate) use goal::{FIRST_LOOK, Goal, Shard, check_precision};
use kept::Kept;
pub use question::Experiment;
pub use replay::Replay;
pub use run::Run;
pub use search::Keep;
pub(crate) use search::{Found, Limits};
pub(crate) use tables::{Heading, SHARED_HEADINGS, TIDY_HEADINGS};
pub(crate) use variant::MAX_SCENARIOS;
pub use variant::Variant;
pub(crate) use verdicts::Headline;
pub use watcher::{Progress, Watcher};
pub use within::Within;
