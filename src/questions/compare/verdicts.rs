//! Which differences of a comparison are beyond noise.

use crate::experiment::{Findings, Scenario, floats, labels};
use crate::output::summary::MAX_LINES;
use crate::stats::{BY_SEAT, Headline, MEAN_LENGTH, MEDIAN_LENGTH, Rivals, TINY_RATE};
use crate::{Column, Results, Row, Table, Verdict};

impl Findings {
    /// The differences of a comparison that get a verdict. `ci_low` and `ci_high` are widened for
    /// how many there are, so a difference is "real" just when they leave out zero.
    pub fn verdicts(&self) -> Table {
        let variants = self.headlines().into_iter();
        let variants: Vec<_> =
            variants.map(|(it, headlines)| (self.block(it, Vec::new()), headlines)).collect();
        let lines = variants
            .iter()
            .flat_map(|(it, headlines)| headlines.iter().map(move |line| (it, line)));
        let (places, headlines): (Vec<_>, Vec<&Headline>) = lines.unzip();
        let figure = |name: &str, of: fn(&Headline) -> Option<f64>| {
            floats(name, headlines.iter().map(|it| of(it)))
        };
        let word = |it: &&Headline| if it.is_real() { Verdict::Real } else { it.verdict() }.words();
        let own = [
            figure("base", |it| it.base.estimate),
            figure("variant", |it| it.variant.estimate),
            figure("difference", |it| it.difference.estimate),
            figure("ci_low", |it| Some(it.interval?.0)),
            figure("ci_high", |it| Some(it.interval?.1)),
            ("verdict".to_owned(), Column::of_texts(headlines.iter().map(word))),
        ];
        let rows: Vec<&Row> = headlines.iter().map(|it| &it.difference).collect();
        self.framed(&places, labels(&rows).into_iter().chain(own))
            .with_typed_settings(self.run.plan.varied.len())
    }

    /// The headlines of each variant of a comparison.
    pub(crate) fn headlines(&self) -> Vec<(&Scenario, Vec<Headline>)> {
        let judged: Vec<Vec<Row>> =
            (1..=self.differences.len()).map(|index| self.judged(index)).collect();
        let family = judged.iter().map(Vec::len).sum::<usize>().max(1);
        let of_variant = |(index, rows): (usize, Vec<Row>)| {
            let variant = self.run.results(index);
            let headlines =
                rows.into_iter().filter_map(|row| self.headline(index, &variant, row, family));
            (&self.run.plan.scenarios[index], headlines.collect())
        };
        (1..).zip(judged).map(of_variant).collect()
    }

    /// Whether a headline gets a line. Of a tag with many names, only those that really change do.
    pub(super) fn shows(&self, headline: &Headline) -> bool {
        let is_one_of_many = headline.base.is_of_a_tag
            && self.results[0].metric(headline.base.metric).count() > MAX_LINES;
        headline.was_seen() && (headline.is_real() || !is_one_of_many)
    }

    fn headline(
        &self,
        index: usize,
        variant: &Results,
        difference: Row,
        family: usize,
    ) -> Option<Headline> {
        if let Some(rivals) =
            self.judged_rivals().find(|&it| self.gap_metric(it) == difference.metric)
        {
            let gap = |results: &Results| results.gap(rivals.metric, 2 * family);
            let interval = gap(variant)?.minus(&gap(&self.base)?, difference.metric).interval();
            let (base, variant) = (self.gap_row(0, rivals)?, self.gap_row(index, rivals)?);
            return Some(Headline { base, variant, difference, interval });
        }
        let is_certain = difference.std_error == Some(0.0) && difference.margin() == Some(0.0);
        let interval = if difference.metric == MEDIAN_LENGTH.0 && !is_certain {
            variant.quantile_difference(&self.base, difference.label_no, self.base.critical(family))
        } else {
            let estimate = difference.estimate?;
            let margin = difference.margin().map(|margin| margin * self.widening(family));
            margin.map(|margin| (estimate - margin, estimate + margin))
        };
        let same_row = |results: &Results| {
            results.metric(difference.metric).find(|row| row.label == difference.label).cloned()
        };
        Some(Headline {
            base: same_row(&self.base)?,
            variant: same_row(variant)?,
            difference,
            interval,
        })
    }

    /// The differences of a variant that get a verdict.
    ///
    /// No verdict may depend on the turn limit, so the mean length gets one only if no limit biases
    /// it. A seat's wins are not comparable across numbers of players, or where fewer games have a
    /// winner, so the gap is then judged.
    pub(super) fn judged(&self, index: usize) -> Vec<Row> {
        let is_sure = [0, index].iter().all(|&index| self.results[index].has_a_sure_mean_length());
        let (ours, theirs) = (&self.results[index], &self.results[0]);
        let by_gap = ours.players != theirs.players && !self.run.is_of_a_team;
        let lost_wins = ours.without_a_winner.abs_diff(theirs.without_a_winner) as f64;
        let adds_gap = lost_wins > TINY_RATE * ours.games as f64
            && !self.run.plan.scenarios[0].is_in_progress();
        let is_judged = |row: &&Row| match row.metric {
            metric if metric == MEAN_LENGTH.0 => is_sure && row.ci_low.is_some(),
            BY_SEAT if self.run.plan.scenarios[0].is_in_progress() => false,
            metric => !by_gap || !metric.starts_with("win_rate"),
        };
        let gap = |it: Rivals| {
            Some(self.gap(index, it.metric)?.minus(self.gap(0, it.metric)?, self.gap_metric(it)))
        };
        let rivals = self.judged_rivals().filter(|&it| it != Rivals::SEATS || by_gap || adds_gap);
        rivals
            .filter_map(gap)
            .chain(self.differences[index - 1].iter().filter(is_judged).cloned())
            .collect()
    }
}
