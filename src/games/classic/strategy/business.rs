//! What a player does with spare cash at the end of their turn.

use crate::games::board::{MAX_PLAYERS, Money, SpaceId};
use crate::games::classic::Event;
use crate::games::classic::engine::Table;
use crate::{Luck, Observer, Seat, Set};

/// For each seat, the cash below which it can afford nothing that it wants.
///
/// Most turns change nothing but cash, so this spares them a look at the whole board.
#[derive(Debug, Default)]
pub struct Wishes([Money; MAX_PLAYERS]);

impl Wishes {
    #[inline(always)]
    pub fn are_worth_a_look(&self, seat: Seat, cash: Money) -> bool {
        cash >= self.0[seat]
    }

    #[inline]
    pub fn may_have_changed(&mut self) {
        *self = Self::default();
    }

    #[inline]
    pub fn may_have_changed_for(&mut self, seat: Seat) {
        self.0[seat] = Money::ZERO;
    }
}

impl<L: Luck, O: Observer<Event>> Table<'_, L, O> {
    /// Completes colours, frees them of mortgages and builds on them, the dearest first.
    /// Other mortgages are lifted only when there is nothing to build.
    #[inline(never)]
    pub fn do_business(&mut self) {
        if self.is_over() {
            return;
        }
        self.wishes.0[self.me] = Money(i64::MAX);
        self.trade();
        let (board, whole) = (&self.rules.board, self.mine().whole_colours);
        let mut is_saving_up = self.lift_mortgages(whole);
        for colour in board.colours(whole) {
            is_saving_up |= self.build_up(colour);
        }
        if !is_saving_up {
            let properties = self.mine().properties;
            self.lift_mortgages(properties);
        }
    }

    /// Returns whether any is left for want of cash.
    fn lift_mortgages(&mut self, properties: Set<SpaceId>) -> bool {
        for property in (properties & self.state.mortgaged).iter() {
            let deed = &self.rules.board.deeds[property];
            if self.affords(deed.loan() + deed.interest()) {
                self.unmortgage(self.me, property);
            }
        }
        !(properties & self.state.mortgaged).is_empty()
    }

    /// Returns whether it stopped for want of cash.
    fn build_up(&mut self, colour: Set<SpaceId>) -> bool {
        let most = self.strategies[self.me].houses;
        while let Some(site) = self.next_site(colour).filter(|&site| self.state.houses[site] < most)
        {
            if !self.affords(self.rules.board.deeds[site].house_price) {
                return true;
            }
            self.build(site);
        }
        false
    }

    /// Whether the player can spare `cost`. If not, they will look again once they can.
    #[inline]
    pub(super) fn affords(&mut self, cost: Money) -> bool {
        let needed = cost + self.strategies[self.me].reserve;
        let affords = self.mine().cash >= needed;
        if !affords {
            self.wishes.0[self.me] = self.wishes.0[self.me].min(needed);
        }
        affords
    }
}
