//! The lane engine: the games of the reference engine, 16 to 64 at a time.
//!
//! `tables` compiles the rules into look-ups, within `limits`. `step` is the rule book, `choices`
//! the strategies, `pile` a cycling deck and `ending` the ranking. `batch` keeps the lanes supplied
//! with games from `queues`, `overflow` holds what does not fit in a byte, `ledger` counts, and
//! `scoring` feeds a timeline. A game that a lane cannot rank or finish goes to `scalar_fallback`.

mod batch;
mod choices;
mod draws;
mod ending;
mod games;
mod ledger;
mod limits;
mod overflow;
mod pile;
mod properties;
mod purse;
mod queues;
mod scalar_fallback;
mod scoring;
mod step;
mod strategies;
mod tables;
#[cfg(all(test, feature = "lane-tests"))]
mod tests;
mod uniform;

use std::ops::Range;

use fearless_simd::Simd;

use self::scalar_fallback::Sink;
use self::tables::Tables;
use super::Monopoly;
use crate::Tally;
use crate::any_game::{GameRows, TimelineCounters};
use crate::lanes::{InstructionSet, Kernel};

/// Keeps the ledger's 32-bit counts from overflow: a lane plays at most a 64th of these turns, and
/// has at least one in every 64 steps.
const MAX_TURNS_A_BATCH: u64 = 1 << 31;

#[derive(Debug, Clone)]
pub struct LaneEngine {
    tables: Box<Tables>,
    pub instructions: InstructionSet,
}

impl LaneEngine {
    /// The engine for these rules, or the setting that it cannot play.
    pub fn new(game: &Monopoly, instructions: InstructionSet) -> Result<Self, String> {
        Ok(Self { tables: Box::new(Tables::compile(game)?), instructions })
    }

    /// Whether it beats the reference engine, judging by how many of a few games outgrow a lane.
    pub fn is_worthwhile(&self, game: &Monopoly) -> bool {
        const GAMES: u64 = 128;
        const TURNS: u32 = 500;
        let mut trial = self.clone();
        trial.tables.max_turns = self.tables.max_turns.min(TURNS);
        let outgrown = || {
            let mut sink = Sink::new(game, 0, None);
            sink.replays = false;
            trial.play(0..GAMES, &mut sink);
            sink.outgrown
        };
        self.tables.has_small_amounts() || outgrown() < GAMES / 2
    }

    pub fn tally(
        &self,
        game: &Monopoly,
        seed: u64,
        games: Range<u64>,
        rows: Option<&mut GameRows>,
    ) -> Tally {
        let mut sink = Sink::new(game, seed, rows);
        self.play(games, &mut sink);
        sink.tally
    }

    pub fn tally_with_timeline(
        &self,
        game: &Monopoly,
        seed: u64,
        games: Range<u64>,
        timeline: &TimelineCounters,
    ) -> Tally {
        let mut sink = Sink::new(game, seed, None).with_timeline(timeline);
        self.play(games, &mut sink);
        sink.tally
    }

    fn play(&self, games: Range<u64>, sink: &mut Sink<'_>) {
        let tables = &*self.tables;
        let most = MAX_TURNS_A_BATCH / u64::from(tables.max_turns);
        for start in games.clone().step_by(most as usize) {
            let games = start..games.end.min(start.saturating_add(most));
            if tables.has_extras() || !sink.boards.is_empty() {
                self.instructions.run(Batch::<true>(tables, games, sink));
            } else {
                self.instructions.run(Batch::<false>(tables, games, sink));
            }
        }
    }
}

struct Batch<'a, 's, const EXTRAS: bool>(&'a Tables, Range<u64>, &'a mut Sink<'s>);

impl<const EXTRAS: bool> Kernel for Batch<'_, '_, EXTRAS> {
    #[inline(always)]
    fn run<S: Simd>(self, simd: S) {
        batch::play::<S, EXTRAS>(simd, self.0, self.1, self.2);
    }
}
