//! What goes on while games are played: warnings, the bar, per-game rows and checkpoints.

use std::collections::BTreeSet;
use std::time::Instant;

use indicatif::ProgressBar;

use super::checkpoint::Checkpoint;
use super::output_flags::Content;
use super::outputs::Outputs;
use super::run_flags::RunFlags;
use super::{progress, remark, warn};
use crate::any_game::GameRows;
use crate::experiment::{Progress, Question, Run, Watcher};
use crate::output::per_game::PerGameTable;
use crate::output::typed;
use crate::runner::Pool;
use crate::text::{counted, grouped, listed};
use crate::{Result, Table};

pub struct Watch<'a, 'o> {
    outputs: &'a mut Outputs<'o>,
    flags: &'a RunFlags,
    bar: ProgressBar,
    table: Option<PerGameTable>,
    checkpoint: Option<Checkpoint>,
    /// The games that `balance` played in its search.
    searched: u64,
    since: Instant,
}

impl<'a, 'o> Watch<'a, 'o> {
    pub fn new(outputs: &'a mut Outputs<'o>, flags: &'a RunFlags, since: Instant) -> Self {
        let bar = progress::bar(flags.outputs.quiet);
        Self { outputs, flags, bar, table: None, checkpoint: None, searched: 0, since }
    }

    /// Clears the bar, and gives the summary's line about speed.
    pub fn finish(self, run: &Run) -> Result<(String, Option<Checkpoint>)> {
        let seconds = self.since.elapsed().as_secs_f64();
        let played = self.bar.position();
        if played == 0 {
            return Ok((String::new(), self.checkpoint));
        }
        let rate = progress::rate((played + self.searched) as f64 / seconds);
        let threads = counted(Pool::size(self.flags.threads)? as u64, "thread");
        let engines: BTreeSet<&str> =
            run.design.scenarios.iter().map(|it| it.game.engine.as_str()).collect();
        let engines = listed(engines, "and");
        Ok((
            format!("Played in {seconds:.2} s: {rate} on {threads}. Engine: {engines}.\n"),
            self.checkpoint,
        ))
    }
}

impl Watcher for Watch<'_, '_> {
    fn progress(&mut self, progress: Progress) {
        progress.expected.inspect(|&games| self.bar.set_length(games));
        self.bar.set_position(progress.played);
    }

    fn began(&mut self, run: &Run) -> Result<()> {
        let Self { outputs, flags, .. } = self;
        outputs.plan.spare(&run.design.rules_paths().cloned().collect::<Vec<_>>())?;
        flags.doubts().iter().map(String::as_str).chain(run.warnings()).for_each(warn);
        if run.design.question == Question::Sweep {
            outputs.tell(&announcement(run))?;
        }
        if flags.outputs.quiet
            && flags.seed.is_none()
            && matches!(outputs.plan.outputs[..], [(only, _)] if only.is_streamed())
        {
            remark(&format!("seed {}", run.seed));
        }
        let design = &run.design;
        if outputs.wants(Content::PerTurn) {
            design.turns(run.seed, 0..0, &mut |none| {
                outputs.stream(Content::PerTurn, |out| typed::write_header(out, &none))
            })?;
        }
        if outputs.wants(Content::PerGame) {
            let has_rare_ties = design.scenarios.iter().any(|it| it.game.has_rare_ties());
            let table = self.table.insert(PerGameTable::new(&design.no_rows(), has_rare_ties));
            outputs.stream(Content::PerGame, |out| table.write_header(out))?;
        }
        self.checkpoint = Checkpoint::new(outputs, flags.resume.as_deref());
        self.searched = self.bar.position();
        if self.searched == 0 {
            self.since = Instant::now();
        }
        progress::aim(&self.bar);
        outputs.signals.now("the games in play");
        Ok(())
    }

    fn in_step(&mut self, run: &Run) -> Result<()> {
        self.checkpoint.iter_mut().for_each(|checkpoint| checkpoint.save_if_due(run));
        Ok(())
    }

    fn wants_rows(&self) -> bool {
        self.outputs.wants(Content::PerGame)
    }

    fn rows(&mut self, rows: &GameRows) -> Result<()> {
        let table = self.table.as_mut().expect("play has begun");
        self.outputs.stream(Content::PerGame, |out| table.write(rows, out))
    }

    fn wants_turns(&self) -> bool {
        self.outputs.wants(Content::PerTurn)
    }

    fn turns(&mut self, rows: Table) -> Result<()> {
        self.outputs.stream(Content::PerTurn, |out| typed::write_rows(out, &rows))
    }
}

fn announcement(run: &Run) -> String {
    let scenarios = run.design.scenarios.len() as u64;
    let each = run.goal.range().end - run.goal.range().start;
    let extent = match (run.goal.games, run.goal.precision) {
        _ if run.design.scenarios[0].sample.games.is_some() => {
            format!("of up to {} each", counted(each, "game"))
        }
        (None, _) => "until each is precise enough".to_owned(),
        (_, Some(_)) => format!("of up to {} each", counted(each, "game")),
        _ => format!("of {} each, {} in all", counted(each, "game"), grouped(each * scenarios)),
    };
    format!("Playing {} {extent}.\n\n", counted(scenarios, "scenario"))
}
