//! The messages of a session: a slice of games to play, and the tally that comes back.

use std::collections::{BTreeMap, HashMap};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::any_game::{Engine, GameKind, GameRows, Guest, LoadedGame, PackedRows, Record};
use crate::bots::{Bots, Lesson};
use crate::error::refuse;
use crate::settings::FullSettings;
use crate::stop::is_stopped;
use crate::{Error, Result, Settings, Tally};

/// Loading a game takes as long as playing thousands, so a `SlicePlayer` caches this many.
const MAX_LOADED: usize = 3_000;

/// What a worker is sent: a slice of games to tally, or a lesson for a bot.
#[derive(Serialize, Deserialize)]
pub enum Task {
    Slice(Slice),
    /// With the [`Recipe`] of each of its scenarios, and their bots. The reply is the lesson, or an error.
    Lesson(Vec<(String, Bots)>, Box<Lesson>),
}

#[derive(Serialize, Deserialize)]
pub struct Slice {
    id: u64,
    /// A [`Recipe`] as JSON.
    recipe: String,
    /// They are large, so they are left out where the game is likely to be loaded already.
    bots: Bots,
    seed: u64,
    games: Range<u64>,
    with_rows: bool,
}

/// What a worker needs to load a scenario: its game, settings, trackers and bots' checksums.
#[derive(Serialize, Deserialize)]
struct Recipe {
    game: String,
    settings: FullSettings,
    trackers: Vec<String>,
    /// The checksum of each of its bots.
    bots: BTreeMap<String, u32>,
}

fn recipe(game: &LoadedGame) -> String {
    let recipe = Recipe {
        game: game.name.to_owned(),
        settings: game.settings.clone(),
        trackers: game.tracker_names.clone(),
        bots: game.bots.iter().map(|(name, bot)| (name.clone(), bot.checksum())).collect(),
    };
    serde_json::to_string(&recipe).expect("settings are JSON")
}

#[derive(Serialize, Deserialize)]
pub struct Reply {
    pub id: u64,
    tally: std::result::Result<Tally, String>,
    rows: Option<PackedRows>,
}

impl Slice {
    pub fn new(id: u64, game: &LoadedGame, seed: u64, games: Range<u64>) -> Self {
        Self { id, recipe: recipe(game), bots: Bots::new(), seed, games, with_rows: false }
    }

    pub fn with_bots(self, game: &LoadedGame) -> Self {
        Self { bots: game.bots.clone(), ..self }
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
    // Another process cannot see the flag.
    if is_stopped() {
        return Err(Error::Interrupted);
    }
    let slice = || Slice { with_rows, ..Slice::new(0, game, seed, games.clone()) };
    let relay = |slice| from_bytes::<Reply>(&host.relay(&to_bytes(&Task::Slice(slice)))?);
    let mut reply = relay(slice())?;
    if reply.tally.is_err() && !game.bots.is_empty() {
        reply = relay(slice().with_bots(game))?;
    }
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
    let slice = to_bytes(&Task::Slice(Slice::new(0, game, seed, games.clone()).with_bots(game)));
    let replies = host.witnesses(&slice, is_threaded && host.relays())?;
    replies.iter().map(|reply| from_bytes::<Reply>(reply)?.checked(game, games.clone())).collect()
}

/// Plays a lesson, whose games go round some scenarios. `by_relay`, another process plays it if the game
/// has a relay.
pub fn teach(games: &[&LoadedGame], lesson: Lesson, by_relay: bool) -> Result<Lesson> {
    let mut lesson = Box::new(lesson);
    if let Some(host) =
        games[0].host.as_ref().filter(|host| by_relay && host.relays() && !is_stopped())
    {
        let recipes = games.iter().map(|game| (recipe(game), game.bots.clone())).collect();
        let task = Task::Lesson(recipes, lesson);
        let reply: std::result::Result<Lesson, String> =
            from_bytes(&host.relay(&to_bytes(&task))?)?;
        match (reply, task) {
            (Err(_), Task::Lesson(_, sent)) => lesson = sent,
            (reply, _) => return reply.map_err(Error::Failure),
        }
    }
    games.iter().try_for_each(|game| game.check_playable())?;
    let (seed, mut record) =
        (lesson.seed, Record { guest: Some(Guest::Lesson(lesson)), ..Record::default() });
    games[0].guarded(|| {
        for (number, &game) in (0..).zip(games.iter().cycle()) {
            match record.guest.take() {
                Some(Guest::Lesson(lesson)) if lesson.is_over() => return Ok(*lesson),
                guest if !is_stopped() => record.guest = guest,
                _ => break,
            }
            (**game).replay(seed, number, &mut record)?;
        }
        Err(Error::Interrupted)
    })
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
        match from_bytes(slice)? {
            Task::Slice(Slice { id, recipe, bots, seed, games, with_rows }) => {
                let played = self
                    .game(recipe, &bots)
                    .and_then(|game| play_here(game, seed, games, with_rows));
                Ok(to_bytes(&match played {
                    Ok((tally, rows)) => {
                        Reply { id, tally: Ok(tally), rows: rows.map(GameRows::packed) }
                    }
                    Err(why) => Reply { id, tally: Err(why.to_string()), rows: None },
                }))
            }
            Task::Lesson(recipes, lesson) => {
                let games =
                    recipes.into_iter().map(|(recipe, bots)| self.game(recipe, &bots).cloned());
                let games = games.collect::<Result<Vec<_>>>();
                let taught = games.and_then(|games| teach(&Vec::from_iter(&games), *lesson, false));
                Ok(to_bytes(&taught.map_err(|why| why.to_string())))
            }
        }
    }

    fn game(&mut self, recipe: String, bots: &Bots) -> Result<&LoadedGame> {
        if !self.loaded.contains_key(&recipe) {
            let game = self.load(serde_json::from_str(&recipe).map_err(Error::input)?, bots)?;
            if self.loaded.len() == MAX_LOADED {
                self.loaded.clear();
            }
            self.loaded.insert(recipe.clone(), game);
        }
        Ok(&self.loaded[&recipe])
    }

    fn load(&self, recipe: Recipe, bots: &Bots) -> Result<LoadedGame> {
        let Some(kind) = self.kinds.iter().find(|kind| kind.name == recipe.game) else {
            refuse!("a worker lacks the game {}", recipe.game);
        };
        if !recipe.bots.keys().eq(bots.keys()) {
            refuse!("a worker lacks the bots");
        }
        let settings = Settings::from_full("a slice", &recipe.settings);
        let mut game = kind.load_saved(&settings, Engine::Auto, &[], bots)?;
        for name in &recipe.trackers {
            let Some(tracker) = kind.tracker(name) else {
                refuse!("a worker lacks the tracker {name}")
            };
            game.track(tracker)?;
        }
        Ok(game)
    }
}
