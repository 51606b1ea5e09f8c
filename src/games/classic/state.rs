//! Everything on the table, and what follows from it.

use std::hint::select_unpredictable;

use super::Deck;
use super::board::{Board, Deed, DeedKind, HOTEL, RENTS};
use crate::games::board::{Account, Basics, BySeat, BySpace, CardId, Money, SpaceId};
use crate::{Numbered, Seat, Set};

/// What one seat has.
#[derive(Debug, Clone, Copy, Default)]
#[repr(align(64))]
pub struct Holdings {
    pub cash: Money,
    pub at: SpaceId,
    pub in_jail: bool,
    /// The failed tries for a double in this stay in jail.
    pub tries: u8,
    /// The stays in jail that are over.
    pub jail_stays: u32,
    pub has_had_a_salary: bool,
    pub properties: Set<SpaceId>,
    /// The streets of the colours of which it has all.
    pub whole_colours: Set<SpaceId>,
    /// How many railroads and utilities it has, by [`DeedKind`], as far as rents go.
    companies: [u8; 3],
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
    /// Whether there is a house left, and whether a hotel.
    #[inline]
    pub fn supplies(self) -> [bool; 2] {
        [self.houses > 0, self.hotels > 0]
    }
}

/// Who has what, at one moment of a game. The order of the decks is not in it.
#[derive(Debug, Clone)]
pub struct State {
    pub seats: BySeat<Holdings>,
    /// Those who are not bankrupt.
    pub playing: Set<Seat>,
    pub unowned: Set<SpaceId>,
    /// The streets of the colours that are sold out, to more than one player.
    pub split_colours: Set<SpaceId>,
    /// Of those, the ones that each seat shares with just one other.
    shared_colours: BySeat<Set<SpaceId>>,
    pub mortgaged: Set<SpaceId>,
    pub houses: BySpace<u8>,
    /// The other way round: the streets that have so many houses.
    with_houses: [Set<SpaceId>; HOTEL as usize + 1],
    /// Meaningless for a space that nobody owns.
    pub owners: BySpace<Seat>,
    pub hotel: u8,
    pub stock: Stock,
    pub pot: Money,
    /// Whether seat 1 is still held to `Rules::pause`.
    pub is_paused: bool,
    /// Those who may bid more than their cash.
    pub raise_to_bid: Set<Seat>,
    /// Those who are known not to play `expert`.
    pub amateurs: Set<Seat>,
}

impl State {
    pub fn new(board: &Board, basics: &Basics, stock: Stock, bonus: Money) -> Self {
        let dealt =
            |seat| Holdings { cash: basics.opening.cash(seat) + bonus, ..Holdings::default() };
        let seats = Seat::all(basics.players.len()).map(dealt).collect();
        Self {
            seats,
            playing: Set::all(basics.players.len()),
            unowned: board.properties,
            split_colours: Set::EMPTY,
            shared_colours: BySeat::default(),
            mortgaged: Set::EMPTY,
            houses: BySpace::default(),
            owners: BySpace::default(),
            with_houses: std::array::from_fn(
                |houses| if houses == 0 { board.streets } else { Set::EMPTY },
            ),
            hotel: board.hotel,
            stock,
            pot: Money::ZERO,
            is_paused: true,
            raise_to_bid: Set::EMPTY,
            amateurs: Set::EMPTY,
        }
    }

    #[inline(always)]
    pub fn transfer(&mut self, payer: Seat, to: Account, amount: Money) {
        self.seats[payer].cash -= amount;
        match to {
            Account::Bank => {}
            Account::Pot => self.pot += amount,
            Account::Seat(payee) => self.seats[payee].cash += amount,
        }
    }

    /// Gives a seat a property whose colour has no buildings, from the bank or from its owner.
    #[inline(always)]
    pub fn give(&mut self, board: &Board, property: SpaceId, seat: Seat) {
        if !self.unowned.contains(property) {
            self.take_away(board, property);
        }
        self.unowned.remove(property);
        self.owners[property] = seat;
        let owner = &mut self.seats[seat];
        owner.properties.insert(property);
        let kind = board.deeds[property].kind;
        let companies = &mut owner.companies[kind as usize];
        *companies += u8::from((kind != DeedKind::Street) & (usize::from(*companies) < RENTS - 1));
        self.classify(board.deeds[property].group & board.streets, seat);
    }

    /// Notes whether a colour in which `seat` has a street is now whole, split or shared.
    #[inline(always)]
    fn classify(&mut self, colour: Set<SpaceId>, seat: Seat) {
        let rest = colour - self.seats[seat].properties;
        let other = self.owner_of(rest);
        let is_split = !rest.is_empty() & (rest & self.unowned).is_empty();
        let is_shared = is_split & self.seats[other].properties.includes(rest);
        let add_if = |colours: &mut Set<SpaceId>, belongs: bool| {
            *colours = *colours | select_unpredictable(belongs, colour, Set::EMPTY);
        };
        add_if(&mut self.seats[seat].whole_colours, rest.is_empty());
        add_if(&mut self.split_colours, is_split);
        add_if(&mut self.shared_colours[seat], is_shared);
        add_if(&mut self.shared_colours[other], is_shared);
    }

    /// Who has the first of some properties. Meaningless if there are none, or nobody has it.
    #[inline(always)]
    pub fn owner_of(&self, properties: Set<SpaceId>) -> Seat {
        self.owners[properties.first().unwrap_or_default()]
    }

    /// The streets of the colours that two players have between them, and neither alone.
    #[inline(always)]
    pub fn shared_by(&self, one: Seat, other: Seat) -> Set<SpaceId> {
        self.shared_colours[one] & self.shared_colours[other]
    }

    pub fn give_to_bank(&mut self, board: &Board, property: SpaceId) {
        self.take_away(board, property);
        self.unowned.insert(property);
        self.mortgaged.remove(property);
    }

    /// Takes a property from its owner.
    #[inline]
    fn take_away(&mut self, board: &Board, property: SpaceId) {
        let Deed { group, kind, .. } = board.deeds[property];
        let colour = group & board.streets;
        let former = &mut self.seats[self.owners[property]];
        if (former.properties - board.streets).contains(property) {
            former.companies[kind as usize] =
                ((former.properties & group).len() - 1).min(RENTS - 1) as u8;
        }
        former.properties.remove(property);
        former.whole_colours = former.whole_colours - colour;
        self.split_colours = self.split_colours - colour;
        self.shared_colours = BySeat::new(|seat| self.shared_colours[seat] - colour);
    }

    /// Swaps a street's buildings with the bank, for so many houses or a hotel.
    #[inline]
    pub fn set_houses(&mut self, street: SpaceId, houses: u8) {
        let before = std::mem::replace(&mut self.houses[street], houses);
        self.with_houses[usize::from(before)].remove(street);
        self.with_houses[usize::from(houses)].insert(street);
        let hotels = i32::from(houses == self.hotel) - i32::from(before == self.hotel);
        self.stock.hotels -= hotels;
        self.stock.houses -= i32::from(houses) - i32::from(before) - i32::from(self.hotel) * hotels;
    }

    #[inline]
    pub fn with_houses(&self, houses: u8) -> Set<SpaceId> {
        self.with_houses[usize::from(houses)]
    }

    /// The streets that have a building.
    #[inline]
    pub fn built(&self) -> Set<SpaceId> {
        self.with_houses[1..].iter().fold(Set::EMPTY, |built, &streets| built | streets)
    }

    /// The streets of an evenly built colour that have the fewest houses, and those with the most.
    #[inline]
    pub fn fewest_and_most(&self, colour: Set<SpaceId>) -> [Set<SpaceId>; 2] {
        let houses = colour.first().map_or(0, |street| self.houses[street]);
        let level = colour & self.with_houses(houses);
        [houses.saturating_sub(1), self.hotel.min(houses + 1)].map(|houses| {
            let others = colour & self.with_houses(houses);
            select_unpredictable(others.is_empty(), level, others)
        })
    }

    /// The rent on the deed of an owned property; a utility's is for each pip of the dice. It is
    /// zero for a space that cannot be owned.
    #[inline(always)]
    pub fn rent(&self, board: &Board, property: SpaceId) -> Money {
        let (deed, owner) = (&board.deeds[property], &self.seats[self.owners[property]]);
        let line = u8::from(owner.whole_colours.contains(property))
            + self.houses[property]
            + owner.companies[deed.kind as usize];
        deed.rents[usize::from(line) % RENTS]
    }

    /// What each of a seat's deeds would bring, with its buildings sold and a mortgage on it.
    pub fn proceeds(&self, board: &Board, seat: Seat) -> impl Iterator<Item = Money> {
        (self.seats[seat].properties - self.mortgaged).iter().map(|property| {
            let deed = &board.deeds[property];
            deed.loan + deed.house_refund() * self.houses[property].into()
        })
    }

    /// Whether selling every building and mortgaging every deed would bring the cash to `amount`.
    pub fn can_raise(&self, board: &Board, seat: Seat, amount: Money) -> bool {
        let (mut cash, mut proceeds) = (self.seats[seat].cash, self.proceeds(board, seat));
        while cash < amount {
            let Some(more) = proceeds.next() else { return false };
            cash += more;
        }
        true
    }

    /// Where even building puts the next house or hotel of a whole colour, if the bank has one.
    #[inline]
    pub fn next_site(&self, colour: Set<SpaceId>) -> Option<SpaceId> {
        let site = self.fewest_and_most(colour)[0].last()?;
        let to_go = self.hotel - self.houses[site];
        let in_stock = select_unpredictable(to_go == 1, self.stock.hotels, self.stock.houses) > 0;
        ((to_go > 0) & in_stock & (colour & self.mortgaged).is_empty()).then_some(site)
    }

    /// The houses that are left on each street that a sale touches, from a street that has the most
    /// of its colour.
    ///
    /// A hotel comes down to the houses that it replaced. If the bank lacks them, all the colour's
    /// hotels go, and the houses that there are stand evenly.
    #[inline]
    pub fn sale(
        &self,
        board: &Board,
        street: SpaceId,
    ) -> impl Iterator<Item = (SpaceId, u8)> + use<> {
        let (mut streets, mut to_share) = (Set::of(street), i32::from(self.houses[street]) - 1);
        if self.houses[street] == self.hotel && self.stock.houses < to_share {
            streets = board.deeds[street].group;
            let standing = streets.iter().map(|it| i32::from(self.houses[it] % self.hotel));
            to_share = standing.sum::<i32>() + self.stock.houses;
        }
        streets.iter().enumerate().map(move |(done, street)| {
            let share = to_share / (streets.len() - done) as i32;
            to_share -= share;
            (street, share as u8)
        })
    }

    /// The bill for a seat's buildings, at so much a house and a hotel.
    pub fn repairs(&self, seat: Seat, house: Money, hotel: Money) -> Money {
        let bill = |street: SpaceId| {
            if self.houses[street] == self.hotel {
                hotel
            } else {
                house * self.houses[street].into()
            }
        };
        (self.seats[seat].properties & self.built()).iter().map(bill).sum()
    }

    /// The deck of the jail card that a seat would use, if it has one.
    #[inline]
    pub fn jail_card(&self, seat: Seat) -> Option<Deck> {
        Deck::BOTH.into_iter().find(|&deck| !self.seats[seat].jail_cards[deck as usize].is_empty())
    }

    pub fn held_cards(&self, deck: Deck) -> Set<CardId> {
        self.seats.iter().fold(Set::EMPTY, |held, seat| held | seat.jail_cards[deck as usize])
    }

    /// Cash, deeds at their price less any loan, and buildings at their cost.
    pub fn worth(&self, board: &Board, seat: Seat) -> Money {
        let value = |it: SpaceId| board.value(it, self.houses[it], self.mortgaged.contains(it));
        self.seats[seat].cash + self.seats[seat].properties.iter().map(value).sum()
    }
}
