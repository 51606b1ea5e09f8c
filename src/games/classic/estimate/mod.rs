//! An estimate of each player's chance of winning, learned from play.
//!
//! `expert` makes its choices by it, advice shortlists moves by it, and rollouts subtract luck by
//! it. `traffic` and `income_table` work out from the rules what each deed earns. `estate` and
//! `outlook` turn a position into features that mean the same on any board, and `network` turns
//! those into chances. Only +, -, *, / and square roots are used, in a fixed order, so every machine
//! gets the same numbers.

mod estate;
mod income_table;
pub mod network;
mod outlook;
mod plan;
mod traffic;

use std::sync::Arc;

use fearless_simd::Level;

pub use income_table::{Group, IncomeTable};
pub use outlook::{Chances, Outlook, SPARED_ROLLS};
pub use traffic::{card_destination, sums};

use self::network::Network;
use super::rules::Rules;

/// The estimate, for one set of rules.
#[derive(Debug)]
pub struct Estimator {
    pub table: IncomeTable,
    network: Arc<Network>,
    /// The widest vectors that this processor has. They change no result.
    level: Level,
}

impl Estimator {
    pub fn new(rules: &Rules) -> Self {
        Self::with_network(rules, Network::fitted())
    }

    pub fn with_network(rules: &Rules, network: Arc<Network>) -> Self {
        Self { table: IncomeTable::new(rules), network, level: Level::new() }
    }
}

/// Brings any amount between -1 and 1, so that no board can give the network a wild input.
#[inline(always)]
fn squash<const N: usize>(mut amounts: [f32; N]) -> [f32; N] {
    for amount in &mut amounts {
        *amount /= 1.0 + amount.abs();
    }
    amounts
}
