//! What each kind of space does to a player who lands on it; buying, and auctions.

use std::hint::select_unpredictable;

use super::board::Space;
use super::strategy::Strategy;
use super::table::{ClassicTable, Players};
use super::{Cause, Event};
use crate::games::board::{Account, Money, SpaceId};
use crate::{Luck, Observer, Seat};

impl<'a, L: Luck, O: Observer<Event>, P: Players<'a>> ClassicTable<'a, L, O, P> {
    /// Two landings in three bring rent or nothing, and take one path with no branch to guess.
    #[inline(always)]
    pub fn on_landing(&mut self, here: SpaceId) {
        if !(self.state.unowned | self.rules.eventful).contains(here) {
            return self.pay_any_rent(here);
        }
        match self.rules.board.spaces[here] {
            Space::Property => self.buy_or_decline(here),
            Space::Card(deck) => self.draw_card(deck),
            other => self.on_corner_or_tax(other),
        }
    }

    /// Kept apart, so that the commoner spaces need no jump table.
    #[inline(never)]
    fn on_corner_or_tax(&mut self, space: Space) {
        match space {
            // Eventful only by the house rule that doubles the salary.
            Space::Go => {
                self.collect(self.me, Account::Bank, self.rules.basics.salary, Cause::Salary);
            }
            Space::FreeParking => {
                let pot = std::mem::take(&mut self.state.pot);
                if pot > Money::ZERO {
                    self.collect(self.me, Account::Pot, pot, Cause::FreeParking);
                }
                self.fill_pot(self.rules.basics.pot_base);
            }
            Space::GoToJail => self.go_to_jail(),
            Space::Tax(tax) => {
                self.pay_fee(tax.due(|| self.state.worth(&self.rules.board, self.me)), Cause::Tax)
            }
            _ => {}
        }
    }

    #[inline(always)]
    fn pay_any_rent(&mut self, here: SpaceId) {
        let (me, owner, is_due) = (self.me, self.state.owners[here], self.owes_rent(here));
        let amount = select_unpredictable(is_due, self.usual_rent(here), Money::ZERO);
        let (from, to, cause) = (Account::Seat(me), Account::Seat(owner), Cause::Rent(here));
        if self.state.seats[me].cash < amount {
            return self.pay(me, to, amount, cause);
        }
        self.state.transfer(me, to, amount);
        self.tell_if(is_due, Event::Paid { from, to, amount, cause });
    }

    /// Lands on a property whose rent, if any is due, is set by a card.
    #[inline(always)]
    pub fn visit(&mut self, property: SpaceId, rent: impl FnOnce(&mut Self, SpaceId) -> Money) {
        if self.state.unowned.contains(property) {
            self.buy_or_decline(property);
        } else if self.owes_rent(property) {
            let (owner, rent) = (self.state.owners[property], rent(self, property));
            self.pay(self.me, Account::Seat(owner), rent, Cause::Rent(property));
        }
    }

    /// On a space that is not for sale.
    #[inline(always)]
    pub fn owes_rent(&self, space: SpaceId) -> bool {
        let state = &self.state;
        let charging =
            self.rules.board.properties - state.mortgaged - state.seats[self.me].properties;
        charging.contains(space) & self.rules.collects_rent(state, space)
    }

    #[inline(always)]
    pub fn usual_rent(&mut self, property: SpaceId) -> Money {
        let (board, pips) = (&self.rules.board, self.pips);
        let times = select_unpredictable(board.utilities.contains(property), pips, 1);
        self.state.rent(board, property) * times.into()
    }

    fn buy_or_decline(&mut self, property: SpaceId) {
        let price = self.rules.board.deeds[property].price;
        if self.ask(self.me, |it, decision| it.buys(decision, property))
            && self.state.can_raise(&self.rules.board, self.me, price)
        {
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
        for bidder in self.state.playing.round_from(first) {
            let limit = self.ask(bidder, |it, decision| it.bid(decision, property));
            let limit = limit.map(|limit| limit.min(self.view(bidder).purse(bidder)));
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

    pub fn buy(&mut self, buyer: Seat, property: SpaceId, price: Money) {
        self.pay(buyer, Account::Bank, price, Cause::Purchase(property));
        self.acquire(buyer, property);
        self.note_completed(buyer, property);
    }

    #[inline(always)]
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
