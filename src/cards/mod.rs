//! Playing cards, and the traits of a card game. Nothing here allocates.
//!
//! ```
//! use simulate::Stream;
//! use simulate::cards::{Card, Deck, Hand};
//!
//! let mut deck = Deck::new();
//! deck.shuffle(&mut Stream::new(1, 0));
//! let mut hand = Hand::new(5);
//! let dealt = deck.deal()?;
//! hand.add(dealt)?;
//! assert_eq!(hand.draw_named(&dealt.code())?, dealt);
//! assert_eq!("1s".parse::<Card>()?.to_string(), "Ace of Spades");
//! # Ok::<(), simulate::cards::CardError>(())
//! ```
//!
//! `examples/card_game.rs` builds a whole game on them.

mod card;
mod deck;
mod hand;

pub use card::{Card, Suit};
pub use deck::Deck;
pub use hand::Hand;

use crate::{Luck, Observer, Seat, Set};

/// What can go wrong with cards.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum CardError {
    /// There is no card left to deal.
    #[error("the deck is empty")]
    DeckEmpty,
    /// There is no card left to draw.
    #[error("the hand is empty")]
    HandEmpty,
    /// The hand has no room for another card.
    #[error("the hand is full")]
    HandFull,
    /// The rank is not from 1 to 13.
    #[error("invalid card: a rank is from 1 (Ace) to 13 (King), not {0}")]
    InvalidRank(u8),
    /// The text does not name a card.
    #[error("invalid card: write a rank from 1 to 13 and then c, d, h or s, as in 8s")]
    InvalidText,
    /// The hand does not hold the card.
    #[error("invalid card: the {0} is not in the hand")]
    NotInHand(Card),
}

/// Someone who holds cards and plays one at a time.
pub trait CardPlayer {
    /// The player's name.
    fn name(&self) -> &str;

    /// Takes a card from the dealer.
    fn receive(&mut self, card: Card) -> Result<(), CardError>;

    /// Plays a card, having seen those that lie face up.
    fn take_turn(&mut self, face_up: &[Card]) -> Result<Card, CardError>;
}

/// One game of cards, from the deal to its winners.
///
/// To play it millions of times, set one up in [`Game::play`](crate::Game::play).
pub trait CardGame {
    /// What its observers are told.
    type Event;

    /// Deals, and plays until the game is over.
    fn play(
        &mut self,
        luck: &mut impl Luck,
        observer: &mut impl Observer<Self::Event>,
    ) -> Result<(), CardError>;

    /// Whether the game has ended.
    fn is_over(&self) -> bool;

    /// The seats that share the win; none until the game is over.
    fn winners(&self) -> Set<Seat>;
}
