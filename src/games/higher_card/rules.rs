//! The rules of Higher Card, and how they are read.

use super::player::Strategy;
use crate::settings::Fields;
use crate::{Result, Starter};

pub const CARDS: usize = 52;

/// Who plays, how, and for how many rounds.
#[derive(Debug, Clone)]
pub struct Rules {
    pub players: Vec<String>,
    /// By player.
    pub strategies: Vec<Strategy>,
    pub rounds: usize,
    pub starter: Starter,
}

impl Rules {
    pub fn read(fields: &mut Fields) -> Result<Self> {
        let players = fields.players(CARDS, stock_name)?;
        let rounds = fields.need("rounds", |node| node.whole(1..=CARDS as u32 / 2))? as usize;
        let (count, most) = (players.len(), CARDS / players.len());
        if rounds > most {
            let key = if fields.is_preset("rounds") { "players" } else { "rounds" };
            let needed = count * rounds;
            return Err(fields.error(key, format!(
                "{rounds} rounds for {count} players need {needed} cards, and the deck has {CARDS}; set rounds to at most {most}"
            )));
        }
        let strategies =
            fields.strategies(count, &Strategy::NAMES)?.into_iter().map(Strategy::named).collect();
        Ok(Self { players, strategies, rounds, starter: fields.starter()? })
    }

    pub fn all_play_at_random(&self) -> bool {
        self.strategies.iter().all(|&strategy| strategy == Strategy::Random)
    }
}

/// The default name of a player: A to Z, then AA to AZ.
fn stock_name(index: usize) -> String {
    format!("{}{}", "A".repeat(index / 26), char::from(b'A' + (index % 26) as u8))
}
