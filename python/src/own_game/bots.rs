//! A trained bot, and the decision that a bot in Python is given.

use std::path::PathBuf;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList};
use simulate::{Luck, Numbered, Seat, Stream, own_game};

use super::facts::with_decision;
use crate::errors::raised;
use crate::strategy::within;

/// A choice that one seat has to make. A bot that is a function returns one of its `options`.
#[pyclass(module = "tabletop_sim._core")]
pub struct GameDecision {
    /// What may be chosen, as a list.
    #[pyo3(get)]
    options: Py<PyList>,
    /// What the seat sees, as a dict.
    #[pyo3(get)]
    sees: Py<PyAny>,
    /// What sort of decision it is.
    #[pyo3(get)]
    name: String,
    /// Who decides.
    #[pyo3(get)]
    seat: u32,
    seed: u64,
    draws: u64,
}

#[pymethods]
impl GameDecision {
    /// A number from 0 to `n - 1`. The seed fixes it, and it does not change the dice.
    fn random(&mut self, n: i64) -> PyResult<usize> {
        self.draws += 1;
        Ok(Stream::new(self.seed, self.draws).choose(within("n", n, 1..=1_000_000_000)?))
    }
}

/// Asks a function, and gives the place of its answer among the decision's options.
pub fn ask(
    function: &Bound<'_, PyAny>,
    decision: &mut own_game::Decision<'_>,
    given: &Bound<'_, PyList>,
    sees: Option<&Bound<'_, PyAny>>,
) -> PyResult<usize> {
    let py = function.py();
    let offered = (0..decision.options.len()).map(|it| given.get_item(decision.given_place(it)));
    let offered = offered.collect::<PyResult<Vec<_>>>()?;
    let answer = function.call1((GameDecision {
        options: PyList::new(py, &offered)?.unbind(),
        sees: sees.cloned().unwrap_or_else(|| PyDict::new(py).into_any()).unbind(),
        name: decision.name.to_owned(),
        seat: decision.seat.number(),
        seed: decision.random(1 << 62) as u64,
        draws: 0,
    },))?;
    let same = offered.iter().position(|it| it.is(&answer));
    let equal = || offered.iter().position(|it| it.eq(&answer).unwrap_or(false));
    same.or_else(equal).ok_or_else(|| {
        let name =
            function.getattr("__name__").map_or_else(|_| "a bot".to_owned(), |it| it.to_string());
        PyValueError::new_err(format!(
            "{name} chose {answer:?}, which is not among its options: {offered:?}"
        ))
    })
}

/// A player that has taught itself a game. `ts.train` and `ts.load_bot` give one.
#[pyclass(frozen, module = "tabletop_sim")]
pub struct Bot(pub own_game::Bot);

#[pymethods]
impl Bot {
    #[new]
    fn unpickled(contents: &[u8]) -> PyResult<Self> {
        own_game::Bot::from_bytes(contents).map(Self).map_err(raised)
    }

    fn __getnewargs__(&self) -> (Vec<u8>,) {
        (self.0.to_bytes(),)
    }

    #[staticmethod]
    fn _load(file: PathBuf) -> PyResult<Self> {
        own_game::Bot::load(file).map(Self).map_err(raised)
    }

    fn _rescue(&self) -> Option<String> {
        Some(self.0.rescue()?.to_string_lossy().into())
    }

    /// What tables call it.
    #[getter]
    pub fn name(&self) -> String {
        format!("bot {:08x}", self.0.checksum())
    }

    /// Writes it to a file, which the setting `bot` can then name.
    fn save(&self, path: PathBuf) -> PyResult<()> {
        self.0.save(path).map_err(raised)
    }

    /// How often it takes each of the options, as a list in their order.
    ///
    /// The arguments are those of `table.decide`, and `tags` are the seat's, such as `{"role": "spy"}`.
    #[pyo3(signature = (options, sees=None, seat=1, name="decision", *, tags=None))]
    fn chances(
        &self,
        options: &Bound<'_, PyAny>,
        sees: Option<&Bound<'_, PyAny>>,
        seat: i64,
        name: &str,
        tags: Option<&Bound<'_, PyDict>>,
    ) -> PyResult<Vec<f64>> {
        let seat = Seat::at(within("a seat", seat, 1..=64)? - 1);
        let words = tags
            .into_iter()
            .flatten()
            .map(|(kind, name)| Ok([super::label(&kind)?, super::label(&name)?]));
        let words = words.collect::<PyResult<Vec<_>>>()?;
        let tags: Vec<[&str; 2]> = words.iter().map(|[kind, name]| [&**kind, &**name]).collect();
        with_decision((seat, name), &super::options(options)?, sees, |decision| {
            self.0.chances(&decision, &tags).map_err(raised)
        })
    }

    fn __repr__(&self) -> String {
        self.0.summary()
    }
}
