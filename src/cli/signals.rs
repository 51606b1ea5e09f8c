//! Ctrl-C and similar signals. The first stops play, so that the results so far are written. The
//! second ends the process at once.

use std::ffi::c_int;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::{Duration, Instant};

use signal_hook::consts::{SIGINT, SIGTERM};
use signal_hook::{flag, low_level};

use super::console::remark;
use crate::output::temp_files::TempFile;
use crate::{Error, Result};

/// Signals that come within this count as one: `timeout` and `sudo` send each twice.
const TICK: Duration = Duration::from_millis(40);

/// How long a stop may take before it says what it is waiting for.
const PATIENCE: Duration = Duration::from_millis(600);

#[derive(Clone, Default)]
pub struct Signals {
    pub stop: Arc<AtomicBool>,
    /// The number of the latest signal, or 0.
    latest: Arc<AtomicUsize>,
    /// Set by each signal that a person may send twice, and cleared once it is counted.
    uncounted: Arc<AtomicBool>,
    task: Arc<Mutex<Option<String>>>,
}

impl Signals {
    /// Until [`waiting_for`](Self::waiting_for) is called there is nothing to lose, and one signal ends the process.
    pub fn catch(on_slow_stop: Option<fn()>) -> Result<Self> {
        let signals = Self::default();
        signals
            .register()
            .map_err(|cause| Error::Failure(format!("cannot catch signals: {cause}")))?;
        let watcher = signals.clone();
        thread::spawn(move || watcher.watch(on_slow_stop));
        Ok(signals)
    }

    fn register(&self) -> std::io::Result<()> {
        #[cfg(unix)]
        let hang_up = Some(signal_hook::consts::SIGHUP);
        #[cfg(not(unix))]
        let hang_up = None;
        for signal in
            [SIGINT, SIGTERM].into_iter().chain(hang_up).filter(|&signal| !is_ignored(signal))
        {
            flag::register_usize(signal, self.latest.clone(), signal as usize)?;
            flag::register(signal, self.stop.clone())?;
            if Some(signal) != hang_up {
                flag::register(signal, self.uncounted.clone())?;
            }
        }
        // A limit on file size then fails a write, like a full disk.
        #[cfg(unix)]
        flag::register(signal_hook::consts::SIGXFSZ, Arc::default())?;
        Ok(())
    }

    /// Notes what a stop would have to wait for: "waiting for ...".
    pub fn waiting_for(&self, task: impl Into<String>) {
        *self.task.lock().expect("nothing panics with it") = Some(task.into());
    }

    fn watch(&self, mut on_slow_stop: Option<fn()>) {
        let (mut count, mut stopped, mut has_spoken) = (0, None, false);
        loop {
            thread::sleep(TICK);
            if !self.stop.load(Ordering::SeqCst) {
                continue;
            }
            if stopped.is_none() {
                stopped = Some(Instant::now());
                thread::sleep(TICK);
            }
            count += u32::from(self.uncounted.swap(false, Ordering::SeqCst));
            let task = self.task.lock().expect("nothing panics with it").clone();
            let Some(task) = task.filter(|_| count < 2) else {
                return TempFile::clear_and(|| self.pass_on());
            };
            on_slow_stop.take().map(thread::spawn);
            if !has_spoken && stopped.is_some_and(|since| since.elapsed() > PATIENCE) {
                has_spoken = true;
                // Standard error may be the very pipe that has stalled.
                thread::spawn(move || {
                    remark(&format!(
                        "Stopping: waiting for {task}. Press Ctrl-C again to quit at once."
                    ))
                });
            }
        }
    }

    /// Ends the process by the signal that came, if one did, so that a shell's loop stops too.
    pub fn pass_on(&self) {
        if let signal @ 1.. = self.latest.load(Ordering::SeqCst) as c_int {
            low_level::emulate_default_handler(signal).ok();
            std::process::exit(128 + signal);
        }
    }
}

/// Whether the process was started with a signal ignored, as by `nohup`.
#[cfg(unix)]
#[expect(unsafe_code, reason = "no safe call tells a signal's present action")]
fn is_ignored(signal: c_int) -> bool {
    // SAFETY: `sigaction` is plain data, and with no new action the call only fills it in.
    unsafe {
        let mut present: libc::sigaction = std::mem::zeroed();
        libc::sigaction(signal, std::ptr::null(), &mut present) == 0
            && present.sa_sigaction == libc::SIG_IGN
    }
}

#[cfg(not(unix))]
fn is_ignored(_signal: c_int) -> bool {
    false
}
