//! A game with all the Python code that takes part in it.

use std::sync::Arc;

use pyo3::prelude::*;
use simulate::any_game::{GameKind, Reading, Transcript};
use simulate::games::monopoly::Monopoly;
use simulate::{Error, catalogue};

use crate::errors::in_play;
use crate::own_game::PreparedGame;
use crate::processes::Processes;
use crate::strategy::{Entrant, PlayerThreads};

#[derive(FromPyObject)]
enum Game {
    BuiltIn(String),
    Own(PreparedGame),
}

/// The game, strategies and metrics of one call, read from Python's `UserCode`.
#[derive(FromPyObject)]
pub struct UserCode {
    game: Game,
    entrants: Vec<Entrant>,
    metrics: Option<Metrics>,
    /// Gives a function that raises an error if the code has since used chance of its own.
    watch_chance: Py<PyAny>,
}

/// The names of a call's metrics and the function that computes them, from Python's `Metrics`.
#[derive(FromPyObject)]
struct Metrics {
    names: Vec<String>,
    version: String,
    judge: Py<PyAny>,
}

/// What a Python metric returns for one game.
#[derive(FromPyObject)]
enum Answer {
    Truth(bool),
    Number(f64),
}

impl UserCode {
    /// `processes` is the Python class of that name. A worker has none.
    pub fn kind(
        self,
        players: &Arc<PlayerThreads>,
        processes: Option<Py<PyAny>>,
    ) -> simulate::Result<GameKind> {
        let Self { game, entrants, metrics, watch_chance } = self;
        let relays = matches!(game, Game::Own(_)) || metrics.is_some();
        let has_python = relays || !entrants.is_empty();
        let mut kind = match game {
            Game::BuiltIn(name) => built_in(&name, entrants, players)?,
            Game::Own(game) => game.kind()?,
        };
        if !has_python {
            return Ok(kind);
        }
        if let Some(Metrics { names, version, judge }) = metrics {
            kind = kind
                .with_metrics(names, &version, move |game| readings(&judge, game).map_err(in_play));
        }
        if let Some(processes) = processes {
            kind = kind.hosted(Processes { processes, relays });
        }
        let players = players.clone();
        Ok(kind.guarded(move |play| {
            let watched = players.attached(|py| {
                let check = watch_chance.call0(py)?;
                play();
                check.call0(py)
            });
            watched.map(drop).map_err(in_play)
        }))
    }
}

fn readings(judge: &Py<PyAny>, game: &Transcript) -> PyResult<Vec<Reading>> {
    let given = (&game.story, &game.events, game.seed, game.number);
    let answers: Vec<Option<Answer>> = Python::attach(|py| judge.bind(py).call1(given)?.extract())?;
    let reading = |answer| match answer {
        None => Reading::None,
        Some(Answer::Truth(is_true)) => Reading::Truth(is_true),
        Some(Answer::Number(number)) => Reading::Number(number),
    };
    Ok(answers.into_iter().map(reading).collect())
}

fn built_in(
    game: &str,
    entrants: Vec<Entrant>,
    players: &Arc<PlayerThreads>,
) -> simulate::Result<GameKind> {
    let kind = catalogue::game(game)?;
    if let Some(Entrant { game, .. }) = entrants.iter().find(|it| it.game != kind.name()) {
        let problem = format!("strategy: a ts.{game}.Strategy cannot play {}", kind.name());
        return Err(Error::input(problem));
    }
    let entrants = entrants.into_iter();
    Ok(match kind.name() {
        "monopoly" => GameKind::with_strategies(
            entrants.map(|it| it.strategy(players, Monopoly::with_strategy)),
        ),
        "classic" => {
            GameKind::with_strategies(entrants.map(|it| it.strategy(players, crate::classic::seat)))
        }
        _ => kind,
    })
}
