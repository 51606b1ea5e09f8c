//! `tabletop_sim._core`. The package's Python half checks arguments, and calls this on a thread of
//! its own so that Ctrl-C is heard.

mod classic;
mod findings;
mod job;
mod junior;
mod strategy;
mod table;

use pyo3::exceptions::{PyBrokenPipeError, PyKeyboardInterrupt, PyOSError, PyValueError};
use pyo3::prelude::*;
use simulate::Error;

/// Python aligns an object to two words and no more, so a class boxes whatever needs more.
const _: () = assert!(
    align_of::<(
        classic::ClassicDecision,
        findings::Findings,
        job::Job,
        junior::Decision,
        table::Table,
    )>() <= 2 * size_of::<usize>()
);

fn raised(error: Error) -> PyErr {
    let message = error.to_string();
    match error {
        Error::Play(cause) if cause.0.is::<PyErr>() => {
            Python::attach(|py| cause.0.downcast_ref::<PyErr>().expect("it is one").clone_ref(py))
        }
        Error::Input(_) | Error::Argument { .. } => PyValueError::new_err(message),
        Error::ClosedPipe => PyBrokenPipeError::new_err(message),
        Error::Interrupted => PyKeyboardInterrupt::new_err(message),
        _ => PyOSError::new_err(message),
    }
}

#[pymodule]
mod _core {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use super::{
        classic::ClassicDecision, findings::Findings, job::Job, junior::Decision, table::Table,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs `simulate`, and gives its exit status.
    #[pyfunction]
    fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| simulate::cli::Program::default().run(arguments))
    }
}
