//! Any game behind one interface, so that experiments are written once for all of them.

use std::any::Any;
use std::ops::Range;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::timeline_counters::TimelineCounters;
use super::{
    Cell, Course, EventKind, EventSink, GameRows, Lines, OwnColumn, Scoreboard, StartingCash, Tile,
};
use crate::bots::{Decision, Lesson};
use crate::error::refuse;
use crate::stop::until_stopped;
use crate::{Counters, LengthRule, Marks, Measure, Outcome, Result, Row, Seat, Tally};

/// Which engine plays a batch. It never changes a result.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Engine {
    /// The fastest that can play the rules.
    #[default]
    Auto,
    /// The plain engine, which plays one game at a time and tells observers of each event.
    Reference,
    /// Many games at once, in vector lanes.
    Lanes,
}

/// What to record of one game besides its outcome. The game fills in each part that is `Some`.
#[derive(Default)]
#[non_exhaustive]
pub struct Record<'a> {
    /// The game's own [counters](AnyGame::counters).
    pub counters: Option<Counters<'a>>,
    /// The counters that it names as it plays.
    pub marks: Option<Marks<'a>>,
    /// Its cells in the game's own [columns](AnyGame::columns).
    pub cells: Option<&'a mut [Cell]>,
    /// For a timeline and per-turn rows, if the game has a [course](AnyGame::course).
    pub board: Option<&'a mut Scoreboard>,
    /// The game in words.
    pub story: Option<Lines<'a>>,
    /// Its events, which should be of the game's [kinds](AnyGame::event_kinds).
    pub events: Option<EventSink<'a>>,
    pub(crate) guest: Option<Guest>,
}

/// A bot that is a function, or a person. It gives the place of the option that it takes.
pub type BotFunction = Arc<dyn Fn(&mut Decision<'_>) -> Result<usize> + Send + Sync>;

/// Whoever takes part in the decisions of one game, beside its own bots. The game gives it back.
pub enum Guest {
    /// It makes all the decisions.
    Lesson(Box<Lesson>),
    /// It makes those of one seat.
    Person(Seat, BotFunction),
    /// It has the options counted.
    OptionCounter,
}

impl<'a> Record<'a> {
    pub(crate) fn counting(counters: Counters<'a>, marks: Marks<'a>) -> Self {
        Self { counters: Some(counters), marks: Some(marks), ..Self::default() }
    }
}

/// A game with its rules fixed, as a value: it can be made at run time, and its play can fail.
///
/// Two methods are enough for every experiment. The others mean what their namesakes in
/// [`Game`](crate::Game) and [`Configurable`](super::Configurable) mean.
///
/// ```
/// use simulate::any_game::{AnyGame, GameKind, Record};
/// use simulate::experiment::Experiment;
/// use simulate::{Luck, Numbered, Outcome, Result, Seat, Set, Settings, Stream};
///
/// struct Lottery(Vec<String>);
///
/// impl AnyGame for Lottery {
///     fn players(&self) -> &[String] {
///         &self.0
///     }
///
///     fn replay(&self, seed: u64, number: u64, _record: &mut Record<'_>) -> Result<Outcome> {
///         let (mut luck, players) = (Stream::new(seed, number), self.0.len());
///         Ok(Outcome::new(luck.starter(players), Set::of(Seat::at(luck.below(players))), 1))
///     }
/// }
///
/// let name = String::from("lottery");
/// let kind = GameKind::new(&name, "Lottery", "1", "players = 3", |fields| {
///     Ok(Box::new(Lottery(fields.players(8, |index| format!("Ticket {index}"))?)))
/// });
/// println!("{}", Experiment::new(kind, Settings::new()).games(1_000).run()?.summary());
/// # Ok::<(), simulate::Error>(())
/// ```
#[expect(missing_docs, reason = "the text of the trait covers those that have none")]
pub trait AnyGame: Any + Send + Sync {
    fn players(&self) -> &[String];

    /// Plays the game that has this number in every run with this seed.
    fn replay(&self, seed: u64, number: u64, record: &mut Record<'_>) -> Result<Outcome>;

    fn length_unit(&self) -> &'static str {
        "turn"
    }

    fn length_rule(&self) -> LengthRule {
        LengthRule::default()
    }

    fn counters(&self) -> usize {
        0
    }

    fn measures(&self) -> Vec<Measure> {
        Vec::new()
    }

    fn columns(&self) -> Vec<OwnColumn> {
        Vec::new()
    }

    /// They must be the same under all settings.
    fn event_kinds(&self) -> Vec<EventKind> {
        Vec::new()
    }

    fn ties_seldom(&self) -> bool {
        false
    }

    fn course(&self) -> Option<Course> {
        None
    }

    fn tiles(&self) -> Vec<Tile> {
        Vec::new()
    }

    fn starting_cash(&self) -> Result<StartingCash> {
        refuse!("this game has nothing to balance: its players start with no cash")
    }

    fn exact(&self) -> Result<Vec<Row>> {
        refuse!("no exact values are known for this game")
    }

    fn use_engine(&mut self, engine: Engine) -> Result<String> {
        match engine {
            Engine::Lanes => refuse!("this game has no lane engine"),
            _ => Ok(self.observed_engine().to_owned()),
        }
    }

    /// The name of the engine that [`replay`](Self::replay) uses.
    fn observed_engine(&self) -> &'static str {
        "reference"
    }

    /// Counts a range of games. An override must give the same tally, as must those of the next two.
    fn tally(&self, seed: u64, games: Range<u64>) -> Result<Tally> {
        tally_each(self, 0, games, |number, counters, marks| {
            self.replay(seed, number, &mut Record::counting(counters, marks))
        })
    }

    /// Counts a range of games, and fills in their per-game rows.
    fn tally_with_rows(&self, seed: u64, games: Range<u64>, rows: &mut GameRows) -> Result<Tally> {
        tally_each(self, 0, games, |number, counters, marks| {
            let mut cells = vec![Cell::Empty; rows.columns.len()];
            let record =
                &mut Record { cells: Some(&mut cells), ..Record::counting(counters, marks) };
            let outcome = self.replay(seed, number, record)?;
            rows.put(number, outcome, &cells);
            Ok(outcome)
        })
    }

    /// Counts a range of games, with the counters of a timeline after the game's own.
    fn tally_with_timeline(&self, seed: u64, games: Range<u64>) -> Result<Tally> {
        let timeline = TimelineCounters::new(self.course(), self.players().len())?;
        let mut board = timeline.scoreboard();
        tally_each(self, timeline.counters(), games, |number, mut counters, marks| {
            let [own, mut added] = counters.split_at(self.counters());
            board.clear();
            let record = &mut Record { board: Some(&mut board), ..Record::counting(own, marks) };
            let outcome = self.replay(seed, number, record)?;
            timeline.count(&board, &outcome, &mut added);
            Ok(outcome)
        })
    }
}

/// Games are played in order, so that the error returned is that of the first game that fails.
pub fn tally_each(
    game: &(impl AnyGame + ?Sized),
    more_counters: usize,
    games: Range<u64>,
    mut play: impl for<'a> FnMut(u64, Counters<'a>, Marks<'a>) -> Result<Outcome>,
) -> Result<Tally> {
    let mut tally = Tally::empty(game.counters() + more_counters, game.players().len());
    for number in until_stopped(games) {
        let (counters, marks) = tally.counters_and_marks(number);
        let outcome = play(number, counters, marks)?;
        tally.record(number, &outcome);
    }
    Ok(tally)
}
