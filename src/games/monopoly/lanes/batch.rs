//! Starts a new game in each lane as soon as its last one ends.

use std::ops::Range;

use fearless_simd::Simd;

use super::draws::Draws;
use super::ending::{Ranking, stop_outgrown};
use super::games::{Games, OUTGROWN};
use super::ledger::Ledger;
use super::overflow::Overflow;
use super::pile::Piles;
use super::queues::Queues;
use super::scalar_fallback::{BatchOutput, OutgrownGame, UnrankedGame};
use super::scoring::BeforeStep;
use super::step::{StepCounts, step};
use super::tables::Tables;
use crate::any_game::Scoreboard;
use crate::games::board::counters::Ending;
use crate::games::board::{MAX_PLAYERS, Money};
use crate::games::monopoly::state::Holdings;
use crate::lanes::{BYTES_A_WORD, Bytes, MAX_LANES, Mask, Streams, each_lane};
use crate::stop::is_stopped;
use crate::{Numbered, Outcome, Player, Seat, Set};

#[inline(always)]
pub fn play<S: Simd, const EXTRAS: bool>(
    simd: S,
    tables: &Tables,
    games: Range<u64>,
    output: &mut BatchOutput<'_>,
) {
    let mut lanes = Lanes::<S, EXTRAS>::new(simd, tables, output.seed, games, output.skipped);
    let mut stopped = 0;
    loop {
        let dealt = lanes.deal();
        stopped |= dealt;
        if dealt | lanes.queues.busy == 0 || is_stopped() {
            return;
        }
        let mut ledger = Ledger::new(simd, tables);
        while !lanes.queues.is_time_to_deal() && !is_stopped() {
            lanes.start(stopped & lanes.queues.busy);
            lanes.play_a_word(&mut output.boards);
            lanes.ranking.judge::<EXTRAS>(&lanes.games, tables);
            ledger.count_steps(tables, &lanes.reports);
            stopped = lanes.queues.busy & !lanes.games.playing.to_bits();
            lanes.finish(stopped, &mut ledger, output);
        }
        ledger.post(tables, &lanes.queues.numbers, &mut output.tally);
    }
}

/// All that is kept of a batch while it is played.
struct Lanes<'t, S: Simd, const EXTRAS: bool> {
    tables: &'t Tables,
    games: Games<S>,
    streams: Streams,
    piles: Piles<S>,
    overflow: Overflow,
    reports: [StepCounts<S>; BYTES_A_WORD],
    ranking: Ranking<S>,
    queues: Queues,
    skipped: &'t [u64],
    starters: [u8; MAX_LANES],
}

impl<'t, S: Simd, const EXTRAS: bool> Lanes<'t, S, EXTRAS> {
    #[inline(always)]
    fn new(simd: S, tables: &'t Tables, seed: u64, games: Range<u64>, skipped: &'t [u64]) -> Self {
        let zero = Bytes::splat(simd, 0);
        let no_report =
            StepCounts { landed_on: zero, paid_rent_on: zero, whole_colour: zero.as_mask() };
        Self {
            tables,
            games: Games::idle(simd),
            streams: Streams::new(seed),
            piles: Piles::new(simd, tables),
            overflow: Overflow::new(),
            reports: [no_report; _],
            ranking: Ranking::empty(simd),
            queues: Queues::new(games, Bytes::<S>::LANES),
            skipped,
            starters: [0; _],
        }
    }

    /// Gives games to idle lanes, and returns those lanes.
    #[inline(always)]
    fn deal(&mut self) -> u64 {
        let dealt = self.queues.deal();
        each_lane(
            dealt,
            #[inline(always)]
            |lane| self.seed(lane),
        );
        dealt
    }

    #[inline(always)]
    fn seed(&mut self, lane: usize) {
        while EXTRAS && self.skipped.binary_search(&self.queues.numbers[lane]).is_ok() {
            if !self.queues.advance(lane) {
                return;
            }
        }
        let word = self.streams.start::<S>(lane, self.queues.numbers[lane]);
        // A constant divisor spares a division.
        let drawn = match self.tables.players {
            3 => word % 3,
            5 if EXTRAS => word % 5,
            6 if EXTRAS => word % 6,
            7 if EXTRAS => word % 7,
            power_of_two => word & u64::from(power_of_two - 1),
        };
        self.starters[lane] = self.tables.fixed_starter.unwrap_or(drawn as u8);

        if EXTRAS && self.tables.cycling_deck {
            self.piles.shuffle(lane, &mut self.streams);
        }
    }

    #[inline(always)]
    fn advance(&mut self, lane: usize) {
        if self.queues.advance(lane) {
            self.seed(lane);
        }
    }

    #[inline(always)]
    fn start(&mut self, fresh: u64) {
        let simd = self.games.me.simd();
        self.overflow.forget(fresh);
        let starters = Bytes::load(simd, &self.starters);
        self.games.set_up(self.tables, Mask::from_bits(simd, fresh), starters);
    }

    /// Eight steps, which use one random word of each lane.
    #[inline(always)]
    fn play_a_word(&mut self, boards: &mut [Scoreboard]) {
        let Self { tables, games, streams, piles, .. } = self;
        let cycles = EXTRAS && tables.cycling_deck;
        let bytes = match cycles {
            true => piles.roll(tables, streams),
            false => streams.next_bytes(games.me.simd()),
        };
        let turns_before = games.turns;
        for (number, (report, &byte)) in self.reports.iter_mut().zip(&bytes).enumerate() {
            let draws = match cycles {
                true => piles.draw(games, tables, BYTES_A_WORD - 1 - number),
                false => Draws::of_byte(tables, byte),
            };
            let before = (EXTRAS && !boards.is_empty()).then(
                #[inline(always)]
                || BeforeStep::new(games, &draws),
            );
            *report = step::<S, EXTRAS>(games, tables, &draws, streams);
            if let Some(before) = before {
                before.score(games, tables, &self.overflow, boards);
            }
            if cycles {
                piles.put_back(games);
            }
        }
        stop_outgrown::<S, EXTRAS>(games, tables, turns_before);
        self.overflow.make_room(games, tables);
    }

    /// Counts the games of the `stopped` lanes, and seeds their next ones.
    #[inline(always)]
    fn finish(&mut self, stopped: u64, ledger: &mut Ledger<S>, output: &mut BatchOutput<'_>) {
        let plain = stopped & self.ranking.is_plain.to_bits();
        let simd = self.games.me.simd();
        ledger.count_games(Mask::from_bits(simd, plain), &self.games, &self.ranking);
        each_lane(
            stopped & !plain,
            #[inline(always)]
            |lane| {
                self.leave(lane, output);
                self.advance(lane);
            },
        );
        each_lane(
            plain & !self.ranking.is_bankruptcy.to_bits(),
            #[inline(always)]
            |lane| output.stopped.push(self.queues.numbers[lane]),
        );
        if output.rows.is_some() || EXTRAS && !output.boards.is_empty() {
            each_lane(
                plain,
                #[inline(always)]
                |lane| self.write_out(lane, output),
            );
        }
        each_lane(
            plain,
            #[inline(always)]
            |lane| {
                let (number, turns) = (self.queues.numbers[lane], self.turns(lane));
                ledger.count_length(lane, number, turns, &mut output.tally);
                self.advance(lane);
            },
        );
    }

    #[inline(always)]
    fn turns(&self, lane: usize) -> u32 {
        self.overflow.turns(&self.games, lane)
    }

    /// How a lane's game ended, and who went bankrupt.
    #[inline(always)]
    fn ending(&self, lane: usize) -> (Ending, Option<Seat>) {
        let ending = Ending::ALL[self.games.ending.lane(lane).trailing_zeros() as usize];
        let bankrupt = Seat::at(self.ranking.bankrupt_seat.lane(lane).into());
        (ending, (ending != Ending::TurnLimit).then_some(bankrupt))
    }

    /// Writes the per-game row and the timeline of a game that was ranked in its lane.
    #[inline(always)]
    fn write_out(&self, lane: usize, output: &mut BatchOutput<'_>) {
        let (ending, bankrupt) = self.ending(lane);
        let has_winner = bankrupt.is_some() || self.tables.richest_wins_at_limit;
        let winners = if has_winner {
            Set::of(Seat::at(self.ranking.winner.lane(lane).into()))
        } else {
            Set::EMPTY
        };
        let outcome =
            Outcome::new(Player::at(self.starters[lane].into()), winners, self.turns(lane));
        let cash = |seat: Seat| {
            Money(self.tables.unit * i64::from(self.ranking.cash_by_seat[seat.index()].lane(lane)))
        };
        let number = self.queues.numbers[lane];
        output.write_row(number, outcome, ending, bankrupt, cash);
        if EXTRAS {
            output.count_timeline(lane, number, &outcome);
        }
    }

    /// Passes a game that the lane could not rank or finish to the scalar fallback.
    #[inline(always)]
    fn leave(&self, lane: usize, output: &mut BatchOutput<'_>) {
        let Self { games, tables, .. } = self;
        let number = self.queues.numbers[lane];
        let turns = self.turns(lane);
        // A player with savings who could not pay for another's card was not really bankrupt.
        let is_saved = games.bankrupt.lane(lane) != 0
            && games.savers.lane(lane) >> self.ranking.bankrupt_seat.lane(lane) & 1 == 1;
        if games.ending.lane(lane) & OUTGROWN != 0 || is_saved {
            let landings = games.landings.lane(lane);
            return output.finish(lane, OutgrownGame { number, turns, landings });
        }
        let mut seats = [Holdings::default(); MAX_PLAYERS];
        for place in 0..tables.players.into() {
            let (seat, cash) = self.overflow.cash(games, tables, lane, place);
            seats[seat].cash = Money(cash * tables.unit);
        }
        let digits = [0, 1, 2].map(|digit| games.owner_bits[digit].lane(lane));
        let unowned = games.unowned.lane(lane);
        for (bit, &(space, _)) in tables.properties.iter().enumerate() {
            let owner =
                digits.iter().rfold(0, |owner, digit| 2 * owner + usize::from(digit >> bit & 1));
            let owned = if unowned >> bit & 1 == 0 { Set::of(space) } else { Set::EMPTY };
            seats[owner].properties = seats[owner].properties | owned;
        }
        let (ending, bankrupt) = self.ending(lane);
        let starter = Player::at(self.starters[lane].into());
        output.rank(lane, &UnrankedGame { number, starter, turns, ending, bankrupt, seats });
    }
}
