//! A game of your own as one function. A game in Python plays at the same table, and gets the same
//! dice from the same seed.
//!
//! ```
//! use simulate::any_game::GameKind;
//! use simulate::experiment::Experiment;
//! use simulate::own_game::{Blueprint, GameTable, Played};
//! use simulate::{Seat, Set, Settings};
//!
//! fn first_six(table: &mut GameTable) -> Played<Set<Seat>> {
//!     let (sides, turns) = (table.setting("sides")?, table.turns());
//!     while let Some(seat) = turns.next(table)? {
//!         if table.roll(sides)? == 6 {
//!             return Ok(Set::of(seat));
//!         }
//!     }
//!     Ok(Set::EMPTY)
//! }
//!
//! let blueprint = Blueprint::new("first-six", "First six", "1").setting("sides", 6);
//! let kind = GameKind::of_function(blueprint, first_six)?;
//! println!("{}", Experiment::new(kind, Settings::new()).games(1_000).run()?.summary());
//! # Ok::<(), simulate::Error>(())
//! ```

mod deciders;
mod decisions;
mod events;
mod game;
mod halt;
mod names;
mod option_counts;
mod pile;
mod table;
mod tags;
mod turns;

pub use game::GameCode;
pub(crate) use game::knowledge_of;
pub use halt::{Halt, Played};
pub use names::Space;
pub(crate) use option_counts::OPTION_COUNTS;
pub use pile::Pile;
pub use table::{GameTable, Turns};

pub use crate::bots::{Aim, Bot, DECISION, Decision, Fact};
pub use crate::settings::{Arguments, Blueprint, CardSheet};
