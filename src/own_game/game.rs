//! A blueprint and some code, as a game that an experiment can play.

use std::sync::Arc;

use super::events;
use super::halt::{Halt, Played};
use super::names::{FINAL_SCORE, Names};
use super::table::{GameTable, Rules};
use crate::any_game::{
    AnyGame, Cell, Course, EventKind, GameKind, OwnColumn, Record, StartingCash,
};
use crate::error::refuse;
use crate::settings::{Arguments, Blueprint, Fields, MAX_CASH, MAX_TURNS, Scope};
use crate::text::{intern, listed};
use crate::{Error, LengthRule, Mark, Numbered, Outcome, Result, Seat, Set};

/// The game's one counter.
const STOPPED: usize = 0;
const ENDINGS: [&str; 3] = ["won", "all_lost", "unfinished"];

/// The code that plays one scenario of a game. A function of the table is such code.
pub trait GameCode: Send + Sync {
    /// Plays one game, and gives the table back with the winners. There are none if all lost.
    fn play(&self, table: GameTable) -> (GameTable, Played<Set<Seat>>);
}

impl<F: Fn(&mut GameTable) -> Played<Set<Seat>> + Send + Sync> GameCode for F {
    fn play(&self, mut table: GameTable) -> (GameTable, Played<Set<Seat>>) {
        let winners = self(&mut table);
        (table, winners)
    }
}

type Load = dyn Fn(&Arguments) -> Result<Box<dyn GameCode>> + Send + Sync;

impl GameKind {
    /// The game that a function plays. [`own_game`](crate::own_game) has an example.
    pub fn of_function(
        blueprint: Blueprint,
        function: impl Fn(&mut GameTable) -> Played<Set<Seat>> + Clone + Send + Sync + 'static,
    ) -> Result<Self> {
        blueprint.check()?;
        Ok(Self::of_blueprint(blueprint, Some(Box::new(move |_| Ok(Box::new(function.clone()))))))
    }

    /// A game in a slower language, such as Python. Its settings may name its `objects`, such as
    /// functions, which are each a name and a version.
    pub fn interpreted(
        blueprint: Blueprint,
        objects: impl IntoIterator<Item = (String, String)>,
        load: impl Fn(&Arguments) -> Result<Box<dyn GameCode>> + Send + Sync + 'static,
    ) -> Result<Self> {
        blueprint.check()?;
        let mut kind = Self::of_blueprint(blueprint, Some(Box::new(load))).with_objects(objects);
        kind.is_slow = true;
        Ok(kind)
    }

    /// With no `load`, its saved runs open, but it cannot be played.
    pub(crate) fn of_blueprint(blueprint: Blueprint, load: Option<Box<Load>>) -> Self {
        let blueprint = Arc::new(blueprint);
        let kept = blueprint.clone();
        let make = move |fields: &mut Fields| {
            let arguments = kept.read(fields)?;
            let code = load.as_ref().map(|load| load(&arguments)).transpose()?;
            let rules = Rules { blueprint: kept.clone(), arguments, names: Names::default() };
            Ok(Box::new(OwnGame {
                rules: rules.into(),
                code,
                final_score: Mark::count(FINAL_SCORE),
            }) as _)
        };
        let Blueprint { name, title, version, .. } = &*blueprint;
        let mut kind = Self::new(name, title, version, &blueprint.defaults(), make);
        let mut keys_by_seat = blueprint.keys(&[Scope::Seat, Scope::Player]);
        keys_by_seat.extend(blueprint.handicap());
        kind.presets[0].keys_by_seat = intern(&keys_by_seat.join(" "));
        kind.keys_by_player = blueprint.keys(&[Scope::Player]);
        kind.blueprint = Some(blueprint);
        kind
    }
}

struct OwnGame {
    rules: Arc<Rules>,
    code: Option<Box<dyn GameCode>>,
    final_score: Mark,
}

/// A halt of a game in Rust, with the game that it came in.
#[derive(Debug, thiserror::Error)]
#[error("{halt}. This was in game {} of seed {}", game.1, game.0)]
struct HaltedGame {
    halt: Halt,
    game: (u64, u64),
}

impl OwnGame {
    /// `None` if the game was stopped at its limit.
    fn winners(table: &GameTable, ending: Played<Set<Seat>>) -> Result<Option<Set<Seat>>> {
        let are_scores_sound = table.score.len() == table.players()
            && table.score.iter().all(|it| it.unsigned_abs() <= Mark::MOST as u64);
        let halt = match ending {
            Err(Halt::Failed(error)) => return Err(error),
            _ if !are_scores_sound => {
                Halt::Misuse("each seat must have one score, of at most 12 digits".into())
            }
            Ok(_) | Err(Halt::TurnLimit) if table.is_stopped => return Ok(None),
            Ok(winners) if table.seats().includes(winners) => return Ok(Some(winners)),
            Ok(_) => Halt::Misuse("the game returned a seat that is not at the table".into()),
            Err(halt) => halt,
        };
        Err(Error::play(HaltedGame { halt, game: table.game() }))
    }

    fn count(&self, table: &GameTable, winners: Option<Set<Seat>>, record: &mut Record<'_>) {
        if let Some(counters) = &mut record.counters {
            counters.add(STOPPED, winners.is_none().into());
        }
        let Some(marks) = &mut record.marks else { return };
        table.marks.iter().for_each(|&(mark, amount)| marks.add(mark, amount));
        for (seat, &score) in table.seats().iter().zip(&table.score).filter(|it| *it.1 != 0) {
            marks.add(self.final_score.for_seat(seat), score as f64);
        }
        marks.mention(Mark::WON_BY_ALL);
        match winners {
            Some(none) if none.is_empty() => marks.add(Mark::LOST_BY_ALL, 1.0),
            Some(all) if all == table.seats() => marks.add(Mark::WON_BY_ALL, 1.0),
            _ => {}
        }
    }
}

fn ending(table: &GameTable, winners: Option<Set<Seat>>) -> String {
    match winners {
        None => format!("\nThe game was stopped at {MAX_TURNS}, with no winner.\n"),
        Some(winners) if winners.is_empty() => "\nNobody won.\n".to_owned(),
        Some(winners) => {
            format!("\n{} won.\n", listed(winners.iter().map(|it| table.name(it)), "and"))
        }
    }
}

impl AnyGame for OwnGame {
    fn players(&self) -> &[String] {
        &self.rules.arguments.players
    }

    fn replay(&self, seed: u64, number: u64, record: &mut Record<'_>) -> Result<Outcome> {
        let Some(code) = &self.code else {
            refuse!("the run needs the code of {}, which is not at hand", self.rules.blueprint.name)
        };
        let is_watched =
            record.story.is_some() || record.events.is_some() || record.board.is_some();
        let (mut table, ending_of_code) =
            code.play(GameTable::new(&self.rules, seed, number, is_watched));
        table.note_scores();
        // A game that has failed is told too, up to that point.
        if let Some((events, _)) = &table.watched {
            events::tell(
                events,
                &Vec::from_iter(table.seats().iter().map(|it| table.name(it))),
                record,
            );
        }
        let winners = Self::winners(&table, ending_of_code)?;
        self.count(&table, winners, record);
        if let Some(cells) = &mut record.cells {
            let ending = winners.map_or(2, |winners| winners.is_empty().into());
            let values = [ending].into_iter().chain(table.score.iter().copied());
            cells.iter_mut().zip(values).for_each(|(cell, value)| *cell = Cell::Number(value));
        }
        if let Some(story) = &mut record.story {
            story.write(&ending(&table, winners));
        }
        // A game in which everyone acts at once takes no turns, and counts as one.
        Ok(Outcome::new(table.starter(), winners.unwrap_or(Set::EMPTY), table.turn().max(1)))
    }

    fn length_rule(&self) -> LengthRule {
        LengthRule::limited(self.rules.arguments.max_turns, STOPPED).set_by(MAX_TURNS)
    }

    fn counters(&self) -> usize {
        1
    }

    fn columns(&self) -> Vec<OwnColumn> {
        let score = |seat: Seat| OwnColumn::of_numbers(format!("score_seat_{}", seat.number()));
        let scores = Seat::all(self.players().len()).map(score);
        [OwnColumn::of_words("ending", ENDINGS)].into_iter().chain(scores).collect()
    }

    fn event_kinds(&self) -> Vec<EventKind> {
        events::kinds()
    }

    fn ties_seldom(&self) -> bool {
        true
    }

    fn course(&self) -> Option<Course> {
        Some(Course::of_points().with_lowest_leading(self.rules.blueprint.lowest_leads))
    }

    fn starting_cash(&self) -> Result<StartingCash> {
        let [Some(by_seat), handicaps] = self.rules.arguments.amounts.clone() else {
            refuse!(
                "{} has no setting `cash` for each seat, so there is nothing to balance; `tune` can adjust any setting",
                self.rules.blueprint.name
            )
        };
        Ok(StartingCash { handicaps, ..StartingCash::new(by_seat, 1, MAX_CASH) })
    }
}
