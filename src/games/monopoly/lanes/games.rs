//! Everything on the tables of all the lanes.

use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::Simd;

use super::tables::{SEATS, Tables};
use crate::lanes::{Bytes, Mask, Operand, Table16, Table32};

/// Added to the place of a player who is in jail.
pub const IN_JAIL: u8 = 32;

/// In `Games::ending`, beside a bit for each `Ending`: the reference engine must finish this game.
pub const OUTGROWN: u8 = 0x80;

pub const BIT: [Table16; 2] = [
    Table16::new([1, 2, 4, 8, 16, 32, 64, 128, 0, 0, 0, 0, 0, 0, 0, 0]),
    Table16::new([0, 0, 0, 0, 0, 0, 0, 0, 1, 2, 4, 8, 16, 32, 64, 128]),
];

/// A game in each lane.
#[derive(Clone, Copy)]
pub struct Games<S: Simd> {
    pub playing: Mask<S>,
    /// The player is on Chance, so the next random byte is a card and not a roll.
    pub drawing: Mask<S>,
    pub starter: Bytes<S>,
    /// The seat whose turn it is, or that has gone bankrupt.
    pub me: Bytes<S>,
    pub at: [Bytes<S>; SEATS],
    pub cash: [Bytes<S>; SEATS],
    pub pot: Bytes<S>,
    pub unowned: Properties<S>,
    /// The low and the high bit of each owner's seat.
    pub owner_bits: [Properties<S>; 2],
    /// A nibble for each copy, with the bit of the seat that holds it.
    pub jail_cards: Bytes<S>,
    /// A nibble for each copy, with a bit for each player who holds theirs.
    pub token_cards: Bytes<S>,
    pub turns: Bytes<S>,
    pub landings: Bytes<S>,
    /// Why play has stopped.
    pub ending: Bytes<S>,
}

impl<S: Simd> Games<S> {
    /// Lanes with no game in them.
    #[inline(always)]
    pub fn idle(simd: S) -> Self {
        let (zero, no) = (Bytes::splat(simd, 0), Mask::splat(simd, false));
        Self {
            playing: no,
            drawing: no,
            starter: zero,
            me: zero,
            at: [zero; SEATS],
            cash: [zero; SEATS],
            pot: zero,
            unowned: Properties([zero; 2]),
            owner_bits: [Properties([zero; 2]); 2],
            jail_cards: zero,
            token_cards: zero,
            turns: zero,
            landings: zero,
            ending: zero,
        }
    }

    /// Sets up a new game in the `fresh` lanes.
    #[inline(always)]
    pub fn set_up(&mut self, tables: &Tables, fresh: Mask<S>, starter: Bytes<S>) {
        self.playing |= fresh;
        self.drawing &= !fresh;
        self.starter = starter;
        for seat in 0..SEATS {
            self.at[seat] = self.at[seat].only(!fresh);
            self.cash[seat] = self.cash[seat].or_where(fresh, tables.cash[seat]);
        }
        self.unowned = self
            .unowned
            .or_where(fresh, Properties::everywhere(starter.simd(), tables.all_properties));
        let Self { me, pot, jail_cards, token_cards, turns, landings, ending, .. } = self;
        for bytes in [me, pot, jail_cards, token_cards, turns, landings, ending] {
            *bytes = bytes.only(!fresh);
        }
    }

    #[inline(always)]
    pub fn stop(&mut self, lanes: Mask<S>, ending: impl Operand<S>) {
        self.playing &= !lanes;
        self.ending |= ending.spread(self.me.simd()).only(lanes);
    }

    /// The properties of a seat, given by its two bits. It may include bits that are no property.
    #[inline(always)]
    pub fn owned_by(&self, seat_bits: [Mask<S>; 2]) -> Properties<S> {
        let [low, high] = self.owner_bits;
        !(self.unowned
            | (low ^ Properties::all_or_none(seat_bits[0]))
            | (high ^ Properties::all_or_none(seat_bits[1])))
    }
}

/// A set of properties in each lane: a bit for each, in board order, in two bytes.
#[derive(Clone, Copy)]
pub struct Properties<S: Simd>(pub [Bytes<S>; 2]);

impl<S: Simd> Properties<S> {
    #[inline(always)]
    pub fn everywhere(simd: S, set: [u8; 2]) -> Self {
        Self([Bytes::splat(simd, set[0]), Bytes::splat(simd, set[1])])
    }

    #[inline(always)]
    pub fn all_or_none(all: Mask<S>) -> Self {
        Self([all.bytes(); 2])
    }

    #[inline(always)]
    pub fn from_16(simd: S, tables: &[Table16; 2], index: Bytes<S>) -> Self {
        Self([tables[0].at(simd, index), tables[1].at(simd, index)])
    }

    #[inline(always)]
    pub fn from_32(simd: S, tables: &[Table32; 2], index: Bytes<S>) -> Self {
        Self([tables[0].at(simd, index), tables[1].at(simd, index)])
    }

    #[inline(always)]
    pub fn is_empty(self) -> Mask<S> {
        (self.0[0] | self.0[1]).is_zero()
    }

    #[inline(always)]
    pub fn only(self, lanes: Mask<S>) -> Self {
        Self([self.0[0].only(lanes), self.0[1].only(lanes)])
    }

    #[inline(always)]
    pub fn or_where(self, lanes: Mask<S>, new: Self) -> Self {
        Self([self.0[0].or_where(lanes, new.0[0]), self.0[1].or_where(lanes, new.0[1])])
    }

    /// The number of the first; anything below 16 if there is none.
    #[inline(always)]
    pub fn first(self, simd: S) -> Bytes<S> {
        const OF_LOW: Table16 = Table16::new([7, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0]);
        const OF_HIGH: Table16 = Table16::new([7, 4, 5, 4, 6, 4, 5, 4, 7, 4, 5, 4, 6, 4, 5, 4]);
        let in_second = self.0[0].is_zero();
        let byte = self.0[0] | self.0[1].only(in_second);
        let bit = OF_LOW.at(simd, byte & 15).min(OF_HIGH.at(simd, byte >> 4));
        bit | (in_second.bytes() & 8)
    }
}

macro_rules! bytewise {
    ($($operator:ident $method:ident),*) => {$(
        impl<S: Simd> $operator for Properties<S> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Self([self.0[0].$method(other.0[0]), self.0[1].$method(other.0[1])])
            }
        }
    )*};
}
bytewise!(BitAnd bitand, BitOr bitor, BitXor bitxor);

impl<S: Simd> Not for Properties<S> {
    type Output = Self;

    #[inline(always)]
    fn not(self) -> Self {
        Self([!self.0[0], !self.0[1]])
    }
}
