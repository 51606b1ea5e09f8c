//! The choices of `expert`, and what it remembers between them.

use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use super::deals::Scope;
use crate::Set;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::View;
use crate::games::classic::estimate::{Estimator, IncomeTable, Outlook, Survey};
use crate::games::classic::movement::Rent;
use crate::games::classic::strategy::landings::LandingValues;
use crate::games::classic::strategy::standard::Trades;
use crate::games::classic::strategy::{Decision, Desk, Offer, Standard, Strategy};

/// Among other experts, whose prices take long to work out, it looks at deals only every so many turns.
const TURNS_BETWEEN_LOOKS: u32 = 4;
/// Those that complete no colour are many, and seldom made, so most looks leave them out.
const TURNS_BETWEEN_LONG_LOOKS: u32 = 16;
const MAX_DEALS_A_TURN: usize = 3;

/// One player who plays `expert`, in one game.
#[derive(Debug)]
pub struct Expert {
    estimator: Arc<Estimator>,
    /// It heeds `reserve`, `avoid`, `houses`, `stay_in_jail` and `trades`.
    pub(super) limits: Standard,
    /// The streets of the colours that it shared with one rival at its last turn.
    shared_before: AtomicU64,
    turns_since_a_deal: AtomicU32,
    /// The last that it made, which is kept only to save time.
    survey: Mutex<Survey>,
}

impl Expert {
    pub fn new(estimator: Arc<Estimator>) -> Self {
        Self::heeding(estimator, Standard { reserve: Money::ZERO, ..Standard::USUAL })
    }

    pub fn heeding(estimator: Arc<Estimator>, limits: Standard) -> Self {
        Self {
            estimator,
            limits,
            shared_before: 0.into(),
            turns_since_a_deal: 0.into(),
            survey: Mutex::default(),
        }
    }

    pub(super) fn table(&self) -> &IncomeTable {
        &self.estimator.table
    }

    /// The table as it will be when this turn is over, if nothing more is done.
    pub(super) fn outlook(&self, view: &View<'_>) -> Outlook<'_> {
        let mut survey = self.survey.lock().expect("nothing panics with it");
        survey.follow(&self.estimator, view);
        let mut outlook =
            Outlook::from_survey(&self.estimator, survey.clone(), view, view.next_to_roll());
        // A user's strategy may have left this choice to it.
        outlook.amateurs.remove(view.me);
        outlook
    }

    /// The deals that are worth a look now: those of colours that it has just come to share with one
    /// rival, and now and then more.
    fn scope(&self, view: &View<'_>) -> Scope {
        let with = |rival| view.state.shared_by(view.me, rival);
        let shared = view.rivals().iter().fold(Set::EMPTY, |all, rival| all | with(rival));
        let before = Set::from_bits(self.shared_before.swap(shared.bits(), Relaxed));
        let turns = self.turns_since_a_deal.fetch_add(1, Relaxed);
        let is_due = turns.is_multiple_of(TURNS_BETWEEN_LOOKS);
        Scope {
            streets: if is_due { view.state.split_colours } else { shared - before },
            has_steps: turns.is_multiple_of(TURNS_BETWEEN_LONG_LOOKS),
        }
    }

    fn trade(&self, desk: &mut Desk<'_>) {
        let rivals = desk.view().rivals();
        if desk.view().state.amateurs.includes(rivals) {
            for _ in 0..MAX_DEALS_A_TURN {
                let all = Scope { streets: desk.view().state.split_colours, has_steps: true };
                if !self.make_the_best_deal(desk, all) {
                    break;
                }
            }
        // Between two who judge alike, what one gains the other loses.
        } else if rivals.len() > 1 && self.make_the_best_deal(desk, self.scope(&desk.view())) {
            self.turns_since_a_deal.store(0, Relaxed);
        }
    }
}

impl LandingValues for Expert {
    /// A deed that it can pay for counts as the most that it would bid, less its price.
    fn of_a_chance_to_buy(&self, view: &View<'_>, deed: SpaceId) -> Money {
        let price = view.price(deed);
        if self.limits.avoid.contains(deed) || self.means(view) < price {
            return Money::ZERO;
        }
        (self.limit(view, deed, self.means(view)) - price).max(price / 4)
    }

    fn rent(&self, view: &View<'_>, deed: SpaceId, rent: Rent) -> Money {
        view.rent_now(deed, rent)
    }

    fn shelters_in_jail(&self, view: &View<'_>) -> bool {
        self.would_stay_in_jail(view)
    }
}

impl Strategy for Expert {
    fn fresh(&self) -> Option<Box<dyn Strategy>> {
        Some(Box::new(Self::heeding(self.estimator.clone(), self.limits)))
    }

    fn buys(&self, decision: &mut Decision<'_>, property: SpaceId) -> bool {
        !self.limits.avoid.contains(property) && self.is_worth_its_price(decision, property)
    }

    fn bid(&self, decision: &mut Decision<'_>, property: SpaceId) -> Option<Money> {
        (!self.limits.avoid.contains(property)).then(|| self.highest_bid(decision, property))
    }

    fn raises_to_bid(&self) -> bool {
        true
    }

    fn stays_in_jail(&self, decision: &mut Decision<'_>) -> bool {
        self.would_stay_in_jail(decision)
    }

    fn lifts_at_once(&self, decision: &mut Decision<'_>, property: SpaceId, _cost: Money) -> bool {
        decision.state.seats[decision.me].whole_colours.contains(property)
    }

    fn destination(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        self.best_space(decision, options)
    }

    fn pays_rather_than_draws(&self, decision: &mut Decision<'_>, amount: Money) -> bool {
        self.is_better_to_pay(decision, amount)
    }

    fn price(&self, decision: &mut Decision<'_>, offer: &Offer) -> Option<Money> {
        self.least_for(decision, offer)
    }

    fn do_business(&self, desk: &mut Desk<'_>) {
        if desk.view().rules.trading && self.limits.trades != Trades::None {
            self.trade(desk);
        }
        self.improve(desk);
    }

    fn is_an_expert(&self) -> bool {
        true
    }

    fn after_a_trade(&self, desk: &mut Desk<'_>) {
        self.improve(desk);
    }

    fn raise(&self, desk: &mut Desk<'_>, amount: Money) {
        self.raise_cheaply(desk, amount);
    }
}

/// Where a function that is below zero at `low`, and not at `high`, crosses zero. Each is an amount
/// with the function's value there.
pub fn crossing(mut low: (f32, f32), mut high: (f32, f32), mut at: impl FnMut(f32) -> f32) -> f32 {
    let between =
        |low: (f32, f32), high: (f32, f32)| low.0 + (high.0 - low.0) * low.1 / (low.1 - high.1);
    for _ in 0..2 {
        let amount = between(low, high);
        let value = at(amount);
        *(if value < 0.0 { &mut low } else { &mut high }) = (amount, value);
    }
    between(low, high)
}
