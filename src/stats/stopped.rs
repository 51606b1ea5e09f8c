//! Keeping apart what was counted in the games that were stopped at the limit.
//!
//! One endless game counts as much as dozens of ordinary ones, and more with a higher limit. So a
//! game may name [metrics](crate::LengthRule::repeating) that are given once more without them.

use super::measure::Growth;
use super::{Counters, Estimates, GROUPS, Measure, Tally};
use crate::text::intern;
use crate::{Game, LengthRule};

/// The ending of the name of a metric that leaves out the stopped games.
pub const EXCLUDING_STOPPED: &str = "_excluding_stopped";

/// A group's counters as they were before a game, from which that game's own counts follow.
#[derive(Debug)]
pub struct Snapshot {
    /// Empty for a game that keeps nothing apart.
    before: Vec<u128>,
    /// The counter of stopped games.
    of_stopped: usize,
}

impl Snapshot {
    pub fn new(game: &(impl Game + ?Sized)) -> Self {
        match game.length_rule().counter_kept_apart() {
            Some(of_stopped) => Self { before: vec![0; game.counters()], of_stopped },
            None => Self { before: Vec::new(), of_stopped: 0 },
        }
    }

    #[inline(always)]
    pub fn is_needed(&self) -> bool {
        !self.before.is_empty()
    }

    /// Call it before game `number` is counted.
    #[inline(always)]
    pub fn take(&mut self, tally: &Tally, number: u64) {
        let counters = self.before.len();
        if self.is_needed() {
            self.before.copy_from_slice(&tally.groups[group_of(number)][..counters]);
        }
    }

    /// For counts of earlier games that reach the tally only after the snapshot was taken.
    pub fn counters(&mut self) -> Counters<'_> {
        Counters(&mut self.before)
    }

    /// Call it after game `number` is counted.
    #[inline(always)]
    pub fn keep_apart_if_stopped(&self, tally: &mut Tally, number: u64) {
        let (group, stopped) = (group_of(number), self.of_stopped);
        if self.is_needed() && tally.groups[group][stopped] > self.before[stopped] {
            tally.keep_apart_all_but(group, &self.before);
        }
    }
}

fn group_of(number: u64) -> usize {
    (number % GROUPS as u64) as usize
}

impl Tally {
    #[cold]
    fn keep_apart_all_but(&mut self, group: usize, others: &[u128]) {
        let counts = self.groups[group].iter().zip(others).map(|(all, others)| all - others);
        self.stopped.add(group, counts);
    }

    /// The total length of its games.
    pub(crate) fn turns(&self) -> u64 {
        self.sum(&[self.outcomes.length()]) as u64
    }

    /// For an engine that cannot tell one game's counts from the next's. `part` is a second tally of
    /// the stopped games, or else of all the others.
    pub(crate) fn keep_apart(&mut self, part: &Self, of_stopped: usize) {
        let own = part.own_counters();
        let has_the_stopped = part.sum(&[of_stopped]) > 0;
        for (group, counts) in part.groups.iter().enumerate() {
            match self.groups[group][of_stopped] {
                0 => {}
                _ if has_the_stopped => self.stopped.add(group, counts[..own].iter().copied()),
                _ => self.keep_apart_all_but(group, &counts[..own]),
            }
        }
    }

    /// Makes plain counters of the games that ended, and gives the measures of the repeated metrics.
    /// There are none if no game was stopped, or if a saved run did not keep them all apart.
    pub(super) fn unfold_ended(&mut self, rule: LengthRule, own: &[Measure]) -> Vec<Measure> {
        let Some(of_stopped) = rule.counter_kept_apart() else { return Vec::new() };
        let kept_apart: u128 = (0..GROUPS).map(|group| self.stopped.get(group, of_stopped)).sum();
        if kept_apart == 0 || kept_apart != self.sum(&[of_stopped]) {
            return Vec::new();
        }
        let first = self.own_counters();
        for (index, group) in self.groups.iter_mut().enumerate() {
            let games = group[self.outcomes.games()].saturating_sub(group[of_stopped]);
            let ended = (0..first)
                .map(|counter| group[counter].saturating_sub(self.stopped.get(index, counter)));
            let ended: Vec<u128> = ended.chain([games]).collect();
            group.splice(first..first, ended);
        }
        self.outcomes = self.outcomes.shifted(first + 1);
        let repeat = |measure: &Measure| {
            let mut measure = measure.clone().shifted(first);
            measure.metric.name = intern(&format!("{}{EXCLUDING_STOPPED}", measure.metric.name));
            measure.bottom.extend(measure.bottom.is_empty().then_some(2 * first));
            if let Growth::WithLength = measure.growth {
                measure.growth = Growth::WithLengthIfEnded;
            }
            measure
        };
        own.iter().filter(|it| rule.repeated.contains(&it.metric.name)).map(repeat).collect()
    }
}

/// How the games that were stopped at the limit bear on a metric.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum StoppedGames {
    DoNotMatter,
    /// This metric is the same without them.
    LeftOutOf(&'static str),
    /// No game ended.
    AreAll,
    /// The run was saved by a version that did not keep them apart.
    AreMixedIn,
}

impl Estimates {
    pub fn stopped_games(&self, metric: &str) -> StoppedGames {
        if self.stopped == 0 || !self.length_rule.repeated.contains(&metric) {
            return StoppedGames::DoNotMatter;
        }
        let is_it = |name: &&str| name.strip_suffix(EXCLUDING_STOPPED) == Some(metric);
        match self.rows.iter().map(|row| row.metric).find(is_it) {
            _ if self.stopped == self.games => StoppedGames::AreAll,
            Some(repeated) => StoppedGames::LeftOutOf(repeated),
            None => StoppedGames::AreMixedIn,
        }
    }

    /// The form of a metric to show: the one without the stopped games, if there is one.
    pub fn to_show(&self, metric: &'static str) -> &'static str {
        match self.stopped_games(metric) {
            StoppedGames::LeftOutOf(repeated) => repeated,
            _ => metric,
        }
    }
}
