//! Playing many games on many threads. Nothing here knows a particular game.

mod pace;
mod pool;
mod schedule;

use std::ops::Range;
use std::panic::resume_unwind;
use std::sync::Arc;
use std::thread;

pub(crate) use pace::Pace;
pub(crate) use pool::{HAS_THREADS, MAX_THREADS, Pool};
pub(crate) use schedule::{Chunk, Schedule};

use crate::error::refuse;
use crate::stats::Tracked;
use crate::text::grouped;
use crate::{Game, Merge, Observer, Result, Results, Tally, Tracker};

pub(crate) const MAX_GAMES: u64 = 100_000_000_000_000;
/// The games of a search have numbers beyond those of any run, and can be replayed too.
pub(crate) const LAST_GAME: u64 = i64::MAX as u64;

/// How many games each copy of a user's observer watches. Fixed, so that even sums of floats
/// come out the same on any number of threads.
const OBSERVED_CHUNK: u64 = 2048;

/// Plays the games of a seed in parallel. The number of threads never changes a result.
///
/// ```
/// use simulate::Runner;
/// use simulate::games::monopoly::Monopoly;
///
/// let game = Monopoly::default();
/// let one = Runner::new(7).threads(1).run(&game, 5_000)?;
/// let three = Runner::new(7).threads(3).run(&game, 5_000)?;
/// assert_eq!(one.rows(), three.rows());
/// # Ok::<(), simulate::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct Runner {
    seed: u64,
    threads: Option<usize>,
}

impl Runner {
    /// A runner on all the cores that the process may use.
    pub fn new(seed: u64) -> Self {
        Self { seed, threads: None }
    }

    /// Uses this many threads, from 1 to 1,024, but no more than can be of use.
    pub fn threads(self, threads: usize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Plays games 0 to `games - 1` on the game's fastest engine, and gives the statistics.
    pub fn run(&self, game: &impl Game, games: u64) -> Result<Results> {
        let play = |numbers| game.tally(self.seed, numbers);
        let tally = self.fold(games, Pace::timed(), Tally::new(game), play)?;
        Ok(Results::new(game, tally))
    }

    /// Like [`run`](Self::run), one game at a time, with the rows of a tracker too.
    pub fn track<G: Game>(
        &self,
        game: &G,
        games: u64,
        tracker: impl Tracker<G::Event>,
    ) -> Result<Results> {
        self.run(&Tracked { game, tracker }, games)
    }

    /// Plays games 0 to `games - 1` under your own observer.
    ///
    /// Each chunk of games gets a `fresh` one, and they are merged in game order.
    pub fn observe<G, O>(&self, game: &G, games: u64, fresh: impl Fn() -> O + Sync) -> Result<O>
    where
        G: Game,
        O: Observer<G::Event> + Merge + Send,
    {
        self.fold(games, Pace::Fixed(OBSERVED_CHUNK), fresh(), |numbers| {
            let mut observer = fresh();
            for number in numbers {
                game.replay(self.seed, number, &mut observer);
            }
            observer
        })
    }

    fn fold<T: Merge + Send>(
        &self,
        games: u64,
        pace: Pace,
        mut sum: T,
        play: impl Fn(Range<u64>) -> T + Sync,
    ) -> Result<T> {
        check_games(games)?;
        let pool = &Pool::new(self.threads, Arc::default())?;
        let schedule = Schedule::new(0..games, 1, pace);
        let take = |_: &_, part| {
            sum.merge(part);
            Ok(())
        };
        let run = || pool.run(schedule, |chunk| play(chunk.games.clone()), take);
        // A caller on a rayon pool of its own would steal more of that pool's jobs while it waited,
        // each on top of the last, until its stack ran out. Waiting for a plain thread steals none.
        match HAS_THREADS {
            true => thread::scope(|scope| scope.spawn(run).join())
                .unwrap_or_else(|panic| resume_unwind(panic))?,
            false => run()?,
        }
        Ok(sum)
    }
}

pub(crate) fn check_games(games: u64) -> Result<()> {
    if !(1..=MAX_GAMES).contains(&games) {
        refuse!("the number of games must be from 1 to {}", grouped(MAX_GAMES));
    }
    Ok(())
}
