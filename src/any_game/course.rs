//! What a timeline tracks in the course of a game.

use crate::currency::Currency;

/// The currency, decks and properties that a game's [`Timeline`](super::Timeline) tracks.
#[derive(Debug, Clone)]
#[must_use]
pub struct Course {
    /// `None` where players have points, and no cash.
    pub(super) currency: Option<Currency>,
    /// Each deck's name, and the text of each of its cards.
    pub(super) decks: Vec<(String, Vec<String>)>,
    /// Each property's space number, name and price.
    pub(super) properties: Vec<(usize, String, i64)>,
    pub(super) has_colours: bool,
    /// Whether fewer points are better.
    pub(super) lowest_leads: bool,
    pub(super) most_rounds: usize,
    /// Whether a card's effect is taken from the first pass through its deck alone.
    pub(super) judges_first_pass: bool,
}

impl Course {
    /// A game in which a player's worth is their points.
    pub fn of_points() -> Self {
        Self {
            currency: None,
            decks: Vec::new(),
            properties: Vec::new(),
            has_colours: false,
            lowest_leads: false,
            most_rounds: usize::MAX,
            judges_first_pass: false,
        }
    }

    /// A game in which a player's worth is their cash and their properties.
    pub fn of_money() -> Self {
        Self::in_currency(Currency::default())
    }

    pub(crate) fn in_currency(currency: Currency) -> Self {
        Self { currency: Some(currency), ..Self::of_points() }
    }

    pub(crate) fn with_lowest_leading(self, lowest_leads: bool) -> Self {
        Self { lowest_leads, ..self }
    }

    /// Says that no game has more rounds than this, so that no memory is kept for later ones.
    pub fn most_rounds(self, most_rounds: usize) -> Self {
        Self { most_rounds, ..self }
    }

    /// Adds a deck. Decks and their cards are numbered from 0.
    pub fn deck(mut self, name: &str, cards: impl IntoIterator<Item = String>) -> Self {
        self.decks.push((name.to_owned(), cards.into_iter().collect()));
        self
    }

    /// Takes each card's effect from the first pass through its deck, in which all cards are
    /// equally likely at any moment. A game that knocks players out needs this: late draws are
    /// made by likelier winners, and a card that players hold on to is seldom drawn late.
    pub fn judging_first_pass(self) -> Self {
        Self { judges_first_pass: true, ..self }
    }

    /// Adds a space that can be owned, which is at first worth its price.
    pub fn property(mut self, space: usize, name: &str, price: i64) -> Self {
        self.properties.push((space, name.to_owned(), price));
        self
    }

    /// Adds a row for the first player to [complete a
    /// colour](super::Scoreboard::complete_a_colour).
    pub fn with_colours(self) -> Self {
        Self { has_colours: true, ..self }
    }
}
