//! A game written in Python, as code that the library's table plays.

mod bots;
mod facts;
mod table;

use pyo3::prelude::*;
use simulate::any_game::GameKind;
use simulate::own_game::{self, Arguments, GameCode, Halt, Played};
use simulate::{Error, Numbered, Seat, Set};

pub use self::bots::{Bot, GameDecision};
pub use self::table::GameTable;
use self::table::{TurnLimit, label, options};
use crate::errors::in_play;

/// A Python game's blueprint, objects and bots, read from Python's `PreparedGame`.
#[derive(FromPyObject)]
pub struct PreparedGame {
    /// A [`Blueprint`](own_game::Blueprint), as JSON.
    blueprint: String,
    /// The name and version of each object that a setting may name.
    versions: Vec<(String, String)>,
    /// The trained bots that a setting may name.
    bots: Vec<Py<Bot>>,
    /// Makes a `Scenario` of the values for each starter, which it takes as JSON, and the names of the bots.
    scenario: Py<PyAny>,
    /// The file that the command read it from.
    file: Option<String>,
}

impl PreparedGame {
    pub fn kind(self) -> simulate::Result<GameKind> {
        let Self { blueprint, versions, bots, scenario, file } = self;
        let load = move |arguments: &Arguments| {
            let values = serde_json::json!(arguments.by_starter).to_string();
            let scenario = Python::attach(|py| scenario.call1(py, (values, &arguments.bots)))
                .map_err(in_play)?;
            Ok(Box::new(Scenario(scenario)) as _)
        };
        let blueprint =
            serde_json::from_str(&blueprint).map_err(|why| Error::input(why.to_string()))?;
        let kind = GameKind::interpreted(blueprint, versions, load)?;
        let kind = bots
            .iter()
            .map(Py::get)
            .fold(kind, |kind, it| kind.with_trained_bot(&it.name(), it.0.clone()));
        Ok(file.iter().fold(kind, |kind, file| kind.read_from(file)))
    }
}

/// A Python game with its settings fixed, which is called to play one game.
struct Scenario(Py<PyAny>);

impl Scenario {
    fn winners(&self, table: &Bound<'_, GameTable>, starter: usize) -> PyResult<Set<Seat>> {
        let py = table.py();
        let returned = match self.0.bind(py).call1((table, starter)) {
            Err(exception) if exception.is_instance_of::<TurnLimit>(py) => py.None().into_bound(py),
            returned => returned?,
        };
        let table = &mut *table.try_borrow_mut()?;
        table.read_scores(py)?;
        table.winners(&returned)
    }
}

impl GameCode for Scenario {
    fn play(&self, table: own_game::GameTable) -> (own_game::GameTable, Played<Set<Seat>>) {
        Python::attach(|py| {
            let starter = table.starter().index();
            let table = GameTable::new(py, table).expect("there is memory for a table");
            let winners = self.winners(&table, starter).map_err(|exception| {
                // The scores up to the failure belong in its story.
                table.borrow_mut().read_scores(py).ok();
                let blamed = self.0.call_method1(py, "blame", (exception.value(py), &table));
                Halt::Failed(in_play(blamed.err().unwrap_or(exception)))
            });
            (table.borrow_mut().take(), winners)
        })
    }
}
