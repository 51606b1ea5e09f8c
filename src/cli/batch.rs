//! What all the commands that play many games do: check, play, write and summarise.

use std::path::PathBuf;
use std::time::Instant;

use super::Program;
use super::output_flags::{Content, OutputFiles, format_of};
use super::outputs::Outputs;
use super::run_flags::RunFlags;
use super::setting_flags::SettingFlags;
use super::signals::Signals;
use super::watch::Watch;
use crate::any_game::GameKind;
use crate::error::refuse;
use crate::experiment::Experiment;
use crate::output::destination::Destination;
use crate::{Error, Result};

/// What a subcommand asks of its game.
pub struct ParsedQuestion {
    pub ask: Box<dyn FnOnce(Experiment) -> Result<Experiment>>,
    /// Where to write the rules that a search finds.
    pub rules_file: Option<PathBuf>,
    /// Whether to say how much there is to play before playing it.
    pub announces_size: bool,
    /// Whether the subcommand's own flags say how many games to play.
    pub gives_games: bool,
}

impl ParsedQuestion {
    pub fn new(ask: impl FnOnce(Experiment) -> Result<Experiment> + 'static) -> Self {
        let ask = Box::new(ask);
        Self { ask, rules_file: None, announces_size: false, gives_games: false }
    }
}

/// A parsed command that plays many games: its game, question, settings and run flags.
pub struct Batch<'p> {
    pub program: &'p Program,
    pub kind: &'p GameKind,
    /// The subcommand, the game, and the flags of the question and of the settings.
    pub words: Vec<String>,
    pub asked: ParsedQuestion,
    pub settings: SettingFlags,
    pub run: RunFlags,
}

impl Batch<'_> {
    pub fn execute(self, signals: &Signals) -> Result<()> {
        let started = Instant::now();
        let Self { program, kind, words, asked, settings, run: flags } = self;
        for (flag, file) in [("--per-turn", &flags.per_turn), ("--events", &flags.events)] {
            if file.is_some() && flags.games.is_none() && !asked.gives_games {
                refuse!(
                    "{flag} needs --games, such as --games 1000: the usual million would fill gigabytes"
                );
            }
        }
        let mut experiment = (asked.ask)(settings.experiment(program, kind)?)?;
        let exact = Vec::from_iter(flags.exact.then(|| "--exact".to_owned()));
        experiment.command = Some([words, exact].concat());

        let writes_a_sheet = asked.rules_file.as_deref().and_then(format_of) == Some("csv")
            && kind.blueprint.as_ref().is_some_and(|it| it.has_a_sheet());
        let own_files = [
            ("--per-game", Content::PerGame, &flags.per_game),
            ("--per-turn", Content::PerTurn, &flags.per_turn),
            ("--events", Content::Events, &flags.events),
            (
                "--write",
                if writes_a_sheet { Content::Sheet } else { Content::Rules },
                &asked.rules_file,
            ),
        ];
        let files =
            OutputFiles::new(&flags.outputs, &own_files, kind, &inputs(&experiment, &flags))?;
        let mut outputs = Outputs::new(program, &flags.outputs, files, signals);

        let experiment = flags.apply(experiment)?.cancel(signals.stop.clone());
        let mut watch = Watch::new(&mut outputs, &flags, asked.announces_size, started);
        let run = experiment.play(&mut watch);
        if run.as_ref().is_err_and(|why| *why == Error::Interrupted) {
            watch.learning.keep();
        }
        let run = run.map_err(|why| match &watch.kept {
            Some(kept) => Error::Failure(format!("{why}\n{kept}")),
            None => why,
        })?;
        let (speed, checkpoint) = watch.finish(&run)?;
        outputs.write_all(&run, checkpoint, started, &speed)
    }
}

/// The files known so far that no output may replace. Saved tallies may give way to newer ones.
fn inputs(experiment: &Experiment, flags: &RunFlags) -> Vec<PathBuf> {
    let is_saved_again = |file: &PathBuf| {
        let saved = flags.outputs.save.as_deref().map(Destination::check);
        saved.is_some_and(|saved| saved.is_ok_and(|saved| saved.is_the_file(file)))
    };
    let resumed = flags.resume.clone().filter(|file| !is_saved_again(file));
    let rules = experiment.settings.files().iter().filter_map(|file| file.path.clone());
    rules.chain(experiment.kind.source.map(PathBuf::from)).chain(resumed).collect()
}
