//! Keeps every lane fed with games.
//!
//! A lane plays the games of one statistical group, one after another, so what is counted in a
//! lane belongs to that group and no game's counts need to be kept apart.

use std::ops::Range;

use fearless_simd::prelude::*;

use super::ending::{stop_long_games, verdict};
use super::games::Games;
use super::ledger::Ledger;
use super::replay::Outgrown;
use super::step::{Report, step};
use super::tables::Tables;
use crate::Tally;
use crate::lanes::{BYTES_A_WORD, Bytes, MOST_LANES, Mask, Streams, each_lane};
use crate::stats::GROUPS;

#[inline(always)]
pub fn play<S: Simd>(
    simd: S,
    tables: &Tables,
    seed: u64,
    games: Range<u64>,
    tally: &mut Tally,
    outgrown: &mut dyn FnMut(Outgrown, &mut Tally),
) {
    for first in games.clone().take(GROUPS).step_by(Bytes::<S>::LEN) {
        let mut queue = Queue::new(seed, first..games.end, Bytes::<S>::LEN);
        let (mut games, mut ledger) = (Games::idle(simd), Ledger::new(simd));
        while queue.busy != 0 {
            let fresh = Mask::<S>::from_bitmask(simd, queue.fresh);
            games.set_up(tables, fresh, queue.start_fresh(simd, tables));
            play_a_word(simd, &mut games, tables, &mut queue.streams, &mut ledger);

            let stopped = queue.busy & !games.playing.to_bitmask();
            let verdict = verdict(simd, &games, tables);
            let finished = stopped & verdict.is_plain.to_bitmask();
            ledger.count_games(simd, Mask::<S>::from_bitmask(simd, finished), &games, &verdict);
            let (turns, landings) = (games.turns, games.landings);
            for lane in each_lane(stopped) {
                let number = queue.numbers[lane];
                match finished >> lane & 1 {
                    1 => tally.record_length(number, turns[lane].into()),
                    _ => outgrown(Outgrown { number, landings_counted: landings[lane] }, tally),
                }
                queue.advance(lane);
            }
            queue.fresh = stopped & queue.busy;
        }
        ledger.post(tables, first, tally);
    }
}

/// Eight steps, which use one random word of each lane.
#[inline(always)]
fn play_a_word<S: Simd>(
    simd: S,
    games: &mut Games<S>,
    tables: &Tables,
    streams: &mut Streams,
    ledger: &mut Ledger<S>,
) {
    let bytes = streams.next_bytes(simd);
    let mut reports = [Report { landed_on: bytes[0], paid_rent_on: bytes[0] }; BYTES_A_WORD];
    for (report, &byte) in reports.iter_mut().zip(&bytes) {
        *report = step(games, tables, byte);
    }
    stop_long_games(games);
    ledger.count_steps(simd, &reports);
}

/// Which game each lane is on.
struct Queue {
    streams: Streams,
    numbers: [u64; MOST_LANES],
    starters: [u8; MOST_LANES],
    end: u64,
    /// The lanes that have a game, and those of them whose game has yet to be set up.
    busy: u64,
    fresh: u64,
}

impl Queue {
    fn new(seed: u64, games: Range<u64>, lanes: usize) -> Self {
        let busy = u64::MAX >> (64 - (games.end - games.start).min(lanes as u64));
        let numbers = std::array::from_fn(|lane| games.start.saturating_add(lane as u64));
        Self {
            streams: Streams::new(seed),
            numbers,
            starters: [0; MOST_LANES],
            end: games.end,
            busy,
            fresh: busy,
        }
    }

    /// Seeds the fresh lanes, and gives every lane's starter.
    #[inline(always)]
    fn start_fresh<S: Simd>(&mut self, simd: S, tables: &Tables) -> Bytes<S> {
        for lane in each_lane(self.fresh) {
            let word = self.streams.start(lane, self.numbers[lane]);
            // A constant divisor spares a division.
            let drawn = if tables.players == 3 {
                (word % 3) as u8
            } else {
                word as u8 & (tables.players - 1)
            };
            self.starters[lane] = tables.fixed_starter.unwrap_or(drawn);
        }
        Bytes::<S>::from_slice(simd, &self.starters[..Bytes::<S>::LEN])
    }

    #[inline(always)]
    fn advance(&mut self, lane: usize) {
        self.numbers[lane] = self.numbers[lane].saturating_add(GROUPS as u64);
        self.busy ^= u64::from(self.numbers[lane] >= self.end) << lane;
    }
}
