//! The simple strategies: `nearest`, `random` and `greedy`.

use super::{Decision, Strategy};
use crate::Set;
use crate::games::board::SpaceId;

/// Picks the nearest space that is allowed.
#[derive(Debug)]
pub struct Nearest;

impl Strategy for Nearest {}

/// Picks at random, whether or not it can pay.
#[derive(Debug)]
pub struct Random;

impl Strategy for Random {
    fn free_property(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        options.iter().nth(decision.random(options.len())).expect("the draw is in range")
    }

    fn property_to_buy(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        self.free_property(decision, options)
    }

    fn booth(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        self.free_property(decision, options)
    }

    fn moves_rather_than_draws(&self, decision: &mut Decision<'_>, _steps: u8) -> bool {
        decision.random(2) == 0
    }

    fn steps(&self, decision: &mut Decision<'_>, most: u8) -> u8 {
        decision.random(most.into()) as u8 + 1
    }
}

/// Picks the most expensive space that it can pay for.
#[derive(Debug)]
pub struct Greedy;

impl Strategy for Greedy {
    fn booth(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        Nearest.booth(decision, Set::best(options.iter(), |space| decision.price(space)))
    }

    fn free_property(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        decision.nearest(Set::best(options.iter(), |space| decision.price(space)))
    }

    fn property_to_buy(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        let can_pay = |&space: &SpaceId| decision.price(space) <= decision.cash_at(space);
        let affordable: Set<SpaceId> = options.iter().filter(can_pay).collect();
        if affordable.is_empty() {
            return decision.nearest(Set::best(options.iter(), |space| -decision.price(space).0));
        }
        self.free_property(decision, affordable)
    }

    fn moves_rather_than_draws(&self, decision: &mut Decision<'_>, steps: u8) -> bool {
        let space = decision.ahead(steps);
        match decision.owner(space) {
            Some(owner) => owner == decision.me(),
            None => decision.price(space) <= decision.cash_at(space),
        }
    }
}
