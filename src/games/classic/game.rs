//! Classic Monopoly as a [`Game`].

use std::ops::Range;
use std::sync::Arc;

use super::estimate::Estimator;
use super::fast_path::QuickPlayers;
use super::plain_path::{PlainPlayers, TableObserver};
use super::rules::Rules;
use super::strategy::{Expert, Standard};
use super::table::ClassicTable;
use super::tally::{self, CounterNumbers};
use super::{Event, Position, Strategy, fast_tally};
use crate::any_game::{self, Configurable};
use crate::games::board::{BySeat, SpaceId};
use crate::{
    Counters, Game, LengthRule, Luck, Measure, Numbered, Observer, Outcome, Player, Result, Seat,
    Settings, Tally,
};

/// Classic Monopoly, with its rules and its players' strategies fixed.
#[derive(Debug, Clone)]
pub struct Classic {
    pub(super) rules: Arc<Rules>,
    /// By player.
    pub(super) strategies: Vec<Arc<dyn Strategy>>,
    /// The same, where they all play `standard` or `passive` and may take the quick way.
    pub(super) standards: Option<Vec<Standard>>,
    pub(super) is_plain: bool,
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
        Position::at_the_start(&self.rules)
    }

    /// One copy of this serves every observer.
    pub(super) fn play_plainly(
        &self,
        from: Option<&Position>,
        luck: &mut impl Luck,
        observer: &mut dyn Observer<Event>,
        table_observer: Option<&mut dyn TableObserver>,
    ) -> Outcome {
        let (state, turn, starter) = match from {
            Some(position) => (&position.state, position.turn, position.starter),
            None => (&self.rules.start, Seat::FIRST, self.starter(luck)),
        };
        let fresh: Vec<_> = self.strategies.iter().map(|strategy| strategy.fresh()).collect();
        let players = self.seated(starter, |player| {
            fresh[player].as_deref().unwrap_or(&*self.strategies[player])
        });
        let raise_to_bid = state.playing.iter().filter(|&it| players[it].raises_to_bid()).collect();
        let amateurs = state.playing.iter().filter(|&it| !players[it].is_an_expert()).collect();
        let players =
            PlainPlayers { seats: players, table_observer: table_observer.map(|it| it as _) };
        let observer = &mut AnyObserver(observer);
        let mut table = ClassicTable::new(&self.rules, state, players, starter, luck, observer);
        (table.me, table.state.raise_to_bid, table.state.amateurs) = (turn, raise_to_bid, amateurs);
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

/// Hands events on to an observer whose type is not known.
struct AnyObserver<'a>(&'a mut dyn Observer<Event>);

impl Observer<Event> for AnyObserver<'_> {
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
            QuickPlayers::new(self.seated(starter, |player| &standards[player]), &self.rules);
        let mut table =
            ClassicTable::new(&self.rules, &self.rules.start, players, starter, luck, observer);
        table.give_handicaps();
        table.play()
    }

    fn length_rule(&self) -> LengthRule {
        self.rules.basics.length_rule(tally::EXHIBITED).with_stalemates()
    }

    fn counters(&self) -> usize {
        CounterNumbers::new(&self.rules).counters()
    }

    #[inline(always)]
    fn count(&self, event: &Event, counters: &mut Counters<'_>) {
        CounterNumbers::new(&self.rules).count(event, counters);
    }

    fn measures(&self) -> Vec<Measure> {
        CounterNumbers::new(&self.rules).measures(&self.rules)
    }

    fn tally(&self, seed: u64, games: Range<u64>) -> Tally {
        if self.is_plain {
            Tally::one_by_one(self, seed, games)
        } else {
            fast_tally::tally(self, &self.rules, seed, games)
        }
    }
}
