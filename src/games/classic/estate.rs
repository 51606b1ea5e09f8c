//! Dealings with the bank over what a player owns: houses, hotels and mortgages.

use super::engine::Table;
use super::rules::HOTEL;
use super::strategy::Business;
use super::{Cause, Event};
use crate::games::board::{Account, SpaceId};
use crate::{Luck, Observer, Seat, Set};

impl<L: Luck, O: Observer<Event>> Table<'_, L, O> {
    /// Where even building puts the next house or hotel of a whole colour, if the bank has one.
    #[inline]
    pub fn next_site(&self, colour: Set<SpaceId>) -> Option<SpaceId> {
        let (houses, stock) = (&self.state.houses, self.state.stock);
        let site = self.state.fewest_and_most(colour)[0].last()?;
        let is_hotel = houses[site] + 1 == HOTEL;
        let in_stock = std::hint::select_unpredictable(is_hotel, stock.hotels, stock.houses) > 0;
        (houses[site] < HOTEL && in_stock && (colour & self.state.mortgaged).is_empty())
            .then_some(site)
    }

    #[inline]
    pub fn build(&mut self, street: SpaceId) {
        let (seat, houses) = (self.me, self.state.houses[street] + 1);
        let price = self.rules.board.deeds[street].house_price;
        self.hand_over(seat, Account::Bank, price, Cause::Buildings(street));
        self.replace_buildings(street, houses);
        self.tell(Event::Built { seat, space: street, houses });
    }

    /// Sells a building of a colour, evenly.
    ///
    /// A hotel comes down to four houses. If the bank lacks them, all the colour's hotels go, and
    /// the houses that there are stand evenly.
    pub fn sell_building(&mut self, seat: Seat, colour: Set<SpaceId>) {
        let houses = &self.state.houses;
        let street = self.state.fewest_and_most(colour)[1].first().expect("a colour has streets");
        if houses[street] < HOTEL || self.state.stock.houses >= i32::from(HOTEL - 1) {
            return self.sell_down_to(seat, street, houses[street] - 1);
        }
        let standing: i32 = colour.iter().map(|street| i32::from(houses[street] % HOTEL)).sum();
        let mut to_share = (standing + self.state.stock.houses) as usize;
        for (done, street) in colour.iter().enumerate() {
            let share = to_share / (colour.len() - done);
            self.sell_down_to(seat, street, share as u8);
            to_share -= share;
        }
    }

    pub fn sell_down_to(&mut self, seat: Seat, street: SpaceId, houses: u8) {
        let sold = self.state.houses[street] - houses;
        if sold > 0 {
            self.replace_buildings(street, houses);
            self.wish_for(seat, Business::Estate, self.rules.board.deeds[street].house_price);
            self.tell(Event::SoldBuildings { seat, space: street, houses });
            let refund = self.rules.board.deeds[street].house_refund() * sold.into();
            self.collect(seat, Account::Bank, refund, Cause::Buildings(street));
        }
    }

    #[inline(always)]
    fn replace_buildings(&mut self, street: SpaceId, houses: u8) {
        let supplies = self.state.stock.supplies();
        self.state.set_houses(street, houses);
        // A shortage matters to everyone when it begins and when it ends.
        if self.state.stock.supplies() != supplies {
            self.state
                .playing
                .iter()
                .for_each(|seat| self.wishes.reconsider(seat, Business::Estate));
        }
    }

    #[inline]
    pub fn mortgage(&mut self, seat: Seat, property: SpaceId) {
        let deed = &self.rules.board.deeds[property];
        self.state.mortgaged.insert(property);
        self.reconsider_trades_for(property);
        self.wish_for(seat, Business::Estate, deed.loan + deed.interest);
        self.tell(Event::Mortgaged { seat, space: property });
        self.collect(seat, Account::Bank, deed.loan, Cause::Mortgage(property));
    }

    #[inline]
    pub fn unmortgage(&mut self, seat: Seat, property: SpaceId) {
        let deed = &self.rules.board.deeds[property];
        self.hand_over(seat, Account::Bank, deed.loan + deed.interest, Cause::Mortgage(property));
        self.state.mortgaged.remove(property);
        self.reconsider_trades_for(property);
        self.tell(Event::Unmortgaged { seat, space: property });
    }

    /// A new owner lifts each mortgage at once, or pays its interest now and again on lifting it.
    pub fn take_over_mortgages(&mut self, seat: Seat, properties: Set<SpaceId>) {
        let board = &self.rules.board;
        let mortgaged = properties & self.state.mortgaged;
        let interest = |property: SpaceId| board.deeds[property].interest;
        let mut interest_left = mortgaged.iter().map(interest).sum();
        for property in mortgaged.iter() {
            let (holdings, loan) = (&self.state.seats[seat], board.deeds[property].loan);
            if holdings.whole_colours.contains(property)
                && self.strategies[seat].can_spare(loan + interest_left, holdings.cash)
            {
                self.unmortgage(seat, property);
            } else if self.state.playing.contains(seat) {
                self.pay(seat, Account::Bank, interest(property), Cause::Interest(property));
            }
            interest_left -= interest(property);
        }
    }
}
