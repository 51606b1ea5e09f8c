//! The lane engine: the games of the reference engine, 16 to 64 at a time.
//!
//! `tables` compiles the rules into look-ups, within `limits`. `step` is the rule book, `choices`
//! the strategies, `pile` a cycling deck and `ending` the ranking. `batch` keeps the lanes supplied
//! with games from `queues`, `overflow` holds what does not fit in a byte, `ledger` counts, and
//! `scoring` feeds a timeline. A game that a lane cannot rank or finish goes to `scalar_fallback`.
//! `engine` is the way in.

mod batch;
mod choices;
mod draws;
mod ending;
mod engine;
mod games;
mod ledger;
mod limits;
mod overflow;
mod pile;
mod properties;
mod purse;
mod queues;
mod scalar_fallback;
mod scoring;
mod step;
mod strategies;
mod tables;
#[cfg(test)]
mod tests;
mod uniform;

pub use engine::LaneEngine;
