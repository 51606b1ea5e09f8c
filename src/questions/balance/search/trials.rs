//! Trying amounts of cash, all on the same games.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use super::{Keep, Search};
use crate::error::refuse;
use crate::settings::CASH;
use crate::stats::MEAN_LENGTH;
use crate::{Result, Results};

/// No run reaches this game's number, so what the search finds is confirmed on fresh games.
const FIRST_GAME: u64 = 1 << 62;
/// The sample at the finest stride. It is set by turns and not by the clock, to be reproducible.
const MAX_GAMES: u64 = 400_000;
const MAX_TURNS: u64 = 60_000_000;
const PILOT_GAMES: u64 = 256;
/// A limit is met with so many standard errors to spare, so that it holds on fresh games too.
const ERRORS_TO_SPARE: f64 = 3.0;

/// By seat.
pub type Cash = Vec<i64>;
pub type Shares = Vec<f64>;

/// How one amount of cash did.
#[derive(Debug, Clone)]
pub struct Trial {
    pub shares: Shares,
    pub length: f64,
    /// The most that its length could be, and that by which the wanted share is surely over.
    pub at_most: [f64; 2],
}

pub struct Trials {
    pub games: u64,
    /// How many steps the stride now is.
    pub steps: f64,
    pub is_by_median: bool,
    pub all: BTreeMap<Cash, Trial>,
}

impl Trials {
    pub fn new(games: u64, is_by_median: bool) -> Self {
        Self { games, steps: 1.0, is_by_median, all: BTreeMap::new() }
    }

    /// About the standard error of a gap between seats, with some room to spare.
    pub fn noise(&self) -> f64 {
        1.0 / (self.games as f64).sqrt()
    }

    /// What a dollar more for `seat` does to some figures.
    pub fn slope(
        &self,
        seat: usize,
        [less, more]: &[Cash; 2],
        figures: fn(&Trial) -> &[f64],
    ) -> Vec<f64> {
        let dollars = (more[seat] - less[seat]).max(1) as f64;
        let ends = figures(&self.all[less]).iter().zip(figures(&self.all[more]));
        ends.map(|(less, more)| (more - less) / dollars).collect()
    }

    fn judge(&self, results: &Results, share: f64) -> Trial {
        let surely = |share: f64| {
            results
                .length_at(share + ERRORS_TO_SPARE * (share * (1.0 - share)).sqrt() * self.noise())
        };
        let (length, longest) =
            match results.get(MEAN_LENGTH.0, MEAN_LENGTH.1).filter(|_| !self.is_by_median) {
                Some(row) => {
                    let mean = row.estimate.unwrap_or(0.0);
                    (mean, mean + ERRORS_TO_SPARE * row.std_error.unwrap_or(0.0))
                }
                None => (results.length_at(0.5), surely(0.5)),
            };
        Trial { shares: shares(results), length, at_most: [longest, surely(share)] }
    }
}

impl Search<'_, '_> {
    /// The fairer of the cash as given and of equal cash, the games to play at the finest stride,
    /// and whether length must go by the median.
    ///
    /// Far from equal, a seat may lose whatever it is given, and no slope shows the way.
    pub(super) async fn starting_point(&mut self, step: i64) -> Result<(Cash, u64, bool)> {
        let given = self.start.by_seat.clone();
        let mut level: Cash =
            given.iter().map(|amount| amount + (given[0] - amount) / step * step).collect();
        if self.limits.keep == Some(Keep::Total) {
            // What is left over goes to the last seats.
            let (seats, over) = (
                given.len() as i64,
                (given.iter().sum::<i64>() - level.iter().sum::<i64>()) / step,
            );
            (0..)
                .zip(&mut level)
                .for_each(|(seat, amount)| *amount += (over + seat).div_euclid(seats) * step);
        }
        let starts = [given.clone(), if self.allows(&level) { level } else { given }];
        let pilots = starts.iter().zip(self.play(&starts, PILOT_GAMES).await?);
        let fairest =
            pilots.min_by(|a, b| scatter(&shares(&a.1)).total_cmp(&scatter(&shares(&b.1))));
        let (cash, pilot) = fairest.expect("there are two");
        if pilot.estimates.unfinished == PILOT_GAMES {
            let rule = pilot.estimates.length_rule;
            let set =
                rule.tie_break.map(|(_, change)| format!("set {change}, or ")).unwrap_or_default();
            refuse!(
                "there is nothing to balance: none of {PILOT_GAMES} games had a winner; {set}raise {}",
                rule.setting.unwrap_or("the limit")
            );
        }
        let length =
            pilot.get(MEAN_LENGTH.0, MEAN_LENGTH.1).and_then(|row| row.estimate).unwrap_or(1.0);
        let games = ((MAX_TURNS as f64 / length) as u64).clamp(8 * PILOT_GAMES, MAX_GAMES);
        Ok((cash.clone(), games, !pilot.estimates.has_a_sure_mean_length()))
    }

    pub(super) async fn try_out(
        &mut self,
        trials: &mut Trials,
        mut amounts: Vec<Cash>,
    ) -> Result<()> {
        amounts.retain(|cash| !trials.all.contains_key(cash));
        amounts.sort();
        amounts.dedup();
        if !amounts.is_empty() {
            let results = self.play(&amounts, trials.games).await?;
            let judged: Vec<_> = results
                .iter()
                .map(|it| trials.judge(it, self.limits.share.unwrap_or(0.5)))
                .collect();
            trials.all.extend(amounts.into_iter().zip(judged));
        }
        Ok(())
    }

    async fn play(&mut self, amounts: &[Cash], games: u64) -> Result<Vec<Results>> {
        let load = |cash| self.planner.load("", &self.settings.clone().with(CASH, cash));
        let scenarios: Vec<_> = amounts.iter().map(load).collect::<Result<_>>()?;
        self.planner.play(&scenarios, self.planner.seed, FIRST_GAME..FIRST_GAME + games).await
    }
}

/// Shares of the games that were won, so that stalling every game does not count as fair.
fn shares(results: &Results) -> Shares {
    let rates: Shares = results.metric("win_rate_by_seat").filter_map(|row| row.estimate).collect();
    let won: f64 = rates.iter().sum();
    let share = |(seat, rate)| if won > 0.0 { rate / won } else { f64::from(seat == 0) };
    rates.into_iter().enumerate().map(share).collect()
}

pub fn gap(shares: &[f64]) -> f64 {
    let extreme = |pick: fn(f64, f64) -> f64| shares.iter().copied().reduce(pick).unwrap_or(0.0);
    extreme(f64::max) - extreme(f64::min)
}

/// It steers better than the gap, which is blind to all but two seats.
pub fn scatter(shares: &[f64]) -> f64 {
    let fair = 1.0 / shares.len() as f64;
    shares.iter().map(|share| (share - fair) * (share - fair)).sum()
}

pub fn in_order(a: [f64; 2], b: [f64; 2]) -> Ordering {
    a[0].total_cmp(&b[0]).then(a[1].total_cmp(&b[1]))
}
