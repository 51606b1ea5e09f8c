//! Keeps a timeline's scoreboard for each lane, from what each step changes.

use fearless_simd::Simd;

use super::draws::Draws;
use super::games::{Games, OUTGROWN, SeatBits};
use super::overflow::Overflow;
use super::properties::Properties;
use super::tables::{Tables, card};
use crate::any_game::Scoreboard;
use crate::lanes::{Bytes, Mask, each_lane};
use crate::{Numbered, Seat};

/// A scoreboard grows with its game, so a longer game goes to the reference engine, which keeps
/// only one.
const MAX_ROUNDS_IN_A_LANE: usize = 5_000;

/// What must be remembered of the games before a step.
pub struct BeforeStep<S: Simd> {
    me: Bytes<S>,
    not_mine: Properties<S>,
    draws_a_card: Mask<S>,
    card: Bytes<S>,
}

impl<S: Simd> BeforeStep<S> {
    #[inline(always)]
    pub fn new(games: &Games<S>, draws: &Draws<S>) -> Self {
        let kind = draws.card_kind.only(games.playing & games.drawing);
        let held = games.jail_cards.only(kind.equals(card::GET_OUT_OF_JAIL))
            | games.token_cards.only(kind.equals(card::TOKEN));
        Self {
            me: games.me,
            not_mine: games.not_owned_by(SeatBits::<S, true>::of(games.me)),
            draws_a_card: !kind.is_zero() & (held & draws.operand).is_zero(),
            card: draws.card,
        }
    }

    /// Scores the step that has led to `games`.
    #[inline(always)]
    pub fn score(
        &self,
        games: &mut Games<S>,
        tables: &Tables,
        overflow: &Overflow,
        boards: &mut [Scoreboard],
    ) {
        let me = |lane| Seat::at(self.me.lane(lane).into());
        each_lane(
            self.draws_a_card.to_bits(),
            #[inline(always)]
            |lane| boards[lane].draw(me(lane), 0, self.card.lane(lane).into()),
        );

        let gained = self.not_mine & !games.not_owned_by(SeatBits::<S, true>::of(self.me));
        let space = tables.space_of.at(gained.first());
        each_lane(
            (!gained.is_empty()).to_bits(),
            #[inline(always)]
            |lane| boards[lane].set_owner(space.lane(lane).into(), Some(me(lane))),
        );

        let mut too_long = 0;
        each_lane(
            (games.playing & games.me.is_zero() & !self.me.is_zero()).to_bits(),
            #[inline(always)]
            |lane| {
                let cash = |seat| tables.unit * overflow.cash(games, tables, lane, seat).1;
                let rounds = boards[lane].end_round_with_cash(cash);
                too_long |= u64::from(rounds > MAX_ROUNDS_IN_A_LANE) << lane;
            },
        );
        games.stop(Mask::from_bits(games.me.simd(), too_long), OUTGROWN);
    }
}
