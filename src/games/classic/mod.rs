//! Classic Monopoly, by Hasbro's US rule book.
//!
//! The rule book is in `engine` (a turn and the end), `jail`, `landing` (spaces and auctions),
//! `drawing`, `speed_die`, `estate` (buildings and mortgages), `debt`, and `action` and `business` (what a player
//! may choose to do). The players' choices are in `strategy`.
//!
//! ```
//! use simulate::games::classic::Classic;
//! use simulate::{Runner, Settings};
//!
//! let game = Classic::new(&Settings::new().set("players", 3).set("player1.reserve", 500))?;
//! let results = Runner::new(1).run(&game, 10_000)?;
//! println!("The cautious player wins {:?}", results.get("win_rate_by_player", 1).unwrap().estimate);
//! # Ok::<(), simulate::Error>(())
//! ```

mod action;
mod business;
mod cards;
mod debt;
mod drawing;
mod engine;
mod estate;
mod estimate;
mod event;
mod fast_path;
mod fast_tally;
#[doc(hidden)]
pub mod fitting;
mod from_settings;
mod jail;
mod landing;
pub(crate) mod moves;
mod narrator;
mod placing;
mod players;
mod position;
mod returns;
pub(crate) mod rollout;
mod rules;
mod score;
mod speed_die;
mod state;
mod strategy;
mod tally;
pub(crate) mod token;
mod view;

use std::ops::Range;
use std::sync::Arc;

pub use action::{Action, Trade};
pub use event::{Cause, Deck, Event, Release, SpeedFace};
pub use narrator::Narrator;
pub use position::Position;
pub use strategy::{Decision, Desk, Offer, Strategy};
pub use view::View;

use self::engine::ClassicTable;
use self::estimate::Estimator;
use self::players::{Anyone, Onlooker};
use self::rules::Rules;

use self::fast_path::Standards;
use self::strategy::{Expert, Standard};
use self::tally::OwnCounters;
use super::board::{BySeat, Opening, SpaceId, presets};
use crate::any_game::{
    self, Cell, Configurable, Course, Engine, EventKind, Exhibit, Narrate, OwnColumn, Scoreboard,
    StartingCash, Tile, TrackerKind,
};
use crate::error::refuse;
use crate::settings::{Fields, Preset};
use crate::{
    Counters, Game, LengthRule, Luck, Measure, Numbered, Observer, Outcome, Player, Result, Seat,
    Settings, Tally, Tallying,
};

/// Classic Monopoly, with its rules and its players' strategies fixed.
#[derive(Debug, Clone)]
pub struct Classic {
    rules: Arc<Rules>,
    /// By player.
    strategies: Vec<Arc<dyn Strategy>>,
    /// The same, where they all play `standard` or `passive` and may take the quick way.
    standards: Option<Vec<Standard>>,
    is_plain: bool,
}

impl Classic {
    /// The game that the settings describe, or the first thing wrong with them.
    pub fn new(settings: &Settings) -> Result<Self> {
        any_game::ready(settings)
    }

    /// Gives a player a strategy of your own. Panics if there is no such player.
    pub fn with_strategy(mut self, player: Player, strategy: impl Strategy + 'static) -> Self {
        self.strategies[player] = Arc::new(strategy);
        Self { standards: None, ..self }
    }

    /// The strategy `expert` for these rules, for a strategy of your own to leave choices to. It
    /// keeps notes, so take a [fresh](Strategy::fresh) one for each game.
    pub fn expert(&self) -> impl Strategy + use<> {
        Expert::new(Arc::new(Estimator::new(&self.rules)))
    }

    /// Where a game in progress stands; `None` for a game that starts from GO.
    pub fn position(&self) -> Option<Position> {
        let Opening::InProgress { turn: starter } = self.rules.basics.opening else { return None };
        let mut state = self.rules.start.clone();
        state.pot = self.rules.basics.first_pot;
        Some(
            View {
                rules: &self.rules,
                shared_rules: &self.rules,
                state: &state,
                me: Seat::FIRST,
                turn: Seat::FIRST,
                starter,
            }
            .position(),
        )
    }

    /// One copy of this serves every observer.
    fn play_plainly(
        &self,
        from: Option<&Position>,
        luck: &mut impl Luck,
        observer: &mut dyn Observer<Event>,
        onlooker: Option<&mut dyn Onlooker>,
    ) -> Outcome {
        let (state, turn, starter) = match from {
            Some(position) => (&position.state, position.turn, position.starter),
            None => (&self.rules.start, Seat::FIRST, self.starter(luck)),
        };
        let fresh: Vec<_> = self.strategies.iter().map(|strategy| strategy.fresh()).collect();
        let players = self.seated(starter, |player| {
            fresh[player].as_deref().unwrap_or(&*self.strategies[player])
        });
        let players = Anyone { seats: players, onlooker: onlooker.map(|it| it as _) };
        let observer = &mut Relay(observer);
        let mut table = ClassicTable::new(&self.rules, state, players, starter, luck, observer);
        table.me = turn;
        if from.is_none() {
            table.give_handicaps();
        }
        table.play()
    }

    #[inline(always)]
    fn starter(&self, luck: &mut impl Luck) -> Player {
        self.rules.basics.opening.starter().pick(self.rules.players(), luck)
    }

    #[inline(always)]
    fn seated<T>(&self, starter: Player, of: impl Fn(Player) -> T) -> BySeat<T> {
        let players = self.rules.players();
        BySeat::new(|seat: Seat| {
            of(if seat.index() < players { seat.player(starter, players) } else { starter })
        })
    }

    /// The spaces of the board, from GO.
    pub fn spaces(&self) -> impl Iterator<Item = SpaceId> + use<> {
        SpaceId::all(self.rules.board.size)
    }

    /// The name of a space, with its number if others share the name: "Chance (7)".
    pub fn space_name(&self, space: SpaceId) -> &str {
        self.rules.board.names.label(space)
    }
}

struct Relay<'a>(&'a mut dyn Observer<Event>);

impl Observer<Event> for Relay<'_> {
    #[inline(always)]
    fn observe(&mut self, event: &Event) {
        self.0.observe(event);
    }
}

impl Default for Classic {
    /// The preset `classic`.
    fn default() -> Self {
        Self::new(&Settings::new()).expect("the preset is valid")
    }
}

impl Game for Classic {
    type Event = Event;

    fn name(&self) -> &str {
        Self::NAME
    }

    fn players(&self) -> &[String] {
        &self.rules.basics.players
    }

    #[inline]
    fn play(&self, luck: &mut impl Luck, observer: &mut impl Observer<Event>) -> Outcome {
        let Some(standards) = &self.standards else {
            return self.play_plainly(None, luck, observer, None);
        };
        let starter = self.starter(luck);
        let players =
            Standards::new(self.seated(starter, |player| &standards[player]), &self.rules);
        let mut table =
            ClassicTable::new(&self.rules, &self.rules.start, players, starter, luck, observer);
        table.give_handicaps();
        table.play()
    }

    fn length_rule(&self) -> LengthRule {
        self.rules.basics.length_rule(tally::EXHIBITED).with_stalemates()
    }

    fn counters(&self) -> usize {
        OwnCounters::new(&self.rules).counters()
    }

    #[inline(always)]
    fn count(&self, event: &Event, counters: &mut Counters<'_>) {
        OwnCounters::new(&self.rules).count(event, counters);
    }

    fn measures(&self) -> Vec<Measure> {
        OwnCounters::new(&self.rules).measures(&self.rules)
    }

    fn tally(&self, seed: u64, games: Range<u64>) -> Tally {
        if self.is_plain {
            Tallying::one_by_one(self, seed, games)
        } else {
            fast_tally::tally(self, &self.rules, seed, games)
        }
    }
}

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
            !self.is_plain && self.rules.pause.is_empty() && self.rules.no_trades_between.is_empty()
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
