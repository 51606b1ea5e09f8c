//! What a search looks for.

use std::cmp::Ordering;

use super::space::{Point, Space};
use super::target::{Reading, Target};
use crate::Settings;
use crate::any_game::GameKind;

/// A target must be met with this many standard errors to spare, to be met again on fresh games.
const ERRORS_TO_SPARE: f64 = 2.5;
/// The turns that a finalist plays, and the most games: in an engine, and in a script. The search
/// counts turns, and not seconds, so that it is reproducible.
const TURNS_OF_A_FINALIST: [f64; 2] = [40e6, 1e6];
const MAX_GAMES: [u64; 2] = [400_000, 40_000];
const MIN_GAMES: u64 = 8_192;

/// How many games a finalist plays, if games are about this long.
pub fn games_of_a_finalist(kind: &GameKind, length: f64) -> u64 {
    let speed = usize::from(kind.is_slow);
    ((TURNS_OF_A_FINALIST[speed] / length.max(1.0)) as u64).clamp(MIN_GAMES, MAX_GAMES[speed])
}

/// How a search looks for something better than what its first descent has found.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum SecondTry {
    None,
    /// From the same start. A wide stride may have leapt over the best.
    InSmallSteps,
    /// From points all over the space.
    FromAnywhere,
}

/// The settings that may change, the targets to meet, and what to prefer.
pub struct Problem {
    /// The settings at each number of players. A point must meet the targets at all of them.
    pub tables: Vec<Settings>,
    pub space: Space,
    pub targets: Vec<Target>,
    pub preference: Box<dyn Preference>,
    /// The search sets out from the best of these.
    pub starts: Vec<Point>,
    pub second_try: SecondTry,
    /// Whether a target needs the experiment's trackers.
    pub is_tracked: bool,
    /// How many games a finalist plays.
    pub games: u64,
}

/// A point with its readings, which are those of each target at each table in turn.
#[derive(Clone, Copy)]
pub struct Candidate<'a> {
    pub point: &'a [usize],
    pub readings: &'a [Reading],
    /// The readings of the game as it is.
    pub unchanged: &'a [Reading],
    /// By how many standard errors each reading is taken to be worse than it looks.
    pub caution: f64,
    /// How many values one step of the search now goes over.
    pub stride: usize,
}

/// What to prefer among the points that meet the targets.
pub trait Preference {
    /// Lower is better.
    fn cost(&self, candidate: Candidate<'_>) -> f64;

    /// How far a point is from those that may be chosen at all.
    fn offence(&self, _point: &[usize]) -> f64 {
        0.0
    }
}

/// Prefers the point that changes the settings least.
pub struct LeastChange(Vec<Vec<f64>>);

impl LeastChange {
    pub fn new(space: &Space) -> Self {
        Self(
            space.axes.iter().map(|it| (0..it.len()).map(|at| it.distance(at)).collect()).collect(),
        )
    }
}

impl Preference for LeastChange {
    fn cost(&self, candidate: Candidate<'_>) -> f64 {
        self.0.iter().zip(candidate.point).map(|(distances, &index)| distances[index]).sum()
    }
}

/// How good a point is. Lower is better, and the miss counts before the cost.
#[derive(Debug, Clone, Copy, PartialEq, PartialOrd)]
pub struct Score {
    pub miss: f64,
    pub cost: f64,
}

impl Score {
    pub fn order(&self, other: &Self) -> Ordering {
        self.miss.total_cmp(&other.miss).then(self.cost.total_cmp(&other.cost))
    }
}

impl Problem {
    /// How badly a candidate misses the targets, if each must be met with some errors to `spare`.
    pub fn miss(&self, candidate: Candidate<'_>, spare: f64) -> f64 {
        let both = self.targets.iter().cycle().zip(candidate.readings);
        let errors = candidate.caution + spare;
        let misses = both.map(|(target, it)| target.miss(it, errors * it.std_error));
        misses.sum::<f64>() + 1e6 * self.preference.offence(candidate.point)
    }

    /// The score of a candidate that has played this `share` of a finalist's games.
    pub fn score(&self, candidate: Candidate<'_>, share: f64) -> Score {
        // To be within a target with too little to spare is far better than to miss it.
        let narrowly = self.miss(candidate, ERRORS_TO_SPARE * share.sqrt());
        Score {
            miss: self.miss(candidate, 0.0) + 0.1 * narrowly,
            cost: self.preference.cost(candidate),
        }
    }
}
