//! Classic Monopoly, by Hasbro's US rule book.
//!
//! The rule book is in `engine` (a turn and the end), `jail`, `landing` (spaces and auctions),
//! `drawing`, `speed_die`, `estate` (buildings and mortgages), `debt`, and `action` and `business` (what a player
//! may choose to do). The players' choices are in `strategy`. Whatever looks ahead without playing goes by
//! `movement`.
//!
//! ```
//! use simulate::games::classic::Classic;
//! use simulate::{Runner, Settings};
//!
//! let game = Classic::new(&Settings::new().set("players", 3).set("player1.reserve", 500))?;
//! let results = Runner::new(1).run(&game, 10_000)?;
//! println!("The cautious player wins {:?}", results.get("win_rate_by_player", 1).unwrap().estimate);
//! # Ok::<(), simulate::Error>(())
//! ```

mod action;
mod board;
mod business;
mod cards;
mod configurable;
mod debt;
mod drawing;
mod engine;
mod estate;
mod estimate;
mod event;
mod fast_path;
mod fast_tally;
#[doc(hidden)]
pub mod fitting;
mod from_settings;
mod game;
mod jail;
mod landing;
mod movement;
pub(crate) mod moves;
mod narrator;
mod placing;
mod plain_path;
mod position;
mod returns;
pub(crate) mod rollout;
mod rules;
mod score;
mod speed_die;
mod state;
mod strategy;
mod table;
mod tally;
pub(crate) mod token;
mod view;

pub use action::{Action, Trade};
pub use event::{Cause, Deck, Event, Release, SpeedFace};
pub use game::Classic;
pub use narrator::Narrator;
pub use position::Position;
pub use strategy::{Decision, Desk, Offer, Strategy};
pub use view::View;
