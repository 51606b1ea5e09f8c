//! Playing a run's games.

use std::ops::Range;
use std::sync::Arc;

use super::{Design, Kept, Progress, Question, Run, Scenario, Watcher};
use crate::any_game::{GameRows, TurnRows};
use crate::error::refuse;
use crate::runner::{Pace, Pool, Schedule};
use crate::{Merge, Result, Table};

/// Per-game rows wait in memory for their turn, so their chunks stay small.
const MOST_ROWS_IN_A_CHUNK: u64 = 8_192;
const FEWEST_ROWS_IN_A_CHUNK: u64 = 256;
const TURNS_AT_A_TIME: usize = 8_192;

impl Run {
    /// Plays until the goal is reached or the pool is stopped.
    pub(super) fn play(&mut self, pool: &Pool, watcher: &mut dyn Watcher) -> Result<()> {
        let start = self.played.end;
        let scenarios = self.design.scenarios.len() as u64;
        let mut progress = Progress::default();
        while self.played.end < self.goal.range().end && !pool.is_stopped() {
            let next_stop = self.goal.next_stop(self.played.end);
            let mut expected = next_stop;
            if let Some(precision) =
                self.goal.precision.filter(|_| self.goal.looks_at(self.played.end))
            {
                let margin = self.findings().widest_margin();
                if margin.is_infinite() {
                    refuse!(
                        "{}: half the games reach the turn limit, so their length cannot be known",
                        self.design.front.option("precision")
                    );
                }
                if margin <= precision {
                    break;
                }
                let needed = self.games() as f64 * (margin / precision).powi(2);
                expected = self.goal.next_stop(needed as u64).max(next_stop);
            }
            progress.expected = Some((expected - start).saturating_mul(scenarios));
            watcher.progress(progress);
            self.play_until(next_stop, pool, watcher, &mut progress)?;
        }
        Ok(())
    }

    pub(super) fn play_until(
        &mut self,
        end: u64,
        pool: &Pool,
        watcher: &mut dyn Watcher,
        progress: &mut Progress,
    ) -> Result<()> {
        let Self { design, seed, .. } = self.clone();
        let with_rows = watcher.wants_rows();
        let scenarios = design.scenarios.len();
        let pace = match with_rows || watcher.wants_turns() {
            true => Pace::timed_up_to(
                (MOST_ROWS_IN_A_CHUNK / scenarios as u64).max(FEWEST_ROWS_IN_A_CHUNK),
            ),
            false => Pace::timed(),
        };
        let play = |scenario: usize, games| {
            let Scenario { game, sample, .. } = &design.scenarios[scenario];
            let (seed, games) = (sample.seed.unwrap_or(seed), sample.of(games));
            let (tally, rows) = match with_rows {
                true => {
                    let (tally, rows) = game.play_range_with_rows(seed, games);
                    (tally, Some(rows))
                }
                false => (game.play_range(seed, games), None),
            };
            (Kept::new(tally, scenarios), rows)
        };
        // A chunk counts only once every scenario has played it, so a stop leaves them level.
        let (mut round, mut parts) = (Vec::new(), Vec::new());
        Schedule { pool, games: self.played.end..end, scenarios, pace }.run(
            play,
            |chunk, (tally, rows)| {
                progress.played += chunk.games.end - chunk.games.start;
                watcher.progress(*progress);
                parts.extend(rows);
                round.push(tally);
                if round.len() < scenarios {
                    return Ok(());
                }
                if with_rows {
                    watcher.rows(&GameRows::interleaved(
                        std::mem::take(&mut parts),
                        design.names_in_rows(),
                    ))?;
                }
                if watcher.wants_turns() {
                    design.turns(seed, chunk.games.clone(), &mut |rows| watcher.turns(rows))?;
                }
                let sums = Arc::make_mut(&mut self.tallies).iter_mut();
                sums.zip(round.drain(..)).for_each(|(sum, more)| sum.merge(more));
                self.played.end = chunk.games.end;
                watcher.in_step(self)
            },
        )
    }
}

impl Design {
    /// A plain run's rows name no scenario.
    fn names_in_rows(&self) -> Vec<String> {
        let named = self.scenarios.iter().filter(|_| self.question != Question::Run);
        named.map(|scenario| scenario.name.clone()).collect()
    }

    /// The per-game rows of no games, which show the columns.
    pub fn no_rows(&self) -> GameRows {
        let parts = self.scenarios.iter().map(|it| it.game.play_range_with_rows(0, 0..0).1);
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
        let tellers = self.scenarios.iter().map(|it| it.game.turn_teller(&mut rows));
        let mut tellers: Vec<_> = tellers.collect::<Result<_>>()?;
        for number in games {
            for ((place, tell), Scenario { sample, .. }) in
                (0..).zip(&mut tellers).zip(&self.scenarios)
            {
                if rows.rows() >= TURNS_AT_A_TIME {
                    take(rows.take())?;
                }
                if sample.games.is_none_or(|games| number < games) {
                    tell(sample.seed.unwrap_or(seed), number, place, &mut rows);
                }
            }
        }
        take(rows.take())
    }
}
