//! What does not fit in a byte: the turns of a long game, and the cash of a rich player.
//!
//! Between words, such a lane is visited on its own, and the excess is kept here.

use fearless_simd::Simd;

use super::games::Games;
use super::purse::{HIGH, LOW, Purse};
use super::tables::Tables;
use crate::games::board::MAX_PLAYERS;
use crate::lanes::{MAX_LANES, each_lane};

const TURNS_A_CARRY: u8 = 240;

/// Each lane's turns and savings beyond what its bytes hold.
pub struct Overflow {
    /// The lanes whose game has been visited. The other fields are valid only for those lanes.
    visited: u64,
    turns: [u32; MAX_LANES],
    /// By seat.
    savings: [[i64; MAX_PLAYERS]; MAX_LANES],
}

impl Overflow {
    pub fn new() -> Self {
        Self { visited: 0, turns: [0; _], savings: [[0; _]; _] }
    }

    /// Resets the lanes that start a new game.
    #[inline(always)]
    pub fn forget(&mut self, lanes: u64) {
        self.visited &= !lanes;
    }

    #[inline(always)]
    fn is_visited(&self, lane: usize) -> bool {
        self.visited >> lane & 1 == 1
    }

    #[inline(always)]
    pub fn turns<S: Simd>(&self, games: &Games<S>, lane: usize) -> u32 {
        u32::from(games.turns.lane(lane)) + if self.is_visited(lane) { self.turns[lane] } else { 0 }
    }

    /// The seat that is `place` seats after `me`, and all its cash.
    #[inline(always)]
    pub fn cash<S: Simd>(
        &self,
        games: &Games<S>,
        tables: &Tables,
        lane: usize,
        place: usize,
    ) -> (usize, i64) {
        let round = usize::from(games.me.lane(lane)) + place;
        let seat = round.min(round.wrapping_sub(tables.players.into()));
        let savings = if self.is_visited(lane) {
            self.savings[lane][seat]
        } else {
            tables.purses[seat].savings
        };
        (seat, i64::from(games.cash[place].lane(lane)) + savings)
    }

    #[inline(always)]
    pub fn make_room<S: Simd>(&mut self, games: &mut Games<S>, tables: &Tables) {
        let players = usize::from(tables.players).min(MAX_PLAYERS);
        let mut is_due = !games.turns.at_most(TURNS_A_CARRY);
        for cash in &games.cash[..players] {
            is_due |= !cash.at_most(HIGH);
        }
        if (!games.savers.is_zero()).to_bits() != 0 {
            for (place, cash) in games.cash[..players].iter().enumerate() {
                let is_a_saver =
                    !(games.savers & tables.seat_bit.at(games.me + place as u8)).is_zero();
                is_due |= is_a_saver & cash.at_most(LOW);
            }
        }
        each_lane(
            (is_due & games.playing).to_bits(),
            #[inline(always)]
            |lane| self.visit(games, tables, lane),
        );
    }

    #[inline(always)]
    fn visit<S: Simd>(&mut self, games: &mut Games<S>, tables: &Tables, lane: usize) {
        if !self.is_visited(lane) {
            self.turns[lane] = 0;
        }
        if let Some(turns @ 1..) = games.turns.lane(lane).checked_sub(TURNS_A_CARRY) {
            self.turns[lane] += u32::from(TURNS_A_CARRY);
            games.turns.set_lane(lane, turns);
            games.last_turn.set_lane(lane, (tables.max_turns - self.turns[lane]).min(255) as u8);
        }
        let mut savers = 0;
        let mut by_seat = [0; MAX_PLAYERS];
        for place in 0..tables.players.into() {
            let (seat, all) = self.cash(games, tables, lane, place);
            let Purse { cash, savings } = Purse::of(all, tables.max_step_cost);
            games.cash[place].set_lane(lane, cash);
            by_seat[seat] = savings;
            savers |= u8::from(savings > 0) << seat;
        }
        games.savers.set_lane(lane, savers);
        self.savings[lane] = by_seat;
        self.visited |= 1 << lane;
    }
}
