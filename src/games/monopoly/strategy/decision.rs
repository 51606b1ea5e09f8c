//! What a strategy may see.

use std::sync::Arc;

use crate::games::board::{Money, SpaceId};
use crate::games::monopoly::rules::Rules;
use crate::games::monopoly::state::State;
use crate::{Seat, Set};

/// The table as a player sees it when making a choice. Future dice and cards are out of reach.
pub struct Decision<'a> {
    pub(in crate::games::monopoly) rules: &'a Arc<Rules>,
    pub(in crate::games::monopoly) state: &'a State,
    pub(in crate::games::monopoly) me: Seat,
    pub(in crate::games::monopoly) choose: &'a mut dyn FnMut(usize) -> usize,
}

/// A copy of all that a [`Decision`] shows, which borrows nothing.
#[derive(Debug, Clone)]
pub struct View {
    rules: Arc<Rules>,
    state: State,
    me: Seat,
}

impl View {
    /// Rebuilds the decision. `choose` answers [`Decision::random`].
    pub fn decision<'a>(&'a self, choose: &'a mut dyn FnMut(usize) -> usize) -> Decision<'a> {
        Decision { rules: &self.rules, state: &self.state, me: self.me, choose }
    }
}

impl Decision<'_> {
    /// A copy to keep, or to hand to another language.
    pub fn view(&self) -> View {
        View { rules: self.rules.clone(), state: self.state.clone(), me: self.me }
    }

    /// How many spaces the board has.
    pub fn spaces(&self) -> usize {
        self.rules.board.len()
    }

    /// The name of a space, with its number if others share the name.
    pub fn space_name(&self, space: SpaceId) -> &str {
        self.rules.names.label(space)
    }

    /// The seat that is choosing.
    pub fn me(&self) -> Seat {
        self.me
    }

    /// How many are playing.
    pub fn players(&self) -> usize {
        self.rules.players()
    }

    /// A seat's cash.
    pub fn cash(&self, seat: Seat) -> Money {
        self.state.seats[seat].cash
    }

    /// Where a seat stands.
    pub fn at(&self, seat: Seat) -> SpaceId {
        self.state.seats[seat].at
    }

    /// The owner of a space, if it has one.
    pub fn owner(&self, space: SpaceId) -> Option<Seat> {
        self.state.owner(space).filter(|_| self.rules.properties.contains(space))
    }

    /// The price of a space; zero if it cannot be bought.
    pub fn price(&self, space: SpaceId) -> Money {
        self.rules.price(space)
    }

    /// The rent that a visitor would now pay on a space; zero if it has no owner.
    pub fn rent(&self, space: SpaceId) -> Money {
        match (self.rules.property(space), self.owner(space)) {
            (Some(property), Some(owner)) => property.rent_with(self.state.seats[owner].properties),
            _ => Money::ZERO,
        }
    }

    /// All the properties of the colour of this space.
    pub fn same_colour(&self, space: SpaceId) -> Set<SpaceId> {
        self.rules.property(space).map_or(Set::EMPTY, |property| property.colour)
    }

    /// The space that is this many steps ahead of the player.
    pub fn ahead(&self, steps: u8) -> SpaceId {
        let spaces = self.rules.board.len();
        self.at(self.me).forward(steps % spaces as u8, spaces).0
    }

    /// The steps forward to a space; a full lap to the one that the player stands on.
    pub fn steps_to(&self, space: SpaceId) -> u8 {
        self.at(self.me).steps_to(space, self.rules.board.len())
    }

    /// The player's cash on arriving at a space, with any salary on the way.
    pub fn cash_at(&self, space: SpaceId) -> Money {
        self.cash(self.me) + self.rules.basics.salary * i64::from(space <= self.at(self.me))
    }

    /// The one of `options` that is fewest steps ahead. Panics if there are none.
    pub fn nearest(&self, options: Set<SpaceId>) -> SpaceId {
        options.next_after(self.at(self.me)).expect("there is an option")
    }

    /// A random number from 0 to `options - 1`. Drawing it does not change the dice.
    pub fn random(&mut self, options: usize) -> usize {
        (self.choose)(options)
    }
}
