//! A game with all that an experiment keeps beside it: its settings, strategies and trackers.

use std::ops::{Deref, Range};
use std::path::PathBuf;
use std::sync::Arc;

use super::own_strategy::Guard;
use super::trackers::{AnyTracker, TIMELINE};
use super::{AnyGame, GameRows, Host, Record, SavedTracker, StrategyId, TrackerKind};
use crate::bots::Bots;
use crate::error::refuse;
use crate::settings::{Entries, FullSettings, Given, items_at, normal_path};
use crate::text::fold;
use crate::{Measure, Outcome, Result, Results, Tally};

/// A game whose settings have been checked.
#[derive(Clone)]
pub struct LoadedGame {
    pub(super) game: Arc<dyn AnyGame>,
    pub(super) trackers: Vec<Arc<dyn AnyTracker>>,
    pub(super) guards: Vec<Guard>,
    /// The name of its kind.
    pub name: &'static str,
    pub host: Option<Arc<dyn Host>>,
    pub is_own: bool,
    /// Whether an interpreter runs in each game: its own, or that of a metric.
    pub is_slow: bool,
    /// The settings whose values go with the players.
    pub keys_by_player: Vec<String>,
    /// See [`Preset::keys_by_seat`](crate::settings::Preset).
    pub(super) keys_by_seat: &'static str,
    pub settings: FullSettings,
    /// Settings that were read, but whose effect is all in others.
    pub absorbed: FullSettings,
    /// What is allowed but probably not meant, as data and in words.
    pub doubts: Vec<crate::Mistake>,
    pub warnings: Vec<String>,
    /// The settings that are sheets or dicts, and the files that were read for them.
    pub entries: Vec<Entries>,
    pub other_files: Vec<PathBuf>,
    pub engine: String,
    pub title: String,
    pub seconds_per_turn: Option<f64>,
    /// The user's own strategies that its players have.
    pub strategies: Vec<StrategyId>,
    /// One of those strategies that this program lacks.
    pub(super) lacking: Option<StrategyId>,
    /// The trained bots that play, and the names of those that a question trains.
    pub bots: Bots,
    pub bots_to_train: Vec<&'static str>,
    pub tracker_names: Vec<String>,
    /// The user's own trackers.
    pub own_trackers: Vec<SavedTracker>,
}

impl LoadedGame {
    /// This game, played as the same one with other bots is.
    pub(super) fn with_play_of(&self, other: Self) -> Self {
        Self { game: other.game, bots: other.bots, ..self.clone() }
    }

    /// Adds a tracker, whose counters then follow the game's in every tally.
    pub fn track(&mut self, kind: &TrackerKind) -> Result<()> {
        let tracker = (kind.fit)(&*self.game)?;
        if !kind.is_built_in {
            let (counters, measures) = (tracker.counters() as u32, tracker.measures());
            self.own_trackers.push(SavedTracker { name: kind.name.clone(), counters, measures });
        }
        self.tracker_names.push(kind.name.clone());
        self.trackers.push(tracker);
        // A lane engine has no events, so the only tracker that it keeps is the timeline.
        if kind.name != TIMELINE || !self.engine.starts_with("lanes") {
            self.engine = self.game.observed_engine().to_owned();
        }
        Ok(())
    }

    /// Adds a saved tracker that this program lacks. The game can then not be played.
    pub fn track_saved(&mut self, tracker: SavedTracker) {
        self.tracker_names.push(tracker.name.clone());
        self.own_trackers.push(tracker.clone());
        self.trackers.push(Arc::new(tracker));
    }

    /// The items under a dotted key. In one such as `head_start.2`, seats and players count from 1.
    pub fn value(&self, key: &str) -> Option<Vec<String>> {
        if let Some((_, value)) = self.entries.iter().flat_map(|it| it.named(key)).next() {
            return Some(vec![Given::Exact(value.clone()).spelled()]);
        }
        let key = normal_path(key);
        let has_seats =
            |(setting, _): &(&str, &str)| self.keys_by_seat.split(' ').any(|it| it == *setting);
        let Some((setting, whom)) = key.split_once('.').filter(has_seats) else {
            return items_at(&self.settings, &key);
        };
        let named = || self.players().iter().position(|name| fold(name) == fold(whom));
        let index =
            whom.parse::<usize>().map_or_else(|_| named(), |number| number.checked_sub(1))?;
        Some(vec![items_at(&self.settings, setting)?.get(index)?.clone()])
    }

    /// A key, with the names in it spelled as its sheet or dict has them.
    pub fn spelled_key(&self, key: &str) -> String {
        let spelled = |it: &Entries| match &it.named(key)[..] {
            [(path, _)] => Some(it.key_of(path)),
            _ => None,
        };
        self.entries.iter().find_map(spelled).unwrap_or_else(|| key.to_owned())
    }

    pub fn check_playable(&self) -> Result<()> {
        match &self.lacking {
            Some(id) => refuse!(
                "the run needs the strategy {id}, which is not at hand, or has been changed"
            ),
            None => Ok(()),
        }
    }

    /// The number of counters of the game and its trackers together.
    pub fn counters(&self) -> usize {
        self.game.counters() + self.trackers.iter().map(|it| it.counters()).sum::<usize>()
    }

    pub fn empty_tally(&self) -> Tally {
        Tally::empty(self.counters(), self.players().len())
    }

    pub fn results(&self, tally: Tally) -> Results {
        self.results_with(self.game.measures(), tally)
    }

    /// The results with these `measures` in place of the game's own.
    pub fn results_with(&self, mut measures: Vec<Measure>, tally: Tally) -> Results {
        let mut first = self.game.counters();
        for tracker in &self.trackers {
            measures.extend(tracker.measures().into_iter().map(|it| it.shifted(first)));
            first += tracker.counters();
        }
        Results::of(tally, self.players(), measures, self.length_unit(), self.length_rule())
    }

    /// The measures that nothing built in knows how to show.
    pub fn own_measures(&self, with_the_games: bool) -> Vec<Measure> {
        let of_the_game = if with_the_games { self.game.measures() } else { Vec::new() };
        let tracked = self.own_trackers.iter().flat_map(|it| it.measures.iter().cloned());
        of_the_game.into_iter().chain(tracked).collect()
    }

    /// Counts a range of games. They are played once more for each tracker after the first.
    pub fn tally(&self, seed: u64, games: Range<u64>) -> Result<Tally> {
        self.guarded(|| {
            let Some((first, others)) = self.trackers.split_first() else {
                return self.game.tally(seed, games.clone());
            };
            let mut tally = first.tally(&*self.game, seed, games.clone())?;
            for tracker in others {
                let more = tracker.tally(&*self.game, seed, games.clone())?;
                tally.append_counters(&more, self.game.counters());
            }
            Ok(tally)
        })
    }

    pub fn empty_rows(&self, games: Range<u64>) -> GameRows {
        GameRows::new(self.players(), self.columns(), games)
    }

    pub fn tally_with_rows(&self, seed: u64, games: Range<u64>) -> Result<(Tally, GameRows)> {
        let mut rows = self.empty_rows(games.clone());
        let tally = self.guarded(|| self.game.tally_with_rows(seed, games.clone(), &mut rows))?;
        Ok((if self.trackers.is_empty() { tally } else { self.tally(seed, games)? }, rows))
    }

    pub fn replay(&self, seed: u64, number: u64, record: &mut Record<'_>) -> Result<Outcome> {
        self.guarded(|| self.game.replay(seed, number, record))
    }

    pub fn guarded<T>(&self, mut play: impl FnMut() -> Result<T>) -> Result<T> {
        fn within(guards: &[Guard], play: &mut dyn FnMut()) -> Result<()> {
            let Some((outer, inner)) = guards.split_first() else {
                play();
                return Ok(());
            };
            let mut result = Ok(());
            outer(&mut || result = within(inner, play)).and(result)
        }
        self.check_playable()?;
        let mut result = None;
        within(&self.guards, &mut || result = Some(play()))?;
        result.expect("a guard calls its argument")
    }
}

impl Deref for LoadedGame {
    type Target = dyn AnyGame;

    fn deref(&self) -> &Self::Target {
        &*self.game
    }
}
