//! A player of Higher Card, and the ways to pick a card.

use crate::cards::{Card, CardError, CardPlayer, Hand};

/// How a player picks a card.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Strategy {
    Random,
    Highest,
    Lowest,
    JustEnough,
}

impl Strategy {
    pub const NAMES: [&str; 4] = ["random", "highest", "lowest", "just-enough"];

    /// The strategy with one of [`NAMES`](Self::NAMES).
    pub fn named(name: &str) -> Self {
        match name {
            "highest" => Self::Highest,
            "lowest" => Self::Lowest,
            "just-enough" => Self::JustEnough,
            _ => Self::Random,
        }
    }
}

/// One player in one game: their hand, and the rounds that they have won.
pub struct Contestant<'g> {
    name: &'g str,
    strategy: Strategy,
    hand: Hand,
    pub rounds_won: u8,
}

impl<'g> Contestant<'g> {
    #[inline(always)]
    pub fn new(name: &'g str, strategy: Strategy, rounds: usize) -> Self {
        Self { name, strategy, hand: Hand::new(rounds), rounds_won: 0 }
    }

    fn pick(&mut self, face_up: &[Card]) -> Result<Card, CardError> {
        let cards = || self.hand.cards().iter();
        let to_beat = face_up.iter().max();
        let card = match self.strategy {
            Strategy::Highest => cards().max(),
            Strategy::JustEnough => {
                cards().filter(|&card| Some(card) > to_beat).min().or(cards().min())
            }
            _ => cards().min(),
        };
        self.hand.draw_card(*card.ok_or(CardError::HandEmpty)?)
    }
}

impl CardPlayer for Contestant<'_> {
    fn name(&self) -> &str {
        self.name
    }

    #[inline(always)]
    fn receive(&mut self, card: Card) -> Result<(), CardError> {
        self.hand.add(card)
    }

    #[inline(always)]
    fn take_turn(&mut self, face_up: &[Card]) -> Result<Card, CardError> {
        match self.strategy {
            // The hand is in shuffled order, so its next card is a uniformly random one.
            Strategy::Random => self.hand.draw(),
            _ => self.pick(face_up),
        }
    }
}
