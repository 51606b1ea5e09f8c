//! The course of a search: from wide strides to narrow ones, from other starts, and then a final.
//!
//! It has a usable answer after every stage, so a stop or a budget only makes the answer rougher.

use super::moves::{Slope, probes, promising};
use super::problem::{Problem, SecondTry};
use super::space::Point;
use super::trials::{DEEPEST, DOUBT, Trials};
use crate::experiment::Planner;
use crate::{Error, Result};

const MAX_MOVES_A_STRIDE: usize = 20;
/// How many points play on at a time: after a move, and in the final.
const WIDTHS: [usize; 2] = [3, 6];
/// How many random points are tried. A space with no more is tried whole.
const SAMPLE: usize = 120;
/// How many of them the search sets out from: once the targets are met, and while they are not.
const RESTARTS: [usize; 2] = [2, 8];

/// What a search found for one problem.
pub struct Solution {
    pub best: Point,
    pub trials: Trials,
}

#[derive(Clone, Copy)]
enum Stage {
    Start,
    /// Moves by strides of two to this power, for as long as that finds something better.
    Descend(u32),
    Again,
    Final,
}

struct Search {
    trials: Trials,
    start: Point,
    /// Where the descent now is.
    point: Point,
    slopes: Vec<Slope>,
}

/// Solves some problems side by side, so that all have an answer if the search ends early.
pub async fn solve(planner: &mut Planner<'_>, problems: Vec<Problem>) -> Result<Vec<Solution>> {
    let mut searches: Vec<Search> = problems.into_iter().enumerate().map(Search::new).collect();
    let widest = searches.iter().map(|it| it.trials.stride).max().unwrap_or(1);
    let levels = (0..=widest.ilog2()).rev().map(Stage::Descend);
    let stages: Vec<Stage> =
        [Stage::Start].into_iter().chain(levels).chain([Stage::Again, Stage::Final]).collect();
    let few_games = searches.iter().map(|it| it.trials.problem.games / 40).min().unwrap_or(1);
    let mut has_ended_early = false;
    'stages: for (done, &stage) in stages.iter().enumerate() {
        let left =
            |it: &Search| stages[done..].iter().map(|&stage| it.forecast(stage)).sum::<u64>();
        planner.forecast(searches.iter().map(left).sum());
        for search in &mut searches {
            match search.play(planner, stage).await {
                Err(Error::Interrupted) => {
                    has_ended_early = true;
                    break 'stages;
                }
                result => result?,
            }
        }
    }
    if has_ended_early {
        planner.end_early(few_games);
    }
    Ok(searches.into_iter().map(|it| it.solution(has_ended_early)).collect())
}

impl Search {
    fn new((number, problem): (usize, Problem)) -> Self {
        let slopes = vec![Slope::default(); problem.space.axes.len()];
        let trials = Trials::new(number, problem);
        Self { start: trials.unchanged.clone(), point: trials.unchanged.clone(), trials, slopes }
    }

    /// The depths to which probes and moves play. Wide strides have large effects, and need few games.
    fn depths(level: u32) -> [usize; 2] {
        let moves = DEEPEST - level.min(2) as usize;
        [(moves - 1).min(DEEPEST - 2), moves]
    }

    /// About how many games a stage plays.
    fn forecast(&self, stage: Stage) -> u64 {
        let (Problem { space, tables, second_try, .. }, games) =
            (&self.trials.problem, |it| self.trials.games(it));
        let descent = |level| {
            let [probes, moves] = Self::depths(level).map(games);
            3 * space.axes.len() as u64 * probes + (space.axes.len() as u64).clamp(2, 6) * moves
        };
        let at_one_table = match stage {
            Stage::Start => games(DEEPEST - 2),
            Stage::Descend(level) => descent(level),
            Stage::Again if *second_try == SecondTry::None || space.axes.len() == 1 => 0,
            Stage::Again => 2 * descent(1),
            Stage::Final => games(DEEPEST),
        };
        at_one_table * tables.len() as u64
    }

    async fn play(&mut self, planner: &mut Planner<'_>, stage: Stage) -> Result<()> {
        match stage {
            Stage::Start => {
                let starts = self.trials.problem.starts.clone();
                let unchanged = [self.trials.unchanged.clone()];
                self.trials.play_to(planner, &unchanged, 1).await?;
                // All the moves are yet to come, so how even a start is counts for little.
                self.trials.stride *= 16;
                self.start = self.trials.race(planner, starts, DEEPEST - 2, WIDTHS[0]).await?;
                self.point = self.start.clone();
            }
            Stage::Descend(level) => self.descend(planner, level, Self::depths(level)).await?,
            Stage::Again => match self.trials.problem.second_try {
                SecondTry::None => {}
                SecondTry::InSmallSteps => {
                    self.point = self.start.clone();
                    self.descend(planner, 0, Self::depths(1)).await?;
                }
                SecondTry::FromAnywhere => self.explore(planner).await?,
            },
            Stage::Final => {
                self.trials.stride = 1;
                self.point =
                    self.trials.race(planner, self.trials.points(), DEEPEST, WIDTHS[1]).await?;
                self.prefer_no_change_to_noise(planner).await?;
            }
        }
        Ok(())
    }

    /// Whether the point surely meets the targets at no cost, so that nothing can be better.
    fn is_perfect(&self) -> bool {
        let score = self.trials.score(&self.point, 2.0 * DOUBT);
        score.miss == 0.0 && score.cost <= 0.0
    }

    async fn descend(
        &mut self,
        planner: &mut Planner<'_>,
        level: u32,
        depths: [usize; 2],
    ) -> Result<()> {
        self.trials.stride = 1 << level;
        // Slopes are measured again only when they no longer lead anywhere.
        let mut needs_probes = true;
        for _ in 0..MAX_MOVES_A_STRIDE {
            if self.is_perfect() {
                break;
            }
            let mut points = vec![self.point.clone()];
            self.trials.play_to(planner, &points, depths[1] - 1).await?;
            if needs_probes {
                points.extend(self.probe(planner, depths[0]).await?);
            }
            points.extend(promising(&self.trials, &self.point, &self.slopes));
            let best = self.trials.race(planner, points, depths[1], WIDTHS[0]).await?;
            let is_stuck = std::mem::replace(&mut self.point, best) == self.point;
            if is_stuck && (needs_probes || level > 0) {
                break;
            }
            needs_probes = is_stuck;
        }
        Ok(())
    }

    /// Measures what each setting does alone, and gives the points that it played for that.
    async fn probe(&mut self, planner: &mut Planner<'_>, depth: usize) -> Result<Vec<Point>> {
        let all: Vec<_> =
            (0..self.slopes.len()).map(|it| probes(&self.trials, &self.point, it)).collect();
        self.trials.play_to(planner, &all.concat(), depth).await?;
        for (place, (slope, probes)) in self.slopes.iter_mut().zip(&all).enumerate() {
            slope.update(&self.trials, place, probes, depth);
        }
        Ok(all.concat())
    }

    /// A descent may miss something better that is far away, so this tries points all over the space.
    async fn explore(&mut self, planner: &mut Planner<'_>) -> Result<()> {
        let Problem { space, targets, .. } = &self.trials.problem;
        let is_met = |search: &Self, point| search.trials.score(point, 0.0).miss == 0.0;
        // With one setting and one target, besides the limit on unfinished games, the descent was a bisection.
        let was_bisected =
            space.axes.len() == 1 && targets.len() <= 2 && space.axes[0].number(0).is_some();
        if self.is_perfect() || was_bisected && is_met(self, &self.point) {
            return Ok(());
        }
        let whole = space.all_points(SAMPLE);
        let is_whole = whole.is_some();
        let sample = whole.unwrap_or_else(|| space.sample(SAMPLE, planner.seed));
        self.trials.play_to(planner, &sample, 0).await?;
        let mut best = self.point.clone();
        for (number, start) in self.trials.ranked(sample, 0.0).into_iter().enumerate() {
            let restarts = RESTARTS[usize::from(self.trials.score(&best, 0.0).miss > 0.0)];
            if is_whole || number >= restarts >> u32::from(planner.experiment.kind.is_slow) {
                break;
            }
            self.point = start;
            for level in [1, 0] {
                self.descend(planner, level, Self::depths(level + 1)).await?;
            }
            best = self.trials.ranked(vec![best, self.point.clone()], 0.0).remove(0);
        }
        self.point = self.trials.race(planner, self.trials.points(), DEEPEST, WIDTHS[0]).await?;
        if self.point != best || !is_whole {
            self.descend(planner, 0, Self::depths(0)).await?;
        }
        Ok(())
    }

    /// If the targets are missed, a change is offered only if it surely comes nearer to them.
    async fn prefer_no_change_to_noise(&mut self, planner: &mut Planner<'_>) -> Result<()> {
        let Self { trials, point, .. } = self;
        let unchanged = trials.unchanged.clone();
        let is_close = |trials: &Trials, point: &Point| {
            let ours = trials.score(point, DOUBT).miss;
            trials.score(point, 0.0).miss > 0.0 && trials.score(&unchanged, -DOUBT).miss <= ours
        };
        for depth in 0..=DEEPEST {
            if !is_close(trials, point) || trials.problem.preference.offence(&unchanged) > 0.0 {
                return Ok(());
            }
            trials.play_to(planner, &[unchanged.clone(), point.clone()], depth).await?;
        }
        if is_close(trials, point)
            && trials.score(&unchanged, 0.0).cost < trials.score(point, 0.0).cost
        {
            *point = unchanged;
        }
        Ok(())
    }

    fn solution(self, has_ended_early: bool) -> Solution {
        let Self { mut trials, point, .. } = self;
        trials.stride = 1;
        let safest = trials.ranked(trials.points(), DOUBT).into_iter().next();
        Solution { best: safest.filter(|_| has_ended_early).unwrap_or(point), trials }
    }
}
