//! What a step would draw, both as a roll and as a card. This does not depend on the game's state.

use fearless_simd::Simd;

use super::properties::Properties;
use super::tables::Tables;
use crate::lanes::{Bytes, Mask};

/// Each lane's next roll and next card. A byte that would bias a draw is passed over: it gives no
/// roll, or no card.
#[derive(Clone, Copy)]
pub struct Draws<S: Simd> {
    pub is_a_roll: Mask<S>,
    pub die: Bytes<S>,
    pub card: Bytes<S>,
    pub card_kind: Bytes<S>,
    pub operand: Bytes<S>,
    pub later_properties: Bytes<S>,
}

impl<S: Simd> Draws<S> {
    #[inline(always)]
    pub fn new(tables: &Tables, is_a_roll: Mask<S>, die: Bytes<S>, card: Bytes<S>) -> Self {
        Self {
            is_a_roll,
            die,
            card,
            card_kind: tables.card_kind.at(card),
            operand: tables.operand.at(card),
            later_properties: tables.later_properties.at(card),
        }
    }

    /// The draws of one random byte, for a deck whose cards are drawn at random.
    #[inline(always)]
    pub fn of_byte(tables: &Tables, byte: Bytes<S>) -> Self {
        let (is_fair, card) = tables.deck.of(byte);
        let (is_a_roll, face) = tables.die.of(byte);
        let draws = Self::new(tables, is_a_roll, face + 1, card);
        Self { card_kind: draws.card_kind.only(is_fair), ..draws }
    }
}

/// The card that each lane has drawn in this step.
pub struct Card<S: Simd> {
    pub kind: Bytes<S>,
    pub operand: Bytes<S>,
    pub free_properties: Properties<S>,
    pub is_kept: Mask<S>,
}

impl<S: Simd> Card<S> {
    #[inline(always)]
    pub fn is(&self, kind: u8) -> Mask<S> {
        self.kind.equals(kind)
    }

    /// Whether it is of this kind or a later one.
    #[inline(always)]
    pub fn is_from(&self, kind: u8) -> Mask<S> {
        self.kind.signed_above(kind - 1)
    }
}
