//! Dealings with the bank over what a player owns: houses, hotels and mortgages.

use super::strategy::Strategy;
use super::table::{ClassicTable, Players};
use super::{Cause, Event};
use crate::games::board::{Account, SpaceId};
use crate::{Luck, Observer, Seat, Set};

impl<'a, L: Luck, O: Observer<Event>, P: Players<'a>> ClassicTable<'a, L, O, P> {
    #[inline]
    pub fn build(&mut self, seat: Seat, street: SpaceId) {
        let houses = self.state.houses[street] + 1;
        let price = self.rules.board.deeds[street].house_price;
        self.hand_over(seat, Account::Bank, price, Cause::Buildings(street));
        self.state.set_houses(street, houses);
        self.tell(Event::Built { seat, space: street, houses });
    }

    /// Sells a building from a street that has the most of its colour.
    pub fn sell_building(&mut self, seat: Seat, street: SpaceId) {
        for (street, houses) in self.state.sale(&self.rules.board, street) {
            self.sell_down_to(seat, street, houses);
        }
    }

    pub fn sell_down_to(&mut self, seat: Seat, street: SpaceId, houses: u8) {
        let sold = self.state.houses[street] - houses;
        if sold > 0 {
            self.state.set_houses(street, houses);

            self.tell(Event::SoldBuildings { seat, space: street, houses });
            let refund = self.rules.board.deeds[street].house_refund() * sold.into();
            self.collect(seat, Account::Bank, refund, Cause::Buildings(street));
        }
    }

    #[inline]
    pub fn mortgage(&mut self, seat: Seat, property: SpaceId) {
        let deed = &self.rules.board.deeds[property];
        self.state.mortgaged.insert(property);

        self.tell(Event::Mortgaged { seat, space: property });
        self.collect(seat, Account::Bank, deed.loan, Cause::Mortgage(property));
    }

    #[inline]
    pub fn unmortgage(&mut self, seat: Seat, property: SpaceId) {
        let deed = &self.rules.board.deeds[property];
        self.hand_over(seat, Account::Bank, deed.loan + deed.interest, Cause::Mortgage(property));
        self.state.mortgaged.remove(property);
        self.tell(Event::Unmortgaged { seat, space: property });
    }

    /// A new owner lifts each mortgage at once, or pays its interest now and again on lifting it.
    pub fn take_over_mortgages(&mut self, seat: Seat, properties: Set<SpaceId>) {
        let board = &self.rules.board;
        let mortgaged = properties & self.state.mortgaged;
        let interest = |property: SpaceId| board.deeds[property].interest;
        let mut interest_left = self.view(seat).interest_on(mortgaged);
        for property in mortgaged.iter() {
            // Paying one's interest may have cost the player the game, and so the rest.
            if !self.state.playing.contains(seat) || self.is_over {
                return;
            }
            let cost = board.deeds[property].loan + interest_left;
            if self.state.seats[seat].cash >= cost
                && self.ask(seat, |it, decision| it.lifts_at_once(decision, property, cost))
            {
                self.unmortgage(seat, property);
            } else {
                self.pay(seat, Account::Bank, interest(property), Cause::Interest(property));
            }
            interest_left -= interest(property);
        }
    }
}
