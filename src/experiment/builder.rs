//! A question about a game, and how to play for its answer.

use std::any::Any;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use super::{Budget, Findings, Question, Shard, Within};
use crate::any_game::{Configurable, Engine, GameKind, TIMELINE, TrackerKind};
use crate::{Error, Result, Settings, Tracker};

/// A question about a game. Nothing is checked or played until [`run`](Self::run).
#[derive(Clone)]
#[must_use]
pub struct Experiment {
    pub(crate) kind: GameKind,
    pub(crate) settings: Settings,
    pub(crate) question: Arc<dyn Question>,
    /// A builder method cannot fail, so its error is kept here until the experiment runs.
    pub(crate) mistake: Option<Error>,
    pub(crate) encoding: Option<String>,
    pub(crate) trackers: Vec<String>,
    pub(crate) within: Option<Within>,
    pub(crate) budget: Option<Budget>,
    pub(crate) aims_at_length: bool,
    pub(crate) games: Option<u64>,
    pub(crate) precision: Option<f64>,
    pub(crate) seed: Option<u64>,
    pub(super) threads: Option<usize>,
    pub(super) engine: Engine,
    pub(crate) shard: Option<Shard>,
    pub(crate) resume: Option<PathBuf>,
    /// If only one game is to be played, its number. Only its bot is then trained.
    pub(crate) only_game: Option<u64>,
    pub(super) cancel: Arc<AtomicBool>,
    /// See [`Plan::command`](super::Plan::command).
    pub(crate) command: Option<Vec<String>>,
}

impl fmt::Debug for Experiment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Experiment({} {})", self.question.name(), self.kind.name)
    }
}

impl Experiment {
    pub(crate) fn asking(kind: GameKind, settings: Settings, question: impl Question) -> Self {
        Self {
            trackers: Vec::from_iter(kind.metrics.clone()),
            kind,
            settings,
            question: Arc::new(question),
            mistake: None,
            encoding: None,
            within: None,
            budget: None,
            aims_at_length: false,
            games: None,
            precision: None,
            seed: None,
            threads: None,
            engine: Engine::Auto,
            shard: None,
            resume: None,
            only_game: None,
            cancel: Arc::default(),
            command: None,
        }
    }

    /// Replaces the question.
    pub(crate) fn ask(self, question: impl Question) -> Self {
        Self { question: Arc::new(question), ..self }
    }

    /// The question, if it is a `Q`.
    pub(crate) fn asked<Q: Question>(&self) -> Option<&Q> {
        (&*self.question as &dyn Any).downcast_ref()
    }

    /// Adds `finished_within_rate`, the share of games that are over by then.
    pub fn within(self, within: impl Into<Option<Within>>) -> Self {
        Self { within: within.into(), ..self }
    }

    /// Adds the figures of the middle of a game: see [`Timeline`](crate::any_game::Timeline).
    pub fn timeline(mut self, timeline: bool) -> Self {
        self.trackers.retain(|name| name != TIMELINE);
        self.trackers.splice(..0, timeline.then(|| TIMELINE.to_owned()));
        self
    }

    /// Adds the rows of a [`Tracker`], which `make` gives for the game of each scenario. They are
    /// paired, saved and sharded like the rest. A saved run opens without the tracker, and goes on
    /// only with one of the same `name`.
    pub fn track<G: Configurable, T: Tracker<G::Event> + Send + 'static>(
        mut self,
        name: &str,
        make: impl Fn(&G) -> T + Send + Sync + 'static,
    ) -> Self {
        if self.kind.tracker(name).is_some() {
            self.mistake = Some(Error::input(format!("there is already a tracker called {name}")));
        }
        self.kind.trackers.push(TrackerKind::of(name, make));
        self.trackers.push(name.to_owned());
        self
    }

    /// How many games each scenario plays: a million, unless there is a precision.
    pub fn games(self, games: impl Into<Option<u64>>) -> Self {
        Self { games: games.into(), ..self }
    }

    /// Plays until every win rate is known to ± this share. [`games`](Self::games) is then a ceiling.
    pub fn precision(self, share: impl Into<Option<f64>>) -> Self {
        Self { precision: share.into(), aims_at_length: false, ..self }
    }

    /// Plays until length, or each difference of length, is known to ± this many turns.
    pub fn length_precision(self, turns: f64) -> Self {
        Self { precision: Some(turns), aims_at_length: true, ..self }
    }

    /// The most that the search of `balance` or `tune` may play. It then gives its best so far.
    pub fn budget(self, budget: impl Into<Option<Budget>>) -> Self {
        Self { budget: budget.into(), ..self }
    }

    /// The same seed gives the same games. By default a new one is picked.
    pub fn seed(self, seed: impl Into<Option<u64>>) -> Self {
        Self { seed: seed.into(), ..self }
    }

    /// How many threads play. The default is one for each core. It never changes a result.
    pub fn threads(self, threads: impl Into<Option<usize>>) -> Self {
        Self { threads: threads.into(), ..self }
    }

    /// Which engine plays. The default is the fastest. It never changes a result.
    pub fn engine(self, engine: Engine) -> Self {
        Self { engine, ..self }
    }

    /// The label of the encoding of rules files that variants name, such as `windows-1252`.
    pub fn encoding(self, label: impl Into<Option<String>>) -> Self {
        Self { encoding: label.into(), ..self }
    }

    /// Plays only part `number`, from 1, of `of` parts, for [`Run::join`](super::Run::join).
    pub fn shard(self, number: u64, of: u64) -> Self {
        Self { shard: Some(Shard { number, of }), ..self }
    }

    /// Resumes a [saved](super::Run::save) run. Any settings that are given must match the file's.
    pub fn resume(self, file: impl Into<PathBuf>) -> Self {
        Self { resume: Some(file.into()), ..self }
    }

    /// Stops play once the flag is set, and keeps the games so far.
    pub fn cancel(self, flag: Arc<AtomicBool>) -> Self {
        Self { cancel: flag, ..self }
    }

    /// Plays, and gives the estimates.
    pub fn run(&self) -> Result<Findings> {
        Ok(self.play(&mut |_| {})?.findings())
    }
}
