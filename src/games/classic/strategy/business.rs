//! What a player does with spare cash at the end of their turn.

use crate::games::board::{MAX_PLAYERS, Money, SpaceId};
use crate::games::classic::Event;
use crate::games::classic::engine::Table;
use crate::games::classic::rules::HOTEL;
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
            if self.affords(deed.loan + deed.interest) {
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
        let affords = self.strategies[self.me].can_spare(cost, self.state.seats[self.me].cash);
        if !affords {
            self.wish_for(self.me, cost);
        }
        affords
    }

    /// Has a seat look again once it can spare `cost`.
    #[inline]
    pub fn wish_for(&mut self, seat: Seat, cost: Money) {
        self.wishes.0[seat] = self.wishes.0[seat].min(cost + self.strategies[seat].reserve);
    }

    /// A purchase may complete a colour, open one to trade, or empty the bank.
    #[inline]
    pub fn reconsider_purchase(&mut self, buyer: Seat, property: SpaceId) {
        if self.state.seats[buyer].whole_colours.contains(property) {
            self.wish_for(buyer, Money::ZERO);
        }
        if self.strategies.iter().any(|strategy| strategy.is_done_with_the_bank(&self.state)) {
            self.wishes.may_have_changed();
        }
        self.reconsider_trades_for(property);
    }

    /// Who has a street of a split colour, and whether it is mortgaged, matters to the others.
    #[inline]
    pub fn reconsider_trades_for(&mut self, property: SpaceId) {
        if self.state.split_colours.contains(property) {
            self.wishes.may_have_changed();
        }
    }
}

#[cfg(test)]
#[path = "../../../../tests/suite/classic/random_rules.rs"]
mod random_rules;

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use super::random_rules::rules;
    use super::*;
    use crate::games::classic::Classic;
    use crate::{Settings, Stream};

    fn events(game: &Classic, number: u64, looks_every_turn: bool) -> Vec<Event> {
        let (mut luck, mut events) = (Stream::new(1, number), Vec::new());
        let mut table = Table::new(game, &mut luck, &mut events);
        for _ in 0..600 {
            if looks_every_turn {
                table.wishes.may_have_changed();
            }
            table.take_turn();
            if table.is_over() {
                break;
            }
            table.me = table.state.playing.next_after(table.me).unwrap();
        }
        events
    }

    proptest! {
        #![proptest_config(Config { cases: 500, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        #[test]
        fn sparing_the_looks_changes_no_game(rules in prop_oneof![1 => Just(String::new()), 9 => rules()], first: u32) {
            let game = Classic::new(&Settings::parse("rules.toml", &rules).unwrap()).unwrap();
            for number in u64::from(first)..u64::from(first) + 40 {
                prop_assert!(events(&game, number, false) == events(&game, number, true));
            }
        }
    }
}
