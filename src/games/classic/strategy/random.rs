//! The strategy `random`: legal choices, by chance.

use super::{Decision, Desk, Offer, Strategy};
use crate::Set;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::{Action, Trade, View};

/// A player who makes each choice by chance.
#[derive(Debug)]
pub struct Random;

/// A kind of action, and the deeds that it is worth checking for.
type Kind = (fn(SpaceId) -> Action, Set<SpaceId>);

fn ways_to_spend(view: &View<'_>) -> [Kind; 2] {
    let whole = view.state.seats[view.me].whole_colours;
    [(Action::Build, whole), (Action::Lift, view.deeds(view.me) & view.mortgaged())]
}

fn ways_to_raise(view: &View<'_>) -> [Kind; 2] {
    let deeds = view.deeds(view.me);
    [(Action::Sell, deeds & view.state.built()), (Action::Mortgage, deeds - view.mortgaged())]
}

/// One of the actions that are allowed, which are numbered by deed and then by kind.
fn any_action(desk: &mut Desk<'_>, kinds: fn(&View<'_>) -> [Kind; 2]) -> Option<Action> {
    let view = desk.view();
    let allowed = kinds(&view).map(|(kind, deeds)| -> Kind {
        (kind, deeds.iter().filter(|&deed| view.allows(kind(deed))).collect())
    });
    let [(_, first), (_, second)] = allowed;
    let of_a_deed =
        |deed| allowed.iter().filter(move |it| it.1.contains(deed)).map(move |it| it.0(deed));
    let place = desk.random(Some(first.len() + second.len()).filter(|&count| count > 0)?);
    (first | second).iter().flat_map(of_a_deed).nth(place)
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
            let kinds = if desk.random(8) == 0 { ways_to_raise } else { ways_to_spend };
            if let Some(action) = any_action(desk, kinds) {
                desk.act(action).ok();
            }
        }
        let view = desk.view();
        let theirs = view.rivals().iter().map(|seat| view.deeds(seat).len()).sum();
        if theirs > 0 && desk.random(4) == 0 {
            let (place, view) = (desk.random(theirs), desk.view());
            let mut deeds = view.rivals().iter().flat_map(|seat| view.deeds(seat).iter());
            let deed = deeds.nth(place).expect("the draw is in range");
            let with = view.state.owners[deed];
            let pays = amount(desk.view().price(deed) * 3, |options| desk.random(options));
            desk.propose(&[Trade::new(with, Set::of(deed), Set::EMPTY).paying(pays)]).ok();
        }
    }

    fn raise(&self, desk: &mut Desk<'_>, amount: Money) {
        while desk.view().cash(desk.view().me) < amount {
            let action = any_action(desk, ways_to_raise).expect("the amount can be raised");
            desk.act(action).expect("it is allowed");
        }
    }
}
