//! Who leads, who is within noise of the lead, and who is surely behind. Every question ranks by this.

use super::{Row, WeightedSum};

/// Some things in order, each known by its place in the list that was given.
#[derive(Debug, Clone, PartialEq)]
pub struct Ranking {
    /// Highest first.
    pub order: Vec<usize>,
    /// Whether the thing of a row is surely above the thing of a column.
    is_above: Vec<Vec<bool>>,
}

impl Ranking {
    pub fn new(values: &[f64], is_above: impl Fn(usize, usize) -> bool) -> Self {
        let places = || 0..values.len();
        let mut order: Vec<usize> = places().collect();
        order.sort_by(|&a, &b| values[b].total_cmp(&values[a]));
        let row = |a| places().map(|b| a != b && is_above(a, b)).collect();
        Self { order, is_above: places().map(row).collect() }
    }

    /// Ranks rows by whether their intervals overlap, once each is widened by a factor. A row with
    /// no interval is within noise of all.
    pub fn of_rows(rows: &[&Row], widening: f64) -> Self {
        let values: Vec<f64> = rows.iter().map(|row| row.value()).collect();
        let reach = |place: usize, end: Option<f64>| {
            Some(values[place] + widening * (end? - values[place]))
        };
        Self::new(&values, |a, b| {
            let ends = reach(a, rows[a].ci_low).zip(reach(b, rows[b].ci_high));
            ends.is_some_and(|(least, most)| least - most > 1e-12)
        })
    }

    /// Ranks figures from the same games by their paired differences, at `t` standard errors.
    pub fn of_blends(blends: &[WeightedSum], t: f64) -> Self {
        let values: Vec<f64> = blends.iter().map(WeightedSum::value).collect();
        Self::new(&values, |a, b| blends[a].minus(&blends[b]).is_surely_positive(t))
    }

    /// The same ranking, with the lowest as its leader.
    pub fn reversed(&self) -> Self {
        let places = || 0..self.order.len();
        let row = |a| places().map(|b| self.is_above(b, a)).collect();
        let order = self.order.iter().rev().copied().collect();
        Self { order, is_above: places().map(row).collect() }
    }

    pub fn is_above(&self, a: usize, b: usize) -> bool {
        self.is_above[a][b]
    }

    /// Those that nothing is surely above, highest first. The true leader is among them.
    pub fn contenders(&self) -> Vec<usize> {
        let is_beaten = |&b: &usize| self.order.iter().any(|&a| self.is_above(a, b));
        self.order.iter().copied().filter(|it| !is_beaten(it)).collect()
    }

    /// The highest that is surely above another, and the lowest that it is surely above.
    pub fn widest_sure_pair(&self) -> Option<[usize; 2]> {
        let lowest_under = |a: usize| self.order.iter().copied().rfind(|&b| self.is_above(a, b));
        self.order.iter().find_map(|&a| Some([a, lowest_under(a)?]))
    }
}
