//! Paying, raising the money for it, and bankruptcy.

use super::table::{ClassicTable, Players};
use super::{Cause, Deck, Event};
use crate::games::board::{Account, Money};
use crate::{Luck, Observer, Seat};

impl<'a, L: Luck, O: Observer<Event>, P: Players<'a>> ClassicTable<'a, L, O, P> {
    /// Pays in full, by mortgaging and selling if need be, or else goes bankrupt.
    #[inline(always)]
    pub fn pay(&mut self, payer: Seat, to: Account, amount: Money, cause: Cause) {
        if self.state.seats[payer].cash >= amount || self.raise(payer, amount) {
            self.hand_over(payer, to, amount, cause);
        } else {
            self.go_bankrupt(payer, to, amount, cause);
        }
    }

    #[inline]
    pub fn pay_fee(&mut self, amount: Money, cause: Cause) {
        self.pay(self.me, self.rules.basics.fee_collector(), amount, cause);
    }

    #[inline(always)]
    pub fn collect(&mut self, seat: Seat, from: Account, amount: Money, cause: Cause) {
        self.state.seats[seat].cash += amount;
        self.tell(Event::Paid { from, to: Account::Seat(seat), amount, cause });
    }

    /// Pays with cash that is at hand.
    #[inline(always)]
    pub fn hand_over(&mut self, payer: Seat, to: Account, amount: Money, cause: Cause) {
        self.state.transfer(payer, to, amount);
        self.tell(Event::Paid { from: Account::Seat(payer), to, amount, cause });
    }

    /// Has a player mortgage and sell until their cash is `amount`, if that can be done.
    #[inline(never)]
    fn raise(&mut self, seat: Seat, amount: Money) -> bool {
        if !self.state.can_raise(&self.rules.board, seat, amount) {
            return false;
        }
        P::raise(self, seat, amount);
        true
    }

    /// The buildings are sold, and all that is left goes to the creditor.
    #[cold]
    fn go_bankrupt(&mut self, seat: Seat, creditor: Account, owed: Money, cause: Cause) {
        self.places[seat] = self.state.playing.len() as u8;
        self.state.playing.remove(seat);
        let players_left = self.places[seat] - 1;
        self.is_over = players_left <= self.rules.left_at_the_end;
        self.rolls_again &= seat != self.me && !self.is_over;
        self.tell(Event::Bankrupt { seat, owed, creditor, cause, players_left });

        let properties = self.state.seats[seat].properties;
        for street in (properties & self.state.built()).iter() {
            self.sell_down_to(seat, street, 0);
        }
        self.hand_over(seat, creditor, self.state.seats[seat].cash, cause);
        match creditor {
            Account::Seat(heir) => self.bequeath(seat, heir),
            Account::Bank | Account::Pot => self.forfeit(seat),
        }
    }

    fn bequeath(&mut self, bankrupt: Seat, heir: Seat) {
        for deck in Deck::BOTH {
            let cards = std::mem::take(&mut self.state.seats[bankrupt].jail_cards[deck as usize]);
            cards.iter().for_each(|card| self.keep(heir, deck, card));
        }
        let properties = self.state.seats[bankrupt].properties;
        properties.iter().for_each(|property| self.acquire(heir, property));
        if !self.is_over {
            self.take_over_mortgages(heir, properties);
        }
    }

    fn forfeit(&mut self, bankrupt: Seat) {
        for deck in Deck::BOTH {
            for _ in self.state.seats[bankrupt].jail_cards[deck as usize].iter() {
                self.put_back_jail_card(bankrupt, deck);
            }
        }
        let properties = self.state.seats[bankrupt].properties;
        for property in properties.iter() {
            self.state.give_to_bank(&self.rules.board, property);
            self.tell(Event::Forfeited { seat: bankrupt, space: property });
        }
        if !self.is_over {
            properties.iter().for_each(|property| self.auction(property, bankrupt));
        }
    }
}
