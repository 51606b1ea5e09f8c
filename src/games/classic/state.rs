//! Everything on the table, and the rents that follow from it.

use super::Deck;
use super::rules::{Board, HOTEL};
use crate::games::board::{CardId, Common, MAX_PLAYERS, MAX_SPACES, Money, SpaceId};
use crate::{Seat, Set};

/// What one seat has.
#[derive(Debug, Clone, Copy, Default)]
pub struct Holdings {
    pub cash: Money,
    pub at: SpaceId,
    pub in_jail: bool,
    /// The failed tries for a double in this stay in jail.
    pub tries: u8,
    pub properties: Set<SpaceId>,
    /// The streets of the colours of which it has all.
    pub whole_colours: Set<SpaceId>,
    /// By [`Deck`].
    pub jail_cards: [Set<CardId>; 2],
}

/// The buildings that the bank has left.
#[derive(Debug, Clone, Copy)]
pub struct Stock {
    pub houses: i32,
    pub hotels: i32,
}

impl Stock {
    #[inline]
    pub fn is_short(self) -> bool {
        self.houses <= 0 || self.hotels <= 0
    }
}

#[derive(Debug, Clone)]
pub struct State {
    pub seats: [Holdings; MAX_PLAYERS],
    /// Those who are not bankrupt.
    pub playing: Set<Seat>,
    pub unowned: Set<SpaceId>,
    /// The streets of the colours that are sold out, to more than one player.
    pub split_colours: Set<SpaceId>,
    pub mortgaged: Set<SpaceId>,
    /// The streets that have a building.
    pub built: Set<SpaceId>,
    pub houses: [u8; MAX_SPACES],
    /// Meaningless for a space that nobody owns.
    pub owners: [Seat; MAX_SPACES],
    /// What a visitor owes now; for a utility, for each pip of the dice.
    pub rents: [Money; MAX_SPACES],
    pub stock: Stock,
    pub pot: Money,
    set_multiplier: i64,
}

impl State {
    pub fn new(board: &Board, common: &Common, stock: Stock) -> Self {
        let mut seats = [Holdings::default(); MAX_PLAYERS];
        seats.iter_mut().zip(&common.cash).for_each(|(seat, &cash)| seat.cash = cash);
        Self {
            seats,
            playing: Set::all(common.players.len()),
            unowned: board.properties(),
            split_colours: Set::EMPTY,
            mortgaged: Set::EMPTY,
            built: Set::EMPTY,
            houses: [0; MAX_SPACES],
            owners: [Seat::FIRST; MAX_SPACES],
            rents: [Money::ZERO; MAX_SPACES],
            stock,
            pot: Money::ZERO,
            set_multiplier: common.set_multiplier,
        }
    }

    /// Moves a property, whose colour has no buildings, to a seat or else to the bank.
    pub fn transfer(&mut self, board: &Board, property: SpaceId, to: Option<Seat>) {
        let group = board.deeds[property].group;
        let colour = group & board.streets;
        let former = &mut self.seats[self.owners[property]];
        former.properties.remove(property);
        former.whole_colours = former.whole_colours - colour;
        self.split_colours = self.split_colours - colour;
        self.rents[property] = Money::ZERO;
        if let Some(seat) = to {
            self.unowned.remove(property);
            self.owners[property] = seat;
            let owner = &mut self.seats[seat];
            owner.properties.insert(property);
            if owner.properties.includes(colour) {
                owner.whole_colours = owner.whole_colours | colour;
            } else if (colour & self.unowned).is_empty() {
                self.split_colours = self.split_colours | colour;
            }
        } else {
            self.unowned.insert(property);
            self.mortgaged.remove(property);
        }
        (group - self.unowned).iter().for_each(|property| self.set_rent(board, property));
    }

    pub fn mortgage(&mut self, property: SpaceId) {
        self.mortgaged.insert(property);
        self.rents[property] = Money::ZERO;
    }

    pub fn unmortgage(&mut self, board: &Board, property: SpaceId) {
        self.mortgaged.remove(property);
        self.set_rent(board, property);
    }

    /// Swaps a street's buildings with the bank, for so many houses or a hotel.
    pub fn set_houses(&mut self, board: &Board, street: SpaceId, houses: u8) {
        let before = std::mem::replace(&mut self.houses[street], houses);
        self.stock.houses += i32::from(before % HOTEL) - i32::from(houses % HOTEL);
        self.stock.hotels += i32::from(before / HOTEL) - i32::from(houses / HOTEL);
        if houses == 0 {
            self.built.remove(street);
        } else {
            self.built.insert(street);
        }
        self.set_rent(board, street);
    }

    #[inline]
    fn set_rent(&mut self, board: &Board, property: SpaceId) {
        let (deed, owner) = (&board.deeds[property], &self.seats[self.owners[property]]);
        self.rents[property] = if self.mortgaged.contains(property) {
            Money::ZERO
        } else if !board.streets.contains(property) {
            deed.rents[(deed.group & owner.properties).len().min(deed.rents.len()) - 1]
        } else if (owner.whole_colours - self.built).contains(property) {
            deed.rents[0] * self.set_multiplier
        } else {
            deed.rents[usize::from(self.houses[property])]
        };
    }

    pub fn held_cards(&self, deck: Deck) -> Set<CardId> {
        self.seats.iter().fold(Set::EMPTY, |held, seat| held | seat.jail_cards[deck as usize])
    }

    /// Cash, deeds at their price less any loan, and buildings at their cost.
    pub fn worth(&self, board: &Board, seat: Seat) -> Money {
        let value = |property: SpaceId| {
            let deed = &board.deeds[property];
            deed.price - deed.loan() * self.mortgaged.contains(property).into()
                + deed.house_price * self.houses[property].into()
        };
        self.seats[seat].cash + self.seats[seat].properties.iter().map(value).sum()
    }
}
