//! A blueprint and some code, as a game that an experiment can play.

use std::any::Any;
use std::sync::Arc;

use super::deciders::{self, Decider};
use super::halt::{Halt, Played};
use super::names::{FINAL_SCORE, Names};
use super::table::{GameTable, Rules};
use super::{events, option_counts};
use crate::any_game::{
    AnyGame, Cell, Course, EventKind, GameKind, Guest, LoadedGame, OwnColumn, Record, StartingCash,
    StrategyId,
};
use crate::bots::{Aim, Decision, Knowledge};
use crate::error::refuse;
use crate::settings::{Arguments, Blueprint, Fields, MAX_CASH, MAX_TURNS};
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

    /// Adds a bot that is a function, which the setting `bot` can then name. It gives the place of the
    /// option that it takes. Change its `version` whenever its choices change.
    pub fn with_bot(
        self,
        name: &str,
        version: &str,
        function: impl Fn(&mut Decision<'_>) -> usize + Send + Sync + 'static,
    ) -> Self {
        let decider = Decider::Function(Arc::new(move |decision| Ok(function(decision))));
        let id = StrategyId { name: name.to_owned(), version: version.to_owned() };
        self.with_function(id.clone(), move |mut game| {
            let own = (&mut *game as &mut dyn Any).downcast_mut::<OwnGame>();
            if let Some(rules) = own.and_then(|it| Arc::get_mut(&mut it.rules)) {
                let players = rules.deciders.iter_mut().zip(&rules.arguments.bots);
                players
                    .filter(|(_, name)| **name == id.name)
                    .for_each(|(it, _)| *it = decider.clone());
            }
            game
        })
    }

    /// With no `load`, its saved runs open, but it cannot be played.
    pub(crate) fn of_blueprint(blueprint: Blueprint, load: Option<Box<Load>>) -> Self {
        let blueprint = Arc::new(blueprint.completed());
        let kept = blueprint.clone();
        let make = move |fields: &mut Fields| {
            let arguments = kept.read(fields)?;
            let code = load.as_ref().map(|load| load(&arguments)).transpose()?;
            let deciders =
                arguments.bots.iter().map(|it| Decider::named(it, &fields.read.bots)).collect();
            let knowledge =
                kept.aim.map(|_| deciders::knowledge(&kept, &arguments)).unwrap_or_default();
            let rules = Rules {
                blueprint: kept.clone(),
                arguments,
                names: Names::default(),
                deciders,
                knowledge,
            };
            Ok(Box::new(OwnGame {
                rules: rules.into(),
                code,
                final_score: Mark::count(FINAL_SCORE),
            }) as _)
        };
        let Blueprint { name, title, version, .. } = &*blueprint;
        let mut kind = Self::new(name, title, version, &blueprint.defaults(), make);
        kind.presets[0].keys_by_seat = intern(&blueprint.keys_with_parts().join(" "));
        kind.keys_by_player = blueprint.keys_by_player();
        kind.trackers.push(option_counts::kind());
        kind.blueprint = Some(blueprint);
        kind
    }
}

struct OwnGame {
    rules: Arc<Rules>,
    code: Option<Box<dyn GameCode>>,
    final_score: Mark,
}

/// What each seat knows when the first player starts.
pub fn knowledge_of(game: &LoadedGame) -> Vec<Knowledge> {
    let own = (&**game as &dyn Any).downcast_ref::<OwnGame>();
    own.and_then(|it| it.rules.knowledge.first().cloned()).unwrap_or_default()
}

/// A halt of a game in Rust, with the game that it came in.
#[derive(Debug, thiserror::Error)]
#[error("{halt}. This was in {game}")]
struct HaltedGame {
    halt: Halt,
    game: String,
}

impl OwnGame {
    /// `None` if the game was stopped at its limit.
    fn winners(&self, table: &GameTable, ending: Played<Set<Seat>>) -> Result<Option<Set<Seat>>> {
        let mut match_ups = table.tags.match_ups(table.players());
        let ending =
            match_ups.try_for_each(|(_, names)| self.rules.names.check_match_up(names)).and(ending);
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
        let game = match (table.game(), &table.guest) {
            _ if table.is_practice() => "a game that the bots played to learn".to_owned(),
            ((seed, number), Some(Guest::Lesson(_))) => {
                format!("game {number} of seed {seed}, with bot=random")
            }
            ((seed, number), _) => format!("game {number} of seed {seed}"),
        };
        Err(Error::play(HaltedGame { halt, game }))
    }

    fn count(&self, table: &GameTable, outcome: &Outcome, record: &mut Record<'_>) {
        if let Some(counters) = &mut record.counters {
            counters.add(STOPPED, table.is_stopped.into());
        }
        let Some(marks) = &mut record.marks else { return };
        let scores = table.seats().iter().zip(&table.score).filter(|it| *it.1 != 0);
        let scores = scores.map(|(seat, &score)| (self.final_score.for_seat(seat), score as f64));
        let is_by_player =
            self.rules.arguments.players_differ || self.rules.blueprint.aim == Some(Aim::Score);
        for (mark, amount) in table.marks.iter().copied().chain(scores) {
            marks.add(mark, amount);
            let player_in = |seat: Seat| seat.player(outcome.starter, table.players());
            if let Some(mark) = is_by_player.then(|| mark.for_its_player(player_in)).flatten() {
                marks.add(mark, amount);
            }
        }
        if is_by_player {
            marks.add(Mark::COUNTED_BY_PLAYER, 1.0);
        }
        table.tags.count(outcome, table.players(), marks);
        marks.mention(Mark::WON_BY_ALL);
        match outcome.winners {
            none if none.is_empty() && !table.is_stopped => marks.add(Mark::LOST_BY_ALL, 1.0),
            all if all == table.seats() => marks.add(Mark::WON_BY_ALL, 1.0),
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
            code.play(GameTable::new(&self.rules, seed, number, is_watched, record.guest.take()));
        table.note_scores();
        // A game that has failed is told too, up to that point.
        if let Some((events, _)) = &table.watched {
            events::tell(
                events,
                &Vec::from_iter(table.seats().iter().map(|it| table.name(it))),
                record,
            );
        }
        let winners = self.winners(&table, ending_of_code)?;
        // A game in which everyone acts at once takes no turns, and counts as one.
        let outcome =
            Outcome::new(table.starter(), winners.unwrap_or(Set::EMPTY), table.turn().max(1));
        let outcome = table.tags.with_teams(outcome);
        let winners = winners.map(|_| outcome.winners);
        self.count(&table, &outcome, record);
        record.guest = table.guest.take();
        if let Some(Guest::Lesson(lesson)) = &mut record.guest {
            lesson.end_game(table.ending(&outcome));
        }
        if let Some(cells) = &mut record.cells {
            let ending = winners.map_or(2, |winners| winners.is_empty().into());
            let values = [ending].into_iter().chain(table.score.iter().copied());
            cells.iter_mut().zip(values).for_each(|(cell, value)| *cell = Cell::Number(value));
        }
        if let Some(story) = &mut record.story {
            story.write(&ending(&table, winners));
        }
        Ok(outcome)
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
