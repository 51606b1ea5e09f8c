//! A deck of Chance or Community Chest cards: as the rules list it, and during a game.

use super::{CardId, Layout, MAX_CARDS, MAX_SPACES};
use crate::settings::{Fields, Node};
use crate::{Luck, Numbered, Result, Set};

/// A card and what is printed on it.
#[derive(Debug, Clone)]
pub struct CardFace<C> {
    pub card: C,
    pub name: Option<String>,
}

/// Reads the deck under `key`, which the spaces of the kind of the same name draw from.
///
/// A board without such a space drops the preset's deck.
pub fn read_deck<C: Copy>(
    fields: &mut Fields,
    key: &str,
    layout: &Layout,
    can_be_held: fn(C) -> bool,
    read_card: impl Fn(&mut Fields) -> Result<C>,
) -> Result<Vec<CardFace<C>>> {
    let kind = key.replace('_', " ");
    let (is_drawn, inherited) = (!layout.all(&kind).is_empty(), fields.is_preset(key));
    if inherited && !is_drawn {
        fields.settle(key, [(); 0]);
        return Ok(Vec::new());
    }
    let read_copies = |card: &mut Fields| {
        card.replace_by("kind");
        let face = CardFace { card: read_card(card)?, name: card.get("name", Node::printable)? };
        Ok(vec![face; card.get_or("copies", 1, |node| node.whole(0..=MAX_CARDS as u32))? as usize])
    };
    let deck = match fields.tables(key, MAX_CARDS, read_copies) {
        Err(misfit) if inherited => {
            let problem =
                format!("does not fit the preset's cards, so it needs its own `{key}` list");
            return Err(fields.error("board", format!("{problem} ({misfit})")));
        }
        copies => copies?.concat(),
    };
    let problem = if deck.len() > MAX_CARDS {
        format!("has {} cards; the most is {MAX_CARDS}", deck.len())
    } else if is_drawn && deck.iter().all(|face| can_be_held(face.card)) {
        "needs a card that is not a token or jail card, or a player could draw for ever".to_owned()
    } else if !is_drawn && !deck.is_empty() {
        format!("the board has no space of kind \"{kind}\" to draw these cards")
    } else {
        return Ok(deck);
    };
    Err(fields.error(key, problem))
}

/// How far a card moves a player.
pub fn read_steps(node: &Node) -> Result<u8> {
    Ok(node.whole(1..=MAX_SPACES as u32)? as u8)
}

impl<C> CardFace<C> {
    /// The card's text for a narrator, given a description of its `effect`.
    pub fn text(&self, effect: String) -> String {
        match &self.name {
            Some(name) => format!("{name}: {effect}"),
            None => effect,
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

    /// Takes a card out. The rules ensure that there is always one that cannot be held.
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

    /// The card that the next draw will give, if that is settled.
    pub fn top(&self) -> Option<CardId> {
        match self {
            Self::Cycle { ring, top, bottom } if top < bottom => Some(ring[*top % MAX_CARDS]),
            _ => None,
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
