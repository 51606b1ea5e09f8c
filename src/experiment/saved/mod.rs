//! Saved runs: writing, opening and joining them.

mod contents;
mod join;
mod migration;

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use self::contents::{Contents, SavedScenario};
use super::run::PackedTally;
use super::{Plan, Question, Run, Scenario};
use crate::any_game::{Engine, GameKind, LoadedGame};
use crate::bots::Bots;
use crate::container::{DAMAGED, FileFormat, damaged};
use crate::error::refuse;
use crate::settings::RulesFile;
use crate::text::{excerpt, shown};
use crate::{Error, Result, Settings};

/// A change to what is saved, or to any game's counters, needs a new number and a migration.
const FORMAT: u32 = 4;
const FILE: FileFormat = FileFormat {
    magic: "simulate-tallies",
    format: FORMAT,
    what: "a file of tallies, as a saved run is",
};

/// The games and the questions that a saved run may be of.
pub struct Registry<'a> {
    pub kinds: &'a [GameKind],
    pub questions: Vec<Arc<dyn Question>>,
}

impl Registry<'_> {
    pub fn load(&self, file: &Path) -> Result<Run> {
        SavedRun::from_file(file)?.open(self, Engine::Reference)
    }

    pub fn read(&self, bytes: &[u8]) -> Result<Run> {
        SavedRun::read(bytes)?.open(self, Engine::Reference)
    }
}

impl Run {
    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        FILE.write(out, &Contents::of(self))
    }

    /// The bytes that [`save`](Self::save) writes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("memory takes any write");
        bytes
    }
}

/// A saved run that has been parsed, but not yet checked against its game.
pub struct SavedRun {
    path: Option<PathBuf>,
    format: u32,
    contents: Contents<'static>,
    /// The settings that the version which saved it assumed without recording them.
    pub assumed: Vec<(String, String)>,
}

impl SavedRun {
    pub fn from_file(path: &Path) -> Result<Self> {
        let file = File::open(path).map_err(|cause| Error::input(cause.to_string()));
        let saved = file.and_then(Self::read).map_err(|why| unusable(path, why))?;
        Ok(Self { path: Some(path.into()), ..saved })
    }

    fn read(file: impl Read) -> Result<Self> {
        let (format, json) = FILE.read(file)?;

        let mut contents = serde_json::from_slice(&json).map_err(damaged)?;
        let assumed = match format {
            FORMAT => Vec::new(),
            _ => migration::migrate(format, &json, &mut contents).map_err(damaged)?,
        };
        Ok(Self { path: None, format, contents, assumed })
    }

    /// The question and the game, such as "compare monopoly".
    pub fn name(&self) -> String {
        excerpt(&format!("{} {}", self.contents.question, self.contents.game))
    }

    pub fn open(self, known: &Registry<'_>, engine: Engine) -> Result<Run> {
        match self.path.clone() {
            Some(path) => self.into_run(known, engine).map_err(|why| unusable(&path, why)),
            None => self.into_run(known, engine),
        }
    }

    fn into_run(self, known: &Registry<'_>, engine: Engine) -> Result<Run> {
        let saved = self.contents;
        let kind = &kind_of(&saved, known.kinds)?;
        let Some(question) = known.questions.iter().find(|it| it.name() == saved.question) else {
            refuse!(
                "this version has no question \"{}\"; update the program",
                excerpt(&saved.question)
            );
        };
        let is_coherent = saved.is_coherent();
        let question = question.with_json(saved.details).map_err(|why| why.at(DAMAGED))?;
        if !is_coherent
            || question.play_options().usual_goal.has_no_games() != saved.goal.has_no_games()
        {
            refuse!("{DAMAGED}: its games and scenarios do not agree");
        }
        let count = saved.scenarios.len();
        let mut scenarios = Vec::new();
        let mut tallies = Vec::new();
        for scenario in saved.scenarios {
            let bot = |(name, &place): (&String, &usize)| {
                Some((name.clone(), saved.bots.get(place)?.clone()))
            };
            let bots = scenario.bots.iter().map(bot).collect::<Option<_>>();
            let bots = bots.ok_or_else(|| damaged("a bot is missing"))?;
            let game = game_of(&scenario, kind, (&saved.trackers, &bots), engine)?;
            let SavedScenario { name, values, sample, fingerprint, tally, .. } = scenario;
            let tally = match self.format {
                FORMAT => tally.into_owned().into_tally(),
                _ => migration::widened(tally, &game.empty_tally()),
            };
            let own = sample.of(saved.played.clone());
            if !tally.is_valid(&game.empty_tally(), own.end - own.start) {
                refuse!("{DAMAGED}: its tallies do not fit its settings");
            }
            let (name, values) = (name.into_owned(), values.into_owned());
            scenarios.push(Scenario { name, values, game, sample, fingerprint, one_bot: None });
            tallies.push(PackedTally::new(tally, count));
        }
        if !question.fits(&scenarios) {
            refuse!("{DAMAGED}: its question and scenarios do not agree");
        }
        let file = |[name, text]: [String; 2]| RulesFile { path: None, name, text: text.into() };
        let mut plan = Plan {
            kind: kind.clone(),
            question,
            varied: saved.varied,
            scenarios,
            trackers: saved.trackers,
            within: None,
            command: saved.command,
            files: saved.rules_files.into_iter().map(file).collect(),
            saved_files: self.path.into_iter().flat_map(std::path::absolute).collect(),
            dependencies: saved.dependencies,
            outdated: saved.outdated,
            unfinished_search: saved.unfinished_search,
        };
        plan.name_files_barely();
        plan.set_within(saved.within)?;
        let Contents { seed, goal, played, .. } = saved;
        Ok(Run {
            plan: plan.into(),
            seed,
            goal,
            played,
            tallies: tallies.into(),
            is_of_a_team: false,
            is_always_shared: false,
        })
    }
}

fn unusable(path: &Path, why: Error) -> Error {
    why.at(format!("cannot use {}", shown(path)))
}

fn kind_of(saved: &Contents<'_>, kinds: &[GameKind]) -> Result<GameKind> {
    let is_it = |kind: &&GameKind| {
        kind.name == saved.game && kind.blueprint.is_some() == saved.blueprint.is_some()
    };
    let Some(kind) = kinds.iter().find(is_it) else {
        if let Some(blueprint) = saved.blueprint.clone() {
            return Ok(GameKind::of_blueprint(blueprint, None));
        }
        refuse!(
            "this version has no game \"{}\"; update it, or use the program that wrote the file",
            excerpt(&saved.game)
        );
    };
    if kind.version != saved.game_version && kind.blueprint.is_some() {
        refuse!("{} has been changed since it was saved; start a new run", kind.name);
    }
    if kind.version != saved.game_version {
        refuse!(
            "it is of version \"{}\" of {}, and this is version \"{}\"",
            excerpt(&saved.game_version),
            kind.name,
            kind.version
        );
    }
    Ok(kind.clone())
}

fn game_of(
    saved: &SavedScenario<'_>,
    kind: &GameKind,
    (trackers, bots): (&[String], &Bots),
    engine: Engine,
) -> Result<LoadedGame> {
    let settings = Settings::from_full("its settings", &saved.settings);
    let mut game = kind.load_saved(&settings, engine, &saved.strategies, bots)?;
    for name in trackers {
        match (kind.tracker(name), saved.own_trackers.iter().find(|it| it.name == *name)) {
            (Some(at_hand), _) => game.track(at_hand)?,
            (_, Some(kept)) if kept.is_valid(saved.tally.tally().own_counters()) => {
                game.track_saved(kept.clone())
            }
            _ => refuse!("this version has no tracker \"{}\"", excerpt(name)),
        }
    }
    Ok(game)
}
