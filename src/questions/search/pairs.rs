//! The scenarios of a search, which come in pairs: the game as it was given, and as it was found.

use crate::experiment::{Finding, Findings, Plan, Scenario};
use crate::text::counted;

/// The game before and after, at one number of players.
#[derive(Clone, Copy)]
pub struct Pair<'a> {
    /// The indices of `before` and `after` among the scenarios.
    pub places: [usize; 2],
    pub before: &'a Scenario,
    pub after: &'a Scenario,
}

pub fn pairs(plan: &Plan) -> impl Iterator<Item = Pair<'_>> + Clone {
    plan.scenarios.chunks_exact(2).enumerate().map(|(index, both)| Pair {
        places: [2 * index, 2 * index + 1],
        before: &both[0],
        after: &both[1],
    })
}

impl Pair<'_> {
    /// Its number of players, if the search was of several.
    pub fn count(&self) -> Option<&str> {
        self.before.values.first().map(String::as_str)
    }
}

/// Says so if the search did not run its course.
pub fn search_notes(findings: &Findings) -> Option<Finding> {
    let unfinished = findings.run.plan.unfinished_search.as_ref()?;
    if unfinished.was_stopped {
        return Some(
            Finding::new("search_stopped", "The search was stopped, so this is the best so far.")
                .with("games", unfinished.games.max(1)),
        );
    }
    let (games, budget) = (unfinished.games.max(1), findings.invocation.argument("budget"));
    let text = format!(
        "The budget ran out after {}, so this is the best so far. {budget} {games} gives the same answer anywhere.",
        counted(unfinished.games, "game"),
    );
    Some(Finding::new("budget_spent", text).with("games", games))
}
