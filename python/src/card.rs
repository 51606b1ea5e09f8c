//! The library's playing card, for `ts.cards`.

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use simulate::cards::{self, Deck};

/// A playing card, made from text such as "8s" or "Ace of Hearts".
///
/// Cards are ordered by suit first (Clubs, Diamonds, Hearts, Spades), then by rank, Ace lowest.
#[pyclass(frozen, eq, ord, module = "tabletop_sim.cards")]
#[derive(PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(pub cards::Card);

/// All 52, from lowest to highest.
pub fn all(py: Python<'_>) -> PyResult<&Vec<Py<Card>>> {
    static ALL: PyOnceLock<Vec<Py<Card>>> = PyOnceLock::new();
    ALL.get_or_try_init(py, || {
        Deck::new().cards().iter().map(|&card| Py::new(py, Card(card))).collect()
    })
}

#[pymethods]
impl Card {
    #[new]
    fn new(text: &str) -> PyResult<Self> {
        text.parse()
            .map(Self)
            .map_err(|why: cards::CardError| PyValueError::new_err(why.to_string()))
    }

    /// From 1 for an Ace to 13 for a King.
    #[getter]
    fn rank(&self) -> u8 {
        self.0.rank()
    }

    /// "Clubs", "Diamonds", "Hearts" or "Spades".
    #[getter]
    fn suit(&self) -> String {
        self.0.suit().to_string()
    }

    fn __hash__(&self) -> u8 {
        self.0.suit() as u8 * 13 + self.0.rank()
    }

    fn __str__(&self) -> String {
        self.0.to_string()
    }

    fn __repr__(&self) -> String {
        format!("Card('{}')", self.0.code())
    }

    fn __getnewargs__(&self) -> (String,) {
        (self.0.code(),)
    }
}
