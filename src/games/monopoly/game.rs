//! Monopoly Junior as a [`Game`], and what experiments ask of it.

use std::ops::Range;
use std::sync::Arc;

use super::engine::JuniorTable;
use super::lanes::LaneEngine;
use super::rules::Rules;
use super::{Event, Narrator, Strategy, event, strategy, tally};
use crate::any_game::{
    self, Cell, Configurable, Course, Engine, EventKind, Exhibit, GameRows, Narrate, OwnColumn,
    Scoreboard, StartingCash, Tile, TimelineCounters,
};
use crate::error::refuse;
use crate::games::board::{SpaceId, counters, presets};
use crate::lanes::InstructionSet;
use crate::settings::{Fields, Preset};
use crate::{Counters, Game, Luck, Measure, Numbered, Observer, Outcome, Player, Result, Settings};
use crate::{LengthRule, Tally};

/// Monopoly Junior, with its rules and its players' strategies fixed.
#[derive(Debug, Clone)]
pub struct Monopoly {
    pub(super) rules: Arc<Rules>,
    /// Each player's strategy.
    strategies: Vec<Arc<dyn Strategy>>,
    pub(super) strategy_names: Vec<&'static str>,
    /// Plays batches in place of the reference engine.
    lanes: Option<LaneEngine>,
}

impl Monopoly {
    /// The game that the settings describe, or the first thing wrong with them.
    pub fn new(settings: &Settings) -> Result<Self> {
        any_game::ready(settings)
    }

    /// Gives a player a strategy of your own. Panics if there is no such player.
    pub fn with_strategy(mut self, player: Player, strategy: impl Strategy + 'static) -> Self {
        self.strategies[player] = Arc::new(strategy);
        self.strategy_names[player] = "own";
        Self { lanes: None, ..self }
    }

    /// The spaces of the board, from GO.
    pub fn spaces(&self) -> impl Iterator<Item = SpaceId> + use<> {
        SpaceId::all(self.rules.board.len())
    }

    /// The name of a space, with its number if others share the name: "Chance (3)".
    pub fn space_name(&self, space: SpaceId) -> &str {
        self.rules.names.label(space)
    }
}

impl<'g> Narrator<'g> {
    /// A narrator for games of `game`.
    pub fn new(game: &'g Monopoly) -> Self {
        Self::of(&game.rules)
    }
}

impl Default for Monopoly {
    /// The preset `junior`.
    fn default() -> Self {
        Self::new(&Settings::new()).expect("the preset is valid")
    }
}

impl Game for Monopoly {
    type Event = Event;

    fn name(&self) -> &str {
        Self::NAME
    }

    fn players(&self) -> &[String] {
        &self.rules.basics.players
    }

    #[inline]
    fn play(&self, luck: &mut impl Luck, observer: &mut impl Observer<Event>) -> Outcome {
        JuniorTable::new(&self.rules, &self.strategies, luck, observer).play()
    }

    fn length_rule(&self) -> LengthRule {
        self.rules.basics.length_rule(tally::EXHIBITED)
    }

    fn counters(&self) -> usize {
        counters::needed(self.rules.board.len())
    }

    #[inline(always)]
    fn count(&self, event: &Event, counters: &mut Counters<'_>) {
        tally::count(event, counters);
    }

    fn tally(&self, seed: u64, games: Range<u64>) -> Tally {
        match &self.lanes {
            Some(lanes) => lanes.tally(self, seed, games, None),
            None => Tally::one_by_one(self, seed, games),
        }
    }

    fn measures(&self) -> Vec<Measure> {
        let price = |space| Some(self.rules.property(space)?.price);
        counters::measures(&self.rules.basics, &self.rules.names, 1, price)
    }
}

impl Configurable for Monopoly {
    const NAME: &'static str = presets::JUNIOR.game;
    const TITLE: &'static str = "Monopoly Junior";
    const PRESETS: &'static [Preset] = presets::JUNIOR.all;
    const EXHIBITS: &'static [Exhibit] = tally::EXHIBITS;
    const HAS_FAST_ROWS: bool = true;

    fn read(fields: &mut Fields) -> Result<Self> {
        let rules = Arc::new(Rules::read(fields)?);
        let names = fields.strategies(rules.players(), &strategy::NAMES)?;
        let strategies = names.iter().map(|name| strategy::named(name, &rules)).collect();
        Ok(Self { rules, strategies, strategy_names: names, lanes: None })
    }

    fn narrator(&self) -> impl Narrate<Event> {
        Narrator::new(self)
    }

    fn event_kinds() -> Vec<EventKind> {
        event::kinds()
    }

    fn columns(&self) -> Vec<OwnColumn> {
        counters::columns(self.rules.players())
    }

    #[inline(always)]
    fn record(&self, event: &Event, cells: &mut [Cell]) {
        tally::record(event, cells);
    }

    fn tally_with_rows(&self, seed: u64, games: Range<u64>, rows: &mut GameRows) -> Tally {
        match &self.lanes {
            Some(lanes) => lanes.tally(self, seed, games, Some(rows)),
            None => self.tally_with_rows_plainly(seed, games, rows),
        }
    }

    fn course(&self) -> Option<Course> {
        Some(self.rules.course())
    }

    #[inline(always)]
    fn score(&self, event: &Event, board: &mut Scoreboard) {
        self.rules.score(event, board);
    }

    fn fast_timeline(&self, seed: u64, games: Range<u64>) -> Option<Tally> {
        let lanes = self.lanes.as_ref()?;
        let timeline = TimelineCounters::new(self.course(), self.rules.players()).ok()?;
        Some(lanes.tally_with_timeline(self, seed, games, &timeline))
    }

    fn ties_seldom(&self) -> bool {
        true
    }

    fn tiles(&self) -> Vec<Tile> {
        self.rules.names.tiles().to_vec()
    }

    fn use_engine(&mut self, engine: Engine) -> Result<String> {
        let instructions = InstructionSet::chosen()?.ok_or("this processor lacks the instructions");
        let lanes = instructions
            .map_err(String::from)
            .and_then(|it| LaneEngine::new(&self.rules, &self.strategy_names, it));
        self.lanes = match (engine, lanes) {
            (Engine::Reference, _) => None,
            (Engine::Auto, lanes) => lanes.ok().filter(|lanes| lanes.is_worthwhile(self)),
            (Engine::Lanes, Ok(lanes)) => Some(lanes),
            (Engine::Lanes, Err(why)) => refuse!("the lane engine cannot play these rules: {why}"),
        };
        let lanes = self.lanes.as_ref().map(|lanes| format!("lanes ({})", lanes.instructions.name));
        Ok(lanes.unwrap_or("reference".to_owned()))
    }

    fn starting_cash(&self) -> Result<StartingCash> {
        self.rules.basics.starting_cash(1)
    }
}
