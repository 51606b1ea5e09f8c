//! Who plays the games: the library's own threads, or workers to which the caller hands slices.

use std::cell::RefCell;
use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;
use std::pin::pin;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::task::{Context, Poll, Waker};
use std::time::Duration;

use rayon::prelude::*;

use super::Scenario;
use super::run::PackedTally;
use super::slice::{Reply, Slice, play_by_relay, play_here};
use crate::any_game::GameRows;
use crate::runner::{Chunk, Pace, Pool, Schedule};
use crate::{Error, Result};

/// The same games of some scenarios.
pub struct Batch<'a> {
    scenarios: &'a [Scenario],
    seed: u64,
    games: Range<u64>,
    pub pace: Pace,
    pub with_rows: bool,
}

impl<'a> Batch<'a> {
    pub fn new(scenarios: &'a [Scenario], seed: u64, games: Range<u64>) -> Self {
        Self { scenarios, seed, games, pace: Pace::timed(), with_rows: false }
    }

    /// A chunk's scenario, and the seed and games that it has there.
    fn part(&self, chunk: &Chunk) -> (&Scenario, u64, Range<u64>) {
        let scenario = &self.scenarios[chunk.scenario];
        let sample = scenario.sample;
        (scenario, sample.seed.unwrap_or(self.seed), sample.of(chunk.games.clone()))
    }

    fn schedule<T>(&self) -> Schedule<T> {
        Schedule::new(self.games.clone(), self.scenarios.len(), self.pace.clone())
    }
}

/// The slices that wait for a caller to fetch them, and the replies that it has brought.
#[derive(Default)]
pub struct Mailbox {
    pub workers: usize,
    pub slices: VecDeque<Slice>,
    pub replies: VecDeque<(Reply, Duration)>,
    sent: u64,
}

pub struct Workers {
    stop: Arc<AtomicBool>,
    backend: Backend,
}

enum Backend {
    Threads(Pool, Option<usize>),
    Caller(Rc<RefCell<Mailbox>>),
}

/// A callback that receives each chunk's tally and per-game rows.
type Take<'a> = dyn FnMut(&Chunk, PackedTally, Option<GameRows>) -> Result<()> + 'a;

impl Workers {
    pub fn threads(count: Option<usize>, stop: Arc<AtomicBool>) -> Result<Self> {
        Ok(Self { backend: Backend::Threads(Pool::new(count, stop.clone())?, count), stop })
    }

    pub fn of_the_caller(mailbox: Rc<RefCell<Mailbox>>, stop: Arc<AtomicBool>) -> Self {
        Self { backend: Backend::Caller(mailbox), stop }
    }

    /// New workers of the same kind, which ignore the flag that has stopped these.
    pub fn unstopped(&self) -> Result<Self> {
        match &self.backend {
            Backend::Threads(_, count) => Self::threads(*count, Arc::default()),
            Backend::Caller(mailbox) => Ok(Self::of_the_caller(mailbox.clone(), Arc::default())),
        }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }

    /// Whether several threads play.
    pub fn are_threaded(&self) -> bool {
        matches!(&self.backend, Backend::Threads(pool, _) if pool.threads() > 1)
    }

    /// Does some work while no other game is played.
    pub fn alone<T: Send>(&self, work: impl FnOnce() -> Result<T> + Send) -> Result<T> {
        let result = match &self.backend {
            Backend::Threads(pool, _) => pool.alone(work),
            Backend::Caller(_) => work(),
        };
        result.and_then(|done| if self.is_stopped() { Err(Error::Interrupted) } else { Ok(done) })
    }

    /// Does some pieces of work at once, and gives their results in order. A caller's own workers take
    /// only slices, so then this thread does them.
    pub fn each<T: Send, R: Send>(
        &self,
        pieces: Vec<T>,
        work: impl Fn(T) -> R + Send + Sync,
    ) -> Vec<R> {
        match &self.backend {
            Backend::Threads(pool, _) if pool.threads() > 1 => {
                pool.alone(|| pieces.into_par_iter().with_max_len(1).map(work).collect())
            }
            Backend::Threads(pool, _) => pool.alone(|| pieces.into_iter().map(work).collect()),
            Backend::Caller(_) => pieces.into_iter().map(work).collect(),
        }
    }

    /// Gives `take` each chunk's tally, in the order of the [`Schedule`], until they are stopped.
    pub async fn play(&self, batch: Batch<'_>, take: &mut Take<'_>) -> Result<()> {
        match &self.backend {
            Backend::Threads(pool, _) => play_on(pool, &batch, take),
            Backend::Caller(mailbox) => {
                let result = self.hand_out(mailbox, &batch, take).await;
                mailbox.borrow_mut().slices.clear();
                result
            }
        }
    }

    async fn hand_out(
        &self,
        mailbox: &RefCell<Mailbox>,
        batch: &Batch<'_>,
        take: &mut Take<'_>,
    ) -> Result<()> {
        let mut schedule = batch.schedule();
        let mut awaited = BTreeMap::new();
        while !self.is_stopped() {
            let workers = mailbox.borrow().workers;
            while let Some(chunk) = schedule.hand_out(workers) {
                let (scenario, seed, games) = batch.part(&chunk);
                let mailbox = &mut *mailbox.borrow_mut();
                mailbox.sent += 1;
                let slice =
                    Slice::new(mailbox.sent, &scenario.game, seed, games).with_bots(&scenario.game);
                mailbox.slices.push_back(slice);
                awaited.insert(mailbox.sent, chunk);
            }
            if !schedule.is_waiting() {
                break;
            }
            let next = std::future::poll_fn(|_| match mailbox.borrow_mut().replies.pop_front() {
                None if !self.is_stopped() => Poll::Pending,
                reply => Poll::Ready(reply),
            });
            // A reply that is not awaited belongs to a batch that was stopped.
            let Some((reply, took)) = next.await else { break };
            let Some(chunk) = awaited.remove(&reply.id) else { continue };
            let (scenario, _, games) = batch.part(&chunk);
            let tally =
                PackedTally::new(reply.checked(&scenario.game, games)?, batch.scenarios.len());
            let mut ready = schedule.finish(chunk, took, tally);
            ready.try_for_each(|(chunk, tally)| take(&chunk, tally, None))?;
        }
        Ok(())
    }
}

fn play_on(pool: &Pool, batch: &Batch<'_>, take: &mut Take<'_>) -> Result<()> {
    // One thread gains nothing from another process.
    let player = if pool.threads() > 1 { play_by_relay } else { play_here };
    let play = |chunk: &Chunk| {
        let (Scenario { game, .. }, seed, games) = batch.part(chunk);
        let (tally, rows) = player(game, seed, games, batch.with_rows)?;
        Ok((PackedTally::new(tally, batch.scenarios.len()), rows))
    };
    pool.run(batch.schedule(), play, |chunk, played: Result<_>| {
        played.and_then(|(tally, rows)| take(chunk, tally, rows))
    })
}

/// Polls `work` once. It runs until it is finished, or has to wait for the caller's workers.
pub fn advance<T>(work: std::pin::Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Runs `work` to its end. With the library's own threads it never has to wait.
pub fn finish<T>(work: impl Future<Output = T>) -> T {
    advance(pin!(work)).expect("threads are waited for in place")
}
