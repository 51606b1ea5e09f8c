//! The observer that fills a tally.

use std::ops::Range;

use super::{Counters, GROUPS, Results, Snapshot, Tally};
use crate::stop::until_stopped;
use crate::{Game, Merge, Observer, Outcome};

/// The observer behind the standard statistics. Pair it with your own to get both in one run.
#[derive(Debug)]
pub struct Tallying<'g, G: ?Sized> {
    game: &'g G,
    number: u64,
    snapshot: Snapshot,
    pub(crate) tally: Tally,
}

impl<'g, G: Game + ?Sized> Tallying<'g, G> {
    /// An observer that has seen no game yet.
    pub fn new(game: &'g G) -> Self {
        Self { game, number: 0, snapshot: Snapshot::new(game), tally: Tally::new(game) }
    }

    /// The estimates from the games that it has seen.
    pub fn results(self) -> Results {
        Results::new(self.game, self.tally)
    }

    pub(crate) fn one_by_one(game: &'g G, seed: u64, games: Range<u64>) -> Tally {
        let mut tally = Tally::new(game);
        let mut snapshot = Snapshot::new(game);
        for number in groups(games).flatten() {
            snapshot.take(&tally, number);
            let outcome = game.replay(seed, number, &mut InGroup(game, tally.counters(number)));
            snapshot.keep_apart_if_stopped(&mut tally, number);
            tally.record(number, &outcome);
        }
        tally
    }
}

impl<G: Game + ?Sized> Observer<G::Event> for Tallying<'_, G> {
    #[inline(always)]
    fn observe(&mut self, event: &G::Event) {
        self.game.count(event, &mut self.tally.counters(self.number));
    }

    #[inline(always)]
    fn game_started(&mut self, number: u64) {
        self.number = number;
        self.snapshot.take(&self.tally, number);
    }

    #[inline(always)]
    fn game_ended(&mut self, outcome: &Outcome) {
        self.snapshot.keep_apart_if_stopped(&mut self.tally, self.number);
        self.tally.record(self.number, outcome);
    }
}

/// The games, one group at a time. In that order the counters in use stay in the L1 cache.
pub fn groups(games: Range<u64>) -> impl Iterator<Item = impl Iterator<Item = u64>> {
    games.clone().take(GROUPS).map(move |first| until_stopped((first..games.end).step_by(GROUPS)))
}

/// Counts one game. Its group is looked up once, not at every event.
struct InGroup<'a, G: ?Sized>(&'a G, Counters<'a>);

impl<G: Game + ?Sized> Observer<G::Event> for InGroup<'_, G> {
    #[inline(always)]
    fn observe(&mut self, event: &G::Event) {
        self.0.count(event, &mut self.1);
    }
}

impl<G: ?Sized> Merge for Tallying<'_, G> {
    fn merge(&mut self, later: Self) {
        self.tally.merge(later.tally);
    }
}
