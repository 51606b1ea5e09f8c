//! Counts what happens in each lane, and posts it to the tally when the lanes are done.
//!
//! Whatever is to be counted is first made a bit, since bits are cheap to count in vectors.

use fearless_simd::Simd;

use super::ending::Verdict;
use super::games::{BIT, Games, Properties};
use super::step::{Report, WHOLE_COLOUR};
use super::tables::{SEATS, Tables};
use crate::games::board::SpaceId;
use crate::games::board::counters::{self, Ending};
use crate::lanes::{BYTES_A_WORD, BitCounter, Bytes, MOST_LANES, Mask};
use crate::{Numbered, Player, Seat, Set, Tally, WinShare};

// The first bit of each thing counted of a step.
const LANDED: usize = 0;
const PAID_RENT: usize = 32;

// The first bit of each thing counted of a finished game.
const OWNED: usize = 0;
const OWNED_BY_WINNER: usize = 16;
const WON: usize = 32;
const BANKRUPT: usize = 48;
const UNFINISHED: usize = 52;
const ENDING: usize = 56;
const CASH: usize = 64;

pub struct Ledger<S: Simd> {
    steps: BitCounter<S, 8>,
    games: BitCounter<S, 12>,
}

impl<S: Simd> Ledger<S> {
    #[inline(always)]
    pub fn new(simd: S) -> Self {
        Self { steps: BitCounter::new(simd), games: BitCounter::new(simd) }
    }

    #[inline(always)]
    pub fn count_steps(&mut self, simd: S, reports: &[Report<S>; BYTES_A_WORD]) {
        self.steps.add_eight(
            #[inline(always)]
            |step, byte| {
                let report = &reports[step];
                let value =
                    if byte < PAID_RENT / 8 { report.landed_on } else { report.paid_rent_on };
                BIT[0].at(simd, value & 7).only((value & !7).equals(byte as u8 % 4 * 8))
            },
        );
    }

    #[inline(always)]
    pub fn count_games(
        &mut self,
        simd: S,
        finished: Mask<S>,
        games: &Games<S>,
        verdict: &Verdict<S>,
    ) {
        let won = finished & verdict.has_winner;
        let [owned_low, owned_high] = (!games.unowned).only(finished).0;
        let [winners_low, winners_high] = verdict.winners_properties.only(won).0;
        let [won_low, won_high] =
            Properties::from_16(simd, &BIT, (games.starter << 2) | verdict.winner).only(won).0;
        let bankrupt = BIT[0].at(simd, games.me).only(finished & verdict.is_bankruptcy);
        let unfinished = BIT[0].at(simd, games.starter + 4).only(finished & !won);
        let [a, b, c, d] = games.cash;
        #[rustfmt::skip]
        self.games.add([
            owned_low, owned_high, winners_low, winners_high, won_low, won_high,
            bankrupt | unfinished, games.ending.only(finished),
            a.only(finished), b.only(finished), c.only(finished), d.only(finished),
        ]);
    }

    /// Lane 0 has played the group of game `first_group`, lane 1 the next, and so on.
    #[inline(always)]
    pub fn post(&self, tables: &Tables, first_group: u64, tally: &mut Tally) {
        let mut books =
            Books { tally, groups: first_group..first_group + Bytes::<S>::LANES as u64 };
        for space in SpaceId::all(tables.spaces.into()) {
            books.add(counters::landings(space), &self.steps.counts(LANDED + space.index()), 1);
        }
        for (index, &(space, property)) in tables.properties.iter().enumerate() {
            let with_whole_colour = PAID_RENT + usize::from(WHOLE_COLOUR) + index;
            books.add(
                counters::rent(space),
                &self.steps.counts(PAID_RENT + index),
                property.rent.count(),
            );
            books.add(
                counters::rent(space),
                &self.steps.counts(with_whole_colour),
                property.set_rent.count(),
            );
            books.add(counters::owned(space), &self.games.counts(OWNED + index), 1);
            books.add(
                counters::owner_wins(space),
                &self.games.counts(OWNED_BY_WINNER + index),
                WinShare::UNITS,
            );
        }
        for ending in Ending::ALL {
            books.add(counters::ended(ending), &self.games.counts(ENDING + ending as usize), 1);
        }
        let players = tables.players.into();
        for seat in Seat::all(players) {
            books.add(counters::bankruptcies(seat), &self.games.counts(BANKRUPT + seat.index()), 1);
            for digit in 0..8 {
                books.add(
                    counters::final_cash(seat),
                    &self.games.counts(CASH + 8 * seat.index() + digit),
                    1 << digit,
                );
            }
        }
        for starter in Player::all(players) {
            books.add_winners(
                starter,
                Set::EMPTY,
                &self.games.counts(UNFINISHED + starter.index()),
            );
            for seat in Seat::all(players) {
                books.add_winners(
                    starter,
                    Set::of(seat),
                    &self.games.counts(WON + SEATS * starter.index() + seat.index()),
                );
            }
        }
    }
}

/// The groups of a tally that the lanes have played.
struct Books<'a> {
    tally: &'a mut Tally,
    groups: std::ops::Range<u64>,
}

impl Books<'_> {
    fn add(&mut self, counter: usize, counts: &[u32; MOST_LANES], each: u64) {
        for (group, &count) in self.groups.clone().zip(counts) {
            self.tally.counters(group).add(counter, u64::from(count) * each);
        }
    }

    fn add_winners(&mut self, starter: Player, winners: Set<Seat>, counts: &[u32; MOST_LANES]) {
        for (group, &count) in self.groups.clone().zip(counts) {
            self.tally.record_winners(group, starter, winners, count.into());
        }
    }
}
