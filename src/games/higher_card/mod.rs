//! Higher Card: in each round everyone plays a card, and the highest wins the round.
//!
//! ```
//! use simulate::games::higher_card::HigherCard;
//! use simulate::{Game, Settings};
//!
//! let game = HigherCard::new(&Settings::new().set("players", 2).set("rounds", 5))?;
//! assert_eq!(game.replay(1, 0, &mut ()).length, 10);
//! # Ok::<(), simulate::Error>(())
//! ```

mod engine;
mod exact;
mod game;
mod narrator;
mod player;
mod random_play;
mod rules;

pub use engine::Event;
pub use game::HigherCard;
pub use narrator::Narrator;
