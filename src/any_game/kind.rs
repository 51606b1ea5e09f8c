//! A game before its settings are known.

use std::fmt;
use std::sync::Arc;

use super::configurable::{SECONDS_PER_TURN, finish_reading};
use super::own_strategy::{AnyStrategy, Guard};
use super::typed_game::TypedGame;
use super::{
    AnyGame, Configurable, Engine, Exhibit, Host, LoadedGame, OwnStrategy, StrategyId, TrackerKind,
};
use crate::bots::{Bot, Bots};
use crate::error::refuse;
use crate::settings::{Blueprint, Changes, Fields, Preset, ReadSettings, differences};
use crate::text::{excerpt, intern};
use crate::{Result, Settings};

pub(super) type Make = dyn Fn(&mut Fields) -> Result<Box<dyn AnyGame>> + Send + Sync;

/// A way to make a game from [`Settings`]. The [`catalogue`](crate::catalogue) has the built-in ones.
#[derive(Clone)]
pub struct GameKind {
    pub(crate) name: &'static str,
    pub(crate) title: String,
    pub(crate) version: String,
    pub(crate) presets: Vec<Preset>,
    pub(crate) exhibits: &'static [Exhibit],
    pub(crate) has_fast_rows: bool,
    /// The trackers that an experiment or a saved run may name.
    pub(crate) trackers: Vec<TrackerKind>,
    /// The name of the tracker of a user's metrics, which every experiment has.
    pub(crate) metrics: Option<String>,
    /// The settings whose values go with the players.
    pub(crate) keys_by_player: Vec<String>,
    /// Only a game at a table of its own has one.
    pub(crate) blueprint: Option<Arc<Blueprint>>,
    /// The file that it was read from, which is then its name on the command line.
    pub(crate) source: Option<&'static str>,
    /// Whether an interpreter runs in each game, so that a million would take too long.
    pub(crate) is_slow: bool,
    pub(super) guard: Option<Guard>,
    pub(crate) host: Option<Arc<dyn Host>>,
    pub(super) strategies: Vec<AnyStrategy>,
    /// The trained bots that its settings may name.
    pub(crate) bots: Bots,
    pub(super) make: Arc<Make>,
}

impl fmt::Debug for GameKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("GameKind").field(&self.name).finish()
    }
}

impl GameKind {
    /// A game that is defined at run time. `defaults` is a rules file with every setting, and the
    /// other arguments are as in [`Configurable`]. [`AnyGame`] has an example.
    pub fn new(
        name: &str,
        title: &str,
        version: &str,
        defaults: &str,
        make: impl Fn(&mut Fields) -> Result<Box<dyn AnyGame>> + Send + Sync + 'static,
    ) -> Self {
        let name = intern(name);
        Self {
            name,
            title: title.to_owned(),
            version: version.to_owned(),
            presets: vec![Preset::new(name, "the usual rules", intern(defaults))],
            exhibits: &[],
            has_fast_rows: false,
            trackers: vec![TrackerKind::timeline()],
            metrics: None,
            keys_by_player: vec!["strategy".to_owned()],
            blueprint: None,
            source: None,
            is_slow: false,
            guard: None,
            host: None,
            strategies: Vec::new(),
            bots: Bots::new(),
            make: Arc::new(make),
        }
    }

    /// The game `G`.
    pub fn of<G: Configurable>() -> Self {
        Self::with_strategies::<G>([])
    }

    /// The game `G`, with more strategies.
    pub fn with_strategies<G: Configurable>(
        strategies: impl IntoIterator<Item = OwnStrategy<G>>,
    ) -> Self {
        let make = |fields: &mut Fields| Ok(Box::new(TypedGame(G::read(fields)?)) as _);
        Self {
            presets: G::PRESETS.to_vec(),
            exhibits: G::EXHIBITS,
            has_fast_rows: G::HAS_FAST_ROWS,
            trackers: [vec![TrackerKind::timeline()], G::trackers()].concat(),
            strategies: strategies.into_iter().map(|it| it.0).collect(),
            ..Self::new(G::NAME, G::TITLE, G::VERSION, "", make)
        }
    }

    /// Adds things that a setting may name, each with its name and version.
    pub(crate) fn with_objects(self, objects: impl IntoIterator<Item = (String, String)>) -> Self {
        let object = |(name, version)| AnyStrategy {
            id: StrategyId { name, version },
            seat: Arc::new(|game, _| game),
            guard: None,
        };
        Self { strategies: objects.into_iter().map(object).collect(), ..self }
    }

    /// Adds a function that a setting may name. `seat` gives it to the game.
    pub(crate) fn with_function(
        mut self,
        id: StrategyId,
        seat: impl Fn(Box<dyn AnyGame>) -> Box<dyn AnyGame> + Send + Sync + 'static,
    ) -> Self {
        self.strategies.push(AnyStrategy {
            id,
            seat: Arc::new(move |game, _| seat(game)),
            guard: None,
        });
        self
    }

    /// Adds a trained bot, which the setting `bot` can then name.
    pub fn with_trained_bot(mut self, name: &str, bot: Bot) -> Self {
        self.bots.insert(name.to_owned(), bot);
        self
    }

    /// Whether this key is a setting of its bots, and not one of the game's own.
    pub(crate) fn has_bot_setting(&self, key: &str) -> bool {
        self.blueprint
            .iter()
            .flat_map(|it| &it.settings)
            .any(|it| it.name == key && !it.is_a_rule())
    }

    /// The same game, with these bots in place of any of their names.
    pub(crate) fn with_bots_seated(&self, game: &LoadedGame, mut bots: Bots) -> Result<LoadedGame> {
        if bots.is_empty() {
            return Ok(game.clone());
        }
        bots = game.bots.clone().into_iter().chain(bots).collect();
        let settings = Settings::from_full("its settings", &game.settings);
        Ok(game.with_play_of(self.load_saved(&settings, Engine::Auto, &game.strategies, &bots)?))
    }

    /// Wraps all play in `guard`, as [`OwnStrategy::guarded`] does.
    pub fn guarded(
        self,
        guard: impl Fn(&mut dyn FnMut()) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self { guard: Some(Arc::new(guard)), ..self }
    }

    /// Says that an interpreter runs some of its code.
    pub fn hosted(self, host: impl Host + 'static) -> Self {
        Self { host: Some(Arc::new(host)), ..self }
    }

    /// Says that the game was read from this file. A command then calls it by that path.
    pub fn read_from(self, file: &str) -> Self {
        Self { source: Some(intern(file)), ..self }
    }

    /// What a command calls it.
    pub(crate) fn word(&self) -> &'static str {
        self.source.unwrap_or(self.name)
    }

    /// The game's name on the command line and in tables.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// The game's preset of this name, or else the rules file at this path. A file that is not
    /// UTF-8 or UTF-16 needs the label of its `encoding`.
    pub fn rules(&self, name: &str, encoding: Option<&str>) -> Result<Settings> {
        Settings::preset_or_file(name, &self.presets, encoding)
    }

    /// Whether some rules say that they are for this game, by its name or by one of its presets.
    pub fn is_named_in(&self, rules: &Settings) -> bool {
        rules.name_the_game(self.name, &self.presets)
    }

    pub(crate) fn tracker(&self, name: &str) -> Option<&TrackerKind> {
        self.trackers.iter().rfind(|tracker| tracker.name == name)
    }

    pub(crate) fn load(&self, settings: &Settings, engine: Engine) -> Result<LoadedGame> {
        self.load_saved(settings, engine, &[], &self.bots)
    }

    /// Like `load`, but the settings may name `saved` strategies that this program lacks. Such a
    /// game can turn its tallies into results, but cannot be played.
    pub(crate) fn load_saved(
        &self,
        settings: &Settings,
        engine: Engine,
        saved: &[StrategyId],
        bots: &Bots,
    ) -> Result<LoadedGame> {
        let ids = || saved.iter().chain(self.strategies.iter().map(|strategy| &strategy.id));
        let mut fields = settings.fields(self.name, &self.presets)?;
        fields.own_strategies = ids().map(|id| id.name.clone()).collect();
        fields.bots.clone_from(bots);
        let mut game = (self.make)(&mut fields)?;
        let read = finish_reading(fields)?;
        let mut seated: Vec<(StrategyId, Option<&AnyStrategy>)> = Vec::new();
        for (player, name) in &read.own_strategies {
            if self.strategies.iter().filter(|strategy| strategy.id.name == *name).count() > 1 {
                refuse!("two strategies are called {}; names must differ", excerpt(name));
            }
            let id = ids().find(|id| id.name == *name).expect("only these names are taken");
            let at_hand = self.strategies.iter().find(|strategy| strategy.id == *id);
            if let Some(strategy) = at_hand {
                game = (strategy.seat)(game, *player);
            }
            if seated.iter().all(|(earlier, _)| earlier != id) {
                seated.push((id.clone(), at_hand));
            }
        }
        LoadedGame::new(game, self, read, engine, seated)
    }

    /// A game's settings, as changes to the preset that is nearest to them.
    pub(crate) fn changes(&self, game: &LoadedGame) -> Option<Changes> {
        let full = |settings: Settings| {
            Some(
                self.load_saved(&settings, Engine::Reference, &game.strategies, &game.bots)
                    .ok()?
                    .settings,
            )
        };
        let count = game.players().len();
        let recounted = full(Settings::from_full("", &game.settings).set("players", count));
        let has_stock_names =
            recounted.is_some_and(|full| full.get("players") == game.settings.get("players"));
        let from = |preset: &Preset| {
            let mut usual = full(Settings::preset(preset.name))?;
            // What follows from the number of players, such as their cash, is not listed as a
            // change.
            if let Some(mut resized) = full(Settings::preset(preset.name).set("players", count)) {
                resized["players"] = usual["players"].take();
                usual = resized;
            }
            // The default parameters of a strategy are not changes either.
            let strategies =
                game.settings.get("strategy").filter(|&ours| Some(ours) != usual.get("strategy"));
            let alike = |ours| {
                full(Settings::preset(preset.name).set("players", count).with("strategy", ours))
            };
            if let Some(alike) = strategies.and_then(alike) {
                let is_a_parameter = |key: &str| key != "strategy" && key != "players";
                usual.extend(alike.into_iter().filter(|(key, _)| is_a_parameter(key)));
            }
            let mut changed = differences(&game.settings, &usual);
            if let Some((_, names)) =
                changed.iter_mut().find(|(key, _)| key == "players" && has_stock_names)
            {
                *names = count.to_string();
            }
            Some(Changes { preset: preset.name, changed })
        };
        self.presets.iter().filter_map(from).min_by_key(Changes::size)
    }
}

impl LoadedGame {
    fn new(
        mut game: Box<dyn AnyGame>,
        kind: &GameKind,
        read: ReadSettings,
        engine: Engine,
        strategies: Vec<(StrategyId, Option<&AnyStrategy>)>,
    ) -> Result<Self> {
        let ReadSettings {
            full: settings,
            absorbed,
            warnings,
            entries,
            other_files,
            bots,
            bots_to_train,
            ..
        } = read;
        Ok(Self {
            engine: game.use_engine(engine).map_err(|why| why.of_argument("engine"))?,
            game: game.into(),
            trackers: Vec::new(),
            guards: strategies
                .iter()
                .filter_map(|(_, it)| (*it)?.guard.clone())
                .chain(kind.guard.clone())
                .collect(),
            name: kind.name,
            host: kind.host.clone(),
            is_slow: kind.is_slow,
            is_own: kind.blueprint.is_some(),
            keys_by_player: kind.keys_by_player.clone(),
            keys_by_seat: kind.presets[0].keys_by_seat,
            title: settings
                .get("name")
                .and_then(|it| it.as_str())
                .unwrap_or(&kind.title)
                .to_owned(),
            seconds_per_turn: settings.get(SECONDS_PER_TURN).and_then(|it| it.as_f64()),
            settings,
            absorbed,
            warnings: warnings.iter().map(ToString::to_string).collect(),
            doubts: warnings,
            entries,
            other_files,
            lacking: strategies.iter().find(|(_, it)| it.is_none()).map(|(id, _)| id.clone()),
            strategies: strategies.into_iter().map(|(id, _)| id).collect(),
            bots,
            bots_to_train,
            tracker_names: Vec::new(),
            own_trackers: Vec::new(),
        })
    }
}
