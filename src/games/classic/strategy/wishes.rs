//! When a player need not look for business.
//!
//! Most turns change nothing but cash. So a look that finds something too dear notes the cash that
//! it would take, and the player looks again only on having that, or when the board has changed.
//! A test shows that this changes no game.

use crate::games::board::{BySeat, Money, SpaceId};
use crate::games::classic::Event;
use crate::games::classic::engine::Table;
use crate::{Luck, Observer, Seat};

#[derive(Debug, Clone, Copy)]
pub enum Business {
    Trade,
    /// Buildings and mortgages.
    Estate,
}

/// For each seat and kind of business, the cash below which it can afford nothing that it wants.
#[derive(Debug, Default)]
pub struct Wishes(BySeat<[Money; 2]>);

impl Wishes {
    #[inline(always)]
    pub fn any_within(&self, seat: Seat, cash: Money) -> bool {
        cash >= self.0[seat][0].min(self.0[seat][1])
    }

    /// Whether this business is worth a look. If so, the look must note its wishes anew.
    #[inline]
    pub fn take_if_within(&mut self, seat: Seat, business: Business, cash: Money) -> bool {
        let wish = &mut self.0[seat][business as usize];
        let is_within = cash >= *wish;
        if is_within {
            *wish = Money(i64::MAX);
        }
        is_within
    }

    #[inline]
    pub fn reconsider(&mut self, seat: Seat, business: Business) {
        self.0[seat][business as usize] = Money::ZERO;
    }

    #[inline]
    pub fn reconsider_all(&mut self) {
        *self = Self::default();
    }
}

impl<L: Luck, O: Observer<Event>> Table<'_, L, O> {
    /// Whether the player can spare `cost`. If not, they will look again once they can.
    #[inline]
    pub(super) fn affords(&mut self, business: Business, cost: Money) -> bool {
        let affords = self.strategies[self.me].can_spare(cost, self.state.seats[self.me].cash);
        if !affords {
            self.wish_for(self.me, business, cost);
        }
        affords
    }

    #[inline]
    pub fn wish_for(&mut self, seat: Seat, business: Business, cost: Money) {
        let wish = &mut self.wishes.0[seat][business as usize];
        *wish = (cost + self.strategies[seat].reserve).min(*wish);
    }

    /// A purchase may complete a colour, open a swap, or empty the bank.
    #[inline]
    pub fn reconsider_purchase(&mut self, buyer: Seat, property: SpaceId) {
        if self.state.seats[buyer].whole_colours.contains(property) {
            self.wishes.reconsider(buyer, Business::Estate);
        }
        for seat in self.state.playing.iter() {
            if self.strategies[seat].is_done_with_the_bank(&self.state) {
                self.wishes.reconsider(seat, Business::Trade);
            }
        }
        let colour = self.rules.board.deeds[property].group;
        let other = self.state.owner_of(colour - self.state.seats[buyer].properties);
        let shared = self.state.shared_by(buyer, other);
        if shared.contains(property) & (shared != colour) {
            self.reconsider_trades_for(property);
        }
    }

    /// Who has a street of a split colour, and whether it is mortgaged, matters to all its owners.
    #[inline]
    pub fn reconsider_trades_for(&mut self, property: SpaceId) {
        for street in (self.rules.board.deeds[property].group & self.state.split_colours).iter() {
            self.wishes.reconsider(self.state.owners[street], Business::Trade);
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
                table.wishes.reconsider_all();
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
