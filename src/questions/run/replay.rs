//! Replaying one game of a run, in words or as events.

use std::io::{self, Write};
use std::sync::{Arc, OnceLock};

use super::PlainRun;
use crate::any_game::{BotFunction, Engine, EventSink, Guest, Lines, Record, Story};
use crate::bots::Decision;
use crate::error::refuse;
use crate::experiment::{Experiment, Plan, Watcher};
use crate::runner::LAST_GAME;
use crate::text::grouped;
use crate::{Result, Seat};

/// One game, which is played each time that it is written.
#[derive(Clone)]
pub struct Replay {
    plan: Arc<Plan>,
    seed: u64,
    number: u64,
    person: Option<(Seat, BotFunction)>,
}

impl Experiment {
    /// The game that has this number, from 0, in a plain run or in the one to
    /// [resume](Self::resume).
    pub fn replay(&self, number: u64) -> Result<Replay> {
        self.replay_under(number, &mut |_| {})
    }

    /// The same, with a watcher of any training that it needs.
    pub fn replay_under(&self, number: u64, watcher: &mut dyn Watcher) -> Result<Replay> {
        if number > LAST_GAME {
            refuse!("a game's number must be from 0 to {}", grouped(LAST_GAME));
        }
        if self.asked::<PlainRun>().is_none() {
            refuse!("only a plain run has a game to replay");
        }
        let games = self.resume.is_none().then_some(1);
        let mut experiment = self.clone().games(games).engine(Engine::Reference);
        experiment.only_game = Some(number);
        if self.resume.is_some() || self.kind.blueprint.as_ref().is_none_or(|it| it.aim.is_none()) {
            experiment = experiment.threads(1);
        }
        let run = experiment.prepare(watcher)?;
        Ok(Replay { plan: run.plan, seed: run.seed, number, person: None })
    }
}

impl Replay {
    /// Has a person take a seat, in a game with decisions. `ask` gives the place of their choice.
    pub fn with_person(
        self,
        seat: Seat,
        ask: impl Fn(&mut Decision<'_>) -> Result<usize> + Send + Sync + 'static,
    ) -> Self {
        Self { person: Some((seat, Arc::new(ask))), ..self }
    }

    /// The seed of its run.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// Warnings about settings that are allowed, but probably not meant.
    pub fn warnings(&self) -> Vec<&str> {
        self.plan.warnings()
    }

    /// The game as a list of turns, each with its lines and the state after it.
    pub fn story(&self) -> Result<Story> {
        self.plan.scenarios[0].game.story(self.seed, self.number)
    }

    /// Writes the game in words.
    pub fn write_story(&self, out: &mut dyn Write) -> io::Result<()> {
        writeln!(out, "{}: game {} of seed {}\n", self.plan.title(), self.number, self.seed)?;
        let mut record = Record { story: Some(Lines::new(out)), ..Record::default() };
        self.play(&mut record)?;
        record.story.map_or(Ok(()), |story| story.result)
    }

    /// Writes its events as JSON Lines. The first has the names that the events' numbers stand for,
    /// and the last has the outcome.
    pub fn write_events(&self, out: &mut dyn Write) -> io::Result<()> {
        let mut record = Record { events: Some(EventSink::of_json(out)), ..Record::default() };
        self.play(&mut record)?;
        record.events.map_or(Ok(()), EventSink::result)
    }

    /// [`Error::writing`](crate::Error::writing) gets a failure of the game back out of the error.
    fn play(&self, record: &mut Record<'_>) -> io::Result<crate::Outcome> {
        let (game, seed, number) = (&self.plan.scenarios[0].game, self.seed, self.number);
        // A person's error is no fault of the game, through whose code it has to pass.
        let failure = Arc::new(OnceLock::new());
        record.guest = self.person.clone().map(|(seat, ask)| {
            let failure = failure.clone();
            let ask = move |decision: &mut Decision<'_>| {
                ask(decision).map_err(|why| failure.get_or_init(|| why).clone())
            };
            Guest::Person(seat, Arc::new(ask))
        });
        let play = |record: &mut Record<'_>| game.replay(seed, number, record);
        let outcome = record.framed(&**game, game.name, (seed, number), play);
        outcome.map_err(|why| io::Error::other(failure.get().cloned().unwrap_or(why)))
    }
}
