//! What a tuned game should be like: `median=30`, `gap<2%`, `Kid>=45%`.

use serde::{Deserialize, Serialize};

use crate::error::refuse;
use crate::experiment::{Findings, Scenario, Within};
use crate::settings::number;
use crate::stats::{
    BY_PLAYER, BY_SEAT, Estimates, MANY_UNFINISHED, MEAN_LENGTH, MEDIAN_LENGTH, Rivals, SEAT_GAP,
    WITHIN, WON_SEAT_GAP, WeightedSum,
};
use crate::text::{distinct, excerpt, fold, suggestion};
use crate::{Error, NoInterval, Result, Results, Row, Unit, Verdict};

/// How near a figure must come to be equal: a rate in points, and any other as a share of itself.
const NEAR_A_RATE: f64 = 0.01;
const NEAR: f64 = 0.015;
/// Missing a rate by this much is as bad as missing any other figure by this share of itself.
const A_BAD_MISS: [f64; 2] = [0.02, 0.05];
/// The end of a range that has none. JSON has no infinity.
const OPEN: f64 = 1e15;
const UNFINISHED: &str = "unfinished_rate";

/// The figure that a target is about.
#[derive(Debug, Clone, PartialEq)]
pub enum Subject {
    /// The length by which this share of games is over.
    Quantile(f64),
    Mean,
    Gap(Rivals),
    /// A metric, and its row's label.
    Row(&'static str, String),
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Comparison {
    Under,
    AtMost,
    About,
    Between,
    AtLeast,
    Over,
}

/// A value in a target. A time is another number of turns at each pace.
#[derive(Debug, Clone, Copy)]
enum Amount {
    Plain(f64),
    Time(Within),
}

#[derive(Debug, Clone)]
pub struct Target {
    /// As it was written.
    pub text: String,
    pub subject: Subject,
    is_a_rate: bool,
    sign: Comparison,
    /// The same twice, unless they are the ends of a range.
    amounts: [Amount; 2],
    /// Whether its limit is the figure of the game as it is.
    pub is_to_keep: bool,
}

/// A target's figure in some games.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Reading {
    /// The figure, or for a gap each rival's share. Each moves smoothly with the settings.
    pub parts: Vec<f64>,
    pub std_error: f64,
    /// The values that meet the target.
    pub range: [f64; 2],
}

impl Reading {
    pub fn value(&self) -> f64 {
        let extreme = |pick: fn(f64, f64) -> f64| self.parts.iter().copied().reduce(pick);
        match self.parts[..] {
            [only] => only,
            _ => extreme(f64::max).zip(extreme(f64::min)).map_or(1.0, |(most, least)| most - least),
        }
    }

    /// For a gap, how far all the rivals are from equal. With two rivals it is the gap. It guides a
    /// search where the gap, which ignores all but two of them, would not move.
    pub fn spread(&self) -> f64 {
        let mean = self.parts.iter().sum::<f64>() / self.parts.len() as f64;
        (2.0 * self.parts.iter().map(|it| (it - mean) * (it - mean)).sum::<f64>()).sqrt()
    }
}

impl Target {
    /// A figure that may be at most so much, or anything if it is only to be watched.
    pub fn at_most(subject: Subject, most: Option<f64>) -> Self {
        let is_a_rate = matches!(subject, Subject::Gap(_) | Subject::Row(..));
        let amounts = [Amount::Plain(most.unwrap_or(OPEN)); 2];
        Self {
            text: String::new(),
            subject,
            is_a_rate,
            sign: Comparison::AtMost,
            amounts,
            is_to_keep: false,
        }
    }

    /// The same, with the figure of the game as it is for its limit, if it is to be kept.
    pub fn kept(self, is_to_keep: bool) -> Self {
        Self { is_to_keep, ..self }
    }

    /// No more than this share of games may be unfinished.
    pub fn of_unfinished(most: f64) -> Self {
        Self::at_most(Subject::Row(UNFINISHED, "all".to_owned()), Some(most))
    }

    /// Reads a target. `results` are of a few games of the `base`, and show which metrics it has.
    pub fn new(text: &str, base: &Scenario, results: &Estimates) -> Result<Self> {
        Self::read(text, base, results).map_err(|why| why.at(excerpt(text)).of_argument("target"))
    }

    fn read(text: &str, base: &Scenario, results: &Estimates) -> Result<Self> {
        let Some((name, rest)) = text.find(['<', '>', '=']).map(|at| text.split_at(at)) else {
            refuse!("write a figure, then =, < or >, then a value, as in median=30 or gap<2%")
        };
        let (subject, is_a_rate) = subject(name.trim(), results)?;
        let wanted = rest.trim_start_matches(['<', '>', '=']);
        let (sign, ends) = match (&rest[..rest.len() - wanted.len()], wanted.split_once("..")) {
            ("=" | "==", Some((low, high))) => (Comparison::Between, [low, high]),
            ("=" | "==", None) => (Comparison::About, [wanted; 2]),
            ("<", _) => (Comparison::Under, [wanted; 2]),
            ("<=", _) => (Comparison::AtMost, [wanted; 2]),
            (">", _) => (Comparison::Over, [wanted; 2]),
            (">=", _) => (Comparison::AtLeast, [wanted; 2]),
            (sign, _) => refuse!("{sign} is no sign; use =, <, <=, > or >="),
        };
        let blank = Self::at_most(subject, None);
        let target = Self { text: text.trim().to_owned(), is_a_rate, sign, ..blank };
        let [low, high] = ends.map(|end| target.amount(end.trim(), base));
        let target = Self { amounts: [low?, high?], ..target };
        match target.range(base) {
            [low, high] if low > high => refuse!("a range goes upwards, as in 25..35"),
            _ => Ok(target),
        }
    }

    fn amount(&self, text: &str, base: &Scenario) -> Result<Amount> {
        // Gaps are told in points, so even 0.5 may mean half a point.
        let least_unclear = if matches!(self.subject, Subject::Gap(_)) { 0.1 } else { 1.0 };
        let is_unclear = |share: f64| {
            !text.ends_with('%')
                && share >= least_unclear
                && (share, self.sign) != (1.0, Comparison::Between)
        };
        match number::any(text)
            .filter(|_| !self.is_of_length() || !text.ends_with(char::is_alphabetic))
        {
            Some(share) if self.is_a_rate && is_unclear(share) => {
                let or =
                    if share > 1.0 { String::new() } else { format!(" or {}%", share * 100.0) };
                refuse!("this is a share, so write it as {share}%{or}")
            }
            Some(share) if self.is_a_rate && !(0.0..=1.0).contains(&share) => {
                refuse!("this is a share, so it must be from 0% to 100%")
            }
            Some(value) => Ok(Amount::Plain(value)),
            None if self.is_of_length() => {
                match text.parse::<Within>().and_then(|it| Ok((it, it.turns(&base.game)?))) {
                    Err(Error::Argument { problem, .. }) => Err(Error::input(problem)),
                    time => Ok(Amount::Time(time?.0)),
                }
            }
            None => refuse!("\"{}\" is not a number", excerpt(text)),
        }
    }

    pub fn is_of_length(&self) -> bool {
        matches!(self.subject, Subject::Quantile(_) | Subject::Mean)
    }

    /// The values that meet it in a scenario.
    pub fn range(&self, scenario: &Scenario) -> [f64; 2] {
        let [low, high] = self.amounts.map(|amount| match amount {
            Amount::Plain(value) => value,
            Amount::Time(time) => time.turns(&scenario.game).map_or(0.0, f64::from),
        });
        // A quantile is a whole number, which stands for the half turn on each side of it.
        let half = if matches!(self.subject, Subject::Quantile(_)) { 0.5 } else { 0.0 };
        let near = if self.is_a_rate { NEAR_A_RATE } else { (NEAR * low.abs()).max(half) };
        match self.sign {
            Comparison::Under => [-OPEN, high - half],
            Comparison::AtMost => [-OPEN, high + half],
            Comparison::About => [low - near, high + near],
            Comparison::Between => [low - half, high + half],
            Comparison::AtLeast => [low - half, OPEN],
            Comparison::Over => [low + half, OPEN],
        }
    }

    /// The middle of its range, or the only end that it has.
    pub fn middle(range: [f64; 2]) -> f64 {
        let ends = range.into_iter().filter(|it| it.abs() < OPEN / 2.0);
        ends.clone().sum::<f64>() / ends.count().max(1) as f64
    }

    /// The largest share of games that may be unfinished for its figure to count, if `usual` is
    /// that of the game as it is. Otherwise a target could be met by cutting games off.
    pub fn allows_unfinished(&self, usual: f64) -> f64 {
        match self.subject {
            Subject::Mean if !matches!(self.sign, Comparison::AtLeast | Comparison::Over) => 0.0,
            Subject::Row(UNFINISHED, _) => 1.0,
            Subject::Row(metric, _) if metric != WITHIN => MANY_UNFINISHED.min(usual + NEAR_A_RATE),
            _ => MANY_UNFINISHED,
        }
    }

    fn own_row<'a>(&self, results: &'a Estimates) -> Option<&'a Row> {
        match &self.subject {
            Subject::Quantile(_) => results.get(MEDIAN_LENGTH.0, MEDIAN_LENGTH.1),
            Subject::Mean => results.get(MEAN_LENGTH.0, MEAN_LENGTH.1),
            Subject::Gap(_) => None,
            Subject::Row(metric, label) => results.metric(metric).find(|row| row.label == *label),
        }
    }

    /// Its row in one scenario of a run.
    pub fn row(&self, findings: &Findings, scenario: usize) -> Option<Row> {
        match self.subject {
            Subject::Gap(rivals) => findings.gap_row(scenario, rivals),
            _ => self.own_row(&findings.run.all_results(scenario).estimates).cloned(),
        }
    }

    /// A target is met or missed only if all of its row's interval says so.
    pub fn verdict(&self, row: Option<&Row>, scenario: &Scenario) -> Verdict {
        let [least, most] = self.range(scenario);
        let interval = row.and_then(|row| match row.no_interval {
            Some(NoInterval::TooFewDiffer) => row.estimate.zip(row.estimate),
            _ => row.interval(),
        });
        match interval {
            None if row.is_some_and(|row| row.estimate.is_some()) => Verdict::TooFewGames,
            None => Verdict::Unknowable,
            Some((low, high)) if least <= low && high <= most => Verdict::Met,
            Some((low, high)) if high < least || low > most => Verdict::Missed,
            Some(_) => Verdict::WithinNoise,
        }
    }

    pub fn reading(&self, results: &Results, scenario: &Scenario) -> Reading {
        let (parts, std_error) = match self.subject {
            Subject::Quantile(share) => {
                let reach = (share * (1.0 - share) / results.games() as f64).sqrt();
                let [low, length, high] =
                    [-reach, 0.0, reach].map(|it| results.length_at(share + it));
                (vec![length + 0.5], (high - low) / 2.0)
            }
            Subject::Gap(rivals) => {
                let shares: Vec<WeightedSum> =
                    results.shares(rivals.metric).into_iter().map(|it| it.1).collect();
                let errors = shares.iter().map(|it| it.margin(2.0).map_or(0.5, |it| it / 2.0));
                (shares.iter().map(WeightedSum::value).collect(), 1.6 * errors.fold(0.0, f64::max))
            }
            Subject::Row(UNFINISHED, _) if self.text.is_empty() => {
                (vec![results.estimates.unfinished_share()], 0.0)
            }
            // A count that never happened has no row.
            _ => {
                let row = self.own_row(&results.estimates);
                let error = row.and_then(|row| row.margin().map(|it| it / 2.0).or(row.std_error));
                (vec![row.map_or(0.0, Row::value)], error.unwrap_or(0.0))
            }
        };
        Reading { parts, std_error, range: self.range(scenario) }
    }

    /// How badly a reading misses, if it is to lie within the range with some room to `spare`.
    pub fn miss(&self, reading: &Reading, spare: f64) -> f64 {
        let ([low, high], value) = (reading.range, reading.value());
        let spare = spare.min((high - low) / 4.0);
        let miss = (low + spare - value).max(value + spare - high).max(0.0);
        let size = Self::middle(reading.range).abs().max(0.1);
        miss * (1.0 + reading.spread())
            / if self.is_a_rate { A_BAD_MISS[0] } else { A_BAD_MISS[1] * size }
    }
}

/// The figure of this name, and whether it is a rate.
fn subject(name: &str, results: &Estimates) -> Result<(Subject, bool)> {
    let of = |row: &Row| match row.metric {
        metric if metric == MEAN_LENGTH.0 => (Subject::Mean, false),
        metric => (Subject::Row(metric, row.label.clone()), row.unit == Unit::Percent),
    };
    let winner = |metric| results.metric(metric).find(|row| fold(&row.label) == fold(name));
    let folded = fold(name);
    let rivals = match &*folded {
        "median" => return Ok((Subject::Quantile(0.5), false)),
        "mean" => return Ok((Subject::Mean, false)),
        _ if ["gap", SEAT_GAP, WON_SEAT_GAP].map(fold).contains(&folded) => Some("seat"),
        _ => folded
            .strip_prefix("gap.")
            .or(folded.strip_suffix(" gap").filter(|kind| rivals_of(kind, results).is_ok())),
    };
    if let Some(kind) = rivals {
        return Ok((Subject::Gap(rivals_of(kind, results)?), true));
    }
    let of_tags = results.tags.iter().map(|it| it.metric);
    if let Some(row) = [BY_PLAYER, BY_SEAT].into_iter().chain(of_tags).find_map(winner) {
        return Ok(of(row));
    }
    let (metric, label) =
        name.split_once('.').map_or((name, None), |(metric, label)| (metric, Some(label)));
    let rows: Vec<&Row> =
        results.rows.iter().filter(|row| fold(row.metric) == fold(metric)).collect();
    let is_it = |row: &&&Row| {
        label.is_none_or(|it| fold(&row.label) == fold(it) || it.parse() == Ok(row.label_no))
    };
    match (rows.iter().filter(is_it).collect::<Vec<_>>().as_slice(), rows.first(), label) {
        ([row], ..) => Ok(of(row)),
        ([], Some(first), Some(label)) => {
            let labels: Vec<&str> = rows.iter().map(|row| row.label.as_str()).collect();
            refuse!("{} has no such row; {}", first.metric, suggestion(label, &labels))
        }
        (_, Some(first), _) => {
            refuse!("name one row of {0} after a dot, as in {0}.{1}", first.metric, first.label)
        }
        (_, None, _) => {
            let players = results.metric(BY_PLAYER).map(|row| row.label.as_str());
            let metrics = results.rows.iter().map(|row| row.metric);
            let known = ["median", "mean", "gap"].into_iter().chain(players).chain(metrics);
            refuse!("there is no such figure; {}", suggestion(metric, &distinct(known)))
        }
    }
}

/// The rivals of this kind, such as seats.
fn rivals_of(kind: &str, results: &Estimates) -> Result<Rivals> {
    let mut kinds = [&[Rivals::SEATS, Rivals::PLAYERS], &results.tags[..]].concat();
    kinds.retain(|it| results.metric(it.metric).count() > 1);
    match kinds.iter().find(|it| fold(it.kind) == kind) {
        Some(&rivals) => Ok(rivals),
        None if kinds.is_empty() => {
            refuse!("this game has no rivals, and so no gap; aim at win_rate")
        }
        None => {
            let known: Vec<&str> = kinds.iter().map(|it| it.kind).collect();
            refuse!("this game has no such gap; {}", suggestion(kind, &known))
        }
    }
}
