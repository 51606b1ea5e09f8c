//! Quantiles of length, the share of games that end in time, and their paired differences.

use super::interval::{UNSEEN, binomial_error};
use super::{MIN_GAMES, NoInterval, Results, Row, Unit, WITHIN};

impl Results {
    /// Adds the row `finished_within_rate`: the share of games that have a winner by this length.
    pub fn with_deadline(mut self, length: u32, label: &str) -> Self {
        let (known, ended) =
            (self.games() - self.estimates.unfinished, self.tally.lengths.up_to(length));
        let row = Row::new(WITHIN, length, label.to_owned()).with_widened_rate(
            ended.min(known),
            self.games(),
            self.widening_for_bots(ended),
        );
        self.estimates.rows.retain(|row| row.metric != WITHIN);
        self.estimates.rows.push(row);
        self
    }

    /// The difference in `finished_within_rate`, if both results have that row.
    pub(super) fn deadline_difference(&self, base: &Self, t: f64) -> Option<Row> {
        let [ours, theirs] = [self.metric(WITHIN).next()?, base.metric(WITHIN).next()?];
        let (games, counts) = (self.games() as f64, [ours.total?, theirs.total?]);
        let total = counts[0] - counts[1];
        let row = Row {
            estimate: Some(total / games),
            total: Some(total),
            unit: Unit::Percent,
            ..Row::new(WITHIN, ours.label_no, ours.label.clone())
        };
        if self.games() < MIN_GAMES {
            return Some(row.without_interval(NoInterval::TooFewGames));
        }
        let errors = [(self, counts[0]), (base, counts[1])].map(|(it, count)| {
            binomial_error(count / games, games) * it.tally.inflation(count as u64)
        });
        let error = self.error_of_difference(base, errors, counts.map(|count| count as u64));
        let margin = ((t * error).powi(2) + (UNSEEN / games).powi(2)).sqrt();
        Some(row.with_interval(error, (total / games - margin, total / games + margin)))
    }

    /// Combines the errors of two figures into that of their difference. Each figure depends on
    /// which games are among the `shortest`.
    fn error_of_difference(
        &self,
        base: &Self,
        [ours, theirs]: [f64; 2],
        shortest: [u64; 2],
    ) -> f64 {
        let correlation = self.tally.bands.correlation(&base.tally.bands, self.games(), shortest);
        // A few bots are too few to show how far their quirks cancel.
        let correlation = correlation.filter(|_| self.tally.bots.is_none());
        (ours * ours + theirs * theirs - 2.0 * correlation.unwrap_or(0.0) * ours * theirs).sqrt()
    }

    /// The interval of this quantile minus `base`'s, `t` standard errors wide each way. There is
    /// none if a game that was stopped could move either quantile.
    pub(crate) fn quantile_difference(
        &self,
        base: &Self,
        percent: u32,
        t: f64,
    ) -> Option<(f64, f64)> {
        let [low, ours, high] = self.quantile_span(percent, t)?;
        let [base_low, theirs, base_high] = base.quantile_span(percent, t)?;
        let margin = self.quantile_margin(Some(base), percent, t)?;
        // Quantiles are whole numbers, so the ends are rounded outwards. With many games, the two
        // quantiles' own intervals bound the difference more tightly still.
        let least = (ours - theirs - margin).floor().max(low.ceil() - base_high.ceil());
        let most = (ours - theirs + margin).ceil().min(high.ceil() - base_low.ceil());
        Some((least, most))
    }

    /// The margin of a quantile, or of its difference from a base's, with lengths interpolated.
    pub(crate) fn quantile_margin(&self, base: Option<&Self>, percent: u32, t: f64) -> Option<f64> {
        let reach = |results: &Self| {
            results.quantile_span(percent, t).map(|[low, _, high]| (high - low) / 2.0)
        };
        let Some(base) = base else { return reach(self) };
        let shortest = self.games() * u64::from(percent) / 100;
        Some(self.error_of_difference(base, [reach(self)?, reach(base)?], [shortest; 2]))
    }

    /// The low end of a quantile's interval, the quantile and the high end, with lengths
    /// interpolated.
    fn quantile_span(&self, percent: u32, t: f64) -> Option<[f64; 3]> {
        let (games, share) = (self.games() as f64, f64::from(percent) / 100.0);
        let middle = (self.games() * u64::from(percent)).div_ceil(100) as f64;
        let reach =
            t * (games * share * (1.0 - share)).sqrt() * self.tally.inflation(middle as u64);
        let at = |rank| {
            self.tally.lengths.at_rank(rank, self.games().saturating_sub(self.estimates.stopped))
        };
        (self.games() >= MIN_GAMES).then_some(())?;
        Some([at((middle - reach).floor())?, at(middle)?, at((middle + reach).ceil() + 1.0)?])
    }

    /// The interpolated length by which this share of games has a winner. Past the turn limit it
    /// keeps growing with the share that has none, so that a search can tell better from worse.
    pub(crate) fn length_at(&self, share: f64) -> f64 {
        let (games, known) = (self.games() as f64, self.games() - self.estimates.unfinished);
        let rank = (share * games).clamp(1.0, games);
        let limit = self.estimates.extremes.map_or(0.0, |[_, longest]| longest.length.into());
        let beyond = || (limit + 1.0) * (1.0 + (rank - known as f64) / games);
        self.tally.lengths.at_rank(rank, known).unwrap_or_else(beyond)
    }
}
