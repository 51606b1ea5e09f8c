//! The lane engine for one set of rules, and the tallies that it gives.

use std::ops::Range;
use std::sync::Arc;

use fearless_simd::Simd;

use super::batch;
use super::scalar_fallback::BatchOutput;
use super::tables::Tables;
use crate::any_game::{GameRows, TimelineCounters};
use crate::games::monopoly::Event;
use crate::games::monopoly::rules::Rules;
use crate::lanes::{InstructionSet, Kernel};
use crate::{Game, Tally, Tallying};

/// Keeps the ledger's 32-bit counts from overflow: a lane plays at most a 64th of these turns, and
/// has at least one in every 64 steps.
const MAX_TURNS_A_BATCH: u64 = 1 << 31;

/// About how many turns the lanes play while the reference engine plays one.
const SPEED_UP: u64 = 8;

/// Plays the games of one set of rules, many at a time.
#[derive(Debug, Clone)]
pub struct LaneEngine {
    rules: Arc<Rules>,
    tables: Box<Tables>,
    pub instructions: InstructionSet,
}

impl LaneEngine {
    /// The engine for these rules, or the setting that it cannot play.
    pub fn new(
        rules: &Arc<Rules>,
        strategies: &[&str],
        instructions: InstructionSet,
    ) -> Result<Self, String> {
        let tables = Box::new(Tables::compile(rules, strategies)?);
        Ok(Self { rules: rules.clone(), tables, instructions })
    }

    /// Whether it beats the reference engine, judging by how many of a few games outgrow a lane.
    pub fn is_worthwhile(&self, game: &impl Game<Event = Event>) -> bool {
        const GAMES: u64 = 128;
        const TURNS: u32 = 500;
        let mut trial = self.clone();
        trial.tables.max_turns = self.tables.max_turns.min(TURNS);
        let outgrown = || {
            let mut output = BatchOutput::new(game, &self.rules, 0, None);
            output.replays = false;
            trial.play(0..GAMES, &mut output);
            output.outgrown
        };
        self.tables.has_small_amounts() || outgrown() < GAMES / 2
    }

    pub fn tally(
        &self,
        game: &impl Game<Event = Event>,
        seed: u64,
        games: Range<u64>,
        rows: Option<&mut GameRows>,
    ) -> Tally {
        let mut output = BatchOutput::new(game, &self.rules, seed, rows);
        self.count(game, games, &mut output);
        output.tally
    }

    pub fn tally_with_timeline(
        &self,
        game: &impl Game<Event = Event>,
        seed: u64,
        games: Range<u64>,
        timeline: &TimelineCounters,
    ) -> Tally {
        let mut output = BatchOutput::new(game, &self.rules, seed, None).with_timeline(timeline);
        self.count(game, games, &mut output);
        output.tally
    }

    /// The ledger cannot tell one game's counts from the next's. So to keep the stopped games apart,
    /// either they or all the others are played again, whichever is quicker.
    pub(super) fn count(
        &self,
        game: &impl Game<Event = Event>,
        games: Range<u64>,
        output: &mut BatchOutput<'_>,
    ) {
        self.play(games.clone(), output);
        let Some(of_stopped) = game.length_rule().counter_kept_apart() else { return };
        if output.stopped.is_empty() {
            return;
        }
        let stopped_turns = output.stopped.len() as u64 * u64::from(self.tables.max_turns);
        let part = if (SPEED_UP + 1) * stopped_turns < output.tally.turns() {
            let mut stopped = Tallying::new(game);
            for &number in &output.stopped {
                game.replay(output.seed, number, &mut stopped);
            }
            stopped.tally
        } else {
            let mut others = BatchOutput::new(game, &self.rules, output.seed, None);
            if (output.stopped.len() as u64) < games.end - games.start {
                output.stopped.sort_unstable();
                others.skipped = &output.stopped;
                self.play(games, &mut others);
            }
            others.tally
        };
        output.tally.keep_apart(&part, of_stopped);
    }

    fn play(&self, games: Range<u64>, output: &mut BatchOutput<'_>) {
        let tables = &*self.tables;
        let most = MAX_TURNS_A_BATCH / u64::from(tables.max_turns);
        for start in games.clone().step_by(most as usize) {
            let games = start..games.end.min(start.saturating_add(most));
            if tables.has_extras() || !output.boards.is_empty() || !output.skipped.is_empty() {
                self.instructions.run(Batch::<true>(tables, games, output));
            } else {
                self.instructions.run(Batch::<false>(tables, games, output));
            }
        }
    }
}

/// Some games to play, as work for one instruction set.
struct Batch<'a, 's, const EXTRAS: bool>(&'a Tables, Range<u64>, &'a mut BatchOutput<'s>);

impl<const EXTRAS: bool> Kernel for Batch<'_, '_, EXTRAS> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        batch::play::<S, EXTRAS>(simd, self.0, self.1, self.2);
    }
}
