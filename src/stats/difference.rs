//! Differences between two scenarios that played the same games.

use super::estimates::{MEDIAN_LENGTH, NINTH_DECILE};
use super::measure::Kind;
use super::ratio::Ratio;
use super::{Measure, NoInterval, Results, Row};

impl Results {
    /// Paired differences, this minus `base`, for the rows that the two have in common.
    ///
    /// Both must come from the same seed and the same games; it panics if their numbers of
    /// games differ. Histogram bars get no interval, and nor do quantiles, except for the median
    /// and the ninth decile.
    ///
    /// ```
    /// use simulate::games::monopoly::Monopoly;
    /// use simulate::{Runner, Settings};
    ///
    /// let runner = Runner::new(1);
    /// let base = runner.run(&Monopoly::default(), 20_000)?;
    /// let richer = runner.run(&Monopoly::new(&Settings::new().set("cash", 20))?, 20_000)?;
    /// let rows = richer.minus(&base);
    /// let length = rows.iter().find(|row| row.metric == "length_mean").unwrap();
    /// assert!(length.ci_low.unwrap() > 0.0);
    /// # Ok::<(), simulate::Error>(())
    /// ```
    pub fn minus(&self, base: &Self) -> Vec<Row> {
        assert_eq!(self.games(), base.games(), "paired results must be of the same games");
        if self.is_exact() {
            return self.exactly_minus(base);
        }
        let t = self.critical(1);
        let mut rows: Vec<Row> = (self.measures.iter())
            .filter_map(|measure| {
                Some(self.paired(measure, base, self.counterpart(measure, base)?, t))
            })
            .collect();
        let less = |ours: Option<f64>, theirs: Option<f64>| Some(ours? - theirs?);
        let lengths = self.length_rows(base).into_iter().zip(base.length_rows(self));
        rows.extend(lengths.map(|(ours, theirs)| Row {
            estimate: less(ours.estimate, theirs.estimate),
            total: less(ours.total, theirs.total),
            unit: ours.unit,
            ..Row::new(ours.metric, ours.label_no, ours.label)
        }));
        let has_an_interval =
            |row: &&mut Row| [MEDIAN_LENGTH, NINTH_DECILE].contains(&(row.metric, row.label_no));
        for row in rows.iter_mut().filter(has_an_interval) {
            (row.ci_low, row.ci_high) = self.quantile_difference(base, row.label_no, t).unzip();
        }
        rows.extend(self.deadline_difference(base, t));
        rows
    }

    /// The base's measure of the same thing. A label that is unique on both sides matches even if
    /// its number has changed. A number alone never matches.
    fn counterpart<'a>(&self, measure: &Measure, base: &'a Self) -> Option<&'a Measure> {
        let same_name = |other: &&Measure| {
            other.metric.name == measure.metric.name && other.label == measure.label
        };
        let theirs: Vec<&Measure> = base.measures.iter().filter(same_name).collect();
        match theirs[..] {
            [only] if self.measures.iter().filter(same_name).count() == 1 => Some(only),
            _ => theirs.into_iter().find(|other| other.label_no == measure.label_no),
        }
    }

    fn paired(&self, measure: &Measure, base: &Self, of_base: &Measure, t: f64) -> Row {
        let estimates = Ratio::new(measure, &self.tally).zip(Ratio::new(of_base, &base.tally));
        let Some((ours, theirs)) = estimates else { return measure.empty_row() };
        let difference = ours.minus(&theirs);
        let (value, total) = (difference.value, Some(difference.total));
        let row = Row { estimate: Some(value), total, ..measure.empty_row() };
        let Some((error, margin)) = difference.std_error().zip(difference.margin(t)) else {
            return row.without_interval(NoInterval::TooFewGames);
        };
        let of_a_mean = || {
            difference.check_spread()?;
            let (low, high) = difference.skewed_interval(margin, t);
            Ok((
                low - base.tail.allowance(of_base, theirs.value, margin)?,
                high + self.tail.allowance(measure, ours.value, margin)?,
            ))
        };
        let symmetric = Ok((value - margin, value + margin));
        let interval = match (measure.kind, of_base.kind) {
            (Kind::Fixed, Kind::Fixed) => return row.with_interval(0.0, (value, value)),
            (Kind::Mean | Kind::Fixed, _) => of_a_mean(),
            (Kind::Share, _) => {
                self.tail.check(measure).and(base.tail.check(of_base)).and(symmetric)
            }
            _ => symmetric,
        };
        match interval {
            Ok(interval) => row.with_interval(error, interval),
            Err(why) => row.without_interval(why),
        }
    }
}
