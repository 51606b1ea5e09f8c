//! The scenarios of `balance`, which come in pairs: the cash as it was given, and as it was found.

use super::search::BalanceResult;
use crate::experiment::{Findings, Plan, Scenario};
use crate::stats::WITHIN;

/// If this share of games is over within two rounds, the cash leaves no real game.
const MAX_OVER_AT_ONCE: f64 = 0.15;

pub struct Pair<'a> {
    /// The indices of `before` and `after` among the scenarios.
    pub places: [usize; 2],
    pub before: &'a Scenario,
    pub after: &'a Scenario,
    /// What the search found. The earliest saved runs did not store it.
    pub found: Option<&'a BalanceResult>,
}

pub fn pairs<'a>(
    plan: &'a Plan,
    found: &'a [BalanceResult],
) -> impl Iterator<Item = Pair<'a>> + Clone {
    plan.scenarios.chunks_exact(2).enumerate().map(|(index, both)| Pair {
        places: [2 * index, 2 * index + 1],
        before: &both[0],
        after: &both[1],
        found: found.get(index),
    })
}

impl Pair<'_> {
    /// Where the cash found ends many games in their first two rounds, and the cash as given did not:
    /// the last turn of those rounds, and the share of games over by then.
    pub fn over_at_once(&self, findings: &Findings) -> Option<(u32, f64)> {
        let turns = 2 * self.before.game.players().len() as u32;
        let [was, is] = self.places.map(|index| {
            let results = findings.run.results(index).with_deadline(turns, "");
            results.metric(WITHIN).find_map(|row| row.estimate).unwrap_or(0.0)
        });
        (is >= MAX_OVER_AT_ONCE && is > 2.0 * was).then_some((turns, is))
    }
}
