//! Fairness: how far the best seat or player is ahead of the worst.
//!
//! It is judged among the games that someone won. Otherwise a change that leaves more games with no
//! winner would shrink every rate, and pass for fair.

use super::interval::Z_95;
use super::ratio::Ratio;
use super::verdict::{TINY_RATE, Verdict};
use super::{Blend, Ranking, Results, Row, Unit};

pub const BY_SEAT: &str = "win_rate_by_seat";
pub const BY_PLAYER: &str = "win_rate_by_player";
/// The metric of the gap between seats, in points of all games.
pub const SEAT_GAP: &str = "seat_gap";
/// The same in points of the games that someone won. A run has it only if some game had no winner.
pub const WON_SEAT_GAP: &str = "seat_gap_in_won_games";

/// The gap between the best and the worst of some rivals.
#[derive(Debug, Clone, PartialEq)]
pub struct Gap {
    /// Each rival's share of the wins.
    pub shares: Vec<Row>,
    pub ranking: Ranking,
    pub size: f64,
    /// The interval of the widest true gap, whichever two rivals that lies between.
    pub interval: Option<(f64, f64)>,
}

impl Gap {
    /// `margin` gives half the interval of the difference between two rivals.
    fn new(shares: Vec<Row>, margin: impl Fn(usize, usize) -> Option<f64>) -> Option<Self> {
        let values: Vec<f64> = shares.iter().map(Row::value).collect();
        let lead = |a: usize, b: usize| values[a] - values[b];
        let ranking = Ranking::new(&values, |a, b| margin(a, b).is_some_and(|it| lead(a, b) > it));
        let [best, .., worst] = ranking.order[..] else { return None };
        let order = ranking.order.iter().enumerate();
        let mut pairs =
            order.flat_map(|(place, &b)| ranking.order[..place].iter().map(move |&a| (a, b)));
        let interval = pairs.try_fold((0.0_f64, 0.0_f64), |(low, high), (a, b)| {
            let margin = margin(a, b)?;
            Some((low.max(lead(a, b) - margin), high.max(lead(a, b) + margin).min(1.0)))
        });
        Some(Self { size: lead(best, worst), shares, ranking, interval })
    }

    pub fn verdict(&self) -> Verdict {
        Verdict::of_a_difference(self.interval, self.size < TINY_RATE)
    }

    /// The names of the rivals who may be the best.
    pub fn contenders(&self) -> Vec<&str> {
        self.ranking.contenders().into_iter().map(|it| self.shares[it].label.as_str()).collect()
    }

    pub fn row(&self, metric: &'static str) -> Row {
        let (ci_low, ci_high) = self.interval.unzip();
        let row = Row::new(metric, 0, "all".to_owned());
        Row { unit: Unit::Points, estimate: Some(self.size), ci_low, ci_high, ..row }
    }

    /// This gap minus another. The interval holds whenever both of theirs do, paired or not.
    pub fn minus(&self, base: &Self, metric: &'static str) -> Row {
        let both = self.interval.zip(base.interval);
        let (ci_low, ci_high) = both.map(|(ours, its)| (ours.0 - its.1, ours.1 - its.0)).unzip();
        Row { estimate: Some(self.size - base.size), ci_low, ci_high, ..self.row(metric) }
    }
}

impl Results {
    /// Each rival's share of the games that someone won.
    pub(crate) fn shares(&self, metric: &str) -> Vec<Blend> {
        let rates = self.blends(metric);
        if self.estimates.without_a_winner == 0 || rates.is_empty() {
            return rates;
        }
        let won = Blend::of(rates.iter().map(|rate| (1.0, rate)));
        let games = self.games() - self.estimates.without_a_winner;
        rates.iter().filter(|_| games > 0).map(|rate| rate.out_of(&won, games)).collect()
    }

    /// The gap between the rivals of a metric. The intervals of `gaps` gaps hold together.
    pub(crate) fn gap(&self, metric: &str, gaps: usize) -> Option<Gap> {
        let rates = self.metric(metric).cloned();
        if self.is_exact() {
            return Gap::new(rates.collect(), |_, _| Some(0.0));
        }
        let shares = self.shares(metric);
        let share = |(rate, share): (Row, &Blend)| match self.estimates.without_a_winner {
            0 => rate,
            _ => share.rate(Row::new(rate.metric, rate.label_no, rate.label), 0.0, Z_95),
        };
        self.gap_between(rates.zip(&shares).map(share).collect(), &shares, gaps)
    }

    /// The same for the seats, in points of all games.
    pub(crate) fn seat_gap_in_all_games(&self, gaps: usize) -> Option<Gap> {
        match self.estimates.without_a_winner {
            0 => self.gap(BY_SEAT, gaps),
            _ => self.gap_between(
                self.metric(BY_SEAT).cloned().collect(),
                &self.blends(BY_SEAT),
                gaps,
            ),
        }
    }

    fn gap_between(&self, rows: Vec<Row>, blends: &[Blend], gaps: usize) -> Option<Gap> {
        (blends.len() > 1 && rows.len() == blends.len()).then_some(())?;
        let t = self.critical(gaps * blends.len() * (blends.len() - 1) / 2);
        Gap::new(rows, |a, b| blends[a].minus(&blends[b]).margin(t))
    }

    /// Two estimates of a gap. On average the first is too low and the second too high, so the true
    /// gap lies between them.
    ///
    /// The widest gap that is seen owes something to luck. For the first, half of the games pick the
    /// best and the worst rival, and the other half measure them.
    pub(super) fn gap_bounds(&self, metric: &str) -> Option<[f64; 2]> {
        let rates = self.blends(metric);
        let won: f64 = rates.iter().map(Blend::value).sum();
        let half = |parity| -> Vec<f64> { rates.iter().map(|it| it.0.in_half(parity)).collect() };
        let gap = |picking: &[f64], measuring: &[f64]| {
            let order = |&a: &usize, &b: &usize| picking[a].total_cmp(&picking[b]);
            let (best, worst) = ((0..rates.len()).max_by(order)?, (0..rates.len()).min_by(order)?);
            Some((measuring[best] - measuring[worst]) / won)
        };
        let (even, odd) = (half(0), half(1));
        let all: Vec<f64> = rates.iter().map(Blend::value).collect();
        let bounds = [(gap(&even, &odd)? + gap(&odd, &even)?) / 2.0, gap(&all, &all)?];
        bounds.iter().all(|bound| bound.is_finite()).then_some(bounds)
    }
}

impl Ratio {
    /// The estimate from the groups with even or with odd numbers.
    fn in_half(&self, parity: usize) -> f64 {
        self.value + 2.0 * self.residuals.iter().skip(parity).step_by(2).sum::<f64>()
    }
}
