//! A race between moves, in which those that are clearly behind are dropped.

use super::adviser::Adviser;
use super::played::Verdict;
use crate::Result;
use crate::experiment::{BASE, Variant};

/// The games of each heat, and the most moves that go on from it.
const HEATS: [(u64, usize); 2] = [(128, 3), (320, 1)];

pub struct Entrant<T> {
    pub what: T,
    pub variant: Variant,
    /// It is judged by the mean gain of these players, since a price can shift gains between them.
    pub players: Vec<String>,
}

pub struct Finish<T> {
    pub winner: Option<Entrant<T>>,
    /// The winner's gain over ordinary play in its last heat, or 0 if there was no heat.
    pub lead: f64,
    /// The moves that were surely worse than ordinary play for all their players.
    pub worse: Vec<String>,
}

impl Adviser<'_, '_> {
    pub async fn race<T>(&mut self, mut entrants: Vec<Entrant<T>>) -> Result<Finish<T>> {
        let (mut worse, mut lead) = (Vec::new(), 0.0);
        for (games, most) in HEATS {
            if entrants.len() < 2 {
                break;
            }
            let heat =
                self.try_out(entrants.iter().map(|it| it.variant.clone()).collect(), games).await?;
            let mut ranked = Vec::new();
            for entrant in entrants {
                let name = entrant.variant.name();
                let gains: Vec<_> =
                    entrant.players.iter().map(|it| heat.gain(&name, BASE, it)).collect();
                if gains.iter().all(|gain| Verdict::of(gain) == Verdict::Bad) {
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
        Ok(Finish { winner: entrants.into_iter().next(), lead, worse })
    }
}
