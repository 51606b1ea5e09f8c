//! The observer that fills a tally.

use std::ops::Range;

use super::{Counters, GROUPS, Results, Snapshot, Tally};
use crate::stop::until_stopped;
use crate::{Game, Merge, Observer, Outcome};

impl Tally {
    pub(crate) fn new(game: &(impl Game + ?Sized)) -> Self {
        Self::empty(game.counters(), game.players().len())
    }

    /// Counts a range of games on the reference engine.
    pub(crate) fn one_by_one(game: &(impl Game + ?Sized), seed: u64, games: Range<u64>) -> Self {
        let mut tally = Tally::new(game);
        // Most runs have no stopped game, so snapshots are taken only once one has come.
        let mut snapshot: Option<Snapshot> = None;
        let of_stopped = game.length_rule().counter_kept_apart();
        for number in groups(games).flatten() {
            snapshot.iter_mut().for_each(|it| it.take(&tally, number));
            let outcome = game.replay(seed, number, &mut InGroup(game, tally.counters(number)));
            match (&snapshot, of_stopped) {
                (Some(snapshot), _) => snapshot.keep_apart_if_stopped(&mut tally, number),
                (None, Some(of_stopped)) if tally.counters(number).0[of_stopped] > 0 => {
                    let mut stopped = Tally::new(game);
                    game.replay(seed, number, &mut InGroup(game, stopped.counters(number)));
                    tally.keep_apart(&stopped, of_stopped);
                    snapshot = Some(Snapshot::new(game));
                }
                _ => {}
            }
            tally.record(number, &outcome);
        }
        tally
    }
}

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
