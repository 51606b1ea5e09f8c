//! Any game behind one interface, so that experiments are written once for all of them.

use std::io::{self, Write};
use std::ops::{Deref, Range};

use super::configurable::SECONDS_PER_TURN;
use super::turn_rows::TurnTeller;
use super::{Code, Configurable, Engine, GameRows, StartingCash, Tile, Timeline, TurnRows, replay};
use crate::error::refuse;
use crate::settings::{FullSettings, Read};
use crate::stats::Tracked;
use crate::{Error, Game, Measure, Metric, Result, Results, Row, Tally};

/// A game whose settings have been checked.
pub struct LoadedGame {
    game: Box<dyn AnyGame>,
    pub settings: FullSettings,
    /// Settings that were read, but whose effect is all in others.
    pub absorbed: FullSettings,
    pub warnings: Vec<String>,
    pub engine: String,
    pub title: String,
    pub seconds_per_turn: Option<f64>,
    /// The user's own strategies that its players have.
    pub strategies: Vec<Code>,
    /// One of them that is not at hand.
    lacking: Option<Code>,
}

impl LoadedGame {
    pub(super) fn new<G: Configurable>(
        mut game: G,
        read: Read,
        engine: Engine,
        strategies: Vec<Code>,
        lacking: Option<Code>,
    ) -> Result<Self> {
        let Read { full: settings, absorbed, warnings, .. } = read;
        let engine =
            game.use_engine(engine).map_err(|why| Error::Input(format!("--engine: {why}")))?;
        let title = settings.get("name").and_then(|it| it.as_str()).unwrap_or(G::TITLE).to_owned();
        let seconds_per_turn = settings.get(SECONDS_PER_TURN).and_then(|it| it.as_f64());
        Ok(Self {
            title,
            seconds_per_turn,
            game: Box::new(Loaded { game, has_a_timeline: false }),
            settings,
            absorbed,
            warnings,
            engine,
            strategies,
            lacking,
        })
    }

    /// Its tallies from now on count the middle of each game too.
    pub fn add_timeline(&mut self) -> Result<()> {
        self.engine = self.game.add_timeline()?.to_owned();
        Ok(())
    }

    pub fn check_playable(&self) -> Result<()> {
        match &self.lacking {
            Some(code) => refuse!(
                "the run needs the strategy {code}, which is not at hand, or has been changed"
            ),
            None => Ok(()),
        }
    }
}

impl Deref for LoadedGame {
    type Target = dyn AnyGame;

    fn deref(&self) -> &Self::Target {
        &*self.game
    }
}

/// [`Game`] and [`Configurable`] without their type parameters. A call covers a whole chunk of games.
pub trait AnyGame: Send + Sync {
    fn player_names(&self) -> &[String];
    fn play_range(&self, seed: u64, games: Range<u64>) -> Tally;
    fn play_range_with_rows(&self, seed: u64, games: Range<u64>) -> (Tally, GameRows);
    /// Gives the engine that then plays.
    fn add_timeline(&mut self) -> Result<&'static str>;
    fn turn_teller(&self, rows: &mut TurnRows) -> Result<TurnTeller<'_>>;
    fn tally_size(&self, with_timeline: bool) -> usize;
    fn own_metrics(&self) -> Vec<Metric>;
    fn has_rare_ties(&self) -> bool;
    fn results(&self, tally: Tally) -> Results;
    fn narrate(&self, seed: u64, number: u64, json: bool, out: &mut dyn Write) -> io::Result<()>;
    fn board(&self) -> Vec<Tile>;
    fn handicap(&self) -> Result<StartingCash>;
    fn exact_rows(&self) -> Result<Vec<Row>>;

    fn empty_tally(&self) -> Tally {
        self.play_range(0, 0..0)
    }
}

struct Loaded<G> {
    game: G,
    has_a_timeline: bool,
}

impl<G: Configurable> Loaded<G> {
    fn tracked(&self) -> Option<Tracked<'_, G, Timeline<'_, G>>> {
        let tracker = self.has_a_timeline.then(|| Timeline::new(&self.game).ok())??;
        Some(Tracked { game: &self.game, tracker })
    }
}

impl<G: Configurable> AnyGame for Loaded<G> {
    fn player_names(&self) -> &[String] {
        self.game.players()
    }

    fn play_range(&self, seed: u64, games: Range<u64>) -> Tally {
        match self.tracked() {
            Some(tracked) => tracked.tally(seed, games),
            None => self.game.tally(seed, games),
        }
    }

    fn play_range_with_rows(&self, seed: u64, games: Range<u64>) -> (Tally, GameRows) {
        let mut rows = GameRows::new(&self.game, games.clone());
        let tally = self.game.tally_with_rows(seed, games.clone(), &mut rows);
        (if self.has_a_timeline { self.play_range(seed, games) } else { tally }, rows)
    }

    fn add_timeline(&mut self) -> Result<&'static str> {
        Timeline::new(&self.game)?;
        self.has_a_timeline = true;
        Ok(self.game.observed_engine())
    }

    fn turn_teller(&self, rows: &mut TurnRows) -> Result<TurnTeller<'_>> {
        rows.admit(&self.game)
    }

    fn tally_size(&self, with_timeline: bool) -> usize {
        match Timeline::new(&self.game).ok().filter(|_| with_timeline) {
            Some(tracker) => Tally::size(&Tracked { game: &self.game, tracker }),
            None => Tally::size(&self.game),
        }
    }

    fn has_rare_ties(&self) -> bool {
        self.game.ties_seldom()
    }

    fn own_metrics(&self) -> Vec<Metric> {
        Measure::metrics(&self.game.measures())
    }

    fn results(&self, tally: Tally) -> Results {
        match self.tracked() {
            Some(tracked) => Results::new(&tracked, tally),
            None => Results::new(&self.game, tally),
        }
    }

    fn narrate(&self, seed: u64, number: u64, json: bool, out: &mut dyn Write) -> io::Result<()> {
        if json {
            replay::as_json(&self.game, seed, number, out)
        } else {
            replay::in_words(&self.game, seed, number, out)
        }
    }

    fn board(&self) -> Vec<Tile> {
        self.game.tiles()
    }

    fn handicap(&self) -> Result<StartingCash> {
        self.game.starting_cash()
    }

    fn exact_rows(&self) -> Result<Vec<Row>> {
        self.game.exact()
    }
}
