//! Playing the points of a search. Each plays a few games, and more only while it may be the best.

use std::collections::BTreeMap;

use super::problem::{Candidate, Problem, Score};
use super::space::Point;
use super::target::Reading;
use crate::Result;
use crate::experiment::{Planner, Scenario};
use crate::text::distinct;

/// A point's depth says how many games it has played. Each depth has four times those of the last.
pub const DEEPEST: usize = 4;
/// A point is dropped once it is worse than another, even with each this many standard errors off.
pub const DOUBT: f64 = 1.5;
/// A budget is checked between batches, so a batch has about this many games at most.
const GAMES_IN_A_BATCH: u64 = 200_000;

pub struct Trials {
    pub problem: Problem,
    /// Tells its trials from those of other problems in the journal.
    number: usize,
    pub unchanged: Point,
    /// See [`Candidate::stride`].
    pub stride: usize,
    /// For each point, its readings on all the games up to each depth. All points play the same games.
    all: BTreeMap<Point, Vec<Vec<Reading>>>,
}

impl Trials {
    pub fn new(number: usize, problem: Problem) -> Self {
        let unchanged = problem.space.unchanged();
        let stride = problem.space.axes.iter().map(|axis| axis.reach).max().unwrap_or(1);
        Self { problem, number, unchanged, stride, all: BTreeMap::new() }
    }

    pub fn games(&self, depth: usize) -> u64 {
        self.problem.games >> (2 * (DEEPEST - depth))
    }

    pub fn points(&self) -> Vec<Point> {
        self.all.keys().cloned().collect()
    }

    pub fn depth(&self, point: &Point) -> Option<usize> {
        Some(self.all.get(point)?.len() - 1)
    }

    /// The readings of a point at a depth that it has reached.
    pub fn at(&self, point: &Point, depth: usize) -> &[Reading] {
        &self.all[point][depth]
    }

    /// The readings of a point on all the games that it has played.
    pub fn readings(&self, point: &Point) -> &[Reading] {
        self.all[point].last().expect("it has played")
    }

    pub fn candidate<'a>(
        &'a self,
        point: &'a Point,
        readings: &'a [Reading],
        caution: f64,
    ) -> Candidate<'a> {
        let unchanged = self.readings(&self.unchanged);
        Candidate { point, readings, unchanged, caution, stride: self.stride }
    }

    /// The score of a point that has played, with each reading worse by `caution` standard errors.
    pub fn score(&self, point: &Point, caution: f64) -> Score {
        let share = self.games(self.all[point].len() - 1) as f64 / self.problem.games as f64;
        self.problem.score(self.candidate(point, self.readings(point), caution), share)
    }

    pub fn ranked(&self, mut points: Vec<Point>, caution: f64) -> Vec<Point> {
        points.sort();
        points.dedup();
        let mut scored: Vec<_> =
            points.into_iter().map(|it| (self.score(&it, caution), it)).collect();
        scored.sort_by(|a, b| a.0.order(&b.0));
        scored.into_iter().map(|(_, point)| point).collect()
    }

    /// Finds the best of some points. Those that may be the best play on, `width` at a time, until
    /// one is left or they have reached a `depth`.
    pub async fn race(
        &mut self,
        planner: &mut Planner<'_>,
        points: Vec<Point>,
        depth: usize,
        width: usize,
    ) -> Result<Point> {
        self.play_to(planner, &points, 0).await?;
        loop {
            let safest = self.ranked(points.clone(), DOUBT).remove(0);
            let bar = self.score(&safest, DOUBT);
            let mut rivals = self.ranked(points.clone(), -DOUBT / 2.0);
            rivals.retain(|it| *it != safest && self.score(it, -DOUBT) < bar);
            rivals.truncate(width - 1);
            rivals.push(safest);
            let shallowest = rivals.iter().filter_map(|it| self.depth(it)).min().unwrap_or(depth);
            if rivals.len() == 1 || shallowest >= depth {
                return Ok(self.ranked(rivals, 0.0).remove(0));
            }
            self.play_to(planner, &rivals, shallowest + 1).await?;
        }
    }

    /// Has some points play until they have reached a depth.
    pub async fn play_to(
        &mut self,
        planner: &mut Planner<'_>,
        points: &[Point],
        depth: usize,
    ) -> Result<()> {
        let keeps = self.problem.targets.iter().any(|it| it.is_to_keep);
        for depth in 0..=depth {
            let unchanged = (keeps || depth == 0).then(|| self.unchanged.clone());
            let mut due = distinct(unchanged.iter().chain(points));
            due.retain(|it| self.depth(it) < Some(depth));
            let each = self.games(depth) * self.problem.tables.len() as u64;
            for batch in due.chunks((GAMES_IN_A_BATCH / each).clamp(1, 32) as usize) {
                self.play(planner, batch, depth).await?;
            }
        }
        Ok(())
    }

    /// Plays the games that take some points from the last depth to this one.
    async fn play(
        &mut self,
        planner: &mut Planner<'_>,
        points: &[&Point],
        depth: usize,
    ) -> Result<()> {
        let Problem { tables, space, targets, is_tracked, .. } = &self.problem;
        let mut scenarios: Vec<Scenario> = Vec::new();
        for point in points {
            for (table, settings) in tables.iter().enumerate() {
                let mut scenario = planner.scenario(settings, &space.variant(point, table), &[])?;
                if *is_tracked {
                    planner.track(&mut scenario.game)?;
                }
                scenario.name = format!("{} {table} {}", self.number, scenario.name);
                scenarios.push(scenario);
            }
        }
        let games = depth.checked_sub(1).map_or(0, |it| self.games(it))..self.games(depth);
        let weight = (games.end - games.start) as f64 / games.end as f64;
        let read = |scenario: &Scenario, results| -> Vec<Reading> {
            targets.iter().map(|target| target.reading(&results, scenario)).collect()
        };
        let readings = planner.trials(&scenarios, games, read).await?;
        for (&point, readings) in points.iter().zip(readings.chunks(tables.len())) {
            let mut readings = readings.concat();
            let earlier = self.all.get(point).and_then(|all| all.last());
            for (later, earlier) in readings.iter_mut().zip(earlier.into_iter().flatten()) {
                later.take_in(earlier, 1.0 - weight);
            }
            for (place, target) in targets.iter().cycle().take(readings.len()).enumerate() {
                if target.is_to_keep && *point != self.unchanged {
                    readings[place].range[1] = self.at(&self.unchanged, depth)[place].value();
                }
            }
            self.all.entry(point.clone()).or_default().push(readings);
        }
        Ok(())
    }
}

impl Reading {
    /// Adds in the reading of earlier games, which are this `share` of them all.
    fn take_in(&mut self, earlier: &Self, share: f64) {
        if self.parts.len() == earlier.parts.len() {
            let both = self.parts.iter_mut().zip(&earlier.parts);
            both.for_each(|(part, earlier)| *part += share * (earlier - *part));
            let errors = [(1.0 - share) * self.std_error, share * earlier.std_error];
            self.std_error = errors.map(|it| it * it).iter().sum::<f64>().sqrt();
        }
    }
}
