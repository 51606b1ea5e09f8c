//! What all the commands that play many games do: check, play, write and summarise.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Instant;

use super::balance::Balancing;
use super::output_flags::{Content, OwnFile};
use super::outputs::Outputs;
use super::run_flags::RunFlags;
use super::setting_flags::SettingFlags;
use super::signals::Signals;
use super::watch::Watch;
use super::{Program, warn};
use crate::Result;
use crate::advice::Ask;
use crate::any_game::{Engine, GameKind};
use crate::error::refuse;
use crate::experiment::{Design, Experiment, Question, Run, Variant};

use crate::output::destination::Destination;
use crate::settings::{RulesFile, normal_path};

/// A key and a value, as they were typed.
pub type Change = (String, String);

/// What a command asks of its game.
pub enum Asked {
    Run,
    Advise(Ask),
    /// The changes of each variant.
    Compare(Vec<Vec<Change>>),
    /// The alternatives of each setting.
    Sweep(Vec<Vec<Change>>),
    Balance(Balancing),
}

pub struct Batch<'p> {
    pub program: &'p Program,
    pub kind: &'p GameKind,
    pub asked: Asked,
    /// The command's own flags, such as `--vs`, as words.
    pub own_flags: Vec<String>,
    pub settings: SettingFlags,
    pub run: RunFlags,
}

impl Batch<'_> {
    pub fn execute(&self, signals: &Signals) -> Result<()> {
        let started = Instant::now();
        let flags = &self.run;
        let experiment = self.experiment()?;
        let varies_games =
            |axes: &[Vec<Change>]| axes.iter().flatten().any(|it| normal_path(&it.0) == "games");
        if flags.per_turn.is_some()
            && flags.games.is_none()
            && !matches!(&self.asked, Asked::Sweep(axes) if varies_games(axes))
        {
            refuse!(
                "--per-turn needs --games, such as --games 1000: the usual million would fill gigabytes"
            );
        }
        let mut inputs = self.inputs();
        // A pipe could be read only once.
        if let Some(file) = flags.resume.as_ref().filter(|file| file.is_file())
            && let Ok(mut saved) = Run::load_for(&self.program.front, file, &self.program.games)
        {
            self.program.note_changed_rules(&mut saved, file);
            inputs.extend(saved.design.rules_paths().cloned());
        }
        inputs.extend(experiment.settings.files().iter().map(|file| PathBuf::from(&file.name)));
        let mut outputs =
            Outputs::check(&flags.outputs, &self.more_files(), self.kind, &inputs, signals)?;
        if flags.exact && !matches!(self.asked, Asked::Advise(_)) {
            let findings = experiment.exact()?;
            outputs.plan.spare(&findings.run.design.rules_paths().cloned().collect::<Vec<_>>())?;
            findings.run.warnings().into_iter().for_each(warn);
            outputs.write_findings(&findings, 0.0);
            return outputs.finish(&findings.summary());
        }
        let mut experiment = flags.apply(experiment)?.cancel(signals.stop.clone());
        if let Asked::Advise(ask) = &self.asked {
            if flags.exact {
                refuse!("--exact: advice has no exact values");
            }
            experiment = experiment.advise(ask)?;
        }
        let mut watch = Watch::new(&mut outputs, flags, started);
        let mut run = experiment.play(&mut watch)?;
        let (speed, checkpoint) = watch.finish(&run)?;
        if let Some(file) = &flags.resume {
            self.program.note_changed_rules(&mut run, file);
        }

        outputs.write_tallies(&run, checkpoint);
        let findings = run.findings();
        outputs.write_findings(&findings, started.elapsed().as_secs_f64());
        outputs.finish(&(findings.summary() + &speed))
    }

    /// The files that only some commands write.
    fn more_files(&self) -> Vec<OwnFile<'_>> {
        let rules = if let Asked::Balance(it) = &self.asked { &it.write } else { &None };
        let all = [
            ("--per-game", Content::PerGame, &self.run.per_game),
            ("--per-turn", Content::PerTurn, &self.run.per_turn),
            ("--write", Content::Rules, rules),
        ];
        all.into_iter()
            .filter_map(|(flag, content, file)| Some((flag, content, file.as_deref()?)))
            .collect()
    }

    fn experiment(&self) -> Result<Experiment> {
        let variant = |changes: &[Change]| {
            changes.iter().fold(Variant::new(), |all, (key, value)| all.set(key, value))
        };
        let experiment = self.settings.experiment(self.program, self.kind, &self.own_flags)?;
        Ok(match &self.asked {
            Asked::Run | Asked::Advise(_) => experiment,
            Asked::Compare(variants) => {
                experiment.compare(variants.iter().map(|changes| variant(changes)))
            }
            Asked::Sweep(axes) => {
                experiment.sweep(axes.iter().map(|axis| axis.chunks(1).map(variant).collect()))
            }
            Asked::Balance(it) => experiment
                .balance()
                .step(it.step)
                .keep(it.keep)
                .share(it.share)
                .player_counts(it.counts.clone()),
        })
    }

    /// The files that no output may replace. Saved tallies may only give way to newer ones.
    fn inputs(&self) -> Vec<PathBuf> {
        let changes = match &self.asked {
            Asked::Compare(changes) | Asked::Sweep(changes) => &changes[..],
            _ => &[],
        };
        let rules = changes.iter().flatten().filter(|(key, _)| normal_path(key) == "rules");
        let is_saved_again = |file: &PathBuf| {
            let saved = self.run.outputs.save.as_deref().map(Destination::check);
            saved.is_some_and(|saved| saved.is_ok_and(|saved| saved.is_the_file(file)))
        };
        let resumed = self.run.resume.clone().filter(|file| !is_saved_again(file));
        rules
            .map(|(_, file)| file)
            .chain(&self.settings.rules)
            .map(PathBuf::from)
            .chain(resumed)
            .collect()
    }
}

impl Program {
    /// Notes if the flags that were saved in `file` would no longer give its settings.
    pub(super) fn note_changed_rules(&self, run: &mut Run, file: &Path) {
        let saved = Arc::get_mut(&mut run.design).expect("the command holds the only run");
        match self.files_that_give(saved) {
            Some(files) => saved.files = files,
            None => saved.only_in = Some(file.to_owned()),
        }
    }

    /// The rules files of its flags, if they still give its settings.
    fn files_that_give(&self, saved: &Design) -> Option<Vec<RulesFile>> {
        let opening = saved.opening();
        let words = opening.split(' ').chain(saved.flags.as_ref()?.iter().map(String::as_str));
        let batch = self.batch(&self.command().try_get_matches_from(words).ok()?).ok()?;
        // A pipe could be read only once, and reading it again might never end.
        batch.inputs().iter().all(|input| input.is_file() || !input.exists()).then_some(())?;
        let now = batch.experiment().ok()?.design(Engine::Reference, &saved.inherited).ok()?;
        let given =
            saved.scenarios.iter().step_by(if saved.question == Question::Balance { 2 } else { 1 });
        let mut pairs = now.scenarios.iter().zip(given);
        pairs.all(|(now, then)| now.game.settings == then.game.settings).then_some(now.files)
    }
}
