//! The strategy `expert`.
//!
//! `atlas` works out from the rules what each property earns. `outlook` makes of that each
//! player's strength, and a chance of winning, by which `deals` judges trades and this file
//! purchases. `building` spends what is left. Only +, -, * and / are used, so every machine makes
//! the same choices.

mod atlas;
mod building;
mod deals;
mod numbers;
mod outlook;
#[cfg(test)]
mod tuning;

use std::sync::atomic::{AtomicI64, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use self::atlas::Atlas;
use self::numbers::{Numbers, TUNED};
use self::outlook::{Memory, Outlook};
use super::landings::Landings;
use super::standard::Trades;
use super::{Decision, Desk, Offer, Standard, Strategy};
use crate::Set;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::View;
use crate::games::classic::rules::Rules;

const MAX_DEALS_A_TURN: usize = 3;
/// With so much left, it buys any deed that it lands on.
const PLENTY: f32 = 2.0;
/// With the deeds as they were, it looks for deals again after so many turns, or on having more cash.
const TURNS_BETWEEN_LOOKS: i64 = 16;

#[derive(Debug)]
pub struct Expert {
    atlas: Arc<Atlas>,
    numbers: Numbers,
    /// It heeds `reserve`, `avoid`, `houses`, `stay_in_jail` and `trades`.
    limits: Standard,
    /// At its latest look for deals: who had which deeds, and its cash. And its turns since.
    seen_deeds: AtomicU64,
    seen_cash: AtomicI64,
    turns_since: AtomicI64,
    memory: Mutex<Memory>,
}

impl Expert {
    pub fn new(rules: &Rules) -> Self {
        Self::of(
            Atlas::new(rules).into(),
            TUNED,
            Standard { reserve: Money::ZERO, ..Standard::USUAL },
        )
    }

    fn of(atlas: Arc<Atlas>, numbers: Numbers, limits: Standard) -> Self {
        Self {
            atlas,
            numbers,
            limits,
            seen_deeds: 0.into(),
            seen_cash: 0.into(),
            turns_since: 0.into(),
            memory: Mutex::default(),
        }
    }

    pub fn heeding(&self, limits: Standard) -> Self {
        Self::of(self.atlas.clone(), self.numbers, limits)
    }

    fn float(&self) -> f32 {
        self.numbers.float * self.atlas.unit + self.limits.reserve.0 as f32
    }

    /// What an unowned property would add to this player's strength, at this `weight`, and a part
    /// of what it would add to the keenest rival's.
    fn worth_at(&self, view: &View<'_>, property: SpaceId, weight: f32) -> f32 {
        let now = Outlook::new(self, view);
        let gain = |seat| {
            let mut after = now;
            after.give(Set::of(property), seat);
            after.strength(seat) - now.strength(seat)
        };
        let keen = view
            .rivals()
            .iter()
            .filter(|&seat| !(view.deeds(seat) & view.group(property)).is_empty());
        weight * gain(view.me) + self.numbers.denying * keen.map(gain).fold(0.0, f32::max)
    }

    /// The most that it would pay at an auction.
    pub fn limit(&self, view: &View<'_>, property: SpaceId) -> Money {
        let means = (Self::means(view) + view.loan(property)).0 as f32 - self.float();
        Money(self.worth_at(view, property, self.numbers.bidding).min(means) as i64)
            .min(view.cash(view.me))
    }

    /// A deed that it can pay for counts as what it would add and keep from a rival, less its price.
    fn weighing<T>(
        &self,
        decision: &mut Decision<'_>,
        judge: impl FnOnce(Landings<'_, '_>) -> T,
    ) -> T {
        let (likes_jail, view) = (self.stays_in_jail(decision), &decision.view);
        let chance_to_buy = &|deed| {
            if self.limits.avoid.contains(deed) || Self::means(view) < view.price(deed) {
                return Money::ZERO;
            }
            let gain =
                Money(self.worth_at(view, deed, self.numbers.buying) as i64) - view.price(deed);
            gain.max(view.price(deed) / 4)
        };
        judge(Landings { view, chance_to_buy, likes_jail })
    }

    fn is_time_to_look(&self, view: &View<'_>) -> bool {
        // Only the colours that are sold out, or nearly, offer much.
        let deeds = view.playing().iter().fold(0_u64, |all, seat| {
            all.rotate_left(7) ^ (view.deeds(seat) & view.state.split_colours).bits()
        });
        let (cash, turns) = (view.cash(view.me).0, self.turns_since.load(Relaxed) + 1);
        let is_time = deeds != self.seen_deeds.load(Relaxed)
            || turns >= TURNS_BETWEEN_LOOKS
            || cash as f32 > 1.5 * self.seen_cash.load(Relaxed) as f32 + self.atlas.unit;
        self.turns_since.store(if is_time { 0 } else { turns }, Relaxed);
        self.seen_deeds.store(deeds, Relaxed);
        self.seen_cash
            .store(if is_time { cash } else { cash.min(self.seen_cash.load(Relaxed)) }, Relaxed);
        is_time
    }
}

impl Strategy for Expert {
    fn fresh(&self) -> Option<Box<dyn Strategy>> {
        Some(Box::new(self.heeding(self.limits)))
    }

    fn buys(&self, decision: &mut Decision<'_>, property: SpaceId) -> bool {
        let (price, cash) = (decision.price(property), decision.cash(decision.me));
        let richest =
            decision.rivals().iter().map(|seat| decision.cash(seat)).max().unwrap_or_default();
        let is_cheaper_at_auction = decision.rules.auctions
            && richest.max(decision.rules.opening_bid) < price.min(cash) - Money(1);
        let left = (Self::means(decision) + decision.loan(property) - price).0 as f32;
        if self.limits.avoid.contains(property)
            || is_cheaper_at_auction
            || Self::means(decision) < price
            || left < self.float()
        {
            return false;
        }
        if left > PLENTY * self.atlas.unit {
            return true;
        }
        self.worth_at(decision, property, self.numbers.buying) >= price.0 as f32
    }

    fn bid(&self, decision: &mut Decision<'_>, property: SpaceId) -> Option<Money> {
        (!self.limits.avoid.contains(property)).then(|| self.limit(decision, property))
    }

    fn stays_in_jail(&self, decision: &mut Decision<'_>) -> bool {
        self.limits.stays_in_jail(decision)
    }

    fn lifts_at_once(&self, decision: &mut Decision<'_>, property: SpaceId, _cost: Money) -> bool {
        decision.state.seats[decision.me].whole_colours.contains(property)
    }

    fn destination(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        self.weighing(decision, |landings| landings.best(options))
    }

    fn pays_rather_than_draws(&self, decision: &mut Decision<'_>, amount: Money) -> bool {
        self.weighing(decision, |landings| landings.is_better_to_pay(amount))
    }

    fn price(&self, decision: &mut Decision<'_>, offer: &Offer) -> Option<Money> {
        self.least_for(decision, offer)
    }

    fn do_business(&self, desk: &mut Desk<'_>) {
        let view = desk.view();
        if view.rules.trading && self.limits.trades != Trades::None && self.is_time_to_look(&view) {
            (0..MAX_DEALS_A_TURN).all(|_| self.make_the_best_deal(desk));
        }
        self.improve(desk, usize::MAX);
    }

    fn raise(&self, desk: &mut Desk<'_>, amount: Money) {
        self.raise_cheaply(desk, amount);
    }
}
