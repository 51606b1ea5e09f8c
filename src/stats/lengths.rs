//! How long games last: the histogram, its quantiles and its extremes.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::interval::{self, Z_95};
use super::row::{MIN_GAMES, NoInterval, Row};
use crate::Merge;
use crate::text::counted;

const PERCENTILES: [u32; 8] = [1, 5, 25, 50, 75, 90, 95, 99];

/// Lengths from here on go in a map, so that one endless game does not cost megabytes.
const DENSE: u32 = 16_384;

/// The shortest or the longest game. Of games of equal length, the lowest number is kept.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Extreme {
    pub length: u32,
    pub number: u64,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lengths {
    dense: Vec<u64>,
    sparse: BTreeMap<u32, u64>,
    pub extremes: Option<[Extreme; 2]>,
}

impl Lengths {
    #[inline(always)]
    pub fn record(&mut self, number: u64, length: u32) {
        match self.dense.get_mut(length as usize) {
            Some(games) => *games += 1,
            None => self.add(length, 1),
        }
        self.consider(Extreme { length, number });
    }

    #[cold]
    pub fn add(&mut self, length: u32, games: u64) {
        if length < DENSE {
            self.dense.resize(self.dense.len().max(length as usize + 1), 0);
            self.dense[length as usize] += games;
        } else {
            *self.sparse.entry(length).or_default() += games;
        }
    }

    #[inline(always)]
    fn consider(&mut self, game: Extreme) {
        let [shortest, longest] = self.extremes.get_or_insert([game; 2]);
        if game.length <= shortest.length
            && (game.length < shortest.length || game.number < shortest.number)
        {
            *shortest = game;
        }
        if game.length >= longest.length
            && (game.length > longest.length || game.number < longest.number)
        {
            *longest = game;
        }
    }

    /// Each length that occurred, with its number of games.
    fn bars(&self) -> impl DoubleEndedIterator<Item = (u32, u64)> {
        let dense = (0..self.dense.len() as u32).zip(self.dense.iter().copied());
        let sparse = self.sparse.iter().map(|(&length, &games)| (length, games));
        dense.chain(sparse).filter(|&(_, games)| games > 0)
    }

    pub fn is_valid(&self, games: u64) -> bool {
        self.bars().map(|bar| u128::from(bar.1)).sum::<u128>() == games.into()
            && self.extremes.is_some() == (games > 0)
    }

    /// The quantiles, then the share and the cumulative share of each length that occurred
    /// here or in `also`. `widening` widens the interval at the game of a rank.
    pub fn rows(
        &self,
        unit: &str,
        unfinished: u64,
        also: &Self,
        widening: impl Fn(u64) -> f64,
    ) -> Vec<Row> {
        let games: u64 = self.bars().map(|bar| bar.1).sum();
        let mut bars: BTreeMap<u32, u64> = also.bars().map(|(length, _)| (length, 0)).collect();
        bars.extend(self.bars());
        let rate = |metric, length: u32, count: u64, rank: u64| {
            let label = counted(length.into(), unit).replace(',', "");
            Row::new(metric, length, label).with_widened_rate(count, games, widening(rank))
        };
        let quantile = |percent| {
            self.quantile(percent, [games, unfinished], widening(games * u64::from(percent) / 100))
        };
        let (mut shares, mut cumulative, mut so_far) = (Vec::new(), Vec::new(), 0);
        for (&length, &count) in &bars {
            so_far += count;
            shares.push(rate("length_share", length, count, so_far));
            cumulative.push(rate("length_cumulative", length, so_far, so_far));
        }
        PERCENTILES.map(quantile).into_iter().chain(shares).chain(cumulative).collect()
    }

    /// The interpolated length of the game of this rank, from 1 to `known`. The games of one length
    /// are spread evenly over the unit below it, so the true length is this rounded up.
    pub fn at_rank(&self, rank: f64, known: u64) -> Option<f64> {
        (1.0..=known as f64).contains(&rank).then_some(())?;
        let mut so_far = 0;
        let (length, count) = self.bars().find(|&(_, count)| {
            so_far += count;
            so_far as f64 >= rank
        })?;
        let spread = f64::from(length) - (so_far as f64 - rank) / count as f64;
        Some(spread.max((f64::from(length) - 1.0).next_up()))
    }

    /// The games of at most this length.
    pub fn up_to(&self, length: u32) -> u64 {
        self.bars().take_while(|bar| bar.0 <= length).map(|bar| bar.1).sum()
    }

    /// The total amount by which the `count` longest games exceed the median.
    pub fn excess_of_longest(&self, count: usize) -> f64 {
        let games: u64 = self.bars().map(|bar| bar.1).sum();
        let median = self.at_rank(games.div_ceil(2) as f64, games).map_or(0.0, f64::ceil);
        let longest = self.bars().rev().flat_map(|(length, games)| (0..games).map(move |_| length));
        longest.take(count).map(|length| (f64::from(length) - median).max(0.0)).sum()
    }

    /// The same without the `count` longest games, and the total length of those that are left.
    pub fn without_longest(&self, mut count: u64) -> (Self, f64) {
        let (mut rest, mut total) = (Self::default(), 0.0);
        for (length, games) in self.bars().rev() {
            let kept = games.saturating_sub(count);
            count -= games - kept;
            rest.add(length, kept);
            total += f64::from(length) * kept as f64;
        }
        (rest, total)
    }

    /// A quantile, between the order statistics whose ranks bound a 95% binomial interval.
    fn quantile(&self, percent: u32, [games, unfinished]: [u64; 2], widening: f64) -> Row {
        // Unfinished games are the last in order, and their true lengths are unknown.
        let at_rank = |rank| self.at_rank(rank, games.saturating_sub(unfinished)).map(f64::ceil);
        let mut row = Row::new("length_quantile", percent, format!("p{percent}"));
        row.estimate = at_rank((games * u64::from(percent)).div_ceil(100) as f64);
        if games < MIN_GAMES {
            return row.without_interval(NoInterval::TooFewGames);
        }
        if row.estimate.is_some() {
            let share = f64::from(percent) / 100.0;
            let rank = share * games as f64;
            let reach =
                widening * Z_95 * interval::binomial_error(share, games as f64) * games as f64;
            row.ci_low = at_rank((rank - reach).floor());
            row.ci_high = at_rank((rank + reach).ceil() + 1.0);
        }
        row
    }
}

impl Merge for Lengths {
    fn merge(&mut self, later: Self) {
        later.bars().for_each(|(length, games)| self.add(length, games));
        later.extremes.into_iter().flatten().for_each(|game| self.consider(game));
    }
}
