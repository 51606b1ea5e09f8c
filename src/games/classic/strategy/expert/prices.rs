//! What `expert` asks for a trade that is offered to it.

use super::player::{Expert, crossing};
use crate::Set;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::View;
use crate::games::classic::estimate::{Chances, Outlook};
use crate::games::classic::strategy::Offer;
use crate::games::classic::strategy::standard::Trades;

/// The estimate is not exact, so a deal must seem to gain this much at an even chance.
const MARGIN: f32 = 0.02;
/// Other players may pick out the deals on which the estimate errs, so their offers must gain so many
/// times that.
const WARINESS: f32 = 2.0;
const MARGIN_WHEN_STUCK: f32 = 0.002;
/// A game is stuck if nothing is built, though everyone has so many mean prices in cash.
const RICH: f32 = 10.0;
/// It wants to gain at least this share of what the proposer gains.
const SHARE: f32 = 0.5;
/// A proposer drops a deal if, at a likely price, the two sides together gain this much too little.
const HOPELESS: f32 = 0.005;
/// The most that it pays, in times the printed price: for a deed that completes a colour, and for another.
const MAX_MARKUPS: [f32; 2] = [20.0, 3.0];

impl Expert {
    /// The least gain that is worth a deal, which is smaller towards either end. In a game that is
    /// going nowhere, nearly any gain is.
    pub(super) fn margin(&self, view: &View<'_>, chance: f32) -> f32 {
        let is_rich = |seat| view.cash(seat).0 as f32 > RICH * self.table().unit;
        let is_stuck = view.state.built().is_empty() && view.playing().iter().all(is_rich);
        let at_evens = if is_stuck { MARGIN_WHEN_STUCK } else { MARGIN };
        2.0 * at_evens * (chance * (1.0 - chance)).max(1e-4).sqrt()
    }

    pub(super) fn allows(&self, gets: Set<SpaceId>, gives: Set<SpaceId>) -> bool {
        let is_a_swap = !gets.is_empty() && !gives.is_empty();
        (gets & self.limits.avoid).is_empty()
            && (self.limits.trades == Trades::All
                || self.limits.trades == Trades::Swaps && is_a_swap)
    }

    /// The cash at which it gains its margin, and its share of what the proposer gains.
    pub(super) fn least_for(&self, view: &View<'_>, offer: &Offer) -> Option<Money> {
        if !self.allows(offer.gets, offer.gives) {
            return None;
        }
        let mut after = self.outlook(view);
        let before = after.chances();
        // What the others get is unknown, so it is taken to be twice the printed price.
        for deed in offer.from_others.iter() {
            after.pay(offer.from, view.state.owners[deed], 2.0 * self.table().price[deed]);
        }
        after.give([(offer.from, offer.gives | offer.from_others), (view.me, offer.gets)]);
        self.haggle(view, offer, &before, &mut after, None)
    }

    /// The price of the player who is asked. A proposer who works it out for themselves gives up
    /// at once on a deal that is far from bringing their chance to `enough`.
    pub(super) fn haggle(
        &self,
        view: &View<'_>,
        offer: &Offer,
        before: &Chances,
        after: &mut Outlook<'_>,
        enough: Option<f32>,
    ) -> Option<Money> {
        let (me, from) = (view.me, offer.from);
        let least =
            self.floor(view, offer).max(((self.limits.reserve - view.cash(me)).0 as f32).min(0.0));
        let most = after.means(from).max(least);
        let wariness = if view.state.amateurs.contains(from) { WARINESS } else { 1.0 };
        let (margin, cash) = (wariness * self.margin(view, before[me]), after.cash);
        let mut at = |price: f32| {
            after.pay(from, me, price);
            let chances = after.chances();
            after.cash = cash;
            chances
        };
        let surplus =
            |it: Chances| it[me] - before[me] - margin.max(SHARE * (it[from] - before[from]));
        let likely = least + (most - least) * if offer.gets.is_empty() { 0.35 } else { 0.5 };
        let chances = at(likely);
        if enough.is_some_and(|enough| {
            chances[me] + chances[from] + HOPELESS < before[me] + margin + enough
        }) {
            return None;
        }
        let likely = (likely, surplus(chances));
        let end = if likely.1 < 0.0 { most } else { least };
        let end = (end, surplus(at(end)));
        let price = match (likely.1 < 0.0, end.1 < 0.0) {
            (true, true) => return None,
            (false, false) => least,
            (true, false) => crossing(likely, end, |price| surplus(at(price))),
            (false, true) => crossing(end, likely, |price| surplus(at(price))),
        };
        Some(Money(price.ceil() as i64))
    }

    /// However sure or hopeless its game, it takes no less than this.
    fn floor(&self, view: &View<'_>, offer: &Offer) -> f32 {
        let value = |deeds: Set<SpaceId>| {
            let of =
                |it| self.table().price[it] * if view.mortgaged().contains(it) { 0.5 } else { 1.0 };
            deeds.iter().map(of).sum::<f32>()
        };
        let mine = (view.deeds(view.me) - offer.gives) | offer.gets;
        let completes = offer.gets.iter().any(|it| mine.includes(view.group(it)));
        value(offer.gives) - value(offer.gets) * MAX_MARKUPS[usize::from(!completes)]
    }
}
