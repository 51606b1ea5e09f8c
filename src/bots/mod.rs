//! Players that teach themselves a game, from nothing but its decisions and how it ends.
//!
//! A [`Decision`] is made of [`Fact`]s. `inputs` reads those, `scales` spreads each number over a few
//! rows of a network, and `policy` scores the options. A `lesson` is some games in which a `survey`
//! measures the game, or a `learner` improves its policy. A [`Bot`] is what comes of many lessons.

mod assessment;
mod bot;
mod decision;
mod fact;
mod inputs;
mod learner;
mod lesson;
mod policy;
mod scales;
mod survey;

pub(crate) use assessment::{Assessment, Estimate, SeatRewards};
pub use bot::Bot;
pub(crate) use bot::Bots;
pub use decision::{DECISION, Decision};
pub use fact::Fact;
pub(crate) use inputs::{Inputs, Knowledge, hash, join};
pub(crate) use learner::Learner;
pub(crate) use lesson::{Ending, Lesson, Pupil};
pub use survey::Aim;
pub(crate) use survey::{Profile, Reward, Survey};

/// The names of the bots that every game has. All but the first are trained when they are needed.
pub(crate) const RANDOM: &str = "random";
pub(crate) const LEARNED: &str = "learned";
pub(crate) const NOVICE: &str = "novice";
pub(crate) const EXPLOITER: &str = "exploiter";
pub(crate) const TRAINED: [&str; 3] = [LEARNED, NOVICE, EXPLOITER];
