//! Fairness: how far the best seat or player is ahead of the worst.
//!
//! It is judged among the games that someone won. Otherwise a change that leaves more games with no
//! winner would shrink every rate, and pass for fair.

use super::interval::Z_95;
use super::ratio::Ratio;
use super::verdict::{TINY_RATE, Verdict};
use super::{ALL_LOSE, BY_SEAT, MIN_GAMES, Measure, Ranking, Results, Row, Unit, WeightedSum};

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
    /// Each rival's share of the games that someone won, as a row and as a part of a blend.
    pub(crate) fn shares(&self, metric: &str) -> Vec<(Row, WeightedSum)> {
        let won_games = self.games() - self.estimates.without_a_winner;
        let not_won = [self.blends("unfinished_rate"), self.blends(ALL_LOSE)].concat();
        let won = || WeightedSum::of(not_won.iter().map(|rate| (-1.0, rate))).plus(1.0);
        let measures = self.measures.iter().filter(|it| it.metric.name == metric);
        let share = |(measure, row): (&Measure, &Row)| {
            let of = |measure: &Measure| Ratio::new(measure, &self.tally).map(WeightedSum);
            let share = match measure.in_won_games {
                _ if won_games == self.games() => return Some((row.clone(), of(measure)?)),
                Some(cases) => of(&measure.clone().out_of([cases]))?,
                None => of(measure).filter(|_| won_games > 0)?.out_of(&won(), won_games),
            };
            let t = self.tally.bots.map_or(Z_95, |_| self.critical(1));
            Some((share.rate(measure.empty_row(), 0.0, t), share))
        };
        measures.zip(self.metric(metric)).filter_map(share).collect()
    }

    /// The gap between the rivals of a metric. The intervals of `gaps` gaps hold together.
    pub(crate) fn gap(&self, metric: &str, gaps: usize) -> Option<Gap> {
        if self.is_exact() {
            return Gap::new(self.metric(metric).cloned().collect(), |_, _| Some(0.0));
        }
        let mut shares = self.shares(metric);
        // A tag that was seldom seen must not hide the verdict on the others.
        shares.retain(|(row, share)| !row.is_of_a_tag || share.0.games >= MIN_GAMES);
        self.gap_between(shares, gaps)
    }

    /// The same for the seats, in points of all games.
    pub(crate) fn seat_gap_in_all_games(&self, gaps: usize) -> Option<Gap> {
        match self.estimates.without_a_winner {
            0 => self.gap(BY_SEAT, gaps),
            _ => self.gap_between(
                self.metric(BY_SEAT).cloned().zip(self.blends(BY_SEAT)).collect(),
                gaps,
            ),
        }
    }

    fn gap_between(&self, rivals: Vec<(Row, WeightedSum)>, gaps: usize) -> Option<Gap> {
        let (rows, blends): (Vec<Row>, Vec<WeightedSum>) = rivals.into_iter().unzip();
        let pairs = blends.len() * blends.len().checked_sub(1).filter(|&others| others > 0)? / 2;
        let t = self.critical(gaps * pairs);
        Gap::new(rows, |a, b| blends[a].minus(&blends[b]).margin(t))
    }

    /// Two estimates of a gap. On average the first is too low and the second too high, so the true
    /// gap lies between them.
    ///
    /// The widest gap that is seen owes something to luck. For the first, half of the games pick the
    /// best and the worst rival, and the other half measure them.
    pub(super) fn gap_bounds(&self, metric: &str) -> Option<[f64; 2]> {
        let rates: Vec<WeightedSum> = self.shares(metric).into_iter().map(|(_, it)| it).collect();
        let half = |parity| -> Vec<f64> { rates.iter().map(|it| it.0.in_half(parity)).collect() };
        let gap = |picking: &[f64], measuring: &[f64]| {
            let order = |&a: &usize, &b: &usize| picking[a].total_cmp(&picking[b]);
            let (best, worst) = ((0..rates.len()).max_by(order)?, (0..rates.len()).min_by(order)?);
            Some(measuring[best] - measuring[worst])
        };
        let (even, odd) = (half(0), half(1));
        let all: Vec<f64> = rates.iter().map(WeightedSum::value).collect();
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
