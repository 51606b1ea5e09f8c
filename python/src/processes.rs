//! Both ends of the pipes to worker processes.

use std::io::{self, Read};
use std::path::PathBuf;
use std::sync::{Arc, Mutex, mpsc};

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use simulate::any_game::{Dependency, Host};
use simulate::experiment;

use crate::code::UserCode;
use crate::errors::{in_play, raised};

/// The worker processes of one call, which Python's `Processes` manages.
pub struct Processes {
    pub processes: Py<PyAny>,
    pub relays: bool,
}

impl Host for Processes {
    fn relays(&self) -> bool {
        self.relays
    }

    fn relay(&self, slice: &[u8]) -> simulate::Result<Vec<u8>> {
        let reply = |py: Python<'_>| {
            Ok(self
                .processes
                .call_method1(py, "play", (slice,))?
                .extract::<PyBackedBytes>(py)?
                .to_vec())
        };
        Python::attach(reply).map_err(in_play)
    }

    fn witnesses(&self, slice: &[u8], is_relayed: bool) -> simulate::Result<Vec<Vec<u8>>> {
        let replies = |py: Python<'_>| {
            self.processes.call_method1(py, "witnesses", (slice, is_relayed))?.extract(py)
        };
        Python::attach(replies).map_err(in_play)
    }

    fn dependencies(&self) -> simulate::Result<Vec<Dependency>> {
        let all: Vec<(String, Option<String>, Option<PathBuf>)> =
            Python::attach(|py| self.processes.call_method0(py, "dependencies")?.extract(py))
                .map_err(in_play)?;
        Ok(all
            .into_iter()
            .map(|(name, digest, path)| Dependency {
                name,
                digest,
                is_a_file: path.is_some(),
                path,
            })
            .collect())
    }
}

/// Plays the slices that a worker process is sent.
#[pyclass(frozen, module = "tabletop_sim._core")]
pub struct SlicePlayer(Mutex<experiment::SlicePlayer>);

#[pymethods]
impl SlicePlayer {
    #[new]
    fn new(code: UserCode) -> PyResult<Self> {
        let kind = code.kind(&Arc::default(), None).map_err(raised)?;
        Ok(Self(Mutex::new(experiment::SlicePlayer::new([kind]))))
    }

    fn play(&self, py: Python<'_>, slice: &[u8]) -> PyResult<Vec<u8>> {
        py.detach(|| self.0.lock().expect("a panic ends the worker").play(slice)).map_err(raised)
    }
}

/// The messages on a worker's standard input, each of which follows its length.
///
/// When that input closes, the process ends. A thread in Python could not see to that while a game
/// is inside a long call to C.
#[pyclass(frozen, module = "tabletop_sim._core")]
pub struct Inbox(Mutex<mpsc::Receiver<Vec<u8>>>);

#[pymethods]
impl Inbox {
    #[new]
    fn new() -> PyResult<Self> {
        #[cfg(unix)]
        let input = std::os::fd::AsFd::as_fd(&io::stdin()).try_clone_to_owned()?;
        #[cfg(windows)]
        let input = std::os::windows::io::AsHandle::as_handle(&io::stdin()).try_clone_to_owned()?;
        let (mut input, (sender, receiver)) = (std::fs::File::from(input), mpsc::channel());
        std::thread::spawn(move || {
            let mut length = [0; 8];
            while input.read_exact(&mut length).is_ok() {
                let mut message = vec![0; u64::from_le_bytes(length) as usize];
                if input.read_exact(&mut message).is_err() || sender.send(message).is_err() {
                    break;
                }
            }
            std::process::exit(0)
        });
        Ok(Self(receiver.into()))
    }

    fn next(&self, py: Python<'_>) -> Vec<u8> {
        py.detach(|| self.0.lock().expect("nothing panics with it").recv().unwrap_or_default())
    }
}
