//! The state of the games in all the lanes.

use fearless_simd::Simd;

use super::properties::Properties;
use super::tables::Tables;
use crate::games::board::MAX_PLAYERS;
use crate::games::board::counters::Ending;
use crate::lanes::{Bytes, Mask, Operand, Splat, Table16};

/// In `Games::ending`, beside a bit for each `Ending`: the reference engine must finish this game.
pub const OUTGROWN: u8 = 0x80;

/// An ending's bit in `Games::ending`.
pub const fn bit(ending: Ending) -> u8 {
    1 << ending as u8
}

/// A seat's number, as a mask for each of its binary digits. Without `EXTRAS` it has only two.
#[derive(Clone, Copy)]
pub struct SeatBits<S: Simd, const EXTRAS: bool>(pub [Mask<S>; 3]);

impl<S: Simd, const EXTRAS: bool> SeatBits<S, EXTRAS> {
    pub const DIGITS: usize = if EXTRAS { 3 } else { 2 };

    #[inline(always)]
    pub fn of(seat: Bytes<S>) -> Self {
        const X: u8 = u8::MAX;
        const ONES: Table16 = Table16::new([0, X, 0, X, 0, X, 0, X, 0, 0, 0, 0, 0, 0, 0, 0]);
        const TWOS: Table16 = Table16::new([0, 0, X, X, 0, 0, X, X, 0, 0, 0, 0, 0, 0, 0, 0]);
        Self([ONES.at(seat).as_mask(), TWOS.at(seat).as_mask(), seat.signed_above(3)])
    }

    #[inline(always)]
    pub fn seat(self) -> Bytes<S> {
        let [one, two, four] = self.0;
        let seat = (two.bytes() & 2).counting(one);
        if EXTRAS { seat | (four.bytes() & 4) } else { seat }
    }
}

/// A game in each lane.
pub struct Games<S: Simd> {
    pub playing: Mask<S>,
    /// The player is on Chance, so the next step is a card and not a roll.
    pub drawing: Mask<S>,
    /// The next roll is part of the same turn.
    pub rolling_again: Mask<S>,
    pub starter: Bytes<S>,
    /// The seat whose turn it is.
    pub me: Bytes<S>,
    /// These two are rotated so that the player in turn is always first. The entry after the last
    /// player is scratch space for the rotation. `at` holds a player's jail cards too.
    pub at: [Bytes<S>; MAX_PLAYERS + 1],
    pub cash: [Bytes<S>; MAX_PLAYERS + 1],
    /// A bit for each seat that has more cash than its purse holds.
    pub savers: Bytes<S>,
    pub pot: Bytes<S>,
    pub unowned: Properties<S>,
    /// Each binary digit of each owner's seat.
    pub owner_bits: [Properties<S>; 3],
    /// The cards that someone holds, a bit for each.
    pub jail_cards: Bytes<S>,
    pub token_cards: Bytes<S>,
    /// Both leave out the turns that have been moved to `overflow`.
    pub turns: Bytes<S>,
    pub last_turn: Bytes<S>,
    /// How many words in a row have begun no turn.
    pub idle_words: Bytes<S>,
    /// The number of landings so far, modulo 256.
    pub landings: Bytes<S>,
    /// Why play has stopped, and how far round the table from `me` the bankrupt player sits.
    pub ending: Bytes<S>,
    pub bankrupt: Bytes<S>,
}

impl<S: Simd> Games<S> {
    /// Lanes with no game in them.
    #[inline(always)]
    pub fn idle(simd: S) -> Self {
        let (zero, no) = (Bytes::splat(simd, 0), Mask::splat(simd, false));
        Self {
            playing: no,
            drawing: no,
            rolling_again: no,
            starter: zero,
            me: zero,
            at: [zero; _],
            cash: [zero; _],
            savers: zero,
            pot: zero,
            unowned: Properties([zero; 2]),
            owner_bits: [Properties([zero; 2]); _],
            jail_cards: zero,
            token_cards: zero,
            turns: zero,
            last_turn: zero,
            idle_words: zero,
            landings: zero,
            ending: zero,
            bankrupt: zero,
        }
    }

    /// Sets up a new game in the `fresh` lanes.
    #[inline(always)]
    pub fn set_up(&mut self, tables: &Tables, fresh: Mask<S>, starter: Bytes<S>) {
        self.playing |= fresh;
        self.drawing &= !fresh;
        self.rolling_again &= !fresh;
        self.starter = starter;
        let mut savers = 0;
        for (seat, purse) in tables.purses[..tables.players.into()].iter().enumerate() {
            self.at[seat] = self.at[seat].only(!fresh);
            self.cash[seat] = self.cash[seat].or_where(fresh, purse.cash);
            savers |= u8::from(purse.savings > 0) << seat;
        }
        if let Some(handicaps) = &tables.handicaps {
            for (cash, handicap) in self.cash.iter_mut().zip(&handicaps[..tables.players.into()]) {
                *cash = *cash + handicap.at(starter).only(fresh);
            }
        }
        self.savers = self.savers.or_where(fresh, savers);
        self.last_turn = self.last_turn.or_where(fresh, tables.max_turns.min(255) as u8);
        self.unowned = self.unowned
            | Properties::everywhere(starter.simd(), &tables.all_properties).only(fresh);
        let Self { me, pot, jail_cards, token_cards, turns, landings, ending, bankrupt, .. } = self;
        for bytes in [me, pot, jail_cards, token_cards, turns, landings, ending, bankrupt] {
            *bytes = bytes.only(!fresh);
        }
    }

    #[inline(always)]
    pub fn stop(&mut self, lanes: Mask<S>, ending: impl Operand<S>) {
        self.playing &= !lanes;
        self.ending |= ending.spread(self.me.simd()).only(lanes);
    }

    /// The properties that a seat does not own. It may include bits that are no property.
    #[inline(always)]
    pub fn not_owned_by<const EXTRAS: bool>(&self, seat: SeatBits<S, EXTRAS>) -> Properties<S> {
        let mut others = self.unowned;
        for digit in 0..SeatBits::<S, EXTRAS>::DIGITS {
            others = others | (self.owner_bits[digit] ^ Properties::all_or_none(seat.0[digit]));
        }
        others
    }

    /// The owner of a property that has one.
    #[inline(always)]
    pub fn owner<const EXTRAS: bool>(&self, property: Properties<S>) -> SeatBits<S, EXTRAS> {
        let [ones, twos, fours] = self.owner_bits;
        SeatBits([
            (property & !ones).is_empty(),
            (property & !twos).is_empty(),
            (property & !fours).is_empty(),
        ])
    }

    #[inline(always)]
    pub fn give<const EXTRAS: bool>(&mut self, property: Properties<S>, seat: SeatBits<S, EXTRAS>) {
        self.unowned = self.unowned & !property;
        for digit in 0..SeatBits::<S, EXTRAS>::DIGITS {
            let bits = self.owner_bits[digit];
            self.owner_bits[digit] =
                bits ^ (bits ^ Properties::all_or_none(seat.0[digit])) & property;
        }
    }

    /// How far round the table from `me` a seat is.
    #[inline(always)]
    pub fn place_of(&self, seat: Bytes<S>, players: &Splat) -> Bytes<S> {
        let after = seat - self.me;
        after.min(after + players)
    }
}
