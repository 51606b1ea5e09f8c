//! What experiments ask of classic, beyond playing it.

use super::rules::Rules;
use super::{Classic, Event, Narrator, event, rollout, strategy, tally};
use crate::Result;
use crate::any_game::{
    Cell, Configurable, Course, Engine, EventKind, Exhibit, Narrate, OwnColumn, Scoreboard,
    StartingCash, Tile, TrackerKind,
};
use crate::error::refuse;
use crate::games::board::presets;
use crate::settings::{Fields, Preset};

impl Configurable for Classic {
    const NAME: &'static str = presets::CLASSIC.game;
    const TITLE: &'static str = "Classic Monopoly";
    const PRESETS: &'static [Preset] = presets::CLASSIC.all;
    const EXHIBITS: &'static [Exhibit] = tally::EXHIBITS;
    const HAS_FAST_ROWS: bool = true;

    fn read(fields: &mut Fields) -> Result<Self> {
        let rules = Rules::read(fields)?;
        let strategies = strategy::read_all(fields, &rules)?;
        Ok(Self { strategies, rules: rules.into(), standards: None, is_plain: true })
    }

    fn trackers() -> Vec<TrackerKind> {
        vec![rollout::chance_tracker()]
    }

    fn use_engine(&mut self, engine: Engine) -> Result<String> {
        if engine == Engine::Lanes {
            refuse!("{} has no lane engine", Self::NAME);
        }
        self.is_plain = engine == Engine::Reference;
        let standards = self.strategies.iter().map(|strategy| strategy.parameters().copied());
        self.standards = standards.collect::<Option<_>>().filter(|_| {
            !self.is_plain
                && !self.rules.pause.contains(&true)
                && self.rules.no_trades_between.is_empty()
        });
        Ok(self.observed_engine().to_owned())
    }

    fn narrator(&self) -> impl Narrate<Event> {
        Narrator::new(self)
    }

    fn event_kinds() -> Vec<EventKind> {
        event::kinds()
    }

    fn columns(&self) -> Vec<OwnColumn> {
        tally::columns(self.rules.players())
    }

    #[inline(always)]
    fn record(&self, event: &Event, cells: &mut [Cell]) {
        tally::record(event, self.rules.players(), cells);
    }

    fn observed_engine(&self) -> &'static str {
        if self.standards.is_some() { "quick" } else { "reference" }
    }

    fn course(&self) -> Option<Course> {
        Some(self.rules.course())
    }

    #[inline(always)]
    fn score(&self, event: &Event, board: &mut Scoreboard) {
        self.rules.score(event, board);
    }

    fn ties_seldom(&self) -> bool {
        self.rules.basics.richest_wins_at_limit || self.rules.left_at_the_end > 1
    }

    fn tiles(&self) -> Vec<Tile> {
        self.rules.board.names.tiles().to_vec()
    }

    fn starting_cash(&self) -> Result<StartingCash> {
        self.rules.basics.starting_cash(10)
    }
}
