//! Observers with a memory of one game, whose counts become rows.

use std::ops::Range;

use super::{Counters, Measure, Snapshot, Tally, groups};
use crate::{Game, LengthRule, Luck, Observer, Outcome};

/// An observer that remembers one game, and counts what it saw once the outcome is known.
///
/// [`Runner::track`](crate::Runner::track) adds its rows, with intervals, to the game's own.
/// [`Timeline`](crate::any_game::Timeline) is one.
///
/// ```
/// use simulate::games::monopoly::{Event, Monopoly};
/// use simulate::{Counters, Measure, Observer, Outcome, Runner, Seat, Tracker};
///
/// #[derive(Clone)]
/// struct FirstInJail(Option<Seat>);
///
/// impl Observer<Event> for FirstInJail {
///     fn observe(&mut self, event: &Event) {
///         if let Event::Jailed { seat } = *event {
///             self.0.get_or_insert(seat);
///         }
///     }
/// }
///
/// impl Tracker<Event> for FirstInJail {
///     fn counters(&self) -> usize {
///         2
///     }
///
///     fn measures(&self) -> Vec<Measure> {
///         vec![Measure::share("win_rate_if_first_in_jail", 1, [0])]
///     }
///
///     fn count(&mut self, outcome: &Outcome, counters: &mut Counters<'_>) {
///         if let Some(seat) = self.0.take() {
///             counters.add(0, 1);
///             counters.add(1, outcome.winners.contains(seat).into());
///         }
///     }
/// }
///
/// let results = Runner::new(1).track(&Monopoly::default(), 10_000, FirstInJail(None))?;
/// assert!(results.get("win_rate_if_first_in_jail", 0).unwrap().ci_high < Some(0.3));
/// # Ok::<(), simulate::Error>(())
/// ```
pub trait Tracker<E>: Observer<E> + Clone + Sync {
    /// How many counters it uses.
    fn counters(&self) -> usize;

    /// The rows to make of them.
    fn measures(&self) -> Vec<Measure>;

    /// Counts the game that has just ended. It must forget that game, here or in
    /// [`game_started`](Observer::game_started).
    fn count(&mut self, outcome: &Outcome, counters: &mut Counters<'_>);
}

/// A game whose counters are followed by a tracker's.
pub struct Tracked<'g, G, T> {
    pub game: &'g G,
    pub tracker: T,
}

impl<G: Game, T: Tracker<G::Event>> Tracked<'_, G, T> {
    /// Plays one game while the tracker watches, and adds only to the game's own `counters`.
    #[inline(never)]
    fn watch(&mut self, seed: u64, number: u64, counters: &mut [u128]) -> Outcome {
        let Self { game, tracker } = self;
        game.replay(
            seed,
            number,
            &mut TrackedObserver { game: *game, counters: Counters(counters), tracker },
        )
    }
}

impl<G: Game, T: Tracker<G::Event>> Game for Tracked<'_, G, T> {
    type Event = G::Event;

    fn name(&self) -> &str {
        self.game.name()
    }

    fn players(&self) -> &[String] {
        self.game.players()
    }

    fn play(&self, luck: &mut impl Luck, observer: &mut impl Observer<G::Event>) -> Outcome {
        self.game.play(luck, observer)
    }

    fn length_unit(&self) -> &'static str {
        self.game.length_unit()
    }

    fn length_rule(&self) -> LengthRule {
        self.game.length_rule()
    }

    fn counters(&self) -> usize {
        self.game.counters() + self.tracker.counters()
    }

    fn measures(&self) -> Vec<Measure> {
        let added = self.tracker.measures().into_iter().map(|it| it.shifted(self.game.counters()));
        self.game.measures().into_iter().chain(added).collect()
    }

    fn tally(&self, seed: u64, games: Range<u64>) -> Tally {
        let (mut tally, own) = (Tally::new(self), self.game.counters());
        let mut copy = Self { game: self.game, tracker: self.tracker.clone() };
        let mut snapshot = Snapshot::new(self.game);
        for number in groups(games).flatten() {
            snapshot.take(&tally, number);
            let (own, added) = tally.counters(number).0.split_at_mut(own);
            let outcome = copy.watch(seed, number, own);
            copy.tracker.count(&outcome, &mut Counters(added));
            snapshot.keep_apart_if_stopped(&mut tally, number);
            tally.record(number, &outcome);
        }
        tally
    }
}

struct TrackedObserver<'a, G, T> {
    game: &'a G,
    counters: Counters<'a>,
    tracker: &'a mut T,
}

impl<G: Game, T: Observer<G::Event>> Observer<G::Event> for TrackedObserver<'_, G, T> {
    #[inline(always)]
    fn observe(&mut self, event: &G::Event) {
        self.game.count(event, &mut self.counters);
        self.tracker.observe(event);
    }

    fn game_started(&mut self, number: u64) {
        self.tracker.game_started(number);
    }

    fn game_ended(&mut self, outcome: &Outcome) {
        self.tracker.game_ended(outcome);
    }
}
