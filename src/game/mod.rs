//! What every game has in common.

mod length_rule;
mod observer;
mod outcome;
mod seat;
mod set;
mod starter;

use std::ops::Range;

pub use length_rule::LengthRule;
pub use observer::{Merge, Observer};
pub use outcome::{Outcome, WinShare};
pub use seat::{Player, Seat};
pub(crate) use set::numbered;
pub use set::{Numbered, Set};
pub use starter::Starter;

use crate::random::{Luck, Stream};
use crate::stats::{Counters, Measure, Tally};

/// A game with its rules fixed, ready to be played any number of times.
///
/// Three methods give a game the [`Runner`](crate::Runner), win rates and lengths.
/// [`measures`](Self::measures) and [`count`](Self::count) add statistics of its own.
///
/// ```
/// use simulate::{Game, Luck, Observer, Outcome, Runner, Seat, Set};
///
/// /// Two players roll in turn, and the first six wins.
/// struct FirstSix([String; 2]);
///
/// impl Game for FirstSix {
///     type Event = u8;
///
///     fn name(&self) -> &str {
///         "first-six"
///     }
///
///     fn players(&self) -> &[String] {
///         &self.0
///     }
///
///     fn play(&self, luck: &mut impl Luck, observer: &mut impl Observer<u8>) -> Outcome {
///         let starter = luck.starter(2);
///         let (mut seat, mut turns) = (Seat::FIRST, 1);
///         loop {
///             let die = luck.roll(6);
///             observer.observe(&die);
///             if die == 6 {
///                 return Outcome::new(starter, Set::of(seat), turns);
///             }
///             (seat, turns) = (seat.next(2), turns + 1);
///         }
///     }
/// }
///
/// let game = FirstSix(["Ann".into(), "Ben".into()]);
/// let results = Runner::new(1).run(&game, 100_000)?;
/// let first = results.get("win_rate_by_seat", 1).unwrap();
/// assert!((first.estimate.unwrap() - 6.0 / 11.0).abs() < 4.0 * first.std_error.unwrap());
/// # Ok::<(), simulate::Error>(())
/// ```
pub trait Game: Sync {
    /// The events that observers of the game are told of.
    type Event;

    /// The game's name in the `game` column.
    fn name(&self) -> &str;

    /// The players' names, in list order: from 1 to 64 of them.
    fn players(&self) -> &[String];

    /// Plays once. Everything random must come from `luck`.
    fn play(&self, luck: &mut impl Luck, observer: &mut impl Observer<Self::Event>) -> Outcome;

    /// What a game's length counts, in the singular.
    fn length_unit(&self) -> &'static str {
        "turn"
    }

    /// What the rules say about a game's length. The default says nothing.
    fn length_rule(&self) -> LengthRule {
        LengthRule::default()
    }

    /// How many counters [`count`](Self::count) uses.
    fn counters(&self) -> usize {
        0
    }

    /// Adds an event to the game's own counters.
    fn count(&self, _event: &Self::Event, _counters: &mut Counters<'_>) {}

    /// The rows of results to make from those counters.
    fn measures(&self) -> Vec<Measure> {
        Vec::new()
    }

    /// Plays the game that has this number in every run with this seed.
    #[inline]
    fn replay(&self, seed: u64, number: u64, observer: &mut impl Observer<Self::Event>) -> Outcome {
        observer.game_started(number);
        let outcome = self.play(&mut Stream::new(seed, number), observer);
        observer.game_ended(&outcome);
        outcome
    }

    /// Counts a range of games on this thread. An override must give the same tally, only faster.
    fn tally(&self, seed: u64, games: Range<u64>) -> Tally {
        Tally::one_by_one(self, seed, games)
    }
}
