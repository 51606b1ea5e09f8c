//! A deck of any items.

use super::halt::{Halt, Played};
use super::table::GameTable;

/// A shuffled pile to draw from, and a pile of discards. The top card of each is the last.
#[derive(Debug, Clone)]
pub struct Pile<T> {
    /// The cards that are left to draw.
    pub cards: Vec<T>,
    /// The discards, which are shuffled in when the cards run out.
    pub discards: Vec<T>,
}

impl<T> Pile<T> {
    /// A shuffled pile of these cards.
    pub fn new(table: &mut GameTable, cards: impl IntoIterator<Item = T>) -> Played<Self> {
        let mut pile = Self { cards: cards.into_iter().collect(), discards: Vec::new() };
        pile.reshuffle(table).map(|()| pile)
    }

    /// Takes the top card. If there is none, the discards are shuffled in first.
    pub fn draw(&mut self, table: &mut GameTable) -> Played<T> {
        if self.cards.is_empty() {
            self.reshuffle(table)?;
        }
        self.cards.pop().ok_or(Halt::Empty("the deck is empty, and so are its discards"))
    }

    /// Draws a hand of so many cards. If there are too few, it takes none.
    pub fn deal(&mut self, table: &mut GameTable, count: usize) -> Played<Vec<T>> {
        if count > self.cards.len() + self.discards.len() {
            return Err(Halt::Empty("the deck and its discards have too few cards for that"));
        }
        (0..count).map(|_| self.draw(table)).collect()
    }

    /// The next cards, top first, without taking them. There are fewer if the pile is short.
    pub fn peek(&self, count: usize) -> impl Iterator<Item = &T> {
        self.cards.iter().rev().take(count)
    }

    /// Shuffles the discards together with the cards that are left.
    pub fn reshuffle(&mut self, table: &mut GameTable) -> Played<()> {
        self.cards.append(&mut self.discards);
        table.shuffle(&mut self.cards)
    }
}
