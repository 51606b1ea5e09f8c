//! What experiments ask of a game, beyond playing it.

use std::ops::Range;

use serde::Serialize;

use super::narration::EventLines;
use super::{
    Cell, Course, Engine, EventKind, Exhibit, GameRows, Narrate, OwnColumn, Scoreboard,
    StartingCash, Tile, TrackerKind,
};
use crate::error::refuse;
use crate::settings::{Fields, Node, Preset, ReadSettings};
use crate::stop::until_stopped;
use crate::{Game, Observer, Result, Row, Settings, Tally, Tallying};

pub const SECONDS_PER_TURN: &str = "seconds_per_turn";

/// A [`Game`] that is made from [`Settings`]. It needs three constants and [`read`](Self::read).
pub trait Configurable: Game<Event: Serialize> + Send + Sized + 'static {
    /// The game's name on the command line and in tables.
    const NAME: &'static str;
    /// The game's name in summaries and reports.
    const TITLE: &'static str;
    /// The built-in rules files. The first holds the default of every setting.
    const PRESETS: &'static [Preset];
    /// A version that is saved with each run. Change it when a seed's games or the counters change,
    /// so that runs of other versions are refused.
    const VERSION: &'static str = "";
    /// How to show its [measures](Game::measures). With none, each is listed in turn.
    const EXHIBITS: &'static [Exhibit] = &[];
    /// Whether [`tally_with_rows`](Self::tally_with_rows) uses the engine that was asked for.
    #[doc(hidden)]
    const HAS_FAST_ROWS: bool = false;

    /// Makes the game. Any key that it does not ask for is refused, except `name` and
    /// `seconds_per_turn`, which every game has.
    fn read(fields: &mut Fields) -> Result<Self>;

    /// The game's narrator. By default each event is a line of JSON, and the winners follow.
    fn narrator(&self) -> impl Narrate<Self::Event> {
        EventLines::new(self.players())
    }

    /// The game's own columns in per-game rows.
    fn columns(&self) -> Vec<OwnColumn> {
        Vec::new()
    }

    /// Fills in the cells of those columns that an event determines.
    fn record(&self, _event: &Self::Event, _cells: &mut [Cell]) {}

    /// Its kinds of event, which give a table of events its columns. With none, that table has
    /// each event as JSON, in the column `value`.
    fn event_kinds() -> Vec<EventKind> {
        Vec::new()
    }

    /// Fills the rows of some games, and counts them. Like [`Game::tally`], it may have a faster way.
    #[doc(hidden)]
    fn tally_with_rows(&self, seed: u64, games: Range<u64>, rows: &mut GameRows) -> Tally {
        self.tally_with_rows_plainly(seed, games, rows)
    }

    /// Like `tally_with_rows`, but always on the reference engine.
    #[doc(hidden)]
    fn tally_with_rows_plainly(&self, seed: u64, games: Range<u64>, rows: &mut GameRows) -> Tally {
        let mut both =
            (Tallying::new(self), Recording(self, vec![Cell::Empty; rows.columns.len()]));
        for number in until_stopped(games) {
            both.1.1.fill(Cell::Empty);
            let outcome = self.replay(seed, number, &mut both);
            rows.put(number, outcome, &both.1.1);
        }
        both.0.tally
    }

    /// Whether a win can be shared, but so seldom that the first rows may show no such game.
    fn ties_seldom(&self) -> bool {
        false
    }

    /// What a timeline and per-turn rows should track. [`score`](Self::score) is then needed too.
    fn course(&self) -> Option<Course> {
        None
    }

    /// Updates the scoreboard for an event.
    fn score(&self, _event: &Self::Event, _board: &mut Scoreboard) {}

    /// Counts some games with a timeline, if the engine of [`Game::tally`] can keep one.
    #[doc(hidden)]
    fn fast_timeline(&self, _seed: u64, _games: Range<u64>) -> Option<Tally> {
        None
    }

    /// The name of the engine that [`Game::play`] uses.
    #[doc(hidden)]
    fn observed_engine(&self) -> &'static str {
        "reference"
    }

    /// Trackers of its own, which a question may ask for.
    #[doc(hidden)]
    fn trackers() -> Vec<TrackerKind> {
        Vec::new()
    }

    /// The spaces of its board, if they form a ring.
    fn tiles(&self) -> Vec<Tile> {
        Vec::new()
    }

    /// The starting cash, which `balance` adjusts.
    fn starting_cash(&self) -> Result<StartingCash> {
        refuse!("{} has nothing to balance: its players start with no cash", Self::NAME)
    }

    /// The game's exact results, calculated with no games played.
    fn exact(&self) -> Result<Vec<Row>> {
        refuse!("no exact values are known for {}", Self::NAME)
    }

    /// Prepares the engine for [`Game::tally`], and names the one that will run.
    fn use_engine(&mut self, engine: Engine) -> Result<String> {
        match engine {
            Engine::Lanes => refuse!("{} has no lane engine", Self::NAME),
            _ => Ok("reference".to_owned()),
        }
    }
}

/// The observer that fills in a game's own cells of a per-game row.
struct Recording<'g, G>(&'g G, Vec<Cell>);

impl<G: Configurable> Observer<G::Event> for Recording<'_, G> {
    #[inline(always)]
    fn observe(&mut self, event: &G::Event) {
        self.0.record(event, &mut self.1);
    }
}

/// Makes the game from settings, and selects its fastest engine.
pub fn ready<G: Configurable>(settings: &Settings) -> Result<G> {
    let mut fields = settings.fields(G::NAME, G::PRESETS)?;
    let mut game = G::read(&mut fields)?;
    finish_reading(fields)?;
    game.use_engine(Engine::Auto)?;
    Ok(game)
}

/// Reads the settings that every game has, and refuses any that nothing has read.
pub fn finish_reading(mut fields: Fields) -> Result<ReadSettings> {
    fields.get("name", Node::printable)?;
    let seconds = fields.get(SECONDS_PER_TURN, |node| node.number(0.001..=86_400.0))?;
    if let Some(whole) = seconds.filter(|it| it.fract() == 0.0) {
        fields.settle(SECONDS_PER_TURN, whole as u32);
    }
    fields.finish()
}
