//! The one search for settings, which `tune` and `balance` both use.
//!
//! A [`Problem`] is a space of settings, some targets, and what to prefer among the settings that
//! meet them. `trials` plays its points, `moves` predicts which are worth playing, and `descent`
//! steers. `pairs` and `rules_file` show what was found.

mod descent;
mod moves;
mod pairs;
mod problem;
mod rules_file;
mod space;
mod tables;
mod target;
mod trials;

pub use descent::{Solution, solve};
pub use pairs::{Pair, pairs, search_notes};
pub use problem::{Candidate, LeastChange, Preference, Problem, SecondTry, games_of_a_finalist};
pub use rules_file::rules_file;
pub use space::{Axis, Point, Space, pilot, train_bots};
pub use tables::{PlayerTable, tables};
pub use target::{Reading, Subject, Target};
