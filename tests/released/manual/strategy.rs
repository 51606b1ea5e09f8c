//! A player after Gopalakrishnan and others (arXiv 2107.04303), as one reconstruction reads it.
//!
//! A position is worth its unmortgaged deeds and buildings at cost, plus the rent expected over
//! five turns and over five laps, plus the rent of the best colour that it could afford to finish
//! and build, halved for each deed that it lacks. Every space is taken to be equally likely.

use simulate::games::board::{Money, SpaceId};
use simulate::games::classic::{Action, Decision, Desk, Offer, Strategy, Trade, View};
use simulate::{Seat, Set};

const KEPT: f64 = 200.0;

#[derive(Debug)]
pub struct Published;

fn dollars(amount: Money) -> f64 {
    amount.0 as f64
}

/// What a seat would be worth with these deeds, apart from its cash.
fn value(view: &View<'_>, seat: Seat, deeds: Set<SpaceId>) -> f64 {
    let rivals = view.playing().len() as f64 - 1.0;
    let rolls = 5.0 + 5.0 * view.spaces() as f64 / (f64::from(view.die_sides()) + 1.0);
    let landings = rivals * rolls / view.spaces() as f64;
    let own = |deed| {
        let cost = view.price(deed) + view.house_price(deed) * view.houses(deed).into();
        dollars(cost) + landings * dollars(view.rent_if(deed, deeds, view.houses(deed)))
    };
    let hope = |colour: Set<SpaceId>| {
        let total = |of: &dyn Fn(SpaceId) -> Money, streets: Set<SpaceId>| {
            dollars(streets.iter().map(of).sum())
        };
        let spare = dollars(view.cash(seat)) - total(&|it| view.price(it), colour - deeds);
        let houses = (spare / total(&|it| view.house_price(it), colour)).min(5.0) as u8;
        let rent = total(&|it| view.rent_if(it, colour, houses.max(view.houses(it))), colour);
        f64::from(spare >= 0.0) * rent * 0.5_f64.powi((colour - deeds).len() as i32)
    };
    let begun = view.colours().filter(|&colour| !(colour & deeds).is_empty());
    (deeds - view.mortgaged()).iter().map(own).sum::<f64>() + begun.map(hope).fold(0.0, f64::max)
}

fn gain(view: &View<'_>, gets: Set<SpaceId>, gives: Set<SpaceId>) -> f64 {
    let (me, deeds) = (view.me(), view.deeds(view.me()));
    value(view, me, (deeds - gives) | gets) - value(view, me, deeds)
}

/// Its cash beyond $200 and the next round's expected rent.
fn spare(view: &View<'_>) -> f64 {
    let theirs = view
        .playing()
        .iter()
        .filter(|&seat| seat != view.me())
        .flat_map(|seat| view.deeds(seat).iter());
    let rent = dollars(theirs.map(|deed| view.rent(deed)).sum()) / view.spaces() as f64;
    dollars(view.cash(view.me())) - KEPT - rent
}

/// For each colour that one other player has the rest of: to buy it, or to swap for it.
fn ideas(view: &View<'_>) -> Vec<Trade> {
    let mine = view.deeds(view.me());
    let mut ideas = Vec::new();
    for seat in view.playing().iter().filter(|&seat| seat != view.me()) {
        let theirs = view.deeds(seat);
        let is_shared = |&colour: &Set<SpaceId>| {
            (mine | theirs).includes(colour) && !mine.includes(colour) && !theirs.includes(colour)
        };
        for wanted in view.colours().filter(is_shared) {
            let gifts = view
                .colours()
                .filter(is_shared)
                .filter(|&other| other != wanted)
                .map(|other| other & mine);
            ideas.extend(
                gifts.chain([Set::EMPTY]).map(|gives| Trade::new(seat, wanted & theirs, gives)),
            );
        }
    }
    ideas
}

impl Strategy for Published {
    fn buys(&self, decision: &mut Decision<'_>, property: SpaceId) -> bool {
        dollars(decision.price(property))
            <= spare(decision).min(gain(decision, Set::of(property), Set::EMPTY))
    }

    fn bid(&self, decision: &mut Decision<'_>, property: SpaceId) -> Option<Money> {
        Some(Money(spare(decision).min(gain(decision, Set::of(property), Set::EMPTY)) as i64))
    }

    fn price(&self, decision: &mut Decision<'_>, offer: &Offer) -> Option<Money> {
        let loss = -gain(decision, offer.gets, offer.gives);
        Some(Money(loss.max(-spare(decision).max(0.0)).ceil() as i64))
    }

    fn do_business(&self, desk: &mut Desk<'_>) {
        for idea in ideas(&desk.view()) {
            let Ok(Some(deal)) = desk.quote(&[idea]) else { continue };
            let (view, pays) = (desk.view(), dollars(deal[0].pays));
            if pays < gain(&view, idea.gets, idea.gives) && pays <= spare(&view).max(0.0) {
                desk.propose(&deal).ok();
            }
        }
        while let Some(action) = best_outlay(&desk.view()) {
            if desk.act(action).is_err() {
                break;
            }
        }
    }
}

/// The house, or the lifted mortgage, that adds most rent for each dollar that it can spare.
fn best_outlay(view: &View<'_>) -> Option<Action> {
    let deeds = view.deeds(view.me());
    let outlays = deeds.iter().flat_map(|deed| {
        let rent = |houses| view.rent_if(deed, deeds, houses);
        [
            (Action::Lift(deed), view.loan(deed) + view.interest(deed), rent(0)),
            (
                Action::Build(deed),
                view.house_price(deed),
                rent(view.houses(deed) + 1) - view.rent(deed),
            ),
        ]
    });
    let allowed =
        outlays.filter(|&(action, cost, _)| view.allows(action) && dollars(cost) <= spare(view));
    let worth = |&(_, cost, rent): &(Action, Money, Money)| dollars(rent) / dollars(cost).max(1.0);
    allowed.max_by(|a, b| worth(a).total_cmp(&worth(b))).map(|(action, ..)| action)
}
