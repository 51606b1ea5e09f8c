//! The 52 cards.

use std::fmt;

use super::{Card, CardError};
use crate::Luck;

/// A deck of 52 cards. It prints those that are left, one a line, top first.
#[derive(Debug, Clone)]
pub struct Deck {
    cards: [Card; 52],
    dealt: usize,
}

impl Deck {
    /// A full deck in order, the Ace of Clubs on top.
    #[inline]
    pub fn new() -> Self {
        Self { cards: Card::ALL, dealt: 0 }
    }

    /// The cards that are left, top first.
    pub fn cards(&self) -> &[Card] {
        &self.cards[self.dealt..]
    }

    /// Whether every card has been dealt.
    pub fn is_empty(&self) -> bool {
        self.cards().is_empty()
    }

    /// Takes the top card.
    #[inline]
    pub fn deal(&mut self) -> Result<Card, CardError> {
        let &card = self.cards.get(self.dealt).ok_or(CardError::DeckEmpty)?;
        self.dealt += 1;
        Ok(card)
    }

    /// Shuffles the cards that are left.
    pub fn shuffle(&mut self, luck: &mut impl Luck) {
        self.shuffle_top(self.cards.len(), luck);
    }

    /// Puts on top the `count` cards that a full shuffle would, for a game that deals no more.
    #[inline]
    pub fn shuffle_top(&mut self, count: usize, luck: &mut impl Luck) {
        luck.shuffle(&mut self.cards[self.dealt..], count);
    }
}

impl Default for Deck {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Display for Deck {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.cards().iter().try_for_each(|card| writeln!(f, "{card}"))
    }
}
