//! How `expert` builds, borrows and pays back.

use super::Expert;
use crate::Set;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::board::RENTS;
use crate::games::classic::strategy::Desk;
use crate::games::classic::{Action, View};

/// It keeps this share of the mean price at hand, and this share of the dearest rent that it could meet.
const RESERVE: f32 = 0.279;
const WARINESS: f32 = 0.05;
/// It mortgages a deed in order to build if the building yields at least this share of what the deed does.
const PLEDGING: f32 = 0.468;
/// It lifts a mortgage only if it then has so many mean prices to spare.
const CUSHION: f32 = 1.3;
/// Against one rival, it keeps this share of what the unsold deeds cost, up to so many mean prices.
const SHOPPING: f32 = 0.3;
const MAX_SHOPPING: f32 = 3.0;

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

    /// Mortgages loose deeds that yield under `most_yield`, the poorest first, until it has `amount`.
    /// If they would not be enough it mortgages none.
    pub(super) fn borrow(
        &self,
        desk: &mut Desk<'_>,
        amount: Money,
        spared: Set<SpaceId>,
        most_yield: f32,
    ) -> bool {
        let view = desk.view();
        let me = view.me;
        if view.cash(me) >= amount {
            return true;
        }
        let mut deeds: Set<SpaceId> = (Self::loose(&view) - spared)
            .iter()
            .filter(|&it| self.deed_yield(&view, it) < most_yield)
            .collect();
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

    /// The next step in the whole colour where building pays best, with its cost and its yield.
    fn next_step(&self, view: &View<'_>) -> Option<(Action, Money, f32)> {
        let (state, whole) = (view.state, view.state.seats[view.me].whole_colours);
        // The houses that become a hotel go back to the bank, where a rival could buy them.
        let rivals_want_houses = || {
            view.rivals().iter().any(|it| {
                !(state.seats[it].whole_colours
                    - state.with_houses(state.hotel - 1)
                    - state.with_houses(state.hotel))
                .is_empty()
            })
        };
        let mut best = None::<(Action, Money, f32)>;
        for colour in view.rules.board.colours(whole - state.with_houses(state.hotel)) {
            let step = match (colour & state.mortgaged).last() {
                Some(street) => {
                    Some((Action::Lift(street), view.loan(street) + view.interest(street), street))
                }
                None => state
                    .next_site(colour)
                    .map(|site| (Action::Build(site), view.house_price(site), site)),
            };
            let Some((action, cost, street)) = step else { continue };
            let houses = view.houses(street);
            let is_hoarding = houses + 1 == state.hotel
                && state.stock.houses < i32::from(state.hotel) - 1
                && rivals_want_houses();
            let gain = self.table().group(street).yield_from(houses);
            if houses < self.limits.houses && !is_hoarding && best.is_none_or(|best| gain > best.2)
            {
                best = Some((action, cost, gain));
            }
        }
        best
    }

    /// What it keeps in cash and loans, for the dearest rent that it could meet and for unsold deeds.
    fn reserve(&self, view: &View<'_>) -> Money {
        let theirs = view.state.built() - view.deeds(view.me);
        let dearest = theirs
            .iter()
            .map(|street| view.state.rent(&view.rules.board, street))
            .max()
            .unwrap_or_default();
        let reserve = RESERVE * self.table().unit + WARINESS * dearest.0 as f32;
        Money((reserve + self.shopping(view)) as i64)
    }

    /// A lone rival would get every deed for a song from a player with no cash. More bid each other up.
    fn shopping(&self, view: &View<'_>) -> f32 {
        let unsold: f32 = view.unowned().iter().map(|deed| self.table().price[deed]).sum();
        let rivals = view.rivals().len().max(1) as f32;
        (SHOPPING * unsold).min(MAX_SHOPPING * self.table().unit) / (rivals * rivals)
    }

    /// Builds with all that it can spare. With nothing to build, it lifts mortgages.
    pub fn improve(&self, desk: &mut Desk<'_>) {
        let view = desk.view();
        let mine = view.state.seats[view.me];
        if (mine.whole_colours | mine.properties & view.mortgaged()).is_empty() {
            return;
        }
        let reserve = self.reserve(&view);
        loop {
            let Some((action, cost, gain)) = self.next_step(&desk.view()) else {
                return self.lift_mortgages(desk, reserve);
            };
            let is_done = self.means(&desk.view()) - cost >= reserve
                && self.borrow(desk, cost, Set::EMPTY, gain / PLEDGING)
                && desk.act(action).is_ok();
            if !is_done {
                return;
            }
        }
    }

    fn lift_mortgages(&self, desk: &mut Desk<'_>, reserve: Money) {
        let kept = reserve + self.limits.reserve + Money((CUSHION * self.table().unit) as i64);
        loop {
            let view = desk.view();
            let spare = view.cash(view.me) - kept;
            let within = (view.deeds(view.me) & view.mortgaged())
                .iter()
                .filter(|&it| view.loan(it) + view.interest(it) <= spare);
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
