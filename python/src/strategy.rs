//! A strategy written in Python, as a Rust one.
//!
//! A Rust strategy's choices cannot fail. So after an exception the games under way end with the
//! default choices, and then their play fails with it.

use std::cell::RefCell;
use std::fmt;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock};

use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;
use pyo3::types::PyString;
use simulate::any_game::{Configurable, OwnStrategy};
use simulate::games::board::SpaceId;
use simulate::{Player, Set};

use crate::errors::in_play;

thread_local! {
    /// What a strategy has raised in the games that this thread is playing.
    static RAISED: RefCell<Option<PyErr>> = const { RefCell::new(None) };
}

/// The threads that play one job's Python code.
#[derive(Default)]
pub struct PlayerThreads {
    pub stop: Arc<AtomicBool>,
    /// Python's numbers for those that are playing.
    threads: Mutex<Vec<u64>>,
}

impl PlayerThreads {
    fn threads(&self) -> MutexGuard<'_, Vec<u64>> {
        self.threads.lock().expect("nothing panics with it")
    }

    /// Plays as one of Python's threads. To become one at each choice would cost more than a game.
    pub fn attached<T>(&self, play: impl FnOnce(Python<'_>) -> T) -> T {
        Python::attach(|py| {
            let number = || py.import("threading")?.call_method0("get_ident")?.extract::<u64>();
            let thread = number().ok();
            self.threads().extend(thread);
            let result = play(py);
            self.threads().retain(|&other| Some(other) != thread);
            result
        })
    }

    pub fn cancel(&self) -> Vec<u64> {
        self.stop.store(true, Ordering::Relaxed);
        self.threads().clone()
    }

    pub fn have_stopped(&self) -> bool {
        self.stop.load(Ordering::Relaxed)
    }
}

/// A Python strategy with its name, version and methods, read from Python's `Entrant`.
#[derive(FromPyObject)]
pub struct Entrant {
    /// The game that it plays.
    pub game: String,
    name: String,
    version: String,
    /// Makes a copy for one game.
    fresh: Py<PyAny>,
    /// The choices that it makes itself.
    methods: Vec<String>,
    /// Whether it builds on classic's `expert`.
    is_expert: bool,
}

impl Entrant {
    /// `seat` gives an adapter to a player of the game.
    pub fn strategy<G: Configurable>(
        self,
        players: &Arc<PlayerThreads>,
        seat: fn(G, Player, Adapter) -> G,
    ) -> OwnStrategy<G> {
        let entrant = Arc::new(self);
        let Self { name, version, .. } = &*entrant.clone();
        let [players, guarding] = [players.clone(), players.clone()];
        let seat = move |game, player| seat(game, player, Adapter::new(&entrant, &players));
        OwnStrategy::new(name, version, seat).guarded(move |play| {
            guarding.attached(|_| play());
            RAISED.take().map_or(Ok(()), |exception| Err(in_play(exception)))
        })
    }
}

// A panic ends the job, so nothing sees an adapter after one.
impl std::panic::RefUnwindSafe for Adapter {}

/// Passes one player's choices to a Python strategy, of which each game has a fresh copy.
pub struct Adapter {
    entrant: Arc<Entrant>,
    players: Arc<PlayerThreads>,
    /// Made at its first choice of a game.
    copy: OnceLock<Py<PyAny>>,
}

impl fmt::Debug for Adapter {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.entrant.name)
    }
}

/// A method of `Strategy`.
pub struct Method {
    pub name: &'static str,
    pub interned: for<'py> fn(Python<'py>) -> &'py Bound<'py, PyString>,
}

macro_rules! method {
    ($name:literal) => {
        $crate::strategy::Method { name: $name, interned: |py| pyo3::intern!(py, $name) }
    };
}
pub(crate) use method;

impl Adapter {
    fn new(entrant: &Arc<Entrant>, players: &Arc<PlayerThreads>) -> Self {
        Self { entrant: entrant.clone(), players: players.clone(), copy: OnceLock::new() }
    }

    pub fn for_a_new_game(&self) -> Self {
        Self::new(&self.entrant, &self.players)
    }

    pub fn is_expert(&self) -> bool {
        self.entrant.is_expert
    }

    /// The answer that `call` gets from the method, as `check` reads it; `None` leaves the choice
    /// to the default.
    pub fn ask<T>(
        &self,
        method: Method,
        call: impl for<'py> FnOnce(&Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>>,
        check: impl FnOnce(&Bound<'_, PyAny>) -> Result<T, WrongAnswer>,
    ) -> Option<T> {
        if self.players.have_stopped()
            || RAISED.with_borrow(Option::is_some)
            || !self.entrant.methods.iter().any(|own| own == method.name)
        {
            return None;
        }
        let answer = |py: Python<'_>| {
            if self.copy.get().is_none() {
                self.copy.set(self.entrant.fresh.call0(py)?).ok();
            }
            let copy = self.copy.get().expect("it was just made").bind(py);
            let answer = call(&copy.getattr((method.interned)(py))?)?;
            check(&answer).map_err(|wrong| {
                let said = format!("{}.{} returned {answer:?}", self.entrant.name, method.name);
                match wrong {
                    WrongAnswer::Type(wanted) => {
                        PyTypeError::new_err(format!("{said}; it must return {wanted}"))
                    }
                    WrongAnswer::Choice(wanted) => {
                        PyValueError::new_err(format!("{said}; it must return {wanted}"))
                    }
                }
            })
        };
        Python::attach(|py| answer(py).map_err(|exception| RAISED.set(Some(exception))).ok())
    }
}

/// What an answer should have been.
pub enum WrongAnswer {
    Type(String),
    Choice(String),
}

pub fn whole(answer: &Bound<'_, PyAny>) -> Option<i64> {
    answer.extract().ok().filter(|_| flag(answer).is_err())
}

pub fn flag(answer: &Bound<'_, PyAny>) -> Result<bool, WrongAnswer> {
    answer.extract().map_err(|_| WrongAnswer::Type("True or False".into()))
}

pub fn within(what: &str, number: i64, range: std::ops::RangeInclusive<usize>) -> PyResult<usize> {
    usize::try_from(number).ok().filter(|number| range.contains(number)).ok_or_else(|| {
        PyValueError::new_err(format!(
            "{what} must be from {} to {}, not {number}",
            range.start(),
            range.end()
        ))
    })
}

pub fn offered(answer: &Bound<'_, PyAny>, options: Set<SpaceId>) -> Result<SpaceId, WrongAnswer> {
    let wanted = || {
        format!("one of its options, {:?}", options.iter().map(SpaceId::number).collect::<Vec<_>>())
    };
    let number = whole(answer).ok_or_else(|| WrongAnswer::Type(wanted()))?;
    options
        .iter()
        .find(|space| i64::from(space.number()) == number)
        .ok_or_else(|| WrongAnswer::Choice(wanted()))
}
