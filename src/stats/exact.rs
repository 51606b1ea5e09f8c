//! Results that were calculated exactly, with no games played.

use super::{Extreme, MEAN_LENGTH, Measure, Results, Row};

impl Measure {
    /// The row of a ratio of counters, given what each is expected to hold.
    pub(crate) fn exactly(&self, expected: &[f64]) -> Row {
        let sum = |counters: &[usize], weights: &[f64]| -> f64 {
            let weights = weights.iter().chain(std::iter::repeat(&1.0));
            counters.iter().zip(weights).map(|(&counter, weight)| expected[counter] * weight).sum()
        };
        let ratio = sum(&self.top, &self.weights[0]) / sum(&self.bottom, &self.weights[1]);
        let row = Row::new(self.metric.name, self.label_no, self.label.clone());
        Row { unit: self.metric.unit, currency: self.metric.currency, ..row }
            .exactly(Some(ratio).filter(|it| it.is_finite()))
    }
}

impl Results {
    /// Replaces the rows with exact ones.
    pub(crate) fn exactly(mut self, rows: Vec<Row>) -> Self {
        // The sum over no games, which also keeps the column typed as numbers.
        let exact = |row| Row { total: Some(0.0), is_exact: true, ..row };
        self.estimates.rows = rows.into_iter().map(exact).collect();
        let length = self.get(MEAN_LENGTH.0, MEAN_LENGTH.1).and_then(|row| row.estimate);
        let fixed = length.filter(|_| self.estimates.length_rule.is_fixed);
        self.estimates.extremes = fixed.map(|it| [Extreme { length: it as u32, number: 0 }; 2]);
        self
    }

    pub(crate) fn is_exact(&self) -> bool {
        self.rows().first().is_some_and(|row| row.is_exact)
    }

    pub(super) fn exactly_minus(&self, base: &Self) -> Vec<Row> {
        let difference = |ours: &Row| {
            let theirs = base
                .metric(ours.metric)
                .find(|it| (it.label_no, &it.label) == (ours.label_no, &ours.label))?;
            let value = ours.estimate.zip(theirs.estimate).map(|(ours, theirs)| ours - theirs);
            Some(Row { total: ours.total, ..ours.clone().exactly(value) })
        };
        self.rows().iter().filter_map(difference).collect()
    }
}
