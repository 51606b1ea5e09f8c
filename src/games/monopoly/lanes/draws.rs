//! What a random byte would mean, as a roll and as a card. It does not depend on the game.

use fearless_simd::Simd;

use super::games::Properties;
use super::tables::{Draw, Tables};
use crate::lanes::{Bytes, Mask};

/// A byte that would bias a draw is passed over: it gives a die of 0, or no card.
#[derive(Clone, Copy)]
pub struct Draws<S: Simd> {
    pub die: Bytes<S>,
    pub card_kind: Bytes<S>,
    pub operand: Bytes<S>,
    pub free_properties: Properties<S>,
}

impl<S: Simd> Draws<S> {
    #[inline(always)]
    pub fn new(tables: &Tables, byte: Bytes<S>) -> Self {
        let simd = byte.simd();
        let ((is_roll, face), (is_card, id)) = (tables.die.of(byte), tables.deck.of(byte));
        Self {
            die: (face + 1).only(is_roll),
            card_kind: tables.card_kind.at(simd, id).only(is_card),
            operand: tables.operand.at(simd, id),
            free_properties: Properties::from_32(simd, &tables.free_properties, id),
        }
    }
}

impl Draw {
    /// The lanes whose byte is fair, and the byte modulo the bound.
    #[inline(always)]
    fn of<S: Simd>(&self, byte: Bytes<S>) -> (Mask<S>, Bytes<S>) {
        let [of_high, of_low] = &self.remainders;
        let sum = of_high.at(byte.simd(), byte >> 4) + of_low.at(byte.simd(), byte & 15);
        (byte.at_most(self.highest_fair_byte), sum.wrapped(self.bound))
    }
}
