//! The best moves: a race in which those that fall behind are dropped.

use serde::{Deserialize, Serialize};

use super::{Adviser, Found, Played, effect, gain, is_a_gain, variant};
use crate::error::refuse;
use crate::experiment::{BASE, Planned, Variant};
use crate::games::classic::moves::Move;
use crate::{Result, Seat};

const EVERYTHING: [&str; 3] = ["building", "trading", "leaving jail"];
/// The games of each heat, and how many moves go on from it.
const HEATS: [(u64, usize); 2] = [(600, 8), (3_000, 3)];

/// After a trade the player goes on to build, since that is what most trades are for.
fn variants(moves: &[Move]) -> Vec<Variant> {
    let of = |it: &Move| match it.partners.is_empty() {
        true => variant(&it.name, &it.position),
        false => variant(&it.name, &it.position).with("pause", &EVERYTHING[1..]),
    };
    moves.iter().map(of).collect()
}

impl Adviser<'_, '_> {
    pub async fn best_moves(&mut self) -> Result<Planned> {
        let me = self.name(Seat::FIRST);
        let mut moves = self.position.moves();
        for (games, kept) in HEATS {
            if moves.is_empty() {
                break;
            }
            let heat = self.try_out(&EVERYTHING, variants(&moves), games).await?;
            let gain = |it: &Move, player: &str| gain(&heat, &it.name, BASE, player);
            moves.retain(|it| {
                it.partners
                    .iter()
                    .all(|&seat| is_a_gain(&gain(it, &self.name(seat))) != Some(false))
            });
            moves.sort_by_cached_key(|it| -(gain(it, &me).total.unwrap_or(0.0) * 1e3) as i64);
            moves.truncate(kept);
        }
        if moves.is_empty() {
            refuse!(
                "{me} has no move to judge: nothing to build, mortgage or lift, and no trade that both sides would take"
            );
        }
        let partners: Vec<Vec<String>> = moves
            .iter()
            .map(|it| it.partners.iter().map(|&seat| self.name(seat)).collect())
            .collect();
        let terms = format!(
            "Doing nothing means that for one round {me} does not build, trade or pay to leave jail; \
             after a trade {me} may build. {}",
            self.playing_on
        );
        let found = Moves { me, names: moves.iter().map(|it| it.name.clone()).collect(), partners };
        self.planned(&EVERYTHING, variants(&moves), Found::Moves(found), terms)
    }
}

#[derive(Serialize, Deserialize)]
pub struct Moves {
    me: String,
    names: Vec<String>,
    partners: Vec<Vec<String>>,
}

impl Moves {
    pub fn answers(&self, findings: &Played) -> Vec<String> {
        let Self { me, names: moves, partners } = self;
        let effects = |place: usize| {
            let players = [me].into_iter().chain(&partners[place]);
            players
                .map(|player| effect(findings, &moves[place], player))
                .collect::<Vec<_>>()
                .join(", and ")
        };
        let verdict = |place: usize| {
            let of = |player: &String| is_a_gain(&gain(findings, &moves[place], BASE, player));
            of(me).filter(|_| partners[place].iter().all(|player| of(player) != Some(false)))
        };
        let best = (0..moves.len()).find(|&place| verdict(place) == Some(true));
        let mut lines = vec![match best {
            Some(best) => format!("{me} should {}. {}.", moves[best], effects(best)),
            None => format!("No move is surely better for {me} than doing nothing."),
        }];
        for place in (0..moves.len()).filter(|&place| Some(place) != best) {
            let against =
                best.map(|best| is_a_gain(&gain(findings, &moves[place], &moves[best], me)));
            let rank = match against {
                Some(None) => "About as good",
                Some(Some(false)) => "Not as good",
                _ => "Also tried",
            };
            lines.push(format!("{rank}: {}. {}.", moves[place], effects(place)));
        }
        lines
    }
}
