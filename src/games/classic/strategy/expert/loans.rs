//! How `expert` borrows, pays back and raises money.

use super::Expert;
use crate::Set;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::board::RENTS;
use crate::games::classic::strategy::Desk;
use crate::games::classic::{Action, View};

/// It lifts a mortgage only if it then has so many mean prices to spare.
const CUSHION: f32 = 1.7;

impl Expert {
    /// The deeds that it could mortgage without touching a whole colour.
    pub(super) fn loose(view: &View<'_>) -> Set<SpaceId> {
        view.deeds(view.me) - view.mortgaged() - view.state.seats[view.me].whole_colours
    }

    /// Its cash and those loans, less the `reserve` that it has been told to keep.
    pub(super) fn means(&self, view: &View<'_>) -> Money {
        let loans = Self::loose(view).iter().map(|deed| view.loan(deed)).sum();
        view.cash(view.me) + loans - self.limits.reserve
    }

    /// What a deed with no buildings earns for each dollar of its loan.
    fn deed_yield(&self, view: &View<'_>, deed: SpaceId) -> f32 {
        let group = self.table().group(deed);
        let own = group.spaces & view.deeds(view.me);
        let line = if group.is_a_colour {
            usize::from(own == group.spaces)
        } else {
            own.len().min(RENTS - 1)
        };
        self.table().income[deed][line] / (self.table().price[deed] / 2.0).max(1e-3)
    }

    fn poorest(&self, view: &View<'_>, deeds: Set<SpaceId>) -> Option<SpaceId> {
        deeds.iter().min_by(|&a, &b| self.deed_yield(view, a).total_cmp(&self.deed_yield(view, b)))
    }

    /// Mortgages loose deeds, the poorest first, until it has `amount`. If they would not be enough it
    /// mortgages none.
    pub(super) fn borrow(&self, desk: &mut Desk<'_>, amount: Money, spared: Set<SpaceId>) -> bool {
        let view = desk.view();
        let me = view.me;
        if view.cash(me) >= amount {
            return true;
        }
        let mut deeds = Self::loose(&view) - spared;
        if view.cash(me) + deeds.iter().map(|deed| view.loan(deed)).sum() < amount {
            return false;
        }
        while desk.view().cash(me) < amount {
            let deed = self.poorest(&desk.view(), deeds).expect("their loans are enough");
            deeds.remove(deed);
            if desk.act(Action::Mortgage(deed)).is_err() {
                return false;
            }
        }
        true
    }

    /// The estimate does not see which deeds are mortgaged, so this goes by their yields.
    pub(super) fn lift_mortgages(&self, desk: &mut Desk<'_>) {
        let kept = self.limits.reserve + Money((CUSHION * self.table().unit) as i64);
        loop {
            let view = desk.view();
            let spare = view.cash(view.me) - kept;
            let within = (view.deeds(view.me) & view.mortgaged())
                .iter()
                .filter(|&it| view.cost(Action::Lift(it)) <= spare);
            let best = within
                .max_by(|&a, &b| self.deed_yield(&view, a).total_cmp(&self.deed_yield(&view, b)));
            if best.is_none_or(|deed| desk.act(Action::Lift(deed)).is_err()) {
                return;
            }
        }
    }

    /// Mortgages the poorest deeds, and then sells the houses that earn least for their cost.
    pub(super) fn raise_cheaply(&self, desk: &mut Desk<'_>, amount: Money) {
        while desk.view().cash(desk.view().me) < amount {
            let view = desk.view();
            let (free, built) = (view.deeds(view.me) - view.mortgaged(), view.state.built());
            let bare =
                || free.iter().filter(|&deed| (view.group(deed) & built).is_empty()).collect();
            let loss = |&street: &SpaceId| {
                let [_, lines @ ..] = &self.table().income[street];
                let houses = usize::from(view.houses(street));
                (lines[houses] - lines[houses - 1]) / (view.house_price(street).0 as f32).max(1e-3)
            };
            let sale = || {
                let streets =
                    (free & built).iter().filter(|&street| view.allows(Action::Sell(street)));
                streets.min_by(|a, b| loss(a).total_cmp(&loss(b))).map(Action::Sell)
            };
            let deed =
                self.poorest(&view, Self::loose(&view)).or_else(|| self.poorest(&view, bare()));
            if deed
                .map(Action::Mortgage)
                .or_else(sale)
                .is_none_or(|action| desk.act(action).is_err())
            {
                return;
            }
        }
    }
}
