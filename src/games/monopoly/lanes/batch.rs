//! Keeps every lane fed with games.
//!
//! A lane plays the games of one statistical group, one after another, so what is counted in a
//! lane belongs to that group and no game's counts need to be kept apart.

use std::ops::Range;

use fearless_simd::Simd;

use super::draws::Draws;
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
pub fn play<S: Simd, const EXTRAS: bool>(
    simd: S,
    tables: &Tables,
    seed: u64,
    games: Range<u64>,
    tally: &mut Tally,
    outgrown: &mut dyn FnMut(Outgrown, &mut Tally),
) {
    let mut word = Word::new(simd, tables);
    for first in games.clone().take(GROUPS).step_by(Bytes::<S>::LANES) {
        let mut queue = Queue::new(seed, first..games.end, Bytes::<S>::LANES);
        let (mut games, mut ledger) = (Games::idle(simd), Ledger::new(simd));
        while queue.busy != 0 {
            let fresh = Mask::from_bits(simd, queue.fresh);
            games.set_up(tables, fresh, queue.start_fresh(simd, tables));
            word.play::<EXTRAS>(&mut games, tables, &queue.streams.next_bytes(simd));
            ledger.count_steps(simd, &word.reports);
            stop_long_games(&mut games);

            let stopped = queue.busy & !games.playing.to_bits();
            let verdict = verdict(simd, &games, tables);
            let finished = stopped & verdict.is_plain.to_bits();
            ledger.count_games(simd, Mask::from_bits(simd, finished), &games, &verdict);
            let (turns, landings) = (games.turns.to_array(), games.landings.to_array());
            each_lane(
                stopped,
                #[inline(always)]
                |lane| {
                    let number = queue.numbers[lane];
                    match finished >> lane & 1 {
                        1 => tally.record_length(number, turns[lane].into()),
                        _ => outgrown(Outgrown { number, landings_counted: landings[lane] }, tally),
                    }
                    queue.advance(lane);
                },
            );
            queue.fresh = stopped & queue.busy;
        }
        ledger.post(tables, first, tally);
    }
}

/// Eight steps, which use one random word of each lane. Each stage has a loop of its own, so that
/// it has the vector registers to itself.
struct Word<S: Simd> {
    draws: [Draws<S>; BYTES_A_WORD],
    reports: [Report<S>; BYTES_A_WORD],
}

impl<S: Simd> Word<S> {
    #[inline(always)]
    fn new(simd: S, tables: &Tables) -> Self {
        let zero = Bytes::splat(simd, 0);
        Self {
            draws: [Draws::new(tables, zero); _],
            reports: [Report { landed_on: zero, paid_rent_on: zero }; _],
        }
    }

    #[inline(always)]
    fn play<const EXTRAS: bool>(
        &mut self,
        games: &mut Games<S>,
        tables: &Tables,
        bytes: &[Bytes<S>; BYTES_A_WORD],
    ) {
        for (draws, &byte) in self.draws.iter_mut().zip(bytes) {
            *draws = Draws::new(tables, byte);
        }
        for (report, draws) in self.reports.iter_mut().zip(&self.draws) {
            *report = step::<S, EXTRAS>(games, tables, draws);
        }
    }
}

/// Which game each lane is on.
struct Queue {
    streams: Streams,
    numbers: [u64; MOST_LANES],
    starters: [u8; MOST_LANES],
    /// From one of a lane's games to its next: a multiple of the number of groups.
    stride: u64,
    end: u64,
    /// The lanes that have a game, and those of them whose game has yet to be set up.
    busy: u128,
    fresh: u128,
}

impl Queue {
    fn new(seed: u64, games: Range<u64>, lanes: usize) -> Self {
        let busy = u128::MAX >> (128 - (games.end - games.start).min(lanes as u64));
        let numbers = std::array::from_fn(|lane| games.start.saturating_add(lane as u64));
        Self {
            streams: Streams::new(seed),
            numbers,
            starters: [0; MOST_LANES],
            stride: lanes.max(GROUPS) as u64,
            end: games.end,
            busy,
            fresh: busy,
        }
    }

    /// Seeds the fresh lanes, and gives every lane's starter.
    #[inline(always)]
    fn start_fresh<S: Simd>(&mut self, simd: S, tables: &Tables) -> Bytes<S> {
        each_lane(
            self.fresh,
            #[inline(always)]
            |lane| {
                let word = self.streams.start(lane, self.numbers[lane]);
                // A constant divisor spares a division.
                let drawn = if tables.players == 3 {
                    (word % 3) as u8
                } else {
                    word as u8 & (tables.players - 1)
                };
                self.starters[lane] = tables.fixed_starter.unwrap_or(drawn);
            },
        );
        Bytes::load(simd, &self.starters)
    }

    #[inline(always)]
    fn advance(&mut self, lane: usize) {
        self.numbers[lane] = self.numbers[lane].saturating_add(self.stride);
        self.busy ^= u128::from(self.numbers[lane] >= self.end) << lane;
    }
}
