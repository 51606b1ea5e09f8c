//! How a question is played.

use super::Goal;

/// How a question's games are played, and how its scenarios are related.
#[derive(Clone, Copy)]
pub struct PlayOptions {
    /// What to play if neither games nor a precision are given. No games means exact values.
    pub usual_goal: Goal,
    /// The number of games after which a precision is first checked. It is a power of ten.
    pub first_look: u64,
    /// The names of the trackers that its scenarios need, whatever the experiment's are.
    pub trackers: &'static [&'static str],
    /// Whether it searches for settings, and so takes a budget.
    pub searches: bool,
    /// Whether each of its scenarios has a seed of its own, so that none need be picked.
    pub has_own_seeds: bool,
    pub scenarios: ScenarioRelation,
}

/// What a question's scenarios are to each other.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ScenarioRelation {
    /// There is only one, which rows need not name.
    One,
    /// Each is measured against the first.
    Paired,
    /// The first has the rules as they were given, unless some settings have a column.
    Several,
    /// None stands for the rules as they were given.
    Equal,
}

impl PlayOptions {
    pub const USUAL: Self = Self {
        usual_goal: Goal::of_games(1_000_000),
        first_look: 10_000,
        trackers: &[],
        searches: false,
        has_own_seeds: false,
        scenarios: ScenarioRelation::Several,
    };
}
