//! The strategy `random`: legal choices, by chance.

use super::{Decision, Desk, Offer, Strategy};
use crate::Set;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::{Action, Trade, View};

/// A player who makes each choice by chance.
#[derive(Debug)]
pub struct Random;

fn allowed(view: &View<'_>, kinds: &[fn(SpaceId) -> Action]) -> Vec<Action> {
    let all =
        view.deeds(view.me).iter().flat_map(|space| kinds.iter().map(move |kind| kind(space)));
    all.filter(|&action| view.allows(action)).collect()
}

/// From nothing to `most`.
fn amount(most: Money, random: impl FnOnce(usize) -> usize) -> Money {
    Money(random(most.0 as usize + 1) as i64)
}

fn prices(view: &View<'_>, deeds: Set<SpaceId>) -> Money {
    deeds.iter().map(|deed| view.price(deed)).sum()
}

impl Strategy for Random {
    fn buys(&self, decision: &mut Decision<'_>, _property: SpaceId) -> bool {
        decision.random(2) == 0
    }

    fn bid(&self, decision: &mut Decision<'_>, property: SpaceId) -> Option<Money> {
        Some(amount(decision.price(property) * 2, |options| decision.random(options)))
    }

    fn stays_in_jail(&self, decision: &mut Decision<'_>) -> bool {
        decision.random(2) == 0
    }

    fn destination(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        options.iter().nth(decision.random(options.len())).expect("the draw is in range")
    }

    fn pays_rather_than_draws(&self, decision: &mut Decision<'_>, _amount: Money) -> bool {
        decision.random(2) == 0
    }

    fn lifts_at_once(&self, decision: &mut Decision<'_>, _property: SpaceId, _cost: Money) -> bool {
        decision.random(2) == 0
    }

    /// The same for as long as the position is, so that what it quotes it takes.
    fn price(&self, decision: &mut Decision<'_>, offer: &Offer) -> Option<Money> {
        let whim = (decision.cash(decision.me) + decision.cash(offer.from)).0 % 5;
        Some((prices(decision, offer.gives) - prices(decision, offer.gets)) * whim)
            .filter(|_| whim > 0)
    }

    /// Goes on to another action three times in four, and to a trade once in four.
    fn do_business(&self, desk: &mut Desk<'_>) {
        while desk.random(4) > 0 {
            let kinds: &[fn(SpaceId) -> Action] = if desk.random(8) == 0 {
                &[Action::Sell, Action::Mortgage]
            } else {
                &[Action::Build, Action::Lift]
            };
            let actions = allowed(&desk.view(), kinds);
            if !actions.is_empty() {
                let action = actions[desk.random(actions.len())];
                desk.act(action).ok();
            }
        }
        let view = desk.view();
        let theirs: Vec<_> = view
            .rivals()
            .iter()
            .flat_map(|seat| view.deeds(seat).iter().map(move |deed| (seat, deed)))
            .collect();
        if !theirs.is_empty() && desk.random(4) == 0 {
            let (with, deed) = theirs[desk.random(theirs.len())];
            let pays = amount(desk.view().price(deed) * 3, |options| desk.random(options));
            desk.propose(&[Trade::new(with, Set::of(deed), Set::EMPTY).paying(pays)]).ok();
        }
    }

    fn raise(&self, desk: &mut Desk<'_>, amount: Money) {
        while desk.view().cash(desk.view().me) < amount {
            let actions = allowed(&desk.view(), &[Action::Sell, Action::Mortgage]);
            let action = actions[desk.random(actions.len())];
            desk.act(action).expect("it is allowed");
        }
    }
}
