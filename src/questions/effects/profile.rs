//! How a figure changes along one setting's range.

use super::figure::{Figure, Reading};
use crate::Row;
use crate::settings::number;
use crate::stats::Mean;

/// Where the noise of an effect is measured.
#[derive(Clone, Copy)]
pub enum Noise<'a> {
    /// In the spread between the backgrounds, each of which has games of its own. A reading's doubt
    /// is its possible bias, which cancels as far as it is the same at both values. So many bots, if
    /// any, took the backgrounds by turns.
    BetweenBackgrounds { bots: Option<usize> },
    /// In the readings, whose doubts are their margins. All played the same games, so their errors do
    /// not average out. The function widens a margin for so many intervals.
    InReadings(&'a dyn Fn(usize) -> f64),
}

/// The values of one setting that were played, and the scenarios that differ in it alone.
pub struct Profile {
    pub key: String,
    /// The values that were played, lowest first.
    pub levels: Vec<String>,
    /// For each background, which is a value of every other setting: its scenario at each level.
    pub lines: Vec<Vec<Option<usize>>>,
}

/// The change in a figure from one level to another.
#[derive(Clone)]
pub struct Change {
    pub row: Row,
    pub levels: [String; 2],
    /// Whether it is beyond noise, allowing for how many changes are looked at.
    pub is_real: bool,
}

/// What one setting does to one figure.
pub struct Effect {
    /// From its lowest value to its highest.
    pub across: Change,
    /// The largest change within its range.
    pub swing: Change,
    /// If the figure turns: the change up to each turn, and from the last turn on.
    pub legs: Vec<Change>,
}

impl Profile {
    /// The change between two levels against each background that has both, with both doubts.
    pub fn changes(
        &self,
        [from, to]: [usize; 2],
        readings: &[Option<Reading>],
    ) -> impl Iterator<Item = Option<(f64, [f64; 2])>> {
        self.lines.iter().map(move |line| {
            let (from, to) = (readings[line[from]?]?, readings[line[to]?]?);
            Some((to.value - from.value, [from.doubt, to.doubt]))
        })
    }

    /// `row` is blank, and `family` is how many changes are judged together.
    fn change(
        &self,
        levels: [usize; 2],
        (row, readings): (&Row, &[Option<Reading>]),
        noise: Noise<'_>,
        family: usize,
    ) -> Change {
        let (sizes, doubts): (Vec<f64>, Vec<[f64; 2]>) =
            self.changes(levels, readings).flatten().unzip();
        let count = sizes.len() as f64;
        let [from, to] = [0, 1].map(|end| doubts.iter().map(|it| it[end]).sum::<f64>() / count);
        let (size, mean) = (sizes.iter().sum::<f64>() / count, Mean::of(&sizes));
        let mean = match noise {
            Noise::BetweenBackgrounds { bots: Some(bots) } => mean.map(|it| {
                it.between_bots(self.changes(levels, readings).map(|it| Some(it?.0)), bots)
            }),
            _ => mean,
        };
        let interval = |family: usize| match noise {
            Noise::BetweenBackgrounds { .. } => {
                let ((low, high), bias) = (mean?.interval(family), (to - from).abs());
                Some((low - bias, high + bias))
            }
            Noise::InReadings(widening) => {
                let margin = (from + to) * widening(family);
                Some((size - margin, size + margin))
            }
        };
        // If most backgrounds were left out, the rest say little about the setting.
        let known = interval(1).filter(|_| count > 0.0 && 2 * sizes.len() >= self.lines.len());
        let std_error = mean.filter(|_| matches!(noise, Noise::BetweenBackgrounds { .. }));
        let (ci_low, ci_high) = known.unzip();
        let (estimate, std_error) =
            (known.and(Some(size)), known.and(std_error).map(|it| it.std_error));
        Change {
            row: Row { estimate, std_error, ci_low, ci_high, ..row.clone() },
            levels: levels.map(|it| self.levels[it].clone()),
            is_real: known.and(interval(family)).is_some_and(|(low, high)| low > 0.0 || high < 0.0),
        }
    }

    /// The effect of the setting that has this `place` among a `family` of effects.
    pub fn effect(
        &self,
        figure: Figure,
        readings: &[Option<Reading>],
        noise: Noise<'_>,
        (place, family): (usize, usize),
    ) -> Effect {
        let blank = Row::new(figure.metrics()[0], place as u32 + 1, self.key.clone());
        let blank = Row { unit: figure.unit(), ..blank };
        let last = self.levels.len() - 1;
        let across = self.change([0, last], (&blank, readings), noise, family);
        // Where games do not end at the ends of the range, what is left of it may still tell.
        let within = |a, b| self.change([a, b], (&blank, readings), noise, family * last);
        let is_known = |&level: &usize| within(level, level).row.estimate.is_some();
        let known: Vec<usize> = (0..=last).filter(is_known).collect();
        let [first, ref inner @ .., end] = known[..] else {
            return Effect { swing: across.clone(), across, legs: Vec::new() };
        };
        // An inner level counts only if it is surely beyond both ends, so that luck picks no turn.
        let beyond_both = |sign: f64| {
            let lead = |&level: &usize| {
                let [ours, theirs] = [first, end].map(|it| within(it, level));
                let leads = [&ours, &theirs].map(|it| it.is_real && sign * it.row.value() > 0.0);
                (leads == [true; 2]).then(|| (level, sign * ours.row.value()))
            };
            Some(inner.iter().filter_map(lead).max_by(|a, b| a.1.total_cmp(&b.1))?.0)
        };
        let mut stops: Vec<usize> = [1.0, -1.0].into_iter().filter_map(beyond_both).collect();
        stops.extend([first, end]);
        stops.sort_unstable();
        if stops == [0, last] {
            return Effect { swing: across.clone(), across, legs: Vec::new() };
        }
        let mut legs: Vec<Change> = stops.windows(2).map(|it| within(it[0], it[1])).collect();
        let larger = |a: &&Change, b: &&Change| a.row.value().abs().total_cmp(&b.row.value().abs());
        let swing = legs.iter().max_by(larger).expect("there are two stops").clone();
        if legs.len() == 1 || self.levels.iter().any(|it| number::any(it).is_none()) {
            legs.clear();
        }
        Effect { across, swing, legs }
    }
}
