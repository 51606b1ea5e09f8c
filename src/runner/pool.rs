//! The threads that play, and the flag that stops them.

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::error::refuse;
use crate::text::grouped;
use crate::{Error, Result, stop};

pub const MAX_THREADS: usize = 1024;

/// More would only wait on each other, and hundreds take seconds to start.
const MOST_THREADS_A_CORE: usize = 8;

/// Is called around each chunk, which it must play once.
pub type Wrapper = Arc<dyn Fn(&mut dyn FnMut()) + Send + Sync>;

pub struct Pool {
    pub threads: ThreadPool,
    stop: Arc<AtomicBool>,
    wrapper: Option<Wrapper>,
}

impl Pool {
    /// How many threads it starts. By default that is one for each core.
    pub fn size(threads: Option<usize>) -> Result<usize> {
        let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
        let threads = threads.unwrap_or(cores.min(MAX_THREADS));
        if !(1..=MAX_THREADS).contains(&threads) {
            refuse!("the number of threads must be from 1 to {}", grouped(MAX_THREADS as u64));
        }
        Ok(threads.min(MOST_THREADS_A_CORE * cores))
    }

    pub fn new(threads: Option<usize>, stop: Arc<AtomicBool>) -> Result<Self> {
        let threads = Self::size(threads)?;
        let flag = stop.clone();
        let threads = ThreadPoolBuilder::new()
            .num_threads(threads)
            .start_handler(move |_| stop::heed(flag.clone()))
            .build()
            .map_err(|cause| Error::Failure(format!("cannot start {threads} threads: {cause}")))?;
        Ok(Self { threads, stop, wrapper: None })
    }

    pub fn wrapping(self, wrapper: Option<Wrapper>) -> Self {
        Self { wrapper, ..self }
    }

    pub(super) fn wrapped<T>(&self, play: impl Fn() -> T) -> T {
        let Some(wrapper) = &self.wrapper else { return play() };
        let mut result = None;
        wrapper(&mut || result = Some(play()));
        result.expect("a wrapper plays its chunk")
    }

    /// Does some work on one of its threads, while the others play nothing.
    pub fn alone<T: Send>(&self, work: impl Fn() -> T + Sync) -> Result<T> {
        let result = self.threads.install(|| self.wrapped(&work));
        if self.is_stopped() { Err(Error::Interrupted) } else { Ok(result) }
    }

    pub fn is_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}
