//! Playing a run's games.

use std::ops::Range;
use std::sync::Arc;

use super::Run;
use crate::any_game::{
    EventRows, EventSink, GameRows, LoadedGame, ROWS_AT_A_TIME, Record, TurnRows,
};
use crate::error::refuse;
use crate::experiment::watcher::wants_single_games;
use crate::experiment::workers::{Batch, Workers};
use crate::experiment::{Plan, Progress, Scenario, ScenarioRelation, Watcher};
use crate::runner::{Chunk, Pace};
use crate::{Merge, Result, Table};

/// Per-game rows wait in memory for their turn, so their chunks stay small.
const MAX_ROWS_IN_A_CHUNK: u64 = 8_192;
const MIN_ROWS_IN_A_CHUNK: u64 = 256;

impl Run {
    /// Plays until the goal is reached or the workers are stopped.
    pub(in crate::experiment) async fn play(
        &mut self,
        workers: &Workers,
        watcher: &mut dyn Watcher,
    ) -> Result<()> {
        let (start, first_look) = (self.played.end, self.plan.question.play_options().first_look);
        let scenarios = self.plan.scenarios.len() as u64;
        let mut progress = Progress::default();
        while self.played.end < self.goal.range().end && !workers.is_stopped() {
            let next_stop = self.goal.next_stop(first_look, self.played.end);
            let mut expected = next_stop;
            if let Some(precision) =
                self.goal.precision.filter(|_| self.goal.looks_at(first_look, self.played.end))
            {
                let margin = self.findings().widest_margin().margin;
                if margin.is_infinite() {
                    refuse!("precision" => "half the games reach the turn limit, so their length cannot be known");
                }
                if margin <= precision {
                    break;
                }
                let needed = self.games() as f64 * (margin / precision).powi(2);
                expected = self.goal.next_stop(first_look, needed as u64).max(next_stop);
            }
            progress.expected = Some((expected - start).saturating_mul(scenarios));
            watcher.progress(progress);
            self.play_until(next_stop, workers, watcher, &mut progress).await?;
        }
        Ok(())
    }

    pub(in crate::experiment) async fn play_until(
        &mut self,
        end: u64,
        workers: &Workers,
        watcher: &mut dyn Watcher,
        progress: &mut Progress,
    ) -> Result<()> {
        let (plan, seed) = (self.plan.clone(), self.seed);
        let scenarios = plan.scenarios.len();
        let mut batch = Batch::new(&plan.scenarios, seed, self.played.end..end);
        batch.with_rows = watcher.wants_rows();
        if wants_single_games(watcher) {
            let most = (MAX_ROWS_IN_A_CHUNK / scenarios as u64).max(MIN_ROWS_IN_A_CHUNK);
            batch.pace = Pace::timed_up_to(most);
        }
        // A chunk counts only once every scenario has played it, so after a stop all have the same
        // games.
        let mut round = Vec::new();
        let mut parts = Vec::new();
        let take = &mut |chunk: &Chunk, tally, rows| {
            progress.played += chunk.games.end - chunk.games.start;
            watcher.progress(*progress);
            parts.extend(rows);
            round.push(tally);
            if round.len() < scenarios {
                return Ok(());
            }
            if !parts.is_empty() {
                let parts = std::mem::take(&mut parts);
                watcher.rows(&GameRows::interleaved(parts, plan.names_in_rows()))?;
            }
            if watcher.wants_turns() {
                plan.turns(seed, chunk.games.clone(), &mut |rows| watcher.turns(rows))?;
            }
            if let Some(kinds) = watcher.wants_events() {
                plan.events(&kinds, seed, chunk.games.clone(), &mut |rows| watcher.events(rows))?;
            }
            let sums = Arc::make_mut(&mut self.tallies).iter_mut();
            sums.zip(round.drain(..)).for_each(|(sum, more)| sum.merge(more));
            self.played.end = chunk.games.end;
            watcher.in_step(self)
        };
        workers.play(batch, take).await
    }
}

impl Plan {
    fn names_in_rows(&self) -> Vec<String> {
        let named = self
            .scenarios
            .iter()
            .filter(|_| self.question.play_options().scenarios != ScenarioRelation::One);
        named.map(|scenario| scenario.name.clone()).collect()
    }

    /// Empty per-game rows, which show what the columns are.
    pub fn no_rows(&self) -> GameRows {
        let parts = self.scenarios.iter().map(|it| it.game.empty_rows(0..0));
        GameRows::interleaved(parts.collect(), self.names_in_rows())
    }

    /// Gives `take` the per-turn rows of some games, in one table or more.
    pub fn turns(
        &self,
        seed: u64,
        games: Range<u64>,
        take: &mut dyn FnMut(Table) -> Result<()>,
    ) -> Result<()> {
        let mut rows = TurnRows::new(self.names_in_rows());
        let boards = self.scenarios.iter().map(|it| rows.admit(&it.game));
        let mut boards: Vec<_> = boards.collect::<Result<_>>()?;
        for (place, game, seed, number) in self.each_game(seed, games) {
            if rows.rows() >= ROWS_AT_A_TIME {
                take(rows.take())?;
            }
            rows.add(place, game, &mut boards[place as usize], seed, number)?;
        }
        take(rows.take())
    }

    /// Like [`turns`](Self::turns), for the events of some kinds, or of all if none is named.
    pub fn events(
        &self,
        kinds: &[String],
        seed: u64,
        games: Range<u64>,
        take: &mut dyn FnMut(Table) -> Result<()>,
    ) -> Result<()> {
        let known = self.scenarios[0].game.event_kinds();
        let mut rows = EventRows::new(self.names_in_rows(), known, kinds)?;
        for (place, game, seed, number) in self.each_game(seed, games) {
            rows.begin_game(place, number);
            let events = Some(EventSink::of_rows(&mut rows, take));
            game.replay(seed, number, &mut Record { events, ..Record::default() })?;
            rows.check()?;
        }
        take(rows.take())
    }

    /// Each game in every scenario that plays it, and then the next: the scenario's place, its game
    /// and its seed, and the game's number.
    fn each_game(
        &self,
        seed: u64,
        games: Range<u64>,
    ) -> impl Iterator<Item = (u32, &LoadedGame, u64, u64)> {
        games.flat_map(move |number| {
            (0..).zip(&self.scenarios).filter_map(move |(place, Scenario { game, sample, .. })| {
                let is_played = sample.games.is_none_or(|games| number < games);
                is_played.then_some((place, game, sample.seed.unwrap_or(seed), number))
            })
        })
    }
}
