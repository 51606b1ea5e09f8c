//! The standard statistics, with what every roll adds to them kept in plain arrays.

use std::hint::select_unpredictable;
use std::ops::Range;

use arrayvec::ArrayVec;

use super::rules::Rules;
use super::tally::CounterNumbers;
use super::{Cause, Event};
use crate::games::board::{BySpace, MAX_PLAYERS, SpaceId, counters};
use crate::stats::{Snapshot, groups};
use crate::{Counters, Game, Numbered, Observer, Tally};

pub fn tally(
    game: &impl Game<Event = Event>,
    rules: &Rules,
    seed: u64,
    games: Range<u64>,
) -> Tally {
    let (mut tally, own) = (Tally::new(game), CounterNumbers::new(rules));
    let mut snapshot = Snapshot::new(game);
    for (first, group) in games.clone().zip(groups(games)) {
        let mut rolls = RollCounts::default();
        for number in group {
            let earlier = rolls.clone();
            let mut observer = CountingObserver { rolls: &mut rolls, later: ArrayVec::new() };
            let outcome = game.replay(seed, number, &mut observer);
            let later = &observer.later;
            let is_kept_apart =
                snapshot.is_needed() && later.iter().any(|it| matches!(it, Event::ReachedLimit));
            if is_kept_apart {
                snapshot.take(&tally, number);
                earlier.post(rules, snapshot.counters());
                std::mem::take(observer.rolls).post(rules, tally.counters(number));
            }
            later.iter().for_each(|event| own.count(event, &mut tally.counters(number)));
            if is_kept_apart {
                snapshot.keep_apart_if_stopped(&mut tally, number);
            }
            tally.record(number, &outcome);
        }
        rolls.post(rules, tally.counters(first));
    }
    tally
}

/// The observer that counts one game.
struct CountingObserver<'a> {
    rolls: &'a mut RollCounts,
    /// The few other events that count. They wait for the end, so that only a stopped game needs a
    /// snapshot of the tally.
    later: ArrayVec<Event, { 2 * MAX_PLAYERS }>,
}

/// What the rolls of one group of games have added, and the tally does not have yet.
#[derive(Clone, Default)]
struct RollCounts {
    landings: BySpace<u64>,
    rent: BySpace<u128>,
    /// Free, and in jail.
    rests: [BySpace<u64>; 2],
}

impl RollCounts {
    fn post(&self, rules: &Rules, mut counts: Counters<'_>) {
        let own = CounterNumbers::new(rules);
        for space in SpaceId::all(rules.board.size) {
            counts.add(counters::landings(space), self.landings[space]);
            counts.add_sum(counters::rent(space), self.rent[space]);
            for in_jail in [false, true] {
                counts.add(own.rests_at(space, in_jail), self.rests[usize::from(in_jail)][space]);
            }
        }
    }
}

impl Observer<Event> for CountingObserver<'_> {
    #[inline(always)]
    fn observe(&mut self, event: &Event) {
        self.observe_if(true, event);
    }

    #[inline(always)]
    fn observe_if(&mut self, happened: bool, event: &Event) {
        let rolls = &mut self.rolls;
        match *event {
            Event::Landed { space, .. } => rolls.landings[space] += u64::from(happened),
            Event::Rested { space, in_jail, .. } => {
                rolls.rests[usize::from(in_jail)][space] += u64::from(happened);
            }
            Event::Paid { amount, cause: Cause::Rent(space), .. } => {
                rolls.rent[space] += u128::from(select_unpredictable(happened, amount.count(), 0));
            }
            Event::Bankrupt { .. } | Event::ReachedLimit | Event::Standing { .. } if happened => {
                self.later.push(*event)
            }
            _ => {}
        }
    }
}
