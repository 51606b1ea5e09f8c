//! Monopoly Junior (2013).
//!
//! The rule book is in `engine` (a turn and the end), `landing` (spaces) and `drawing` (cards).
//!
//! ```
//! use simulate::games::Narrate;
//! use simulate::games::monopoly::{Monopoly, Narrator};
//! use simulate::{Game, Settings};
//!
//! let game = Monopoly::new(&Settings::new().set("players", 2))?;
//! let mut narrator = Narrator::new(&game);
//! game.replay(1, 0, &mut narrator);
//! assert!(narrator.take_text().contains("Turn 1: "));
//! # Ok::<(), simulate::Error>(())
//! ```

mod chance;
mod drawing;
mod engine;
mod event;
mod from_settings;
mod game;
mod landing;
mod lanes;
mod narrator;
mod rules;
mod score;
mod space;
mod state;
mod strategy;
mod tally;

pub use event::{Cause, Event, Release};
pub use game::Monopoly;
pub use narrator::Narrator;
pub use strategy::{Decision, Strategy, View};

/// What the tool `fit_smart` needs. This is not part of the stable API.
#[doc(hidden)]
pub mod fitting {
    pub use super::strategy::smart::{CONTEXTS, FEATURES, Fitted, Judge, Outlook};

    /// The strategy `smart` for this game, with another judge of its options.
    pub fn smart_with<J: Judge>(game: &super::Monopoly, judge: J) -> impl super::Strategy + use<J> {
        super::strategy::smart::Smart::new(&game.rules, judge)
    }
}
