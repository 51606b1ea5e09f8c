//! A race between moves, in which those that are clearly behind are dropped.

use super::adviser::Adviser;
use super::chances::Effect;
use crate::Result;
use crate::experiment::BASE;
use crate::games::classic::moves::{Bargain, Move};

/// The games of each heat, and the most moves that go on from it.
const HEATS: [(u64, usize); 2] = [(128, 3), (320, 1)];

/// A move in a race.
pub struct Entrant {
    pub it: Move,
    /// A trade is judged by the mean gain of its two sides, since a price can shift gains between them.
    pub bargain: Option<Bargain>,
}

/// How a race came out.
pub struct RaceResult {
    pub winner: Option<Entrant>,
    /// The winner's gain over ordinary play in its last heat, or 0 if there was no heat.
    pub lead: f64,
    /// The moves that were surely worse than ordinary play for all their players.
    pub worse: Vec<String>,
}

impl Adviser<'_, '_> {
    pub async fn race(&mut self, mut entrants: Vec<Entrant>) -> Result<RaceResult> {
        let (mut worse, mut lead) = (Vec::new(), 0.0);
        for (games, most) in HEATS {
            if entrants.len() < 2 {
                break;
            }
            let moves: Vec<_> = entrants.iter().map(|entrant| entrant.it.clone()).collect();
            let heat = self.try_out(&moves, games).await?;
            let mut ranked = Vec::new();
            for (entrant, Move { name, .. }) in entrants.into_iter().zip(moves) {
                let sides =
                    [self.me()].into_iter().chain(entrant.bargain.map(|it| self.name(it.with)));
                let gains: Vec<_> = sides.map(|side| heat.gain(&name, BASE, &side)).collect();
                if gains.iter().all(|gain| Effect::of(gain) == Effect::Bad) {
                    worse.push(name);
                    continue;
                }
                let count = gains.len() as f64;
                let gain = gains.iter().map(|it| it.value()).sum::<f64>() / count;
                let margin = gains.iter().filter_map(|it| it.margin()).sum::<f64>() / count;
                ranked.push((gain, margin, entrant));
            }
            ranked.sort_by(|a, b| b.0.total_cmp(&a.0));
            lead = ranked.first().map_or(0.0, |it| it.0);
            let close = ranked.into_iter().filter(|(gain, margin, _)| gain + margin >= lead);
            entrants = close.take(most).map(|(.., entrant)| entrant).collect();
        }
        Ok(RaceResult { winner: entrants.into_iter().next(), lead, worse })
    }
}
