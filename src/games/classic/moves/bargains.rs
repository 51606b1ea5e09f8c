//! Trades between two players, at any price.

use super::{Bargain, Move, MoveFinder, words};
use crate::Result;
use crate::games::board::Money;
use crate::games::classic::estimate::Outlook;
use crate::games::classic::strategy::ideas;
use crate::games::classic::{Trade, View};

/// The estimate tries a bargain at this many prices.
const PRICES: i64 = 24;
/// The estimate is not exact, so a bargain is kept even if a side seems to lose this much by it.
const DOUBT: f32 = 0.01;

impl MoveFinder {
    /// The trades by which both sides may gain, each with the price that the estimate finds fair.
    /// The most promising come first.
    pub fn bargains(&self) -> Vec<(Bargain, i64)> {
        let view = self.view();
        let mut all = Vec::new();
        if view.playing().len() > 2 {
            let now = Outlook::new(&self.estimator, &view, view.turn);
            ideas(&view, |idea| {
                if let [Trade { with, gets, gives, .. }] = *idea
                    && view.check_deeds(idea).is_ok()
                    && view.may_trade_with(with)
                {
                    let bargain = Bargain { with, gets, gives, cards: [false; 2] };
                    all.push((bargain, self.fairest(&now, &bargain)));
                }
            });
        }
        all.retain(|(_, (_, gain))| *gain > -DOUBT);
        all.sort_by(|(_, (_, a)), (_, (_, b))| b.total_cmp(a));
        all.into_iter().map(|(bargain, (price, _))| (bargain, price)).collect()
    }

    /// The price at which the lesser of the two sides' gains is greatest, and that gain.
    fn fairest(&self, now: &Outlook<'_>, bargain: &Bargain) -> (i64, f32) {
        let (me, before) = (self.view().me, now.chances());
        let after = now.after(me, &[bargain.trade()]);
        let [low, high] = self.prices(bargain);
        let at = |step| {
            let (price, mut after) = (low + (high - low) * step / PRICES, after.clone());
            after.pay(me, bargain.with, price as f32);
            let chances = after.chances();
            let [mine, theirs] = [me, bargain.with].map(|seat| chances[seat] - before[seat]);
            (price, mine.min(theirs))
        };
        (0..=PRICES).map(at).max_by(|a, b| a.1.total_cmp(&b.1)).expect("there are prices")
    }

    /// The least and the most that the player could pay. A negative price is what the partner pays.
    pub fn prices(&self, bargain: &Bargain) -> [i64; 2] {
        let view = self.view();
        let most = |view: View<'_>, bargain: &Bargain| {
            let interest = view.interest_on(bargain.gets);
            let budget = (self.expert.budget(&view, &[bargain.trade()]) - interest).0.max(0);
            match (bargain.gets.is_empty(), bargain.cards[0]) {
                (false, _) => budget,
                (true, true) => budget.min(2 * view.jail_fee(view.me).0),
                (true, false) => 0,
            }
        };
        [-most(View { me: bargain.with, ..view }, &bargain.mirrored(view.me)), most(view, bargain)]
    }

    /// Whoever pays mortgages what they must, and both sides then build.
    pub fn after_a_bargain(&self, bargain: &Bargain, price: i64) -> Result<Move> {
        let (view, with) = (self.view(), bargain.with);
        let trade = bargain.trade().paying(Money(price));
        let mut position = self.position.seen_by(with);
        let theirs = bargain.mirrored(view.me).trade().paying(Money(price.saturating_neg()));
        position.do_business(&self.expert, |desk| self.expert.fund(desk, &[theirs]));
        position = position.seen_by(view.me);
        position.do_business(&self.expert, |desk| self.expert.fund(desk, &[trade]));
        let name = words::trade(&view, &position.view(), bargain, price);
        match bargain.has_deeds() {
            true => position.trade(&[trade])?,
            false => position.exchange(&[trade])?,
        }
        let [gets, gives] = bargain.cards;
        for (from, to) in [gets.then_some((with, view.me)), gives.then_some((view.me, with))]
            .into_iter()
            .flatten()
        {
            position.pass_a_jail_card(from, to)?;
        }
        Ok(Move::new(name, self.built_by(view.me, self.built_by(with, position))))
    }
}
