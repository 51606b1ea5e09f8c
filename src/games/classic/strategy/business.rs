//! What a player does with spare cash at the end of their turn.

use super::Business;
use crate::games::board::SpaceId;
use crate::games::classic::Event;
use crate::games::classic::engine::Table;
use crate::games::classic::rules::HOTEL;
use crate::{Luck, Observer, Set};

impl<L: Luck, O: Observer<Event>> Table<'_, L, O> {
    #[inline(never)]
    pub fn do_business(&mut self) {
        if self.is_over() {
            return;
        }
        if self.wishes.take_if_within(self.me, Business::Trade, self.state.seats[self.me].cash) {
            self.trade();
        }
        if self.wishes.take_if_within(self.me, Business::Estate, self.state.seats[self.me].cash) {
            self.improve();
        }
    }

    /// Frees whole colours of mortgages and builds on them, the last on the board first. Other mortgages are
    /// lifted only when there is nothing to build.
    #[inline]
    fn improve(&mut self) {
        let (board, whole) = (&self.rules.board, self.mine().whole_colours);
        let mut is_saving_up = self.lift_mortgages(whole);
        for colour in board.colours(whole - self.state.with_houses(HOTEL)) {
            is_saving_up |= self.build_up(colour);
        }
        if !is_saving_up {
            let properties = self.mine().properties;
            self.lift_mortgages(properties);
        }
    }

    /// Returns whether any is left for want of cash.
    #[inline(always)]
    fn lift_mortgages(&mut self, properties: Set<SpaceId>) -> bool {
        for property in (properties & self.state.mortgaged).iter() {
            let deed = &self.rules.board.deeds[property];
            if self.affords(Business::Estate, deed.loan + deed.interest) {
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
            if !self.affords(Business::Estate, self.rules.board.deeds[site].house_price) {
                return true;
            }
            self.build(site);
        }
        false
    }
}
