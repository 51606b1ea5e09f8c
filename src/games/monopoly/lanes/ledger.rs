//! Counts what happens in each lane, and posts it to the tally between deals.
//!
//! Whatever is to be counted is first made a bit, since bits are cheap to count in vectors.

use std::ops::Range;

use fearless_simd::Simd;

use super::ending::Ranking;
use super::games::Games;
use super::step::StepCounts;
use super::tables::Tables;
use crate::games::board::SpaceId;
use crate::games::board::counters::{self, Ending};
use crate::lanes::{BIT, BYTES_A_WORD, BitCounter, Bytes, MAX_LANES, Mask, Table16, halves};
use crate::{Numbered, Outcome, Player, Seat, Set, Tally, WinShare};

// The index of the first vector of each count that is made at every step.
const PAID_RENT: usize = 0;
const PAID_SET_RENT: usize = 2;
const LANDED: usize = 4;

// The index of the first vector of each count that is made of a finished game. From `SEATS` on,
// each seat has two: the binary digits of its cash, and its wins by starter.
const OWNED: usize = 0;
const OWNED_BY_WINNER: usize = 2;
const ENDING: usize = 4;
const BANKRUPT: usize = 5;
const UNFINISHED: usize = 6;
const SEATS: usize = 7;

/// Each lane's counts that the tally does not have yet.
pub struct Ledger<S: Simd> {
    steps: BitCounter<S>,
    games: BitCounter<S>,
    /// The games of up to eight words, which are counted together.
    finished: Vec<[Bytes<S>; 8]>,
    words: usize,
    /// By length, the games of each lane, for lengths between the shortest and the longest so far.
    lengths: Box<[[u32; MAX_LANES]; 256]>,
    usual_lengths: Range<u32>,
}

impl<S: Simd> Ledger<S> {
    #[inline(always)]
    pub fn new(simd: S, tables: &Tables) -> Self {
        let vectors = SEATS + 2 * usize::from(tables.players);
        Self {
            steps: BitCounter::new(simd, LANDED + 4),
            games: BitCounter::new(simd, vectors),
            finished: vec![[Bytes::splat(simd, 0); _]; vectors],
            words: 0,
            lengths: Box::new([[0; _]; _]),
            usual_lengths: 0..0,
        }
    }

    #[inline(always)]
    pub fn count_steps(&mut self, tables: &Tables, reports: &[StepCounts<S>; BYTES_A_WORD]) {
        for (half, bit) in BIT.iter().enumerate() {
            self.count_each(
                PAID_RENT + half,
                reports,
                #[inline(always)]
                |it| bit.at(it.paid_rent_on),
            );
            self.count_each(
                PAID_SET_RENT + half,
                reports,
                #[inline(always)]
                |it| bit.at(it.paid_rent_on).only(it.whole_colour),
            );
            self.count_each(
                LANDED + half,
                reports,
                #[inline(always)]
                |it| bit.at(halves(it.landed_on)[0]),
            );
            if tables.spaces.byte() > 16 + 8 * half as u8 {
                self.count_each(
                    LANDED + 2 + half,
                    reports,
                    #[inline(always)]
                    |it| bit.at(halves(it.landed_on)[1]),
                );
            }
        }
        self.steps.end_eight();
    }

    #[inline(always)]
    fn count_each(
        &mut self,
        vector: usize,
        reports: &[StepCounts<S>; BYTES_A_WORD],
        bits: impl Fn(&StepCounts<S>) -> Bytes<S>,
    ) {
        self.steps.add_eight(
            vector,
            #[inline(always)]
            |step| bits(&reports[step]),
        );
    }

    #[inline(always)]
    pub fn count_games(&mut self, finished: Mask<S>, games: &Games<S>, ranking: &Ranking<S>) {
        const BIT_OF: &Table16 = &BIT[0];
        let word = self.words % 8;
        let won = finished & ranking.has_winner;
        let starter = BIT_OF.at(games.starter);
        let (shared, seats) = self.finished.split_at_mut(SEATS);
        for half in 0..2 {
            shared[OWNED + half][word] = (!games.unowned).0[half].only(finished);
            shared[OWNED_BY_WINNER + half][word] = ranking.winners_properties.0[half].only(won);
        }
        shared[ENDING][word] = games.ending.only(finished);
        shared[BANKRUPT][word] =
            BIT_OF.at(ranking.bankrupt_seat).only(finished & ranking.is_bankruptcy);
        shared[UNFINISHED][word] = starter.only(finished & !won);
        for (seat, ([digits, wins], cash)) in
            seats.as_chunks_mut().0.iter_mut().zip(&ranking.cash_by_seat).enumerate()
        {
            digits[word] = cash.only(finished);
            wins[word] = starter.only(won).only(ranking.winner.equals(seat as u8));
        }
        self.words += 1;
        if self.words.is_multiple_of(8) {
            self.count_finished(8);
        }
    }

    #[inline(always)]
    pub fn count_length(&mut self, lane: usize, number: u64, length: u32, tally: &mut Tally) {
        if self.usual_lengths.contains(&length) {
            return self.lengths[length as usize % 256][lane % MAX_LANES] += 1;
        }
        tally.record_length(number, length);
        let between = tally.lengths_between_extremes();
        self.usual_lengths = between.start..between.end.min(256);
    }

    #[inline(always)]
    fn count_finished(&mut self, words: usize) {
        for (vector, bits) in self.finished.iter_mut().enumerate() {
            let zero = Bytes::splat(bits[0].simd(), 0);
            bits[words..].fill(zero);
            self.games.add_eight(
                vector,
                #[inline(always)]
                |word| bits[word],
            );
        }
        self.games.end_eight();
    }

    /// Each lane has played the group of its game in `numbers`.
    #[inline(always)]
    pub fn post(mut self, tables: &Tables, numbers: &[u64], tally: &mut Tally) {
        self.count_finished(self.words % 8);
        let mut counts =
            Counts { steps: Vec::new(), games: Vec::new(), groups: &numbers[..Bytes::<S>::LANES] };
        for (counter, vectors, counts) in [
            (&self.steps, LANDED + 4, &mut counts.steps),
            (&self.games, self.finished.len(), &mut counts.games),
        ] {
            for bit in 0..8 * vectors {
                counts.push(counter.counts(bit));
            }
        }
        counts.post(tables, tally);
        for length in self.usual_lengths {
            for (&group, &games) in counts.groups.iter().zip(&self.lengths[length as usize]) {
                tally.record_usual_length(group, length, games.into());
            }
        }
    }
}

/// For each bit, the count of each lane.
struct Counts<'a> {
    steps: Vec<[u32; MAX_LANES]>,
    games: Vec<[u32; MAX_LANES]>,
    groups: &'a [u64],
}

impl Counts<'_> {
    fn post(&self, tables: &Tables, tally: &mut Tally) {
        let players = tables.players.into();
        for (lane, &group) in self.groups.iter().enumerate() {
            let steps = |vector: usize, bit: usize| u64::from(self.steps[8 * vector + bit][lane]);
            let games = |vector: usize, bit: usize| u64::from(self.games[8 * vector + bit][lane]);
            let mut sums = tally.counters(group);
            for space in SpaceId::all(tables.spaces.byte().into()) {
                sums.add(counters::landings(space), steps(LANDED, space.index()));
            }
            for (index, &(space, property)) in tables.properties.iter().enumerate() {
                let (all, of_sets) = (steps(PAID_RENT, index), steps(PAID_SET_RENT, index));
                sums.add(counters::rent(space), (all - of_sets) * property.rent.count());
                sums.add(counters::rent(space), of_sets * property.set_rent.count());
                sums.add(counters::owned(space), games(OWNED, index));
                let wins = games(OWNED_BY_WINNER, index) * WinShare::UNITS;
                sums.add(counters::owner_wins(space), wins);
            }
            for ending in Ending::ALL {
                sums.add(counters::ended(ending), games(ENDING, ending as usize));
            }
            for seat in Seat::all(players) {
                let cash: u64 =
                    (0..8).map(|digit| games(SEATS + 2 * seat.index(), digit) << digit).sum();
                sums.add_sum(counters::final_cash(seat), u128::from(cash) * tables.unit as u128);
                sums.add(counters::bankruptcies(seat), games(BANKRUPT, seat.index()));
            }
            for starter in Player::all(players) {
                let unfinished = games(UNFINISHED, starter.index());
                tally.record_winners(group, &Outcome::new(starter, Set::EMPTY, 0), unfinished);
                for seat in Seat::all(players) {
                    let wins = games(SEATS + 2 * seat.index() + 1, starter.index());
                    tally.record_winners(group, &Outcome::new(starter, Set::of(seat), 0), wins);
                }
            }
        }
    }
}
