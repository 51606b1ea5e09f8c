//! Trades. Each completes a colour for the player whose turn it is.

use super::{Business, Trades};
use crate::games::board::{Account, Money, SpaceId};
use crate::games::classic::engine::Table;
use crate::games::classic::{Cause, Event};
use crate::{Luck, Observer, Seat, Set};

impl<L: Luck, O: Observer<Event>> Table<'_, L, O> {
    /// For each split colour in which the player has a street: a swap if there is one to be made,
    /// and otherwise an offer of cash.
    #[inline]
    pub(super) fn trade(&mut self) {
        let (board, strategy) = (&self.rules.board, self.strategies[self.me]);
        if !self.rules.trading || strategy.trades == Trades::None {
            return;
        }
        let offers_cash =
            strategy.trades == Trades::All && strategy.is_done_with_the_bank(&self.state);
        for colour in
            board.colours((self.state.split_colours & self.mine().properties) - strategy.avoid)
        {
            let wanted = colour - self.mine().properties;
            // An earlier swap may have given this colour away.
            if wanted == colour {
                continue;
            }
            match self.swap_for(wanted) {
                Some((partner, gives)) => self.swap(partner, wanted, gives),
                None if offers_cash => self.buy_out(wanted),
                None => {}
            }
        }
    }

    /// The player who has all of `wanted`, and my streets that would complete a colour for them.
    #[inline]
    fn swap_for(&self, wanted: Set<SpaceId>) -> Option<(Seat, Set<SpaceId>)> {
        let (state, partner) = (&self.state, self.state.owner_of(wanted));
        let (shared, strategy) = (state.shared_by(self.me, partner), self.strategies[partner]);
        let of_interest = (shared & state.seats[partner].properties) - wanted - strategy.avoid;
        if (strategy.trades == Trades::None) | !shared.includes(wanted) | of_interest.is_empty() {
            return None;
        }
        let colour = self.rules.board.deeds[of_interest.last()?].group;
        Some((partner, colour & state.seats[self.me].properties))
    }

    /// Whoever gets the dearer streets proposes, and pays the difference and both sides' interest.
    fn swap(&mut self, partner: Seat, gets: Set<SpaceId>, gives: Set<SpaceId>) {
        let difference = self.trade_value(gets, 100) - self.trade_value(gives, 100);
        let cash = difference + self.interest_on(gives);
        if difference >= Money::ZERO && self.affords(Business::Trade, cash + self.interest_on(gets))
        {
            self.exchange(partner, gets, gives, cash);
            self.take_over_mortgages(partner, gives);
            self.take_over_mortgages(self.me, gets);
        }
    }

    /// Buys all of `wanted`, each street at its owner's asking price, or none of it.
    fn buy_out(&mut self, wanted: Set<SpaceId>) {
        let (offer, mut cost) = (self.strategies[self.me].offer, self.interest_on(wanted));
        for street in wanted.iter() {
            let seller = self.strategies[self.state.owners[street]];
            if seller.trades != Trades::All || seller.ask > offer {
                return;
            }
            cost += self.trade_value(Set::of(street), seller.ask);
        }
        if self.affords(Business::Trade, cost) {
            for street in wanted.iter() {
                let seller = self.state.owners[street];
                let cash = self.trade_value(Set::of(street), self.strategies[seller].ask);
                self.exchange(seller, Set::of(street), Set::EMPTY, cash);
            }
            self.take_over_mortgages(self.me, wanted);
        }
    }

    fn exchange(&mut self, with: Seat, gets: Set<SpaceId>, gives: Set<SpaceId>, cash: Money) {
        for seat in [self.me, with] {
            self.wishes.reconsider(seat, Business::Estate);
            self.wishes.reconsider(seat, Business::Trade);
        }
        self.tell(Event::Traded { seat: self.me, with, gets, gives });
        if cash > Money::ZERO {
            self.hand_over(self.me, Account::Seat(with), cash, Cause::Trade);
        }
        for (taker, streets) in [(self.me, gets), (with, gives)] {
            for street in streets.iter() {
                self.acquire(taker, street);
                self.note_completed(taker, street);
            }
        }
    }

    /// A percentage of the prices, less any loans.
    #[inline]
    fn trade_value(&self, streets: Set<SpaceId>, percent: i64) -> Money {
        let value = |street: SpaceId| {
            let deed = &self.rules.board.deeds[street];
            let loan = deed.loan * self.state.mortgaged.contains(street).into();
            (deed.price * percent / 100 - loan).max(Money::ZERO)
        };
        streets.iter().map(value).sum()
    }

    #[inline]
    fn interest_on(&self, streets: Set<SpaceId>) -> Money {
        let mortgaged = streets & self.state.mortgaged;
        mortgaged.iter().map(|street| self.rules.board.deeds[street].interest).sum()
    }
}
