//! One game as a list of turns, each with its lines and the whole state after it.

use serde::Serialize;

use super::scoreboard::{Deed, Moment};
use super::timeline_counters::TimelineCounters;
use super::told::Told;
use super::{Lines, LoadedGame, Record};
use crate::{Numbered, Player, Result, Seat};

/// A whole game, for a program to draw.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Story {
    /// The opening comes first, so each turn is at its number.
    pub turns: Vec<Turn>,
    /// Nobody, if the game was not finished.
    pub winners: Vec<Player>,
}

/// What happened in one turn, and how the game stood after it.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
pub struct Turn {
    /// Whose turn it was. The opening is nobody's.
    pub player: Option<Player>,
    /// The turn in words.
    pub lines: Vec<String>,
    /// Each player's state, in the order of the setting `players`.
    pub players: Vec<PlayerState>,
    /// Each space's, up to the last that can be owned.
    pub spaces: Vec<SpaceState>,
}

/// A player after some turn.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub struct PlayerState {
    /// The space on which the player stands.
    pub at: usize,
    pub cash: i64,
    /// Cash and goods together.
    pub worth: i64,
    pub is_in_jail: bool,
    pub is_out: bool,
}

/// A space after some turn.
#[derive(Debug, Clone, Serialize)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub struct SpaceState {
    pub owner: Option<Player>,
    /// One more than a street can have stands for a hotel.
    pub houses: u8,
    pub is_mortgaged: bool,
}

impl LoadedGame {
    pub fn story(&self, seed: u64, number: u64) -> Result<Story> {
        let (players, mut told) = (self.players().len(), Told::default());
        let mut board = TimelineCounters::new(self.course(), players)?.scoreboard();
        board.clear();
        (board.turns, board.story) = (Some(Default::default()), Some((told.clone(), Vec::new())));
        let story = Some(Lines::new(&mut told));
        let record = &mut Record { board: Some(&mut board), story, ..Record::default() };
        let outcome = self.replay(seed, number, record)?;
        board.end_turn();
        let moments = board.story.into_iter().flat_map(|(_, moments)| moments);
        let winners = outcome.winners.iter().map(|seat| seat.player(outcome.starter, players));
        Ok(Story {
            turns: moments.map(|it| it.into_turn(outcome.starter)).collect(),
            winners: winners.collect(),
        })
    }
}

impl Moment {
    fn into_turn(self, starter: Player) -> Turn {
        let count = self.seats.len();
        let player = |seat: Seat| seat.player(starter, count);
        let of_player = |player: Player| {
            let seat = player.seat(starter, count);
            let standing = self.seats[seat];
            PlayerState {
                at: standing.at,
                cash: standing.cash.max(0),
                worth: standing.worth().max(0),
                is_in_jail: standing.is_in_jail,
                is_out: !self.playing.contains(seat),
            }
        };
        let of_space = |deed: &Deed| SpaceState {
            owner: deed.owner.map(player),
            houses: deed.houses,
            is_mortgaged: deed.is_mortgaged,
        };
        let told = String::from_utf8_lossy(&self.told);
        let lines = told.lines().map(str::trim).filter(|line| !line.is_empty());
        Turn {
            player: self.turn.map(player),
            lines: lines.map(str::to_owned).collect(),
            players: Player::all(count).map(of_player).collect(),
            spaces: self.deeds.iter().map(of_space).collect(),
        }
    }
}
