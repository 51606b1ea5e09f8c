//! What was counted in the games that were stopped at the limit.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::GROUPS;
use crate::Merge;

/// The stopped games' part of the game's own counters.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct StoppedCounts {
    /// A bit for each group that has a stopped game.
    groups: u64,
    /// Their counters, one group after another.
    counts: Vec<u128>,
}

const _: () = assert!(GROUPS <= u64::BITS as usize);

impl StoppedCounts {
    /// Where a group's counters are. For a group that has none, it is empty and where they would go.
    fn place(&self, group: usize) -> Range<usize> {
        let width = self.counts.len() / self.groups.count_ones().max(1) as usize;
        let first = width * (self.groups & ((1 << group) - 1)).count_ones() as usize;
        first..first + width * (self.groups >> group & 1) as usize
    }

    pub fn add(&mut self, group: usize, counts: impl Iterator<Item = u128>) {
        let place = self.place(group);
        if place.is_empty() {
            self.counts.splice(place, counts);
            self.groups |= 1 << group;
        } else {
            self.counts[place].iter_mut().zip(counts).for_each(|(sum, more)| *sum += more);
        }
    }

    fn of_group(&self, group: usize) -> &[u128] {
        &self.counts[self.place(group)]
    }

    pub fn get(&self, group: usize, counter: usize) -> u128 {
        self.of_group(group).get(counter).copied().unwrap_or(0)
    }

    /// Whether these counts, read from a file, can be a part of those of the `groups`.
    pub fn are_within(&self, groups: &[Vec<u128>]) -> bool {
        groups
            .iter()
            .take(GROUPS)
            .enumerate()
            .all(|(group, all)| self.of_group(group).iter().zip(all).all(|(part, all)| part <= all))
    }
}

impl Merge for StoppedCounts {
    fn merge(&mut self, later: Self) {
        for group in (0..GROUPS).filter(|&group| !later.of_group(group).is_empty()) {
            self.add(group, later.of_group(group).iter().copied());
        }
    }
}
