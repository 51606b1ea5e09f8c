//! The trades that `expert` proposes.

use super::{Deal, Expert, ideas};
use crate::games::board::{Money, SpaceId};
use crate::games::classic::strategy::{Desk, Offer};
use crate::games::classic::{Trade, View};
use crate::{Seat, Set};

/// It asks another expert to sell only if it can pay this many times the printed price, and then build.
const LIKELY_MARKUP: f32 = 1.5;

/// The deals that one look takes in.
#[derive(Clone, Copy)]
pub struct Scope {
    /// Each must touch one of these.
    pub streets: Set<SpaceId>,
    /// Whether it has those that are only a step, and complete no colour.
    pub has_steps: bool,
}

impl Expert {
    /// Gives whether it made one.
    pub(super) fn make_the_best_deal(&self, desk: &mut Desk<'_>, scope: Scope) -> bool {
        let deals = self.deals_to_price(desk, scope);
        if deals.is_empty() {
            return false;
        }
        let (me, now) = (desk.view().me, self.outlook(&desk.view()));
        let before = now.chances();
        let (mut enough, mut best) = (before[me] + self.margin(&desk.view(), before[me]), None);
        for mut deal in deals {
            let after = if let [trade] = &mut deal[..]
                && !desk.view().state.amateurs.contains(trade.with)
            {
                // Working out an expert's price here saves asking, and most deals are dropped early.
                let mut after = now.after(me, &[*trade]);
                let offer = Offer::new(me, trade.gets, trade.gives);
                let theirs = View { me: trade.with, ..desk.view() };
                let Some(price) = self.haggle(&theirs, &offer, &before, &mut after, Some(enough))
                else {
                    continue;
                };
                // Their own sums may round the other way.
                trade.pays = price + Money(1);
                after.pay(me, trade.with, trade.pays.0 as f32);
                after
            } else {
                let Ok(Some(quoted)) = desk.quote(&deal) else { continue };
                deal = quoted.into_iter().collect();
                now.after(me, &deal)
            };
            if self.can_pay(&desk.view(), &deal) {
                let chance = after.chances()[me];
                if chance > enough {
                    (enough, best) = (chance, Some(deal));
                }
            }
        }
        best.is_some_and(|deal| self.fund(desk, &deal) && desk.propose(&deal) == Ok(true))
    }

    fn deals_to_price(
        &self,
        desk: &mut Desk<'_>,
        Scope { streets, has_steps }: Scope,
    ) -> Vec<Deal> {
        let mut deals = Vec::new();
        if streets.is_empty() {
            return deals;
        }
        let (me, rivals) = (desk.view().me, desk.view().rivals());
        let partners: Set<Seat> =
            rivals.iter().filter(|&it| desk.table.may_trade(me, it)).collect();
        let view = desk.view();
        let experts = rivals - view.state.amateurs;
        ideas(&view, |idea| {
            let is_new = idea.iter().any(|it| !((it.gets | it.gives) & streets).is_empty());
            let is_allowed =
                |it: &Trade| self.allows(it.gets, it.gives) && partners.contains(it.with);
            let is_mine = || match idea {
                [only] if experts.contains(only.with) => {
                    (has_steps || completes_a_colour(&view, only))
                        && self.is_mine_to_propose(&view, only)
                }
                _ => idea.iter().all(|it| !experts.contains(it.with)),
            };
            if is_new && is_mine() && idea.iter().all(is_allowed) {
                deals.push(idea.iter().copied().collect());
            }
        });
        deals
    }

    /// Two experts need not both think of the same trade. It falls to whoever gets the better colour.
    fn is_mine_to_propose(&self, view: &View<'_>, trade: &Trade) -> bool {
        let colour = |deeds: Set<SpaceId>| deeds.first().map(|it| self.table().group(it));
        let Some(mine) = colour(trade.gets) else { return false };
        let printed = 2.0 * self.table().loans(trade.gets);
        match colour(trade.gives) {
            Some(theirs) => {
                mine.rank < theirs.rank || !view.deeds(view.me).includes(mine.spaces - trade.gets)
            }
            None => self.means(view).0 as f32 >= LIKELY_MARKUP * printed + mine.storey,
        }
    }

    fn can_pay(&self, view: &View<'_>, deal: &[Trade]) -> bool {
        let cost: Money = deal.iter().map(|trade| trade.pays).sum();
        cost <= Money::ZERO || cost <= self.budget(view, deal)
    }

    /// The most that it could pay in a deal, with what it would mortgage.
    pub fn budget(&self, view: &View<'_>, deal: &[Trade]) -> Money {
        let spared = touched(view, deal) & Self::loose(view);
        self.means(view) - spared.iter().map(|it| view.loan(it)).sum()
    }

    /// Mortgages what it must to pay for a deal, sparing the colours that the deal touches.
    pub fn fund(&self, desk: &mut Desk<'_>, deal: &[Trade]) -> bool {
        let spared = touched(&desk.view(), deal);
        self.borrow(desk, deal.iter().map(|trade| trade.pays).sum(), spared)
    }
}

/// The groups of the deeds in a deal.
fn touched(view: &View<'_>, deal: &[Trade]) -> Set<SpaceId> {
    let deeds = deal.iter().flat_map(|trade| (trade.gets | trade.gives).iter());
    deeds.fold(Set::EMPTY, |all, deed| all | view.group(deed))
}

fn completes_a_colour(view: &View<'_>, trade: &Trade) -> bool {
    let completes = |seat, deeds: Set<SpaceId>| {
        deeds.first().is_some_and(|it| (view.deeds(seat) | deeds).includes(view.group(it)))
    };
    completes(view.me, trade.gets) || completes(trade.with, trade.gives)
}
