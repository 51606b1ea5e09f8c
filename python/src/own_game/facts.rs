//! Python's values as the facts of a decision.

use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{
    PyBool, PyDict, PyFloat, PyFrozenSet, PyInt, PyList, PySet, PyString, PyTuple, PyType,
};
use simulate::Seat;
use simulate::own_game::{Decision, Fact};

use crate::card::Card;

/// Only a value that holds itself is likely to be deeper.
const MAX_DEPTH: u32 = 8;

/// Gives `decide` the decision that these values make.
pub fn with_decision<T>(
    (seat, name): (Seat, &str),
    options: &Bound<'_, PyList>,
    sees: Option<&Bound<'_, PyAny>>,
    decide: impl FnOnce(Decision<'_>) -> PyResult<T>,
) -> PyResult<T> {
    let option = |it: Bound<'_, PyAny>| fact(&it, 0).map_err(|odd| unreadable("an option", &odd));
    let options = options.iter().map(option).collect::<PyResult<Vec<_>>>()?;
    let not_a_dict = |it: &Bound<'_, PyAny>| {
        PyTypeError::new_err(format!(
            "sees must be a dict with words as its keys, such as {{\"pot\": 3}}, not {}",
            brief(it)
        ))
    };
    let dict = sees.map(|it| it.cast::<PyDict>().map_err(|_| not_a_dict(it))).transpose()?;
    let entries: Vec<_> = dict.map(|it| it.iter().collect()).unwrap_or_default();
    let mut facts = Vec::with_capacity(entries.len());
    for (key, value) in &entries {
        let key = key.cast::<PyString>().map_err(|_| not_a_dict(key))?.to_str()?;
        facts.push((
            key,
            fact(value, 0).map_err(|odd| unreadable(&format!("{key:?} in sees"), &odd))?,
        ));
    }
    decide(Decision::new(seat, name, &options, &facts))
}

fn brief(value: &Bound<'_, PyAny>) -> String {
    format!("{value:?}").chars().take(60).collect()
}

fn unreadable(what: &str, value: &Bound<'_, PyAny>) -> PyErr {
    let hint = if value.is_instance_of::<PyDict>() {
        "; give each of its entries a key of its own in sees"
    } else {
        ""
    };
    PyTypeError::new_err(format!(
        "a bot cannot read {what}, since it has {}{hint}. It can read a number, a truth, a word, None, an enum, a card, a row of a sheet, and a tuple, dataclass, list or set of those",
        brief(value)
    ))
}

/// The error is the part that cannot be read.
fn fact<'py>(value: &Bound<'py, PyAny>, depth: u32) -> Result<Fact, Bound<'py, PyAny>> {
    static PLAIN: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    static ROW: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let (py, odd) = (value.py(), |_: PyErr| value.clone());
    let parts = |all: &Bound<'py, PyAny>| -> Result<Vec<Fact>, Bound<'py, PyAny>> {
        all.try_iter().map_err(odd)?.map(|it| fact(&it.map_err(odd)?, depth + 1)).collect()
    };
    if value.is_exact_instance_of::<PyInt>() {
        let whole = value.extract::<i64>().map(|it| it as f64);
        return Ok(Fact::Number(whole.unwrap_or(f64::INFINITY)));
    }
    if let Ok(word) = value.cast_exact::<PyString>() {
        return Ok(word.to_str().map_err(odd)?.to_owned().into());
    }
    Ok(match value {
        _ if depth > MAX_DEPTH => return Err(value.clone()),
        _ if value.is_exact_instance_of::<PyFloat>() => Fact::Number(value.extract().map_err(odd)?),
        _ if value.is_instance_of::<PyBool>() => value.is_truthy().map_err(odd)?.into(),
        _ if value.is_none() => None::<bool>.into(),
        _ if value.is_instance_of::<PyTuple>() => {
            let mut parts = parts(value)?;
            match value
                .get_type()
                .is_subclass(ROW.import(py, "tabletop_sim._sheets", "Row").map_err(odd)?)
            {
                Ok(true) => Fact::Named(parts.remove(0).to_string().into(), parts),
                _ => Fact::Tuple(parts),
            }
        }
        _ if value.is_instance_of::<PyList>()
            || value.is_instance_of::<PySet>()
            || value.is_instance_of::<PyFrozenSet>() =>
        {
            Fact::Pile(parts(value)?)
        }
        _ => match value.cast::<Card>() {
            Ok(card) => card.get().0.into(),
            Err(_) => {
                let plain = PLAIN
                    .import(py, "tabletop_sim._bots", "plain")
                    .and_then(|it| it.call1((value,)));
                fact(&plain.map_err(odd)?, depth + 1)?
            }
        },
    })
}
