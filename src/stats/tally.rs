//! Raw counts. They are integers, so the order in which tallies merge cannot matter.

use serde::{Deserialize, Serialize};

use super::bands::Bands;
use super::counters::{Counters, GROUPS};
use super::lengths::{Extreme, Lengths};
use super::marked_measures::MarkedMeasures;
use super::marks::{Mark, MarkSums, Marks};
use super::outcomes::OutcomeCounters;
use super::stopped_counts::StoppedCounts;
use crate::container::checksum_of;
use crate::{Merge, Outcome};

/// Everything counted over some games. [`Results`](crate::Results) makes estimates of it.
///
/// Its fields and the order of its counters are part of the format of saved tallies.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally {
    pub(super) outcomes: OutcomeCounters,
    /// For each group: the game's own counters, then those of outcomes.
    pub(super) groups: Vec<Vec<u128>>,
    pub(super) lengths: Lengths,
    /// Format 1 has none.
    #[serde(default)]
    pub(super) bands: Bands,
    #[serde(default)]
    marks: MarkSums,
    /// Formats 1 to 3 have none.
    #[serde(default)]
    pub(super) stopped: StoppedCounts,
    /// If bots that were trained apart took the games by turns, how many they are.
    #[serde(skip)]
    pub(super) bots: Option<usize>,
}

impl Tally {
    /// The tally of no games, for a game with this many counters of its own.
    pub(crate) fn empty(counters: usize, players: usize) -> Self {
        let outcomes = OutcomeCounters::new(counters, players);
        Self {
            outcomes,
            groups: vec![vec![0; outcomes.end()]; GROUPS],
            lengths: Lengths::default(),
            bands: Bands::default(),
            marks: MarkSums::default(),
            stopped: StoppedCounts::default(),
            bots: None,
        }
    }

    /// Says that so many bots took its games by turns. Its intervals then cover their differences.
    pub(crate) fn played_by(self, bots: usize) -> Self {
        Self { bots: Some(bots).filter(|&bots| bots > 1 && GROUPS.is_multiple_of(bots)), ..self }
    }

    /// By how much the bots' differences widen the error of the number of games among the `shortest`.
    pub(super) fn inflation(&self, shortest: u64) -> f64 {
        self.bots.and_then(|bots| self.bands.inflation(self.games(), shortest, bots)).unwrap_or(1.0)
    }

    /// How many games it has counted.
    pub fn games(&self) -> u64 {
        self.sum(&[self.outcomes.games()]) as u64
    }

    /// How many counters such a tally has, over all groups.
    pub(crate) fn size(counters: usize, players: usize) -> usize {
        GROUPS * OutcomeCounters::new(counters, players).end()
    }

    /// The number of counters that come before those of outcomes.
    pub(crate) fn own_counters(&self) -> usize {
        self.outcomes.games()
    }

    /// Appends the game-specific counters of `other`, from `first` on, to those of this tally.
    pub(crate) fn append_counters(&mut self, other: &Self, first: usize) {
        let own = self.own_counters();
        let added = first.min(other.own_counters())..other.own_counters();
        for (group, more) in self.groups.iter_mut().zip(&other.groups) {
            let at = own.min(group.len());
            group.splice(at..at, more[added.clone()].iter().copied());
        }
        self.outcomes = self.outcomes.shifted(added.len());
        self.marks.0.extend(other.marks.0.clone());
    }

    /// Makes plain counters of the marks, after the game's own, and gives their measures. The games
    /// that all lost then no longer count as unfinished.
    pub(super) fn unfold_marks(&mut self, players: &[String]) -> MarkedMeasures {
        let (is_of_a_team, first) = (self.is_of_a_team(), self.own_counters());
        let mut marks = std::mem::take(&mut self.marks);
        marks.complete(players.len(), self.games());
        for (group, lost) in self.groups.iter_mut().zip(marks.cases(Mark::LOST_BY_ALL)) {
            let unfinished = &mut group[self.outcomes.unfinished()];
            *unfinished = unfinished.saturating_sub(lost);
        }
        for (index, group) in self.groups.iter_mut().enumerate() {
            group.splice(first..first, marks.0.values().flat_map(|sums| sums[index]));
        }
        self.outcomes = self.outcomes.shifted(super::marks::COUNTERS * marks.0.len());
        MarkedMeasures::new(&marks, first, players, is_of_a_team)
    }

    /// Whether its game marks how it ends, and no game had both winners and losers.
    pub(crate) fn is_of_a_team(&self) -> bool {
        let won: u128 = self.marks.cases(Mark::WON_BY_ALL).sum();
        self.marks.0.contains_key(&Mark::WON_BY_ALL)
            && won + u128::from(self.unfinished()) == self.games().into()
    }

    /// A checksum of every count. Saved runs hold it, so it must not change.
    pub(crate) fn checksum(&self) -> u32 {
        let Self { outcomes, groups, lengths, bands, marks, stopped: _, bots: _ } = self;
        match marks.0.is_empty() {
            true => checksum_of(&(outcomes, groups, lengths, bands)),
            false => checksum_of(&(outcomes, groups, lengths, bands, marks.without_players())),
        }
    }

    /// The games with no winner.
    pub(crate) fn unfinished(&self) -> u64 {
        self.sum(&[self.outcomes.unfinished()]) as u64
    }

    /// The shortest and the longest game.
    pub(crate) fn extremes(&self) -> Option<[Extreme; 2]> {
        self.lengths.extremes
    }

    /// The counters of the group of game `number`.
    #[inline(always)]
    pub(crate) fn counters(&mut self, number: u64) -> Counters<'_> {
        Counters(&mut self.groups[(number % GROUPS as u64) as usize])
    }

    /// The counters and the marks of the group of game `number`.
    pub(crate) fn counters_and_marks(&mut self, number: u64) -> (Counters<'_>, Marks<'_>) {
        let group = (number % GROUPS as u64) as usize;
        (Counters(&mut self.groups[group]), Marks { sums: &mut self.marks, group })
    }

    #[inline(always)]
    pub(crate) fn record(&mut self, number: u64, outcome: &Outcome) {
        self.record_length(number, outcome.length);
        self.record_winners(number, outcome, 1);
    }

    #[inline(always)]
    pub(crate) fn record_length(&mut self, number: u64, length: u32) {
        self.lengths.record(number, length);
        self.count_in_group(number, length, 1);
    }

    /// The lengths at which a game could be neither the shortest nor the longest.
    pub(crate) fn lengths_between_extremes(&self) -> std::ops::Range<u32> {
        self.lengths
            .extremes
            .map_or(0..0, |[shortest, longest]| shortest.length + 1..longest.length)
    }

    /// Counts games of the group of game `number` that had one of those lengths.
    pub(crate) fn record_usual_length(&mut self, number: u64, length: u32, games: u64) {
        if games > 0 {
            self.lengths.add(length, games);
            self.count_in_group(number, length, games);
        }
    }

    #[inline(always)]
    fn count_in_group(&mut self, number: u64, length: u32, games: u64) {
        self.bands.record(number, length, games);
        let counter = self.outcomes.length();
        self.counters(number).add(counter, games * u64::from(length));
    }

    /// Counts `games` games of the group of game `number` that had an outcome's starter and winners.
    #[inline(always)]
    pub(crate) fn record_winners(&mut self, number: u64, outcome: &Outcome, games: u64) {
        let outcomes = self.outcomes;
        outcomes.count(&mut self.counters(number), outcome, games);
    }

    /// The sum of some counters in each group.
    pub(super) fn by_group(&self, counters: &[usize]) -> [u128; GROUPS] {
        std::array::from_fn(|group| {
            counters.iter().map(|&counter| self.groups[group][counter]).sum()
        })
    }

    /// The weighted sum of some counters in each group, and over all groups. No weights means all
    /// 1.
    pub(super) fn weighted(&self, counters: &[usize], weights: &[f64]) -> ([f64; GROUPS], f64) {
        if weights.is_empty() {
            let sums = self.by_group(counters);
            return (sums.map(|sum| sum as f64), sums.iter().sum::<u128>() as f64);
        }
        let sums: [f64; GROUPS] = std::array::from_fn(|group| {
            let counts = counters.iter().map(|&counter| self.groups[group][counter] as f64);
            counts.zip(weights).map(|(count, weight)| count * weight).sum()
        });
        (sums, sums.iter().sum())
    }

    pub(super) fn sum(&self, counters: &[usize]) -> u128 {
        self.by_group(counters).iter().sum()
    }

    /// Whether this tally, read from a file, has the shape of `empty` and exactly `games` games.
    pub(crate) fn is_valid(&self, empty: &Self, games: u64) -> bool {
        self.outcomes == empty.outcomes
            && self.groups.iter().map(Vec::len).eq(empty.groups.iter().map(Vec::len))
            && self.groups.iter().flatten().all(|&count| count < 1 << 100)
            && self.sum(&[self.outcomes.games()]) == games.into()
            && self.lengths.is_valid(games)
            && self.bands.is_valid(games)
            && self.marks.is_valid()
            && self.stopped.are_within(&self.groups)
    }
}

impl Merge for Tally {
    /// Panics if the tallies are of games with different counters.
    fn merge(&mut self, later: Self) {
        assert_eq!(self.outcomes, later.outcomes, "these tallies are of different games");
        for (sums, more) in self.groups.iter_mut().zip(later.groups) {
            sums.iter_mut().zip(more).for_each(|(sum, more)| *sum += more);
        }
        self.lengths.merge(later.lengths);
        self.bands.merge(later.bands);
        self.marks.merge(later.marks);
        self.stopped.merge(later.stopped);
    }
}
