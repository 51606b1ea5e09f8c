//! What all the commands that play many games do: check, play, write and summarise.

use std::path::PathBuf;
use std::time::Instant;

use clap::{Args, ValueHint};
use indicatif::ProgressBar;
use rand::TryRng;
use rand::rngs::SysRng;

use super::flags::SettingFlags;
use super::outputs::{OutputFlags, Outputs};
use super::{Ended, progress, remark, values};
use crate::error::refuse;
use crate::games::{Engine, Entry};
use crate::output::destination::Draft;
use crate::output::summary::summary;
use crate::runner::thread_pool;
use crate::study::{Crew, Design, Findings, Goal, Question, Snapshot, Status, Study, Watcher};
use crate::text::{counted, listed};
use crate::{Error, Result};

const USUAL_GAMES: u64 = 1_000_000;

#[derive(Debug, Args)]
#[command(next_help_heading = "Run")]
pub struct RunFlags {
    /// How many games to play, such as 250k or 1e6 [default: 1M]
    #[arg(long, value_name = "N", value_parser = values::games, allow_negative_numbers = true)]
    games: Option<u64>,

    /// The same seed gives the same games [default: a new one, which is shown]
    #[arg(long, value_name = "S", value_parser = values::seed, allow_negative_numbers = true)]
    seed: Option<u64>,

    /// Never changes a result [default: all cores]
    #[arg(long, value_name = "T", value_parser = values::threads, allow_negative_numbers = true)]
    threads: Option<usize>,

    /// Never changes a result; auto takes the fastest that can play the rules
    #[arg(long, default_value = "auto", value_parser = values::engine())]
    engine: Engine,

    #[command(flatten)]
    pub outputs: OutputFlags,

    /// One CSV row for each game, in game order; - for standard output
    #[arg(long, value_name = "FILE", help_heading = "Output", value_hint = ValueHint::FilePath)]
    per_game: Option<PathBuf>,
}

impl RunFlags {
    /// The flags that mean nothing unless games are played.
    pub const OF_PLAYING: [&str; 1] = ["per_game"];
}

/// Below 10^15, because spreadsheets keep 15 digits.
pub fn new_seed() -> Result<u64> {
    let failed =
        |cause| Error::Failure(format!("cannot pick a seed ({cause}); give one with --seed"));
    Ok(SysRng.try_next_u64().map_err(failed)? % 10_u64.pow(15))
}

pub struct Batch<'a> {
    pub entry: &'static Entry,
    pub question: Question,
    pub settings: &'a SettingFlags,
    pub has_variants: bool,
    pub run: &'a RunFlags,
}

/// What a command may use to make its design.
pub struct Workshop<'a> {
    pub seed: u64,
    pub crew: &'a Crew<'a>,
    pub bar: &'a ProgressBar,
}

impl Batch<'_> {
    /// `design` gives `None` if it was interrupted.
    pub fn execute(
        &self,
        design: impl FnOnce(&Workshop<'_>, Engine) -> Result<Option<Design>>,
    ) -> Result<Ended> {
        let (run, started) = (self.run, Instant::now());
        let engine = self.engine()?;
        let inputs: Vec<PathBuf> = self.settings.rules.iter().map(PathBuf::from).collect();
        let mut outputs = Outputs::check(&run.outputs, run.per_game.as_deref(), &inputs)?;
        let stop = progress::stop_flag()?;
        let crew = &Crew { pool: thread_pool(run.threads)?, stop: &stop };
        let bar = &progress::bar(run.outputs.quiet);

        let seed = run.seed.map_or_else(new_seed, Ok)?;
        let goal =
            Goal { games: Some(run.games.unwrap_or(USUAL_GAMES)), precision: None, shard: None };
        let Some(design) = design(&Workshop { seed, crew, bar }, engine)? else {
            return Ok(nothing_played(bar));
        };
        let mut study = Study::new(design, seed, goal);

        let rows = outputs.open_rows(&study.design.scenarios[0].game.row_header())?;
        let mut watch = Watch { bar, rows };
        let (games_before, playing) = (study.games(), Instant::now());
        study.play(crew, &mut watch)?;
        let speed = speed(&study, study.games() - games_before, playing, crew);
        if study.games() == 0 {
            return Ok(nothing_played(bar));
        }
        bar.finish_and_clear();

        let findings = Findings::new(&study);
        let written = outputs.write(&findings, watch.rows, started.elapsed().as_secs_f64())?;
        outputs.tell(&(summary(&findings) + &speed + &written))?;
        Ok(if findings.status() == Status::Interrupted {
            Ended::Interrupted
        } else {
            Ended::Finished
        })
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

fn nothing_played(bar: &ProgressBar) -> Ended {
    bar.finish_and_clear();
    remark("Stopped before there were any results; nothing was written.");
    Ended::Interrupted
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

struct Watch<'a> {
    bar: &'a ProgressBar,
    rows: Option<Draft>,
}

impl Watcher for Watch<'_> {
    fn wants_rows(&self) -> bool {
        self.rows.is_some()
    }

    fn played(&mut self, games: u64, rows: &[u8]) -> Result<()> {
        self.bar.inc(games);
        self.rows.as_mut().map_or(Ok(()), |draft| draft.write(|out| out.write_all(rows)))
    }

    fn in_step(&mut self, _study: Snapshot<'_>) -> Result<()> {
        Ok(())
    }

    fn expect(&mut self, games: u64) {
        self.bar.set_length(games);
    }
}
