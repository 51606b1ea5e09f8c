//! Built-in games behind one interface, so that commands are written once for all of them.

use std::io::{self, Write};
use std::ops::{Deref, Range};

use super::{Builtin, Engine, Highlight, StartingCash, Tile};
use crate::output::{per_game, replay};
use crate::settings::{FullSettings, Preset};
use crate::{Error, Game, Result, Results, Row, Settings, Tally};

/// A game in the catalogue.
#[derive(Debug)]
pub struct Entry {
    pub name: &'static str,
    pub title: &'static str,
    pub presets: &'static [Preset],
    pub highlights: &'static [Highlight],
    load: fn(&Settings, Engine) -> Result<LoadedGame>,
}

impl Entry {
    pub const fn of<G: Builtin>() -> Self {
        Self {
            name: G::NAME,
            title: G::TITLE,
            presets: G::PRESETS,
            highlights: G::HIGHLIGHTS,
            load: LoadedGame::new::<G>,
        }
    }

    pub fn named(name: &str) -> Option<&'static Self> {
        super::CATALOGUE.iter().find(|entry| entry.name == name)
    }

    pub fn load(&self, settings: &Settings, engine: Engine) -> Result<LoadedGame> {
        (self.load)(settings, engine)
    }
}

/// A built-in game whose settings have been checked.
pub struct LoadedGame {
    game: Box<dyn AnyGame>,
    pub settings: FullSettings,
    pub engine: String,
}

impl LoadedGame {
    fn new<G: Builtin>(settings: &Settings, engine: Engine) -> Result<Self> {
        let (mut game, settings) = G::load(settings)?;
        let engine =
            game.use_engine(engine).map_err(|why| Error::Input(format!("--engine: {why}")))?;
        Ok(Self { game: Box::new(game), settings, engine })
    }
}

impl Deref for LoadedGame {
    type Target = dyn AnyGame;

    fn deref(&self) -> &Self::Target {
        &*self.game
    }
}

/// [`Game`] and [`Builtin`] without their type parameters. A call covers a whole chunk of games.
pub trait AnyGame: Sync {
    fn player_names(&self) -> &[String];
    fn play_range(&self, seed: u64, games: Range<u64>) -> Tally;
    fn play_range_with_rows(&self, seed: u64, games: Range<u64>) -> (Tally, Vec<u8>);
    fn row_header(&self) -> Vec<u8>;
    fn results(&self, tally: Tally) -> Results;
    fn narrate(&self, seed: u64, number: u64, json: bool, out: &mut dyn Write) -> io::Result<()>;
    fn board(&self) -> Vec<Tile>;
    fn handicap(&self) -> Result<StartingCash>;
    fn exact_rows(&self) -> Result<Vec<Row>>;

    fn empty_tally(&self) -> Tally {
        self.play_range(0, 0..0)
    }
}

impl<G: Builtin> AnyGame for G {
    fn player_names(&self) -> &[String] {
        self.players()
    }

    fn play_range(&self, seed: u64, games: Range<u64>) -> Tally {
        Game::tally(self, seed, games)
    }

    fn play_range_with_rows(&self, seed: u64, games: Range<u64>) -> (Tally, Vec<u8>) {
        per_game::play(self, seed, games)
    }

    fn row_header(&self) -> Vec<u8> {
        per_game::header(self)
    }

    fn results(&self, tally: Tally) -> Results {
        Results::new(self, tally)
    }

    fn narrate(&self, seed: u64, number: u64, json: bool, out: &mut dyn Write) -> io::Result<()> {
        if json {
            replay::as_json(self, seed, number, out)
        } else {
            replay::in_words(self, seed, number, out)
        }
    }

    fn board(&self) -> Vec<Tile> {
        self.tiles()
    }

    fn handicap(&self) -> Result<StartingCash> {
        self.starting_cash()
    }

    fn exact_rows(&self) -> Result<Vec<Row>> {
        // The sum over no games, which also keeps the column typed as numbers.
        Ok(self.exact()?.into_iter().map(|row| Row { total: Some(0.0), ..row }).collect())
    }
}
