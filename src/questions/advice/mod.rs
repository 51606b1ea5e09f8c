//! Advice on a game of classic Monopoly in progress: the best moves, a trade, or a bid.
//!
//! The base scenario is ordinary play from the position, and each move is another scenario, played
//! out on the same games with their luck subtracted. A search on other games picks the moves or
//! prices, so the final figures are not flattered by it.
//!
//! ```
//! use simulate::advice::Ask;
//! use simulate::experiment::Experiment;
//! use simulate::{Settings, catalogue};
//!
//! let stopped = Settings::parse("stopped", "players = ['Ann', 'Ben']\nturn = 'Ann'\nposition = [
//!     { player = 'Ann', cash = 900, owns = ['Park Place'] },
//!     { player = 'Ben', cash = 900, owns = ['Boardwalk'] }]")?;
//! let ask = Ask::trade([] as [&str; 0], ["Boardwalk"]).pay(400);
//! let experiment = Experiment::new(catalogue::game("classic")?, stopped).games(1_000);
//! println!("{}", experiment.advise(&ask)?.run()?.summary());
//! # Ok::<(), simulate::Error>(())
//! ```

mod adviser;
mod ask;
mod best_moves;
mod bid;
mod chances;
mod consequences;
mod prices;
mod question;
mod race;
mod report;
mod summary;
mod terms;
mod trade;

pub use ask::Ask;
pub(crate) use question::Advice;
