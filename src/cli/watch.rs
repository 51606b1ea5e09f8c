//! What goes on while games are played: warnings, the bar, per-game rows and checkpoints.

use std::collections::BTreeSet;
use std::time::Instant;

use indicatif::ProgressBar;

use super::checkpoint::Checkpoint;
use super::console::{remark, warn};
use super::learning::Learning;
use super::output_flags::Content;
use super::outputs::Outputs;
use super::progress;
use super::run_flags::RunFlags;
use crate::any_game::GameRows;
use crate::bots::Bot;
use crate::experiment::{Progress, Run, Watcher};
use crate::output::csv_table;
use crate::output::per_game::PerGameTable;
use crate::runner::Pool;
use crate::text::{counted, grouped, listed};
use crate::{Result, Table};

pub struct Watch<'a, 'o> {
    outputs: &'a mut Outputs<'o>,
    flags: &'a RunFlags,
    announces_size: bool,
    bar: ProgressBar,
    pub learning: Learning<'o>,
    table: Option<PerGameTable>,
    checkpoint: Option<Checkpoint>,
    /// The games that a search has played.
    searched: u64,
    since: Instant,
    /// After a failure, a sentence on where the games so far are.
    pub kept: Option<String>,
}

impl<'a, 'o> Watch<'a, 'o> {
    pub fn new(
        outputs: &'a mut Outputs<'o>,
        flags: &'a RunFlags,
        announces_size: bool,
        since: Instant,
    ) -> Self {
        let bar = progress::bar(flags.outputs.quiet);
        Self {
            learning: Learning::new(flags.outputs.quiet, Some(outputs.signals)),
            outputs,
            flags,
            announces_size,
            bar,
            table: None,
            checkpoint: None,
            searched: 0,
            since,
            kept: None,
        }
    }

    fn announce_the_search(&mut self, games: u64) {
        let unit = 10_u64.pow(games.max(10).ilog10() - 1);
        let text =
            format!("Searching in about {}.\n\n", counted(games.div_ceil(unit) * unit, "game"));
        self.bar.suspend(|| self.outputs.tell(&text)).ok();
        self.outputs.signals.waiting_for("the best so far");
        progress::start_bar(&self.bar, "Searching ");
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
            run.plan.scenarios.iter().map(|it| it.game.engine.as_str()).collect();
        let engines = listed(engines, "and");
        let line = format!("Played in {seconds:.2} s: {rate} on {threads}. Engine: {engines}.\n");
        Ok((line, self.checkpoint))
    }
}

impl Watcher for Watch<'_, '_> {
    fn progress(&mut self, progress: Progress) {
        if progress.is_learning {
            return self.learning.progress(progress);
        }
        self.learning.clear_the_bar();
        if let Some(games) = progress.expected {
            if progress.is_searching && self.bar.length().is_none() {
                self.announce_the_search(games);
            }
            self.bar.set_length(games);
        }
        self.bar.set_position(progress.played);
    }

    fn learned(&mut self, bot: &Bot) {
        self.learning.learned(bot);
    }

    fn began(&mut self, run: &Run) -> Result<()> {
        self.learning.clear_the_bar();
        let Self { outputs, flags, .. } = self;
        outputs.files.protect(&run.plan)?;
        // An unknown kind is refused before anything is said or written.
        let mut no_events = None;
        if outputs.wants(Content::Events) {
            run.plan.events(&flags.kinds, run.seed, 0..0, &mut |none| {
                no_events = Some(none);
                Ok(())
            })?;
        }
        flags.doubts().iter().map(String::as_str).chain(run.warnings()).for_each(warn);
        if self.announces_size && !run.goal.has_no_games() {
            outputs.tell(&announcement(run))?;
        }
        if flags.outputs.quiet
            && flags.seed.is_none()
            && matches!(outputs.files.outputs[..], [(only, _)] if only.is_streamed())
        {
            remark(&format!("seed {}", run.seed));
        }
        let plan = &run.plan;
        if outputs.wants(Content::PerTurn) {
            plan.turns(run.seed, 0..0, &mut |none| {
                outputs.stream(Content::PerTurn, |out| csv_table::write_header(out, &none))
            })?;
        }
        if let Some(none) = no_events {
            outputs.stream(Content::Events, |out| csv_table::write_header(out, &none))?;
        }
        if outputs.wants(Content::PerGame) {
            let has_rare_ties = plan.scenarios.iter().any(|it| it.game.ties_seldom());
            let table = self.table.insert(PerGameTable::new(&plan.no_rows(), has_rare_ties));
            outputs.stream(Content::PerGame, |out| table.write_header(out))?;
        }
        self.checkpoint = Checkpoint::new(&outputs.files, flags.resume.as_deref());
        self.searched = self.bar.position();
        if self.searched == 0 {
            self.since = Instant::now();
        }
        progress::start_bar(&self.bar, "");
        outputs.signals.waiting_for("the games in play");
        Ok(())
    }

    fn in_step(&mut self, run: &Run) -> Result<()> {
        self.checkpoint.iter_mut().for_each(|checkpoint| checkpoint.save_if_due(run));
        Ok(())
    }

    fn failed(&mut self, run: &Run) {
        self.kept = self.outputs.keep(run, self.checkpoint.take());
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
        self.outputs.stream(Content::PerTurn, |out| csv_table::write_rows(out, &rows))
    }

    fn wants_events(&self) -> Option<Vec<String>> {
        self.outputs.wants(Content::Events).then(|| self.flags.kinds.clone())
    }

    fn events(&mut self, rows: Table) -> Result<()> {
        self.outputs.stream(Content::Events, |out| csv_table::write_rows(out, &rows))
    }
}

fn announcement(run: &Run) -> String {
    let scenarios = run.plan.scenarios.len() as u64;
    let each = run.goal.range().end - run.goal.range().start;
    let varies_games = run.plan.scenarios[0].sample.games.is_some();
    let extent = match (run.goal.games, run.goal.precision) {
        (None, _) if !varies_games => "until each is precise enough".to_owned(),
        (_, None) if !varies_games => {
            format!("of {} each, {} in all", counted(each, "game"), grouped(each * scenarios))
        }
        _ => format!("of up to {} each", counted(each, "game")),
    };
    format!("Playing {} {extent}.\n\n", counted(scenarios, "scenario"))
}
