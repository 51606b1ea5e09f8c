//! How a row is made of counters.

use serde::{Deserialize, Serialize};

use super::{Metric, Unit};
use crate::currency::Currency;
use crate::{Seat, WinShare};

/// The recipe of one row of results: a sum of counters, per game or out of another sum.
///
/// ```
/// use simulate::Measure;
///
/// // Counter 0 counts doubles, and counter 1 all rolls.
/// let measures = [Measure::mean("doubles_per_game", 0), Measure::share("doubles_share", 0, [1])];
/// ```
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Measure {
    pub(super) metric: Metric,
    pub(super) label_no: u32,
    pub(super) label: String,
    pub(super) kind: Kind,
    pub(super) top: Vec<usize>,
    /// The counters of the denominator. If there are none, it is the number of games.
    pub(super) bottom: Vec<usize>,
    /// The weight of each counter of the numerator, and of the denominator. Empty if all are 1.
    pub(super) weights: [Vec<f64>; 2],
    /// The row is left out while this counter is zero.
    pub(super) needs: Option<usize>,
    /// The numerator is counted in units of one over this.
    pub(super) unit: f64,
    pub(super) divisor: f64,
    /// What was added to each game's value, to keep its counter from being negative.
    pub(super) offset: f64,
    pub(super) growth: Growth,
    /// For the win rate of a tag: the counter of the denominator by which fairness is judged.
    #[serde(skip)]
    pub(super) in_won_games: Option<usize>,
}

/// How a mean's value in one game depends on that game's length.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) enum Growth {
    WithLength,
    /// The value is about this in a game that runs to the limit.
    AtLimit(f64),
    Bounded,
    /// With the length of a game that ended. A stopped game does not count.
    WithLengthIfEnded,
}

/// Which interval suits a measure.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Kind {
    Mean,
    /// A mean that the rules make the same in every game.
    Fixed,
    YesNo,
    /// Between 0 and 1, with its error from the groups.
    Share,
    /// Between 0 and 1. The counter after each of the numerator's holds a sum of squares.
    WinRate,
}

impl Measure {
    fn new(metric: &'static str, kind: Kind, top: Vec<usize>) -> Self {
        let label = "all".to_owned();
        let unit = if kind == Kind::Mean { Unit::Plain } else { Unit::Percent };
        Self {
            metric: Metric::new(metric, unit),
            label_no: 0,
            label,
            kind,
            top,
            bottom: Vec::new(),
            weights: Default::default(),
            needs: None,
            unit: 1.0,
            divisor: 1.0,
            offset: 0.0,
            growth: Growth::WithLength,
            in_won_games: None,
        }
    }

    /// The mean of a counter per game.
    pub fn mean(metric: &'static str, counter: usize) -> Self {
        Self::new(metric, Kind::Mean, vec![counter])
    }

    pub(crate) fn mean_of_sum(metric: &'static str, counters: impl Iterator<Item = usize>) -> Self {
        Self::new(metric, Kind::Mean, counters.collect())
    }

    /// The rate of something that happens at most once a game.
    pub fn rate(metric: &'static str, counter: usize) -> Self {
        Self::new(metric, Kind::YesNo, vec![counter])
    }

    /// A counter's share of the sum of the counters of the `whole`.
    pub fn share(
        metric: &'static str,
        counter: usize,
        whole: impl IntoIterator<Item = usize>,
    ) -> Self {
        Self::new(metric, Kind::Share, vec![counter]).out_of(whole)
    }

    /// One weighted sum of counters over another.
    pub(crate) fn ratio(
        metric: &'static str,
        top: impl IntoIterator<Item = (usize, f64)>,
        bottom: impl IntoIterator<Item = (usize, f64)>,
    ) -> Self {
        let ((top, of_top), (bottom, of_bottom)) =
            (top.into_iter().unzip(), bottom.into_iter().unzip());
        let mean = Self::new(metric, Kind::Mean, top).bounded();
        Self { bottom, weights: [of_top, of_bottom], ..mean }
    }

    /// The mean of amounts that may be negative. The two counters hold those above and those below
    /// zero, in `parts` of one.
    pub(crate) fn signed(metric: &'static str, counters: [usize; 2], parts: f64) -> Self {
        let weights = [vec![1.0, -1.0], Vec::new()];
        Self { weights, unit: parts, ..Self::new(metric, Kind::Mean, counters.into()) }
    }

    /// Says that the user asked for this figure, so that it is shown beside the main ones.
    pub(crate) fn asked_for(mut self) -> Self {
        self.metric.is_asked_for = true;
        self
    }

    pub(super) fn of_a_tag(self, in_won_games: usize) -> Self {
        Self { in_won_games: Some(in_won_games), ..self }
    }

    pub(crate) fn only_after(self, counter: usize) -> Self {
        Self { needs: Some(counter), ..self }
    }

    /// Whether the measure reads only the first `counters` counters. One from a file might not.
    pub(crate) fn is_within(&self, counters: usize) -> bool {
        let mut read = self.top.iter().chain(&self.bottom).chain(&self.needs);
        read.all(|&counter| counter < counters) && self.kind != Kind::WinRate
    }

    /// The same measure, for counters that are stored `by` places further on.
    pub(crate) fn shifted(mut self, by: usize) -> Self {
        for counter in self.top.iter_mut().chain(&mut self.bottom).chain(&mut self.needs) {
            *counter += by;
        }
        self
    }

    pub(super) fn win_rate(metric: &'static str, wins: impl IntoIterator<Item = usize>) -> Self {
        Self::new(metric, Kind::WinRate, wins.into_iter().collect()).in_win_shares()
    }

    /// A win rate whose value in one game may lie outside 0 to 1. Its counter holds that value plus
    /// `offset`, in shares of a win.
    pub(crate) fn adjusted_win_rate(metric: &'static str, counter: usize, offset: f64) -> Self {
        Self { offset, ..Self::new(metric, Kind::Share, vec![counter]).in_win_shares() }
    }

    /// Divides a mean by the sum of these counters, in place of the number of games.
    pub fn out_of(self, whole: impl IntoIterator<Item = usize>) -> Self {
        Self { bottom: whole.into_iter().collect(), ..self }
    }

    pub(crate) fn in_win_shares(self) -> Self {
        Self { unit: WinShare::UNITS as f64, ..self.bounded() }
    }

    /// Divides the estimate, but not the total. Dividing by 0 leaves the estimate empty.
    pub(crate) fn divided_by(self, divisor: f64) -> Self {
        Self { divisor, ..self }
    }

    /// Says that the value is no larger in a long game than in a short one.
    pub(crate) fn bounded(self) -> Self {
        Self { growth: Growth::Bounded, ..self }
    }

    /// Says that the value is about `value` in a game that runs to the limit.
    pub(crate) fn at_limit(self, value: f64) -> Self {
        Self { growth: Growth::AtLimit(value), ..self }
    }

    /// Sets the row's `label_no` and `label`, which are otherwise 0 and "all".
    pub fn labelled(self, label_no: u32, label: impl Into<String>) -> Self {
        Self { label_no, label: label.into(), ..self }
    }

    /// Shows a mean as money.
    pub fn in_money(mut self) -> Self {
        self.metric.unit = Unit::Money;
        self
    }

    pub(crate) fn in_currency(mut self, currency: Currency) -> Self {
        self.metric.currency = currency;
        self.in_money()
    }

    /// Gives the measure's metric a heading, and a sentence for the report.
    pub fn described(mut self, title: &'static str, meaning: &'static str) -> Self {
        (self.metric.title, self.metric.meaning) = (Some(title.into()), Some(meaning.into()));
        self
    }

    /// The metrics of some measures, each once.
    pub(crate) fn metrics(measures: &[Self]) -> Vec<Metric> {
        let mut seen = std::collections::HashSet::new();
        let all = measures.iter().map(|measure| &measure.metric);
        all.filter(|metric| seen.insert(metric.name)).cloned().collect()
    }

    /// Labels the row with a seat.
    pub fn for_seat(mut self, seat: Seat) -> Self {
        self.metric.is_by_seat = true;
        self.labelled(seat.number(), seat.to_string())
    }
}
