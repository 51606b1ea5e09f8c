//! Which games each lane is to play.
//!
//! A lane plays games of one statistical group, so what is counted in a lane belongs to that group
//! and no game's counts need to be kept apart. The ledger must be posted before each deal.

use std::ops::Range;

use crate::lanes::{MAX_LANES, each_lane};
use crate::stats::GROUPS;

/// From one game of a group to its next.
const STRIDE: u64 = GROUPS as u64;

/// Posting the ledger takes about as long as playing this many words.
const WORDS_A_DEAL: u32 = 100;

/// The games that each lane has still to play.
pub struct Queues {
    /// The game that each lane is on, or was on last.
    pub numbers: [u64; MAX_LANES],
    /// How many games each lane has after that one.
    left: [u64; MAX_LANES],
    /// The lanes that have a game.
    pub busy: u64,
    lanes: u32,
    /// The first game of each group that no lane has had, and the first that is not to be played.
    groups: Range<u64>,
    end: u64,
    /// The words that idle lanes have sat out since the last deal.
    missed: u32,
}

impl Queues {
    pub fn new(games: Range<u64>, lanes: usize) -> Self {
        Self {
            numbers: [0; _],
            left: [0; _],
            busy: 0,
            lanes: lanes as u32,
            groups: games.start..games.end.min(games.start.saturating_add(STRIDE)),
            end: games.end,
            missed: 0,
        }
    }

    /// Moves a lane on to its next game, if it has one.
    #[inline(always)]
    pub fn advance(&mut self, lane: usize) -> bool {
        let Some(left) = self.left[lane].checked_sub(1) else {
            self.busy &= !(1 << lane);
            return false;
        };
        self.left[lane] = left;
        self.numbers[lane] += STRIDE;
        true
    }

    /// Notes that a word has been played. A few very long games can hold up their lanes for most of
    /// a batch, so it is time to deal again once idle lanes have cost as much as a deal does.
    #[inline(always)]
    pub fn is_time_to_deal(&mut self) -> bool {
        self.missed += self.lanes - self.busy.count_ones();
        if self.missed < WORDS_A_DEAL * self.lanes {
            return self.busy == 0;
        }
        self.missed = 0;
        self.busy == 0 || !self.groups.is_empty() || self.left != [0; _]
    }

    /// Gives each idle lane a new group, or else half of the longest queue. Returns those lanes.
    pub fn deal(&mut self) -> u64 {
        let before = self.busy;
        each_lane(!before & u64::MAX >> (u64::BITS - self.lanes), |lane| {
            if let Some((first, games)) = self.next_group().or_else(|| self.half_a_queue()) {
                (self.numbers[lane], self.left[lane]) = (first, games - 1);
                self.busy |= 1 << lane;
            }
        });
        self.missed = 0;
        self.busy & !before
    }

    /// Its first game, and how many it has.
    fn next_group(&mut self) -> Option<(u64, u64)> {
        self.groups.next().map(|first| (first, (self.end - first).div_ceil(STRIDE)))
    }

    fn half_a_queue(&mut self) -> Option<(u64, u64)> {
        let (left, number) = self.left.iter_mut().zip(self.numbers).max()?;
        let taken = left.div_ceil(2);
        *left -= taken;
        (taken > 0).then(|| (number + (*left + 1) * STRIDE, taken))
    }
}
