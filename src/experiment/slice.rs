//! The messages of a session: a slice of games to play, and the tally that comes back.

use std::collections::HashMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::any_game::{Engine, GameKind, GameRows, LoadedGame, PackedRows};
use crate::error::refuse;
use crate::settings::FullSettings;
use crate::{Error, Result, Settings, Tally};

/// Loading a game takes as long as playing thousands, so a `SlicePlayer` caches this many.
const MAX_LOADED: usize = 300;

#[derive(Serialize, Deserialize)]
pub struct Slice {
    id: u64,
    /// A [`Recipe`] as JSON.
    recipe: String,
    seed: u64,
    games: Range<u64>,
    with_rows: bool,
}

#[derive(Serialize, Deserialize)]
struct Recipe {
    game: String,
    settings: FullSettings,
    trackers: Vec<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub id: u64,
    tally: std::result::Result<Tally, String>,
    rows: Option<PackedRows>,
}

impl Slice {
    pub fn new(id: u64, game: &LoadedGame, seed: u64, games: Range<u64>) -> Self {
        let recipe = Recipe {
            game: game.name.to_owned(),
            settings: game.settings.clone(),
            trackers: game.tracker_names.clone(),
        };
        let recipe = serde_json::to_string(&recipe).expect("settings are JSON");
        Self { id, recipe, seed, games, with_rows: false }
    }
}

impl Reply {
    /// The reply's tally, checked to be a tally of these games.
    pub fn checked(self, game: &LoadedGame, games: Range<u64>) -> Result<Tally> {
        match self.tally.map_err(Error::Failure)? {
            tally if tally.is_valid(&game.empty_tally(), games.end - games.start) => Ok(tally),
            _ => {
                Err(Error::Failure("a worker's tally is not of the games that it was given".into()))
            }
        }
    }
}

/// Plays some games on this thread.
pub fn play_here(
    game: &LoadedGame,
    seed: u64,
    games: Range<u64>,
    with_rows: bool,
) -> Result<(Tally, Option<GameRows>)> {
    match with_rows {
        true => game.tally_with_rows(seed, games).map(|(tally, rows)| (tally, Some(rows))),
        false => Ok((game.tally(seed, games)?, None)),
    }
}

/// Plays some games in another process if the game has a relay, and otherwise on this thread.
pub fn play_by_relay(
    game: &LoadedGame,
    seed: u64,
    games: Range<u64>,
    with_rows: bool,
) -> Result<(Tally, Option<GameRows>)> {
    let Some(host) = game.host.as_ref().filter(|host| host.relays()) else {
        return play_here(game, seed, games, with_rows);
    };
    let slice = Slice { with_rows, ..Slice::new(0, game, seed, games.clone()) };
    let mut reply: Reply = from_bytes(&host.relay(&to_bytes(&slice))?)?;
    if reply.tally.is_err() {
        // The same games fail here too, and then give the error itself, and not only its text.
        play_here(game, seed, games.clone(), with_rows)?;
    }
    let rows = reply.rows.take().and_then(|rows| game.empty_rows(games.clone()).filled(rows));
    Ok((reply.checked(game, games)?, rows))
}

/// The tallies that other processes give for some games, if the game has a host.
pub fn play_by_witnesses(
    game: &LoadedGame,
    seed: u64,
    games: Range<u64>,
    is_threaded: bool,
) -> Result<Vec<Tally>> {
    let Some(host) = &game.host else { return Ok(Vec::new()) };
    let slice = to_bytes(&Slice::new(0, game, seed, games.clone()));
    let replies = host.witnesses(&slice, is_threaded && host.relays())?;
    replies.iter().map(|reply| from_bytes::<Reply>(reply)?.checked(game, games.clone())).collect()
}

pub fn to_bytes(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("a message is plain data")
}

pub fn from_bytes<T: serde::de::DeserializeOwned>(bytes: &[u8]) -> Result<T> {
    postcard::from_bytes(bytes).map_err(|why| Error::input(format!("a message is damaged: {why}")))
}

/// Plays the slices of a [`Session`](super::Session) on the calling thread, wherever that is.
pub struct SlicePlayer {
    kinds: Vec<GameKind>,
    loaded: HashMap<String, LoadedGame>,
}

impl SlicePlayer {
    /// A player of these games.
    pub fn new(kinds: impl IntoIterator<Item = GameKind>) -> Self {
        Self { kinds: kinds.into_iter().collect(), loaded: HashMap::new() }
    }

    /// Plays a slice, and gives the reply for [`Session::reply`](super::Session::reply).
    pub fn play(&mut self, slice: &[u8]) -> Result<Vec<u8>> {
        let Slice { id, recipe, seed, games, with_rows } = from_bytes(slice)?;
        let played = self.game(recipe).and_then(|game| play_here(game, seed, games, with_rows));
        Ok(to_bytes(&match played {
            Ok((tally, rows)) => Reply { id, tally: Ok(tally), rows: rows.map(GameRows::packed) },
            Err(why) => Reply { id, tally: Err(why.to_string()), rows: None },
        }))
    }

    fn game(&mut self, recipe: String) -> Result<&LoadedGame> {
        if !self.loaded.contains_key(&recipe) {
            let parsed = serde_json::from_str(&recipe).map_err(|why| Error::input(why.to_string()));
            let game = self.load(parsed?)?;
            if self.loaded.len() == MAX_LOADED {
                self.loaded.clear();
            }
            self.loaded.insert(recipe.clone(), game);
        }
        Ok(&self.loaded[&recipe])
    }

    fn load(&self, recipe: Recipe) -> Result<LoadedGame> {
        let Some(kind) = self.kinds.iter().find(|kind| kind.name == recipe.game) else {
            refuse!("a worker lacks the game {}", recipe.game);
        };
        let mut game =
            kind.load(&Settings::from_full("a slice", &recipe.settings), Engine::Auto)?;
        for name in &recipe.trackers {
            let Some(tracker) = kind.tracker(name) else {
                refuse!("a worker lacks the tracker {name}")
            };
            game.track(tracker)?;
        }
        Ok(game)
    }
}
