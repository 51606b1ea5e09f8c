//! Higher Card as a [`Game`], and what experiments ask of it.

use std::ops::Range;

use super::rules::Rules;
use super::{Event, Narrator, engine, exact, random_play};
use crate::any_game::{
    self, Cell, Configurable, Course, Engine, EventKind, Exhibit, Narrate, OwnColumn, Scoreboard,
};
use crate::cards::Deck;
use crate::error::refuse;
use crate::settings::{Fields, Node, Preset};
use crate::{
    Counters, Game, LengthRule, Luck, Measure, Numbered, Observer, Outcome, Result, Row, Seat,
    Settings, Tally,
};

/// Higher Card, with its players, rounds and strategies fixed.
#[derive(Debug, Clone)]
pub struct HigherCard {
    rules: Rules,
    shows_hands: bool,
    uses_fast_path: bool,
}

impl HigherCard {
    /// The game that the settings describe, or the first thing wrong with them.
    pub fn new(settings: &Settings) -> Result<Self> {
        any_game::ready(settings)
    }

    /// The exact value of every row, if all the players' strategies are `random`.
    pub fn exact(&self) -> Result<Vec<Row>> {
        exact::rows(self, &self.rules)
    }
}

impl<'g> Narrator<'g> {
    /// A narrator for games of `game`.
    pub fn new(game: &'g HigherCard) -> Self {
        Self::of(&game.rules.players)
    }
}

impl Default for HigherCard {
    /// Four players, three rounds, random play.
    fn default() -> Self {
        Self::new(&Settings::new()).expect("the preset is valid")
    }
}

impl Game for HigherCard {
    type Event = Event;

    fn name(&self) -> &str {
        Self::NAME
    }

    fn players(&self) -> &[String] {
        &self.rules.players
    }

    #[inline]
    fn play(&self, luck: &mut impl Luck, observer: &mut impl Observer<Event>) -> Outcome {
        engine::play(&self.rules, luck, observer)
    }

    fn length_unit(&self) -> &'static str {
        "card"
    }

    fn length_rule(&self) -> LengthRule {
        LengthRule::fixed()
    }

    fn counters(&self) -> usize {
        self.rules.players.len()
    }

    #[inline(always)]
    fn count(&self, event: &Event, counters: &mut Counters<'_>) {
        if let Event::Standing { seat, rounds_won } = *event {
            counters.add(seat.index(), rounds_won.into());
        }
    }

    fn tally(&self, seed: u64, games: Range<u64>) -> Tally {
        if self.uses_fast_path {
            random_play::tally(&self.rules, seed, games)
        } else {
            Tally::one_by_one(self, seed, games)
        }
    }

    fn measures(&self) -> Vec<Measure> {
        let rounds_won =
            |seat: Seat| Measure::mean("rounds_won_by_seat", seat.index()).for_seat(seat);
        Seat::all(self.rules.players.len()).map(rounds_won).collect()
    }
}

impl Configurable for HigherCard {
    const NAME: &'static str = "higher-card";
    const TITLE: &'static str = "Higher Card";
    const PRESETS: &'static [Preset] = &[Preset::new(
        "higher-card",
        "four players, three rounds",
        include_str!("higher-card.toml"),
    )];
    const EXHIBITS: &'static [Exhibit] = &[crate::games::board::counters::LANDINGS_FILE];

    fn read(fields: &mut Fields) -> Result<Self> {
        let rules = Rules::read(fields)?;
        let shows_hands = fields.get("show_hands", Node::flag)?.unwrap_or(false);
        Ok(Self { rules, shows_hands, uses_fast_path: false })
    }

    fn narrator(&self) -> impl Narrate<Event> {
        Narrator::new(self)
    }

    fn use_engine(&mut self, engine: Engine) -> Result<String> {
        if engine == Engine::Lanes {
            refuse!("{} has no lane engine; auto has a quick one for random play", Self::NAME);
        }
        self.uses_fast_path = engine == Engine::Auto && self.rules.all_play_at_random();
        Ok(if self.uses_fast_path { "quick" } else { "reference" }.to_owned())
    }

    fn event_kinds() -> Vec<EventKind> {
        engine::kinds()
    }

    fn columns(&self) -> Vec<OwnColumn> {
        let seats = || Seat::all(self.rules.players.len()).map(Seat::number);
        let cards = seats().filter(|_| self.shows_hands).flat_map(|seat| {
            let names = || Deck::new().cards().iter().map(ToString::to_string).collect::<Vec<_>>();
            (1..=self.rules.rounds)
                .map(move |card| OwnColumn::of_words(format!("card_{card}_seat_{seat}"), names()))
        });
        let rounds_won =
            seats().map(|seat| OwnColumn::of_numbers(format!("rounds_won_seat_{seat}")));
        rounds_won.chain(cards).collect()
    }

    fn record(&self, event: &Event, cells: &mut [Cell]) {
        match *event {
            Event::Standing { seat, rounds_won } => cells[seat] = Cell::Number(rounds_won.into()),
            Event::Dealt { seat, card } if self.shows_hands => {
                let hand =
                    &mut cells[self.rules.players.len() + seat.index() * self.rules.rounds..];
                let place = Deck::new().cards().iter().position(|&it| it == card);
                if let Some((cell, place)) =
                    hand.iter_mut().find(|cell| **cell == Cell::Empty).zip(place)
                {
                    *cell = Cell::Number(place as i64);
                }
            }
            _ => {}
        }
    }

    fn course(&self) -> Option<Course> {
        Some(Course::of_points().most_rounds(self.rules.rounds))
    }

    #[inline(always)]
    fn score(&self, event: &Event, board: &mut Scoreboard) {
        match *event {
            Event::Played { seat, .. } => board.begin_turn(seat),
            Event::WonRound { seat } => board.add_points(seat, 1),
            _ => {}
        }
    }

    fn exact(&self) -> Result<Vec<Row>> {
        exact::rows(self, &self.rules)
    }
}
