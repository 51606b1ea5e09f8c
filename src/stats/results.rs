//! All the estimates of one run.

use super::interval::Z_95;
use super::marked_measures::MarkedMeasures;
use super::rivals::is_of_rivals;
use super::tail::Tail;
use super::{
    ALL_LOSE, Estimates, Measure, Metric, Rivals, Row, SEAT_GAP, TEAM_WINS, Tally, WITHIN,
};
use crate::{Game, LengthRule};

/// The estimates from some games of one game, each with a 95% interval.
///
/// ```
/// use simulate::Runner;
/// use simulate::games::higher_card::HigherCard;
///
/// let results = Runner::new(1).run(&HigherCard::default(), 10_000)?;
/// let total: f64 = results.metric("win_rate_by_seat").filter_map(|row| row.estimate).sum();
/// assert!((total - 1.0).abs() < 1e-12);
/// # Ok::<(), simulate::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Results {
    /// A row for each measure, and then the rows of the length histogram.
    pub(crate) estimates: Estimates,
    pub(super) measures: Vec<Measure>,
    pub(super) tally: Tally,
    pub(super) tail: Tail,
}

impl Results {
    /// The estimates from a tally of `game`. Panics if it is the tally of another game.
    pub fn new(game: &(impl Game + ?Sized), tally: Tally) -> Self {
        assert_eq!(tally.outcomes, Tally::new(game).outcomes, "the tally is of another game");
        Self::of(tally, game.players(), game.measures(), game.length_unit(), game.length_rule())
    }

    /// Like `new`, from the parts of a game that it needs.
    pub(crate) fn of(
        mut tally: Tally,
        players: &[String],
        own: Vec<Measure>,
        length_unit: &'static str,
        length_rule: LengthRule,
    ) -> Self {
        let without_a_winner = tally.unfinished();
        let repeated = tally.unfold_ended(length_rule, &own);
        let MarkedMeasures { plain, of_tags, tags } = tally.unfold_marks(players);
        let marked_metrics = Measure::metrics(&plain);
        let mut measures = tally.outcomes.measures(players, length_rule);
        let is_needed = |measure: &Measure| measure.needs.is_none_or(|it| tally.sum(&[it]) > 0);
        measures
            .extend(own.into_iter().filter(is_needed).chain(repeated).chain(plain).chain(of_tags));
        let unfinished = tally.unfinished();
        let stopped =
            length_rule.limit.map_or(unfinished, |(_, counter)| tally.sum(&[counter]) as u64);
        let estimates = Estimates {
            rows: Vec::new(),
            marked_metrics,
            players: players.len(),
            games: tally.games(),
            bots: tally.bots,
            unfinished,
            without_a_winner,
            stopped,
            extremes: tally.extremes(),
            smooth_median: 0.0,
            tags,
            gap_bounds: Default::default(),
            length_unit,
            length_rule,
        };
        let mut results = Self { estimates, measures, tail: Tail::new(&tally, length_rule), tally };
        let t = results.critical(1);
        let rows = results.measures.iter().map(|m| m.row(&results.tally, &results.tail, t));
        results.estimates.rows = rows.chain(results.length_rows(&results)).collect();
        if results.games() > 0 {
            results.estimates.smooth_median = results.length_at(0.5);
            let causes =
                results.estimates.tags.iter().filter(|it| !it.is_late).chain([&Rivals::SEATS]);
            let bounds = causes.filter_map(|it| Some((it.metric, results.gap_bounds(it.metric)?)));
            results.estimates.gap_bounds = bounds.collect();
        }
        results
    }

    /// Whether the results of any game, with a timeline or without, may have a metric of this name.
    pub fn always_has(metric: &str) -> bool {
        let beginnings = ["win_rate", "sole_win_rate", "length_", "halfway_", SEAT_GAP];
        let others = [
            ALL_LOSE,
            WITHIN,
            "tie_rate",
            "unfinished_rate",
            "landing_share",
            "lead_changes_per_game",
            "draws_per_game",
        ];
        beginnings.iter().any(|it| metric.starts_with(it))
            || metric.ends_with("_by_round")
            || others.contains(&metric)
    }

    /// Whether no game had both winners and losers, in a game that everyone can lose.
    pub(crate) fn is_of_a_team(&self) -> bool {
        let won = self.get(TEAM_WINS, 0).and_then(|row| row.total);
        won.is_some_and(|won| won as u64 + self.estimates.without_a_winner == self.games())
    }

    /// Keeps the rows of one team, or else those of rivals. One scenario cannot tell which its game
    /// has, since rivals who play alike may always tie.
    pub(crate) fn for_team(mut self, is_team: bool) -> Self {
        let is_kept = |metric| if is_team { !is_of_rivals(metric) } else { metric != TEAM_WINS };
        self.measures.retain(|measure| is_kept(measure.metric.name));
        self.estimates.rows.retain(|row| is_kept(row.metric));
        self
    }

    /// How many games were played.
    pub fn games(&self) -> u64 {
        self.estimates.games
    }

    /// Every row of the tidy table.
    pub fn rows(&self) -> &[Row] {
        &self.estimates.rows
    }

    /// The metrics of its rows, other than those of the length histogram.
    pub fn metrics(&self) -> Vec<Metric> {
        Measure::metrics(&self.measures)
    }

    /// The rows of one metric.
    pub fn metric<'a>(&'a self, metric: &'a str) -> impl Iterator<Item = &'a Row> {
        self.estimates.metric(metric)
    }

    /// The first row with this metric and `label_no`.
    pub fn get(&self, metric: &str, label_no: u32) -> Option<&Row> {
        self.estimates.get(metric, label_no)
    }

    /// See [`Estimates::critical`].
    pub(crate) fn critical(&self, family: usize) -> f64 {
        self.estimates.critical(family)
    }

    /// By how much the luck of training widens an interval of the number of games among the `shortest`.
    pub(super) fn widening_for_bots(&self, shortest: u64) -> f64 {
        match self.tally.bots {
            Some(_) => self.critical(1) / Z_95 * self.tally.inflation(shortest),
            None => 1.0,
        }
    }

    /// The rows of the length histogram, over the lengths that occur here or in `also`.
    pub(super) fn length_rows(&self, also: &Self) -> Vec<Row> {
        let Estimates { length_unit, unfinished, .. } = self.estimates;
        self.tally
            .lengths
            .rows(length_unit, unfinished, &also.tally.lengths, |it| self.widening_for_bots(it))
    }
}
