//! Giving up a chunk of games in the middle, when its run has been stopped.
//!
//! A game may take a tenth of a second, so a stop cannot wait for a whole chunk. Each thread of a
//! pool knows its run's stop flag, so engines need not be passed one. The runner drops any chunk
//! that was cut short.

use std::cell::OnceCell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

thread_local! {
    static STOP: OnceCell<Arc<AtomicBool>> = const { OnceCell::new() };
}

/// Sets the flag that [`is_stopped`] reads on this thread.
pub fn set_flag(flag: Arc<AtomicBool>) {
    STOP.with(|stop| stop.set(flag).ok());
}

#[inline]
pub fn is_stopped() -> bool {
    STOP.with(|stop| stop.get().is_some_and(|flag| flag.load(Ordering::Relaxed)))
}

#[inline]
pub fn until_stopped(games: impl Iterator<Item = u64>) -> impl Iterator<Item = u64> {
    games.take_while(|_| !is_stopped())
}
