//! How well a bot has learned.

use serde::{Deserialize, Serialize};

use super::survey::Moments;
use crate::stats::critical_t;

/// What each of some games gave one seat.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct SeatRewards(pub Vec<f32>);

/// A mean, and half of its 95% interval.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Estimate {
    pub mean: f64,
    pub margin: f64,
}

impl Estimate {
    /// The mean of some values for each of several bots that were trained apart.
    fn new(by_bot: impl Iterator<Item = impl Iterator<Item = f32>>) -> Self {
        let (mut games, mut bots) = (Moments::default(), Moments::default());
        for values in by_bot {
            let mut own = Moments::default();
            values.for_each(|value| own.add(value.into()));
            games.merge(own);
            bots.add(own.mean());
        }
        let error = |it: Moments| it.deviation() / (it.count() - 1.0).sqrt();
        let t = critical_t(0.05, bots.count() as u32 - 1);
        Self { mean: games.mean(), margin: t * error(games).max(error(bots)) }
    }

    fn of_rewards(exams: &[SeatRewards]) -> Self {
        Self::new(exams.iter().map(|it| it.0.iter().copied()))
    }

    fn of_gains(exams: &[SeatRewards], bases: &[SeatRewards]) -> Self {
        Self::new(exams.iter().zip(bases).map(|(a, b)| a.0.iter().zip(&b.0).map(|(a, b)| a - b)))
    }

    pub fn is_surely_above(self, least: f64) -> bool {
        self.mean - self.margin > 0.0 && self.mean > least
    }
}

/// A bot's mean reward, and its gains over random play and over an earlier copy of itself.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct Assessment {
    pub against_random: Estimate,
    pub of_random: Estimate,
    pub gain_over_random: Estimate,
    /// Its gain over itself as it was before the last part of its training.
    pub late_gain: Estimate,
}

impl Assessment {
    /// From the exams of each bot, on the same games: against random, and of random alone; against its
    /// earlier self, and of that alone.
    pub fn new([own, random, late, earlier]: &[Vec<SeatRewards>; 4]) -> Self {
        Self {
            against_random: Estimate::of_rewards(own),
            of_random: Estimate::of_rewards(random),
            gain_over_random: Estimate::of_gains(own, random),
            late_gain: Estimate::of_gains(late, earlier),
        }
    }
}
