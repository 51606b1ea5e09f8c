//! Widening the interval of a mean for very long games that its sample may lack.
//!
//! Such a sample has both a low mean and a small error. The constants here were set by simulation,
//! as the least that keep the misses under 10% for the longest-tailed presets.

use super::measure::Growth;
use super::{Measure, NoInterval, Tally};
use crate::LengthRule;

/// This many of the longest games are used to judge how heavy the tail is.
const LONGEST_GAMES: usize = 3;

/// The tail's weight is those games' excess over the median, as a share of all turns played. Above
/// `USUAL_WEIGHT` an interval is widened, and above `MAX_WEIGHT` there is none.
const USUAL_WEIGHT: f64 = 0.04;
const MAX_WEIGHT: f64 = 0.075;
const GROWTH_BY_WEIGHT: f64 = 15.0;

/// If this many stalemates are expected, fewer than a tenth of samples have none.
const UNSEEN_STALEMATES: f64 = 2.5;

/// A stalemate that would move a mean by under this part of its margin needs no allowance.
const NEGLIGIBLE_SHARE: f64 = 0.4;

/// How heavy the tail of a sample's game lengths is, which decides how far intervals widen.
#[derive(Debug, Clone, Copy)]
pub struct Tail {
    games: f64,
    weight: f64,
    /// The same among the games that were not stopped, where those are counted apart.
    weight_if_ended: f64,
    /// How many times the mean length a stalemate would take, where the sample has none.
    unseen_stalemate: Option<f64>,
}

impl Tail {
    pub fn new(tally: &Tally, rule: LengthRule) -> Self {
        let (games, all_play) =
            (tally.games() as f64, tally.sum(&[tally.outcomes.length()]) as f64);
        let unseen =
            rule.limit.filter(|&(_, stopped)| rule.has_stalemates && tally.sum(&[stopped]) == 0);
        let weight_if_ended = match rule.counter_kept_apart().map(|it| tally.sum(&[it]) as u64) {
            None | Some(0) => 0.0,
            Some(stopped) => {
                let (ended, play) = tally.lengths.without_longest(stopped);
                ended.excess_of_longest(LONGEST_GAMES) / play.max(1.0)
            }
        };
        Self {
            games,
            weight_if_ended,
            weight: tally.lengths.excess_of_longest(LONGEST_GAMES) / all_play.max(1.0),
            unseen_stalemate: unseen.map(|(limit, _)| f64::from(limit) * games / all_play),
        }
    }

    fn weight(&self, measure: &Measure) -> f64 {
        match measure.growth {
            Growth::Bounded => 0.0,
            Growth::WithLengthIfEnded => self.weight_if_ended,
            Growth::WithLength | Growth::AtLimit(_) => self.weight,
        }
    }

    /// Whether the longest games leave a measure any interval.
    pub fn check(&self, measure: &Measure) -> Result<(), NoInterval> {
        if self.weight(measure) > MAX_WEIGHT { Err(NoInterval::LongTail) } else { Ok(()) }
    }

    /// How much to add to the high end of a mean's interval, beyond its `margin`.
    pub fn allowance(&self, measure: &Measure, mean: f64, margin: f64) -> Result<f64, NoInterval> {
        self.check(measure)?;
        let in_a_stalemate = match measure.growth {
            Growth::Bounded => return Ok(0.0),
            Growth::WithLength => self.unseen_stalemate.map(|times| mean * (times - 1.0)),
            Growth::WithLengthIfEnded => None,
            Growth::AtLimit(most) => self.unseen_stalemate.and(Some(most)),
        };
        let pull = in_a_stalemate.unwrap_or(0.0) / self.games - NEGLIGIBLE_SHARE * margin;
        let for_long_games = GROWTH_BY_WEIGHT * mean * (self.weight(measure) - USUAL_WEIGHT);
        Ok(UNSEEN_STALEMATES * pull.max(0.0) + for_long_games.max(0.0))
    }
}
