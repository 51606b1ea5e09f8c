//! Following one move on a real table.

use super::steps::{CardMove, Rent};
use crate::games::board::{Money, SpaceId};
use crate::games::classic::View;
use crate::games::classic::board::Space;
use crate::games::classic::cards::Card;

/// Where a move ends, and what it brings the player on the way.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Trip {
    pub to: SpaceId,
    pub ends_in_jail: bool,
    /// From salaries, taxes, cards and the pot.
    pub cash: Money,
    /// Owed to the owner of `to`.
    pub rent: Money,
}

impl View<'_> {
    /// The player's move by so many steps. `next_cards` are the top cards of the decks, and a card
    /// that is not known is taken to be blank.
    #[inline]
    pub(crate) fn trip(&self, steps: u8, mut next_cards: [Option<Card>; 2]) -> Trip {
        let board = &self.rules.board;
        let (mut at, mut cash, mut rent) = (self.at(self.me), Money::ZERO, Rent::USUAL);
        let mut card = Card::Move(steps);
        while let Some(CardMove { to, earns_salary, rent: there }) = card.moves(board, at) {
            (at, rent) = (to, there);
            cash += self.rules.basics.salary * earns_salary.into();
            card = match board.spaces[at] {
                Space::Card(deck) => next_cards[deck as usize].take().unwrap_or(Card::Blank),
                _ => self.card_like(at, cash),
            };
        }
        let jail = board.jail.filter(|_| card == Card::GoToJail);
        let is_mine = self.deeds(self.me).contains(at);
        Trip {
            to: jail.unwrap_or(at),
            ends_in_jail: jail.is_some(),
            cash: cash + self.cash_from(card),
            rent: if is_mine { Money::ZERO } else { self.rent_now(at, rent) },
        }
    }
}
