//! Watching games.

use super::Outcome;

/// Watches games whose events are of type `E`.
///
/// Engines are generic over their observer, so an event that nobody watches costs nothing.
/// `()` watches nothing, a `Vec<E>` keeps every event, and a pair of observers is an observer.
///
/// ```
/// use simulate::games::monopoly::{Event, Monopoly};
/// use simulate::{Game, Observer};
///
/// struct Sixes(u32);
///
/// impl Observer<Event> for Sixes {
///     fn observe(&mut self, event: &Event) {
///         self.0 += u32::from(matches!(event, Event::Rolled { die: 6, .. }));
///     }
/// }
///
/// let mut both = (Sixes(0), Vec::new());
/// let outcome = Monopoly::default().replay(1, 0, &mut both);
/// assert!(both.0.0 < outcome.length && !both.1.is_empty());
/// ```
pub trait Observer<E> {
    /// Is told of each event.
    fn observe(&mut self, event: &E);

    /// Is told of an event only if it `happened`. Engines call this where a branch would be hard to
    /// predict, so that an observer that only counts can avoid the branch.
    #[inline(always)]
    fn observe_if(&mut self, happened: bool, event: &E) {
        if happened {
            self.observe(event);
        }
    }

    /// The game with this number is about to be played.
    fn game_started(&mut self, _number: u64) {}

    /// The game is over.
    fn game_ended(&mut self, _outcome: &Outcome) {}
}

/// Joins what two observers saw, so that they can watch on different threads.
pub trait Merge {
    /// Adds in `later`, which watched the games that follow this observer's.
    fn merge(&mut self, later: Self);
}

impl<E> Observer<E> for () {
    fn observe(&mut self, _event: &E) {}
}

impl Merge for () {
    fn merge(&mut self, (): Self) {}
}

impl<E: Clone> Observer<E> for Vec<E> {
    fn observe(&mut self, event: &E) {
        self.push(event.clone());
    }
}

impl<E> Merge for Vec<E> {
    fn merge(&mut self, later: Self) {
        self.extend(later);
    }
}

impl<E, A: Observer<E>, B: Observer<E>> Observer<E> for (A, B) {
    #[inline(always)]
    fn observe(&mut self, event: &E) {
        self.0.observe(event);
        self.1.observe(event);
    }

    fn game_started(&mut self, number: u64) {
        self.0.game_started(number);
        self.1.game_started(number);
    }

    fn game_ended(&mut self, outcome: &Outcome) {
        self.0.game_ended(outcome);
        self.1.game_ended(outcome);
    }
}

impl<A: Merge, B: Merge> Merge for (A, B) {
    fn merge(&mut self, later: Self) {
        self.0.merge(later.0);
        self.1.merge(later.1);
    }
}
