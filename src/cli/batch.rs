//! What all the commands that play many games do: check, play, write and summarise.

use std::path::PathBuf;
use std::time::Instant;

use indicatif::ProgressBar;

use super::outputs::Outputs;
use super::run_flags::{RunFlags, new_seed};
use super::setting_flags::SettingFlags;
use super::variant::{self, Variant};
use super::watch::Watch;
use super::{Ended, progress};
use crate::error::refuse;
use crate::games::{Engine, Entry};
use crate::output::summary::summary;
use crate::runner::thread_pool;
use crate::study::{Crew, Design, Findings, Question, Scenario, Status, Study, opening};
use crate::text::{counted, grouped, listed};
use crate::{Error, Result};

pub struct Batch<'a> {
    pub entry: &'static Entry,
    pub question: Question,
    pub settings: &'a SettingFlags,
    pub variants: Vec<Variant>,
    /// The command's own flags, such as `--vs`, as words.
    pub own_flags: Vec<String>,
    pub run: &'a RunFlags,
}

/// What a command may use to find further scenarios.
pub struct Workshop<'a> {
    pub seed: u64,
    pub engine: Engine,
    pub crew: &'a Crew<'a>,
    pub bar: &'a ProgressBar,
}

impl Batch<'_> {
    pub fn execute(&self) -> Result<Ended> {
        self.execute_with(|_, scenarios| Ok(scenarios))
    }

    /// `complete` makes the scenarios to play out of those of the variants.
    pub fn execute_with(
        &self,
        complete: impl Fn(&Workshop<'_>, Vec<Scenario>) -> Result<Vec<Scenario>>,
    ) -> Result<Ended> {
        let (run, started) = (self.run, Instant::now());
        let engine = self.engine()?;
        let mut outputs = Outputs::check(&run.outputs, run.per_game.as_deref(), &self.inputs())?;
        let stop = progress::stop_flag()?;
        let crew = &Crew { pool: thread_pool(run.threads)?, stop: &stop };
        let bar = &progress::bar(run.outputs.quiet);

        let design = |seed| {
            let workshop = Workshop { seed, engine, crew, bar };
            Ok(self.design(complete(&workshop, self.scenarios(engine)?)?))
        };
        let mut study = match &run.resume {
            Some(file) => {
                let saved = Study::load(file, engine)?;
                let refusal = |why| Error::Input(format!("--resume {}: {why}", file.display()));
                self.resume(saved, design)
                    .map_err(|why| if why == Error::Interrupted { why } else { refusal(why) })?
            }
            None => {
                let (goal, seed) = (run.goal()?, run.seed.map_or_else(new_seed, Ok)?);
                Study::new(design(seed)?, seed, goal)
            }
        };
        if self.question == Question::Sweep {
            outputs.tell(&announcement(&study))?;
        }

        let rows = outputs.open_rows(&study.design.scenarios[0].game.row_header())?;
        let mut watch = Watch::new(bar, rows, outputs.checkpoint());
        let (games_before, playing) = (study.games(), Instant::now());
        study.play(crew, &mut watch)?;
        let speed = speed(&study, study.games() - games_before, playing, crew);
        bar.finish_and_clear();
        if study.games() == 0 {
            return Err(Error::Interrupted);
        }

        let findings = Findings::new(&study);
        let written = outputs.write(&findings, watch.rows, started.elapsed().as_secs_f64())?;
        outputs.tell(&(summary(&findings) + &speed + &written))?;
        Ok(if findings.status() == Status::Interrupted {
            Ended::Interrupted
        } else {
            Ended::Finished
        })
    }

    pub fn scenarios(&self, engine: Engine) -> Result<Vec<Scenario>> {
        variant::scenarios(self.entry, self.settings, &self.variants, engine)
    }

    pub fn design(&self, scenarios: Vec<Scenario>) -> Design {
        let (entry, question, varied) =
            (self.entry, self.question, variant::varied(&self.variants));
        Design { entry, question, varied, scenarios, flags: self.flags() }
    }

    fn flags(&self) -> Vec<String> {
        [self.settings.words(), self.own_flags.clone()].concat()
    }

    /// The files that no output may replace. Saved tallies may only give way to newer ones.
    pub fn inputs(&self) -> Vec<PathBuf> {
        let rules =
            self.variants.iter().filter_map(Variant::rules).chain(self.settings.rules.as_deref());
        let real = |path: &Option<PathBuf>| path.as_ref()?.canonicalize().ok();
        let resumed = real(&self.run.resume)
            .filter(|file| Some(file) != real(&self.run.outputs.save).as_ref());
        rules.map(PathBuf::from).chain(resumed).collect()
    }

    /// Checks that the flags ask for nothing but more of the saved study.
    fn resume(&self, saved: Study, design: impl Fn(u64) -> Result<Design>) -> Result<Study> {
        let theirs = opening(saved.design.question.verb(), saved.design.entry);
        if theirs != opening(self.question.verb(), self.entry) {
            refuse!("the file is of another command; resume it with `{theirs}`");
        }
        if let Some(seed) = self.run.seed.filter(|&seed| seed != saved.seed) {
            refuse!("the file has the seed {}, not {seed}", saved.seed);
        }
        let goal = self.run.goal_after(&saved)?;
        if !self.flags().is_empty()
            && let Some(difference) = saved.design.difference(&design(saved.seed)?)
        {
            refuse!(
                "the flags give other settings than the file's: {difference}; leave them out to go on with the file's"
            );
        }
        Ok(Study { goal, ..saved })
    }

    fn engine(&self) -> Result<Engine> {
        match self.run.engine {
            engine if self.run.per_game.is_none() => Ok(engine),
            _ if self.question != Question::Run => {
                refuse!(
                    "--per-game needs a single scenario; use it on `simulate {}` with the same seed",
                    self.entry.name
                )
            }
            Engine::Lanes => refuse!(
                "--engine: the lane engine keeps no single games, so it cannot write --per-game"
            ),
            _ => Ok(Engine::Reference),
        }
    }
}

fn announcement(study: &Study) -> String {
    let (scenarios, games) = (study.design.scenarios.len() as u64, study.goal.range());
    let (each, all) = (games.end - games.start, (games.end - games.start) * scenarios);
    let extent = match (study.goal.games, study.goal.precision) {
        (None, _) => "until each is precise enough".to_owned(),
        (_, Some(_)) => format!("of up to {} each", counted(each, "game")),
        _ => format!("of {} each, {} in all", counted(each, "game"), grouped(all)),
    };
    format!("Playing {} {extent}.\n\n", counted(scenarios, "scenario"))
}

fn speed(study: &Study, games_each: u64, since: Instant, crew: &Crew<'_>) -> String {
    let (scenarios, seconds) = (&study.design.scenarios, since.elapsed().as_secs_f64());
    if games_each == 0 {
        return String::new();
    }
    let rate = progress::rate(games_each as f64 * scenarios.len() as f64 / seconds);
    let engines: std::collections::BTreeSet<&str> =
        scenarios.iter().map(|s| s.game.engine.as_str()).collect();
    let threads = counted(crew.pool.current_num_threads() as u64, "thread");
    format!("Played in {seconds:.2} s: {rate} on {threads}. Engine: {}.\n", listed(engines, "and"))
}
