//! Whether a user's code plays the games that it played before.
//!
//! A hash of the code could not tell, since its choices may depend on any data in the
//! process. So a run stores a checksum of its first games, and replays them at its end and before it
//! resumes.

use super::Fingerprint;
use super::slice::play_by_witnesses;
use super::workers::Workers;
use crate::any_game::LoadedGame;
use crate::error::refuse;
use crate::text::listed;
use crate::{Merge, Result, Tally};

const MIN_GAMES: u64 = 100;
const MAX_GAMES: u64 = 1_000;

impl Fingerprint {
    /// The fingerprint for a run of this many games, or `None` if all the code is built in.
    /// It is an error if a strategy is missing, or plays the same games in two ways.
    pub fn take(
        game: &LoadedGame,
        seed: u64,
        games: u64,
        workers: &Workers,
    ) -> Result<Option<Self>> {
        game.check_playable()?;
        if game.strategies.is_empty() && !game.is_slow && !game.is_own {
            return Ok(None);
        }
        let half = if game.is_slow { MIN_GAMES } else { games.clamp(MIN_GAMES, MAX_GAMES) } / 2;
        // The halves are replayed in the other order, which exposes state that repeats in a cycle.
        let play = |from: u64| game.tally(seed, from..from + half);
        let [mut first, second, second_again, first_again] =
            workers.alone(|| Ok([play(0)?, play(half)?, play(half)?, play(0)?]))?;
        if first != first_again || second != second_again {
            return two_ways(game);
        }
        first.merge(second);
        let fingerprint = Self { games: 2 * half, checksum: first.checksum() };
        fingerprint.check_witnesses(game, seed, workers).map(|()| Some(fingerprint))
    }

    fn check_witnesses(self, game: &LoadedGame, seed: u64, workers: &Workers) -> Result<()> {
        let tallies = play_by_witnesses(game, seed, 0..self.games, workers.are_threaded())?;
        if tallies.iter().all(|it| it.checksum() == self.checksum) {
            Ok(())
        } else {
            two_ways(game)
        }
    }

    /// Refuses code in which a game has left something behind since the fingerprint was taken.
    pub fn check_again(self, game: &LoadedGame, seed: u64, workers: &Workers) -> Result<()> {
        if workers.alone(|| game.tally(seed, 0..self.games))?.checksum() != self.checksum {
            return two_ways(game);
        }
        self.check_witnesses(game, seed, workers)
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

fn two_ways<T>(game: &LoadedGame) -> Result<T> {
    let remedy = match game.is_slow {
        true => {
            "take chance from the game's own table or decision alone, keep nothing from game to game, and sort a set before going through it"
        }
        false => "take chance from `decision.random` alone, and keep no notes from game to game",
    };
    refuse!(
        "{} played the same games in two ways, so no seed would reproduce its results; {remedy}",
        names(game)
    )
}

fn names(game: &LoadedGame) -> String {
    let strategies = game.strategies.iter().map(|strategy| strategy.name.as_str());
    let code: Vec<&str> = if game.is_own { vec![game.name] } else { strategies.collect() };
    let has_metrics = game.is_slow && !game.own_trackers.is_empty();
    listed(code.into_iter().chain(has_metrics.then_some("a metric")), "or")
}
