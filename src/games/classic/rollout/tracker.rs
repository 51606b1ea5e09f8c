//! Rollouts as a tracker, which adds each player's chance to an experiment's rows.

use std::ops::Range;
use std::sync::Arc;

use crate::any_game::{AnyGame, AnyTracker, TrackerKind, tally_each, typed};
use crate::games::classic::Classic;
use crate::games::classic::estimate::Estimator;
use crate::{Measure, Numbered, Player, Result, Seat, Stream, Tally, WinShare};

/// The metric: a player's wins and share of the draws, less their luck.
pub const CHANCE: &str = "chance";
/// Counters cannot be negative, so this is added to each game's figure. No luck comes near it.
const OFFSET: f64 = 64.0;

/// Counts each player's wins less their luck.
struct ChanceTracker {
    estimator: Estimator,
    players: Vec<String>,
}

/// Its games leave the game's own counters at zero, since some of them are called off.
pub fn chance_tracker() -> TrackerKind {
    let fit = |game: &dyn AnyGame| {
        let rules = &typed::<Classic>(game)?.rules;
        let players = rules.basics.players.clone();
        Ok(Arc::new(ChanceTracker { estimator: Estimator::new(rules), players }) as _)
    };
    TrackerKind { name: CHANCE.to_owned(), is_built_in: true, fit: Arc::new(fit) }
}

impl AnyTracker for ChanceTracker {
    fn counters(&self) -> usize {
        self.players.len()
    }

    fn measures(&self) -> Vec<Measure> {
        let of = |player: Player| {
            Measure::adjusted_win_rate(CHANCE, player.index(), OFFSET)
                .asked_for()
                .labelled(player.number(), &self.players[player])
        };
        Player::all(self.players.len()).map(of).collect()
    }

    fn tally(&self, game: &dyn AnyGame, seed: u64, games: Range<u64>) -> Result<Tally> {
        let (classic, players) = (typed::<Classic>(game)?, self.players.len());
        tally_each(game, players, games, |number, mut counters, _| {
            let stream = &mut Stream::new(seed, number);
            let rollout = classic.roll_out(&self.estimator, None, stream, &mut |_, _| true);
            for seat in Seat::all(players) {
                let share = OFFSET + f64::from(rollout.result[seat] - rollout.luck[seat]);
                let player = seat.player(rollout.outcome.starter, players);
                let units = (share * WinShare::UNITS as f64).round() as u64;
                counters.add(game.counters() + player.index(), units);
            }
            Ok(rollout.outcome)
        })
    }
}
