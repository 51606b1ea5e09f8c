//! A deck of Chance or Community Chest cards: as the rules list it, and during a game.

use super::{CardId, MAX_CARDS};
use crate::settings::{Fields, Node};
use crate::{Luck, Numbered, Result, Set};

/// A card and what is printed on it.
#[derive(Debug, Clone)]
pub struct CardFace<C> {
    pub card: C,
    pub name: Option<String>,
}

/// Reads a list of cards, with as many of each as its `copies`.
pub fn read_deck<C: Clone>(
    fields: &mut Fields,
    key: &str,
    mut read_card: impl FnMut(&mut Fields) -> Result<C>,
) -> Result<Vec<CardFace<C>>> {
    let kinds = fields.tables(key, MAX_CARDS, |card| {
        let face = CardFace { card: read_card(card)?, name: card.get("name", Node::printable)? };
        Ok(vec![face; card.get_or("copies", 1, |node| node.whole(0..=MAX_CARDS as u32))? as usize])
    })?;
    match kinds.concat() {
        deck if deck.len() <= MAX_CARDS => Ok(deck),
        deck => {
            Err(fields.error(key, format!("has {} cards; the most is {MAX_CARDS}", deck.len())))
        }
    }
}

/// The cards that nobody holds.
#[derive(Debug, Clone)]
pub enum Pile {
    /// Each draw picks among all the cards, and picks again if a player holds that one.
    Random { cards: usize, out: Set<CardId> },
    /// Drawn from the top and returned to the bottom, in a ring.
    Cycle { ring: [CardId; MAX_CARDS], top: usize, bottom: usize },
}

impl Pile {
    /// A pile of `cards` cards, less those `held`.
    #[inline]
    pub fn new(cards: usize, held: Set<CardId>, cycling: bool, luck: &mut impl Luck) -> Self {
        if !cycling {
            return Self::Random { cards, out: held };
        }
        let (mut ring, mut bottom) = ([CardId::default(); MAX_CARDS], 0);
        for card in CardId::all(cards).filter(|&card| !held.contains(card)) {
            ring[bottom] = card;
            bottom += 1;
        }
        luck.shuffle(&mut ring[..bottom], bottom);
        Self::Cycle { ring, top: 0, bottom }
    }

    /// Takes a card out. The rules see to it that there is one that cannot be held.
    #[inline(always)]
    pub fn draw(&mut self, luck: &mut impl Luck) -> CardId {
        match self {
            Self::Random { cards, out } => loop {
                let card = CardId::at(luck.below(*cards));
                if !out.contains(card) {
                    out.insert(card);
                    return card;
                }
            },
            Self::Cycle { ring, top, .. } => {
                *top += 1;
                ring[(*top - 1) % MAX_CARDS]
            }
        }
    }

    #[inline]
    pub fn put_back(&mut self, card: CardId) {
        match self {
            Self::Random { out, .. } => out.remove(card),
            Self::Cycle { ring, bottom, .. } => {
                ring[*bottom % MAX_CARDS] = card;
                *bottom += 1;
            }
        }
    }
}
