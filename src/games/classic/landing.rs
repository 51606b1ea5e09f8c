//! What each kind of space does to a player who lands on it; buying, and auctions.

use super::engine::Table;
use super::rules::Space;
use super::{Cause, Event};
use crate::games::board::{Account, Money, SpaceId};
use crate::{Luck, Observer, Seat};

impl<L: Luck, O: Observer<Event>> Table<'_, L, O> {
    #[inline(always)]
    pub fn on_landing(&mut self, here: SpaceId) {
        match self.rules.board.spaces[here] {
            Space::Property => self.visit(here, Self::usual_rent),
            Space::Card(deck) => self.draw_card(deck),
            other => self.on_corner_or_tax(other),
        }
    }

    /// Kept apart, so that the commoner spaces need no jump table.
    #[inline(never)]
    fn on_corner_or_tax(&mut self, space: Space) {
        match space {
            Space::Go if self.rules.double_salary_on_go => {
                self.collect(self.me, Account::Bank, self.rules.common.salary, Cause::Salary);
            }
            Space::FreeParking if self.state.pot > Money::ZERO => {
                let pot = std::mem::take(&mut self.state.pot);
                self.collect(self.me, Account::Pot, pot, Cause::FreeParking);
            }
            Space::GoToJail => self.go_to_jail(),
            Space::Tax(amount) => self.pay_fee(amount, Cause::Tax),
            _ => {}
        }
    }

    /// Buys the property, or pays its owner `rent` if any is due.
    #[inline(always)]
    pub fn visit(&mut self, property: SpaceId, rent: impl FnOnce(&mut Self, SpaceId) -> Money) {
        let state = &self.state;
        let owner = state.owners[property];
        if state.unowned.contains(property) {
            self.buy_or_decline(property);
        } else if !(state.seats[self.me].properties | state.mortgaged).contains(property)
            && (self.rules.rent_in_jail || !state.seats[owner].in_jail)
        {
            let rent = rent(self, property);
            self.pay(self.me, Account::Seat(owner), rent, Cause::Rent(property));
        }
    }

    #[inline(always)]
    pub fn usual_rent(&mut self, property: SpaceId) -> Money {
        let (board, pips) = (&self.rules.board, self.dice[0] + self.dice[1]);
        let times = std::hint::select_unpredictable(board.utilities.contains(property), pips, 1);
        self.state.rent(board, property) * times.into()
    }

    fn buy_or_decline(&mut self, property: SpaceId) {
        let (price, cash) = (self.rules.board.deeds[property].price, self.mine().cash);
        if self.strategies[self.me].buys(property, price, cash) {
            self.buy(self.me, property, price);
        } else {
            self.tell(Event::Declined { seat: self.me, space: property });
            self.auction(property, self.me);
        }
    }

    /// Bids rise by a dollar until one bidder is left. Of those with the same limit, the earliest
    /// in turn order from `first` gets there first.
    pub fn auction(&mut self, property: SpaceId, first: Seat) {
        if !self.rules.auctions {
            return;
        }
        let (mut winner, mut highest, mut price) = (None, Money::ZERO, self.rules.opening_bid);
        for bidder in self.round_from(first) {
            let limit = self.strategies[bidder].limit(
                &self.rules.board,
                &self.state.seats[bidder],
                property,
            );
            let Some(limit) = limit.filter(|&limit| limit >= price) else { continue };
            if winner.is_some() {
                price = (highest.min(limit) + Money(1)).min(highest.max(limit));
            }
            if winner.is_none() || limit > highest {
                (winner, highest) = (Some(bidder), limit);
            }
        }
        self.tell(Event::Auctioned { space: property, winner });
        if let Some(winner) = winner {
            self.buy(winner, property, price);
        }
    }

    fn buy(&mut self, buyer: Seat, property: SpaceId, price: Money) {
        self.pay(buyer, Account::Bank, price, Cause::Purchase(property));
        self.acquire(buyer, property);
        self.note_completed(buyer, property);
        self.reconsider_purchase(buyer, property);
    }

    #[inline]
    pub fn acquire(&mut self, seat: Seat, property: SpaceId) {
        self.state.give(&self.rules.board, property, seat);
        self.tell(Event::Acquired { seat, space: property });
    }

    /// Credits a player with the colour of `property`, if they are the first to have it whole.
    pub fn note_completed(&mut self, seat: Seat, property: SpaceId) {
        if self.state.seats[seat].whole_colours.contains(property)
            && !self.completed.iter().any(|colours| colours.contains(property))
        {
            self.completed[seat] = self.completed[seat] | self.rules.board.deeds[property].group;
        }
    }
}
