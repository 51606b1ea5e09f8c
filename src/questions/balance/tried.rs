//! What a saved run keeps of the search of `balance`: the best amounts that it tried.

use serde::{Deserialize, Serialize};

use super::problem::{GAP, LENGTH};
use crate::questions::search::{Point, Solution, Subject};

/// The report draws at most this many.
const MAX_CANDIDATES: usize = 40;

/// One choice of amounts, and how it did on the search's own games.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Trial {
    pub cash: Vec<i64>,
    pub gap: f64,
    pub length: f64,
    /// Whether it is within the limits.
    pub fits: bool,
}

/// The search for one number of players.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct SearchRecord {
    /// Whether the amounts that it chose are within the limits.
    pub fits: bool,
    /// Whether the lengths are medians, and not means.
    pub is_by_median: bool,
    pub candidates: Vec<Trial>,
}

impl SearchRecord {
    /// `given` are all the amounts as the settings have them.
    pub fn new(Solution { best, trials }: &Solution, given: &[i64]) -> Self {
        let axes = &trials.problem.space.axes;
        let trial = |point: &Point| {
            let readings = trials.readings(point);
            let amounts =
                axes.iter().zip(point).filter_map(|(axis, &it)| Some(axis.number(it)? as i64));
            Trial {
                cash: given[..given.len() - axes.len()].iter().copied().chain(amounts).collect(),
                gap: readings[GAP].value(),
                length: readings[LENGTH].value(),
                fits: trials.problem.miss(trials.candidate(point, readings, 0.0), 0.0) == 0.0,
            }
        };
        let mut points = trials.points();
        points.sort_by_key(|it| {
            (it != best, *it != trials.unchanged, std::cmp::Reverse(trials.depth(it)))
        });
        let candidates: Vec<Trial> = points.iter().take(MAX_CANDIDATES).map(trial).collect();
        Self {
            fits: candidates.first().is_none_or(|chosen| chosen.fits),
            is_by_median: trials.problem.targets[LENGTH].subject != Subject::Mean,
            candidates,
        }
    }
}
