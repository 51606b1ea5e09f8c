//! Plays millions of seeded board and card games, and reports who wins, where players land and
//! how long games last, with honest error bars.
//!
//! ```
//! use simulate::games::monopoly::Monopoly;
//! use simulate::{Runner, Settings};
//!
//! let game = Monopoly::new(&Settings::new().set("players", 3))?;
//! let results = Runner::new(1).run(&game, 100_000)?;
//! for row in results.metric("win_rate_by_seat") {
//!     println!("{}: {:?} ± {:?}", row.label, row.estimate, row.margin());
//! }
//! # Ok::<(), simulate::Error>(())
//! ```
//!
//! Data flows one way. [`Settings`] make a [`Game`]. It plays with the [`Luck`] of a seeded
//! [`Stream`], and tells an [`Observer`] what happens. [`Tallying`] is the observer that fills a
//! [`Tally`], of which [`Results`] makes estimates. The [`Runner`] does all that on every core.
//!
//! An [`Experiment`](experiment::Experiment) adds all that the command has: comparisons, sweeps,
//! saved runs, tables and the report. [`any_game`] opens that to a game of your own.

// Some of the code that writes files is used only by the command.
#![cfg_attr(not(feature = "cli"), allow(dead_code, unused_imports))]

pub mod any_game;
mod bots;
pub mod cards;
pub mod catalogue;
#[cfg(feature = "cli")]
pub mod cli;
mod command_line;
mod container;
mod currency;
mod error;
pub mod experiment;
mod game;
pub mod games;
mod lanes;
mod mistake;
mod network;
mod output;
pub mod own_game;
mod questions;
mod random;
mod request;
mod runner;
pub mod settings;
mod stats;
mod stop;
mod table;
mod text;

/// The manual's programs are run as tests.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/library.md")]
struct Manual;

/// The programs in the latest release's manual are run too, since they must go on working.
#[cfg(doctest)]
#[doc = include_str!("../tests/released/manual/readme.md")]
#[doc = include_str!("../tests/released/manual/library.md")]
#[doc = include_str!("../tests/released/format-3/manual/library.md")]
struct ReleasedManual;

pub use command_line::command_line;
pub use error::{Error, PlayError, Result};
pub use game::{
    Game, LengthRule, Merge, Numbered, Observer, Outcome, Player, Seat, Set, Starter, WinShare,
};
pub use mistake::{Mistake, Remedy, UnknownWord};
pub use questions::advice;
pub use random::{Luck, Script, Stream};
pub use request::Request;
pub use runner::Runner;
pub use settings::Settings;
pub use stats::{
    Counters, Mark, Marks, Measure, Metric, NoInterval, Results, Row, Tally, Tallying, Tracker,
    Unit, Verdict,
};
pub use table::{Column, Table, Texts};
