//! Predicting the moves of all the settings at once, from what each does alone.

use super::space::{Axis, Point};
use super::target::Reading;
use super::trials::Trials;
use crate::text::distinct;

/// The predictions that are kept as each setting is added, over all the settings.
const PREDICTIONS: usize = 30_000;
const MOVES_PLAYED: usize = 8;

/// What one setting does alone: some of its values, each with the readings that it gave.
#[derive(Clone, Default)]
pub struct Slope(Vec<(usize, Vec<Reading>)>);

fn moved(point: &Point, axis: usize, value: usize) -> Point {
    [&point[..axis], &[value], &point[axis + 1..]].concat()
}

/// The points that show what a setting does: a stride each way, or all its values if they are words.
pub fn probes(trials: &Trials, point: &Point, place: usize) -> Vec<Point> {
    let (axis, now) = (&trials.problem.space.axes[place], point[place]);
    let stride = trials.stride.min(axis.reach);
    let values = match axis.number(now) {
        Some(_) => vec![now.saturating_sub(stride), (now + stride).min(axis.len() - 1)],
        None => (0..axis.len()).collect(),
    };
    values.into_iter().map(|value| moved(point, place, value)).collect()
}

impl Slope {
    /// Takes in some probes that have played to a `depth`. A slope from a wider stride is less noisy,
    /// so it stays unless the probes contradict it.
    pub fn update(&mut self, trials: &Trials, place: usize, probes: &[Point], depth: usize) {
        let axis = &trials.problem.space.axes[place];
        let new =
            Self(probes.iter().map(|it| (it[place], trials.at(it, depth).to_vec())).collect());
        let still_holds = || {
            let ([(from, low), (to, high)], [old_low, old_high]) = (&new.0[..], &self.0[..]) else {
                return None;
            };
            let predicted = self.applied(axis, low, [*from, *to])?;
            let agree = predicted.iter().zip(high).all(|(ours, real)| {
                let mut parts = ours.parts.iter().zip(&real.parts);
                parts.all(|(ours, theirs)| (ours - theirs).abs() <= real.std_error)
            });
            Some(agree && old_high.0 - old_low.0 > to - from)
        };
        if still_holds() != Some(true) {
            *self = new;
        }
    }

    /// Some readings as they would be after the setting has gone from one value to another. There are
    /// none if that changes the rivals.
    fn applied(
        &self,
        axis: &Axis,
        now: &[Reading],
        [from, to]: [usize; 2],
    ) -> Option<Vec<Reading>> {
        let (before, after, times) = match (axis.number(from), &self.0[..]) {
            (Some(_), [(low, before), (high, after)]) if low < high => {
                (before, after, (to as f64 - from as f64) / (high - low) as f64)
            }
            (Some(_), _) => return None,
            (None, all) => (&all.get(from)?.1, &all.get(to)?.1, 1.0),
        };
        let mut readings = now.to_vec();
        for ((it, before), after) in readings.iter_mut().zip(before).zip(after) {
            (it.parts.len() == before.parts.len() && it.parts.len() == after.parts.len())
                .then_some(())?;
            let ours = it.parts.iter_mut().chain(&mut it.range);
            let [before, after] = [before, after].map(|it| it.parts.iter().chain(&it.range));
            ours.zip(before.zip(after))
                .for_each(|(it, (before, after))| *it += times * (after - before));
        }
        Some(readings)
    }
}

/// The values to which a setting may move: up to two strides each way, or back to what it was.
fn destinations(trials: &Trials, place: usize, now: usize) -> Vec<usize> {
    let axis = &trials.problem.space.axes[place];
    let stride = trials.stride.min(axis.reach);
    let mut values: Vec<usize> = match axis.number(now) {
        Some(_) => {
            let ends = |steps: usize| {
                [now.saturating_sub(steps * stride), (now + steps * stride).min(axis.len() - 1)]
            };
            let back = Some(trials.unchanged[place]).filter(|it| it.abs_diff(now) <= 4 * stride);
            [1, 2].into_iter().flat_map(ends).chain(back).collect()
        }
        None => (0..axis.len()).collect(),
    };
    values.retain(|&it| it != now);
    distinct(values)
}

/// The points that would be best, if the effects of the settings added up.
pub fn promising(trials: &Trials, point: &Point, slopes: &[Slope]) -> Vec<Point> {
    let share = trials.games(trials.depth(point).unwrap_or(0)) as f64 / trials.problem.games as f64;
    let scored = |point: Point, readings: Vec<Reading>| {
        (trials.problem.score(trials.candidate(&point, &readings, 0.0), share), point, readings)
    };
    let mut moves = vec![scored(point.clone(), trials.readings(point).to_vec())];
    for (place, (axis, slope)) in trials.problem.space.axes.iter().zip(slopes).enumerate() {
        let earlier = moves.len();
        for value in destinations(trials, place, point[place]) {
            for index in 0..earlier {
                let (_, so_far, readings) = &moves[index];
                let readings = slope.applied(axis, readings, [point[place], value]);
                moves.extend(readings.map(|it| scored(moved(so_far, place, value), it)));
            }
        }
        moves.sort_by(|a, b| a.0.order(&b.0));
        moves.truncate(PREDICTIONS / slopes.len());
    }
    let others = moves.into_iter().map(|(_, it, _)| it).filter(|it| it != point);
    others.take(MOVES_PLAYED).collect()
}
