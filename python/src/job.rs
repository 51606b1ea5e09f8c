//! An experiment that one thread plays while another watches.

use std::sync::{Arc, Mutex};

use pyo3::prelude::*;
use simulate::experiment::{Each, Experiment, Progress, Run, Watcher};
use simulate::{Error, Request, Settings, own_game};

use crate::code::UserCode;
use crate::errors::raised;
use crate::findings::Findings;
use crate::own_game::Bot;
use crate::strategy::PlayerThreads;
use crate::table::{Table, batch};

/// Fewer games than this are not worth a file.
const FEWEST_KEPT: u64 = 30;

#[pyclass(frozen, module = "tabletop_sim._core")]
pub struct Job {
    experiment: Experiment,
    players: Arc<PlayerThreads>,
    progress: Mutex<Progress>,
    /// The bot so far, if one is being trained.
    bot: Mutex<Option<own_game::Bot>>,
}

impl Job {
    fn work<T: Send>(
        &self,
        py: Python<'_>,
        work: impl FnOnce(&Experiment) -> simulate::Result<T> + Send,
    ) -> PyResult<T> {
        py.detach(|| work(&self.experiment)).map_err(raised)
    }

    fn note(&self, progress: Progress) {
        *self.progress.lock().expect("nothing panics with it") = progress;
    }
}

/// Follows a job's progress, and saves its games if it fails.
struct Watch<'a> {
    job: &'a Job,
    /// A sentence on where they are.
    kept: Option<String>,
}

impl Watcher for Watch<'_> {
    fn progress(&mut self, progress: Progress) {
        self.job.note(progress);
    }

    fn learned(&mut self, bot: &own_game::Bot) {
        *self.job.bot.lock().expect("nothing panics with it") = Some(bot.clone());
    }

    fn failed(&mut self, run: &Run) {
        let is_worth_it = run.games() >= FEWEST_KEPT && !self.job.players.have_stopped();
        self.kept = is_worth_it.then(|| run.rescue()).flatten().map(|file| {
            format!("The {} games so far are saved. To see them: ts.load({file:?})", run.games())
        });
    }
}

fn noted(py: Python<'_>, error: PyErr, note: Option<String>) -> PyErr {
    note.map(|note| error.value(py).call_method1("add_note", (note,)));
    error
}

#[pymethods]
impl Job {
    #[new]
    fn new(
        py: Python<'_>,
        code: UserCode,
        processes: Option<Py<PyAny>>,
        rules: Option<&str>,
        encoding: Option<&str>,
        request: &str,
    ) -> PyResult<Self> {
        let players = Arc::<PlayerThreads>::default();
        let experiment = py.detach(|| {
            let kind = code.kind(&players, processes)?;
            let rules = rules.map_or(Ok(Settings::new()), |name| kind.rules(name, encoding))?;
            Request::parse(request)?.experiment(kind, rules)
        });
        let experiment = experiment.map_err(raised)?.cancel(players.stop.clone());
        Ok(Self { experiment, players, progress: Mutex::default(), bot: Mutex::default() })
    }

    fn findings(&self, py: Python<'_>) -> PyResult<Findings> {
        let mut watch = Watch { job: self, kept: None };
        let findings = self.work(py, |experiment| match experiment.play(&mut watch)? {
            _ if self.players.have_stopped() => Err(Error::Interrupted),
            run => Ok(Findings(run.findings())),
        });
        findings.map_err(|error| noted(py, error, watch.kept))
    }

    fn train(&self, py: Python<'_>) -> PyResult<Bot> {
        self.work(py, |experiment| experiment.train(&mut Watch { job: self, kept: None })).map(Bot)
    }

    fn bot_so_far(&self) -> Option<Bot> {
        self.bot.lock().expect("nothing panics with it").clone().map(Bot)
    }

    /// The rows, their seed and any warnings. `each` is "game", "turn" or a list of kinds of event.
    fn rows(&self, py: Python<'_>, each: &Bound<'_, PyAny>) -> PyResult<(Table, u64, Vec<String>)> {
        let each = match each.extract::<&str>() {
            Ok("game") => Each::Game,
            Ok(_) => Each::Turn,
            Err(_) => Each::Event(each.extract()?),
        };
        self.work(py, |experiment| {
            let mut batches = Vec::new();
            let run = experiment.rows_in_parts(
                each,
                |it| self.note(it),
                |part| batches.push(batch(&part)),
            )?;
            Ok((Table(batches), run.seed(), run.warnings().into_iter().map(String::from).collect()))
        })
    }

    /// The story, the events as JSON Lines, the seed and any warnings.
    fn replay(&self, py: Python<'_>, number: u64) -> PyResult<(String, String, u64, Vec<String>)> {
        let (mut story, mut events) = (Vec::new(), Vec::new());
        let replay = self.work(py, |experiment| {
            let replay = experiment.replay_under(number, &mut Watch { job: self, kept: None })?;
            let written =
                replay.write_story(&mut story).and_then(|()| replay.write_events(&mut events));
            written.map(|()| replay).map_err(|cause| Error::writing("the story", &cause))
        });
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        let so_far =
            || Some(format!("\n{}", text(&story).trim_end())).filter(|_| !story.is_empty());
        let replay = replay.map_err(|error| noted(py, error, so_far()))?;
        Ok((
            text(&story),
            text(&events),
            replay.seed(),
            replay.warnings().into_iter().map(String::from).collect(),
        ))
    }

    /// The games played, about how many there will be, and what they are for.
    fn progress(&self) -> (u64, Option<u64>, &str) {
        let progress = self.progress.lock().expect("nothing panics with it");
        let task = if progress.is_learning {
            "Learning"
        } else if progress.is_searching {
            "Searching"
        } else {
            ""
        };
        (progress.played, progress.expected, task)
    }

    /// Stops play, and gives the threads that may be inside a user's code.
    fn cancel(&self) -> Vec<u64> {
        self.players.cancel()
    }
}
