//! The trait [`Strategy`], and the strategies that are built in.

mod choices;
mod decision;
mod simple;
pub mod smart;

use std::sync::Arc;

pub use choices::Strategy;
pub use decision::{Decision, View};

use super::rules::Rules;

pub const NAMES: [&str; 4] = ["nearest", "random", "greedy", "smart"];

/// The strategy with one of [`NAMES`].
pub fn named(name: &str, rules: &Rules) -> Arc<dyn Strategy> {
    match name {
        "random" => Arc::new(simple::Random),
        "greedy" => Arc::new(simple::Greedy),
        "smart" => Arc::new(smart::Smart::new(rules, smart::Fitted)),
        _ => Arc::new(simple::Nearest),
    }
}
