//! The state of a game: every player's holdings, the owners and the pot.

use crate::games::board::{CardId, MAX_PLAYERS, MAX_SPACES, Money, Opening, SpaceId};
use crate::{Numbered, Seat, Set};

/// What one seat has.
#[derive(Debug, Clone, Copy, Default)]
pub struct Holdings {
    pub cash: Money,
    pub at: SpaceId,
    pub in_jail: bool,
    pub properties: Set<SpaceId>,
    pub cards: Set<CardId>,
}

/// Who has what, at one moment of a game.
#[derive(Debug, Clone)]
pub struct State {
    pub seats: [Holdings; MAX_PLAYERS],
    pub unowned: Set<SpaceId>,
    /// Each property's owner. The entry is meaningless if the property is unowned.
    pub owners: [Seat; MAX_SPACES],
    pub pot: Money,
}

impl State {
    pub fn new(properties: Set<SpaceId>, opening: &Opening) -> Self {
        let dealt = |seat| Holdings { cash: opening.cash(Seat::at(seat)), ..Holdings::default() };
        let seats = std::array::from_fn(dealt);
        Self { seats, unowned: properties, owners: [Seat::FIRST; MAX_SPACES], pot: Money::ZERO }
    }

    /// The owner of a property.
    #[inline]
    pub fn owner(&self, property: SpaceId) -> Option<Seat> {
        (!self.unowned.contains(property)).then(|| self.owners[property])
    }

    /// Gives a property to a seat, from the bank or from its owner.
    #[inline]
    pub fn give(&mut self, property: SpaceId, seat: Seat) {
        self.seats[self.owners[property]].properties.remove(property);
        self.unowned.remove(property);
        self.seats[seat].properties.insert(property);
        self.owners[property] = seat;
    }

    pub fn held_cards(&self) -> Set<CardId> {
        self.seats.iter().fold(Set::EMPTY, |held, seat| held | seat.cards)
    }
}
