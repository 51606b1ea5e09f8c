//! Python's exceptions as the library's errors, and back.

use std::fmt;

use pyo3::exceptions::{PyBrokenPipeError, PyKeyboardInterrupt, PyOSError, PyValueError};
use pyo3::prelude::*;
use simulate::Error;

/// An exception of a user's code. It prints with its traceback, for the command.
#[derive(Debug)]
struct Raised(PyErr);

impl fmt::Display for Raised {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Python::attach(|py| {
            let exception = self.0.clone_ref(py).into_value(py);
            let text = py
                .import("tabletop_sim._blame")
                .and_then(|it| it.call_method1("explained", (exception,)));
            f.write_str(&text.map_or_else(|_| self.0.to_string(), |text| text.to_string()))
        })
    }
}

impl std::error::Error for Raised {}

pub fn in_play(exception: PyErr) -> Error {
    Error::play(Raised(exception))
}

pub fn raised(error: Error) -> PyErr {
    match &error {
        Error::Play(cause) => match cause.0.downcast_ref() {
            Some(Raised(exception)) => Python::attach(|py| exception.clone_ref(py)),
            None => PyOSError::new_err(error.to_string()),
        },
        Error::Input(_) | Error::Argument { .. } => PyValueError::new_err(error.to_string()),
        Error::ClosedPipe => PyBrokenPipeError::new_err(error.to_string()),
        Error::Interrupted => PyKeyboardInterrupt::new_err(error.to_string()),
        _ => PyOSError::new_err(error.to_string()),
    }
}
