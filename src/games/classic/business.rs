//! Carrying out the actions and trades that a player chooses.

use super::rules::Pause;
use super::strategy::{AnyTable, Offer, Standard, Strategy};
use super::table::{ClassicTable, Players};
use super::{Action, Cause, Event, Trade, View};
use crate::error::refuse;
use crate::games::board::{Account, Money};
use crate::{Luck, Observer, Result, Seat, Set};

impl<'a, L: Luck, O: Observer<Event>, P: Players<'a>> ClassicTable<'a, L, O, P> {
    /// For an action that the rules allow.
    #[inline(always)]
    pub fn perform(&mut self, seat: Seat, action: Action) {
        match action {
            Action::Build(street) => self.build(seat, street),
            Action::Sell(street) => self.sell_building(seat, street),
            Action::Mortgage(property) => self.mortgage(seat, property),
            Action::Lift(property) => self.unmortgage(seat, property),
        }
    }

    /// For a deal that the rules allow, and that all have agreed to. Mortgages are taken over last.
    pub fn exchange(&mut self, seat: Seat, deal: &[Trade]) {
        for &Trade { with, gets, gives, pays } in deal {
            self.tell(Event::Traded { seat, with, gets, gives });
            if pays != Money::ZERO {
                let (payer, payee) = if pays > Money::ZERO { (seat, with) } else { (with, seat) };
                self.hand_over(payer, Account::Seat(payee), Money(pays.0.abs()), Cause::Trade);
            }
            for (taker, deeds) in [(seat, gets), (with, gives)] {
                for property in deeds.iter() {
                    self.acquire(taker, property);
                    self.note_completed(taker, property);
                }
            }
        }
        // Only the mortgages that came with the deeds: raising one's interest may add more.
        let mortgaged = self.state.mortgaged;
        for trade in deal {
            self.take_over_mortgages(trade.with, trade.gives & mortgaged);
        }
        self.take_over_mortgages(
            seat,
            deal.iter().fold(Set::EMPTY, |all, trade| all | trade.gets) & mortgaged,
        );
    }

    fn may_deal(&mut self, seat: Seat, deal: &[Trade]) -> bool {
        deal.iter().all(|trade| self.may_trade(seat, trade.with))
    }

    fn answer(&mut self, seat: Seat, deal: &[Trade], part: usize) -> Option<Money> {
        let Trade { with, gets, gives, .. } = deal[part];
        let all = deal.iter().fold(Set::EMPTY, |all, trade| all | trade.gets);
        let offer = Offer { from: seat, gives: gets, gets: gives, from_others: all - gets };
        // Far past any purse, and far from overflow in the proposer's sums.
        let most = Money(1 << 50);
        self.ask(with, |it, decision| it.price(decision, &offer))
            .map(|price| price.clamp(most * -1, most))
    }
}

impl<'a, L: Luck, O: Observer<Event>, P: Players<'a>> AnyTable for ClassicTable<'a, L, O, P> {
    fn view(&self, seat: Seat) -> View<'_> {
        self.view(seat)
    }

    fn act(&mut self, seat: Seat, action: Action, is_in_debt: bool) -> Result<()> {
        self.view(seat).check(action)?;
        if self.is_over || !is_in_debt && self.view(seat).is_held(Pause::Building) {
            refuse!("{} does no more business now", self.view(seat).name(seat));
        }
        self.perform(seat, action);
        Ok(())
    }

    fn quote(&mut self, seat: Seat, deal: &[Trade], part: usize) -> Result<Option<Money>> {
        self.view(seat).check_deeds(deal)?;
        Ok(if self.may_deal(seat, deal) { self.answer(seat, deal, part) } else { None })
    }

    fn propose(&mut self, seat: Seat, deal: &[Trade]) -> Result<bool> {
        self.view(seat).check_deal(deal)?;
        let is_agreed = self.may_deal(seat, deal)
            && (0..deal.len()).all(|part| {
                self.answer(seat, deal, part).is_some_and(|least| deal[part].pays >= least)
            });
        if is_agreed {
            self.exchange(seat, deal);
            deal.iter().for_each(|trade| P::after_a_trade(self, trade.with));
        }
        Ok(is_agreed)
    }

    fn may_trade(&mut self, seat: Seat, with: Seat) -> bool {
        self.view(seat).may_trade_with(with)
            && [(seat, with), (with, seat)]
                .into_iter()
                .all(|(one, other)| self.ask(one, |it, decision| it.trades_with(decision, other)))
    }

    fn parameters(&self, seat: Seat) -> Option<Standard> {
        self.players.of(seat).parameters().copied()
    }

    fn random(&mut self, options: usize) -> usize {
        self.luck.choose(options)
    }
}
