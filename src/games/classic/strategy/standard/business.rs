//! What `standard` does with spare cash, and how it raises money.

use super::Standard;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::strategy::Desk;
use crate::games::classic::{Action, Trade, View};
use crate::{Seat, Set};

/// A kind of thing that a player does at the end of a turn.
#[derive(Debug, Clone, Copy)]
pub enum Business {
    Trade,
    /// Buildings and mortgages.
    Estate,
}

/// A [`Desk`], or the quicker way that a table of `standard` players alone can take.
pub trait AnyDesk {
    fn view(&self) -> View<'_>;
    /// Gives whether it was done.
    fn act(&mut self, action: Action) -> bool;
    fn deal(&mut self, deal: &[Trade]);
    /// Those of a seat that plays `standard` or `passive`.
    fn parameters(&self, seat: Seat) -> Option<Standard>;
    /// Any other is asked for its price.
    fn quote(&mut self, _deal: &[Trade], _part: usize) -> Option<Money> {
        None
    }
    /// The player wanted something, and could not spare its cost.
    fn note_wish(&mut self, _business: Business, _cost: Money) {}
}

impl AnyDesk for Desk<'_> {
    fn view(&self) -> View<'_> {
        self.view()
    }

    fn act(&mut self, action: Action) -> bool {
        self.act(action).is_ok()
    }

    fn deal(&mut self, deal: &[Trade]) {
        self.propose(deal).ok();
    }

    fn parameters(&self, seat: Seat) -> Option<Standard> {
        self.table.parameters(seat)
    }

    fn quote(&mut self, deal: &[Trade], part: usize) -> Option<Money> {
        let me = self.view().me;
        self.table.quote(me, deal, part).ok()?
    }
}

impl Standard {
    pub(crate) fn do_business(&self, desk: &mut Desk<'_>) {
        let View { state, me, .. } = desk.view();
        let mine = &state.seats[me];
        let has_estate = !(mine.whole_colours | mine.properties & state.mortgaged).is_empty();
        if mine.cash < self.reserve {
            return;
        }
        let has_split_colours = !(state.split_colours & mine.properties).is_empty();
        if has_split_colours {
            self.trade(desk);
        }
        if has_estate || has_split_colours {
            self.improve(desk);
        }
    }

    #[inline(always)]
    pub(super) fn affords(&self, desk: &mut impl AnyDesk, business: Business, cost: Money) -> bool {
        let affords = self.can_spare(cost, desk.view().cash(desk.view().me));
        if !affords {
            desk.note_wish(business, cost);
        }
        affords
    }

    /// Frees whole colours of mortgages and builds on them, the last on the board first. Other
    /// mortgages are lifted only when there is nothing to build.
    #[inline(always)]
    pub(crate) fn improve(&self, desk: &mut impl AnyDesk) {
        let View { state, me, .. } = desk.view();
        let whole = state.seats[me].whole_colours;
        let mut unfinished = whole - state.with_houses(state.hotel);
        let mut is_saving_up = self.lift_mortgages(desk, whole);
        while let Some(street) = unfinished.last() {
            let colour = desk.view().group(street);
            is_saving_up |= self.build_up(desk, colour);
            unfinished = unfinished - colour;
        }
        if !is_saving_up {
            let all = desk.view().deeds(me);
            self.lift_mortgages(desk, all);
        }
    }

    /// Returns whether any is left for want of cash.
    #[inline(always)]
    fn lift_mortgages(&self, desk: &mut impl AnyDesk, properties: Set<SpaceId>) -> bool {
        for property in (properties & desk.view().mortgaged()).iter() {
            let cost = desk.view().loan(property) + desk.view().interest(property);
            if self.affords(desk, Business::Estate, cost) {
                desk.act(Action::Lift(property));
            }
        }
        !(properties & desk.view().mortgaged()).is_empty()
    }

    /// Returns whether it stopped for want of cash.
    #[inline(always)]
    fn build_up(&self, desk: &mut impl AnyDesk, colour: Set<SpaceId>) -> bool {
        while let Some(site) = desk
            .view()
            .state
            .next_site(colour)
            .filter(|&site| desk.view().houses(site) < self.houses)
        {
            let cost = desk.view().house_price(site);
            if !self.affords(desk, Business::Estate, cost) || !desk.act(Action::Build(site)) {
                return true;
            }
        }
        false
    }
}

/// For an amount that the player can raise.
#[inline(always)]
pub fn raise_in_order(desk: &mut impl AnyDesk, amount: Money) {
    assert!(try_to_raise(desk, amount), "the money can be raised");
}

/// Mortgages deeds outside whole colours, then bare colours, and sells buildings last. Gives
/// whether that was enough.
#[inline(always)]
pub fn try_to_raise(desk: &mut impl AnyDesk, amount: Money) -> bool {
    while desk.view().cash(desk.view().me) < amount {
        let view @ View { state, me, .. } = desk.view();
        let free = view.deeds(me) - state.mortgaged;
        let bare = || {
            let unbuilt = state.with_houses(0);
            (free & unbuilt).iter().find(|&street| unbuilt.includes(view.group(street)))
        };
        let sale = || {
            let [_, most] = state.fewest_and_most(view.group(free.first()?));
            most.first().map(Action::Sell)
        };
        let loose = (free - state.seats[me].whole_colours).first();
        let action = loose.or_else(bare).map(Action::Mortgage).or_else(sale);
        if !action.is_some_and(|action| desk.act(action)) {
            return false;
        }
    }
    true
}
