//! Whether a user's strategy plays the games that it played before.
//!
//! A hash of the strategy's code could not tell, since its choices may depend on any data in the
//! process. So a run stores a checksum of its first games, and replays them before it resumes.

use flate2::Crc;

use super::Fingerprint;
use super::workers::Workers;
use crate::any_game::LoadedGame;
use crate::error::refuse;
use crate::text::listed;
use crate::{Merge, Result, Tally};

const MIN_GAMES: u64 = 100;
const MAX_GAMES: u64 = 1_000;

impl Fingerprint {
    /// The fingerprint for a run of this many games, or `None` if all the strategies are built in.
    /// It is an error if a strategy is missing, or plays the same games in two ways.
    pub fn take(
        game: &LoadedGame,
        seed: u64,
        games: u64,
        workers: &Workers,
    ) -> Result<Option<Self>> {
        game.check_playable()?;
        if game.strategies.is_empty() {
            return Ok(None);
        }
        let half = games.clamp(MIN_GAMES, MAX_GAMES) / 2;
        // The halves are replayed in the other order, which exposes state that repeats in a cycle.
        let play = |from: u64| game.tally(seed, from..from + half);
        let [mut first, second, second_again, first_again] =
            workers.alone(|| Ok([play(0)?, play(half)?, play(half)?, play(0)?]))?;
        if first != first_again || second != second_again {
            refuse!(
                "{} played the same games in two ways, so no seed would reproduce its results; take chance from `decision.random` alone, and keep no notes from game to game",
                names(game)
            );
        }
        first.merge(second);
        let mut crc = Crc::new();
        crc.update(&postcard::to_allocvec(&first).expect("a tally is plain data"));
        Ok(Some(Self { games: 2 * half, checksum: crc.sum() }))
    }

    /// Refuses to resume a saved run whose games would now come out differently. The shortest and
    /// the longest game are replayed too, since a run without a fingerprint can check only those.
    pub fn check(
        saved: Option<Self>,
        tally: &Tally,
        game: &LoadedGame,
        seed: u64,
        workers: &Workers,
    ) -> Result<()> {
        let Some(now) = Self::take(game, seed, saved.map_or(0, |it| it.games), workers)? else {
            return Ok(());
        };
        let ends_alike = workers.alone(|| {
            tally.extremes().into_iter().flatten().try_fold(true, |so_far, extreme| {
                let replayed = game.tally(seed, extreme.number..extreme.number + 1)?;
                Ok(so_far && replayed.extremes() == Some([extreme; 2]))
            })
        })?;
        if !ends_alike || saved.is_some_and(|saved| saved != now) {
            refuse!(
                "{} has been changed: it no longer plays the saved games as it did; start a new run",
                names(game)
            );
        }
        Ok(())
    }
}

fn names(game: &LoadedGame) -> String {
    listed(game.strategies.iter().map(|strategy| &strategy.name), "or")
}
