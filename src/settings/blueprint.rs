//! A game's settings as data, and reading them.

use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::bot_settings::{self, BARRED, TRAINING_GAMES};
use super::card_sheet::CardSheet;
use super::entries::Entries;
use super::own_setting::{Kind, Named, Scope, Setting};
use super::{CASH, Fields, FullSettings, HANDICAP, Node, as_toml};
use crate::bots::{Aim, LEARNED, TRAINED};
use crate::error::refuse;
use crate::{Player, Result, Starter};

pub const MAX_TURNS: &str = "max_turns";
/// The most that `balance` gives a seat, and the most that a handicap may be.
pub const MAX_CASH: i64 = 1_000_000;

/// The keys that mean the same for every game.
const TAKEN: [&str; 11] = [
    "base",
    "encoding",
    "game",
    "games",
    MAX_TURNS,
    "name",
    "players",
    "rules",
    "seconds_per_turn",
    "seed",
    "starter",
];

/// All that is known of a game of your own without its code: its name, its players and its settings.
/// A saved run keeps it, and so opens anywhere.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[must_use]
pub struct Blueprint {
    pub(crate) name: String,
    pub(crate) title: String,
    pub(crate) version: String,
    players: usize,
    min_players: usize,
    max_players: usize,
    pub(crate) max_turns: u32,
    /// Only a game with decisions has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) aim: Option<Aim>,
    pub(crate) lowest_leads: bool,
    pub(crate) settings: Vec<Setting>,
    /// The other sheets and dicts that its settings may name.
    #[serde(default, skip_serializing_if = "Named::is_empty")]
    named: Named,
}

/// The settings of one scenario, as a game of your own needs them.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Arguments {
    /// The names of the players.
    pub players: Vec<String>,
    /// How the player in seat 1 is picked.
    pub starter: Starter,
    /// The length at which a game is stopped.
    pub max_turns: u32,
    /// For each player who may have seat 1: the value of each of the blueprint's settings. One by
    /// seat or by player is a list by seat, and `cash` includes the handicaps. A sheet or a dict has
    /// its `base` and its `changes`.
    pub by_starter: Vec<Vec<Value>>,
    /// The name of each player's bot, if the game has decisions.
    pub bots: Vec<String>,
    /// For each player, the label of an option that they may not take.
    pub(crate) barred: Vec<Option<String>>,
    pub(crate) entries: Vec<Entries>,
    pub(crate) changes: FullSettings,
    /// Whether a setting that goes with the players is not the same for all of them.
    pub(crate) players_differ: bool,
    /// Each seat's cash and each player's handicap, as far as the game has them.
    pub(crate) amounts: [Option<Vec<i64>>; 2],
}

impl Blueprint {
    /// A game for two with no settings yet. Change its `version` whenever a seed's games change, so
    /// that saved runs of other versions are refused.
    pub fn new(name: &str, title: &str, version: &str) -> Self {
        let [name, title, version] = [name, title, version].map(String::from);
        Self {
            name,
            title,
            version,
            players: 2,
            min_players: 1,
            max_players: 64,
            max_turns: 1_000,
            aim: None,
            lowest_leads: false,
            settings: Vec::new(),
            named: Named::new(),
        }
    }

    /// How many usually play, and how many may.
    pub fn players(self, usual: usize, allowed: RangeInclusive<usize>) -> Self {
        Self { players: usual, min_players: *allowed.start(), max_players: *allowed.end(), ..self }
    }

    /// The length at which a game is stopped, unless the settings say otherwise.
    pub fn max_turns(self, max_turns: u32) -> Self {
        Self { max_turns, ..self }
    }

    /// Says that a low score is good.
    pub fn lowest_leads(self) -> Self {
        Self { lowest_leads: true, ..self }
    }

    /// Says that its players [decide](crate::own_game::GameTable::decide), and what they aim at. It then
    /// has the setting `bot`.
    pub fn with_decisions(self, aim: Aim) -> Self {
        Self { aim: Some(aim), ..self }
    }

    /// Adds the settings of the bots, as far as the game has left their names free.
    pub(crate) fn completed(mut self) -> Self {
        for setting in bot_settings::all().into_iter().filter(|_| self.aim.is_some()) {
            self.settings.extend(
                self.settings.iter().all(|it| it.key() != setting.key()).then_some(setting),
            );
        }
        self
    }

    /// Adds a setting, which takes values like its default: a truth, a number, a word or a list. If
    /// it is a map, each entry is a setting.
    pub fn setting(self, name: &str, default: impl Serialize) -> Self {
        self.with(name, Scope::Game, json!(default))
    }

    /// Adds a setting that goes with the seat, as starting cash does.
    pub fn per_seat(self, name: &str, default: impl Serialize) -> Self {
        self.with(name, Scope::Seat, json!(default))
    }

    /// Adds a setting that goes with the player, as a strategy does.
    pub fn per_player(self, name: &str, default: impl Serialize) -> Self {
        self.with(name, Scope::Player, json!(default))
    }

    /// Adds a sheet, in which every cell is a setting: `cards.Ogre.cost`.
    pub fn sheet(mut self, name: &str, sheet: CardSheet) -> Self {
        self.settings.push(Setting::of_entries(name, sheet.rows.into(), Some(sheet.heading)));
        self
    }

    fn with(mut self, name: &str, scope: Scope, default: Value) -> Self {
        self.settings.push(Setting::new(name, scope, default));
        self
    }

    pub(crate) fn check(&self) -> Result<()> {
        let mut keys: Vec<String> = TAKEN.map(String::from).into();
        for setting in &self.settings {
            if keys.contains(&setting.key()) {
                refuse!(
                    "{} cannot have a setting called {}, since that name is taken; rename it",
                    self.name,
                    setting.name
                );
            }
            keys.push(setting.key());
        }
        Ok(())
    }

    pub(crate) fn keys_by_player(&self) -> Vec<String> {
        self.settings
            .iter()
            .filter(|it| it.scope == Scope::Player && it.kind != Kind::Barred)
            .map(Setting::key)
            .collect()
    }

    /// The usual entries of the setting with this key, if it is a sheet or a dict.
    pub(crate) fn usual_entries(&self, key: &str) -> Option<&Arc<Value>> {
        self.settings.iter().find(|it| it.key() == key)?.entries.as_ref()
    }

    pub(crate) fn has_a_sheet(&self) -> bool {
        self.settings.iter().any(|it| matches!(it.kind, Kind::Entries { heading: Some(_) }))
    }

    /// The keys that take another after a dot: a seat, a player or an entry.
    pub(crate) fn keys_with_parts(&self) -> Vec<String> {
        let has_parts = |it: &&Setting| it.scope != Scope::Game || it.entries.is_some();
        self.settings.iter().filter(has_parts).map(Setting::key).chain(self.handicap()).collect()
    }

    /// The place among the settings of each seat's starting cash.
    pub(crate) fn cash(&self) -> Option<usize> {
        let is_cash =
            |it: &Setting| it.key() == CASH && it.scope == Scope::Seat && it.kind == Kind::Whole;
        self.settings.iter().position(is_cash)
    }

    /// The key `handicap`, if the game has cash to add it to, and no setting of that name.
    pub(crate) fn handicap(&self) -> Option<String> {
        let is_free = self.settings.iter().all(|it| it.key() != HANDICAP);
        self.cash().filter(|_| is_free).map(|_| HANDICAP.to_owned())
    }

    /// A rules file with the default of every setting.
    pub(crate) fn defaults(&self) -> String {
        as_toml(&self.name, &self.usual())
    }

    fn usual(&self) -> FullSettings {
        let shared = [
            ("players", json!(self.players)),
            ("starter", json!("random")),
            (MAX_TURNS, json!(self.max_turns)),
        ];
        let shared = shared.into_iter().map(|(key, value)| (key.to_owned(), value));
        let own = self.settings.iter().map(|setting| (setting.key(), setting.default.clone()));
        let handicap = self.handicap().map(|key| (key, json!(0)));
        shared.chain(own).chain(handicap).collect()
    }

    pub(crate) fn read(&self, fields: &mut Fields) -> Result<Arguments> {
        let stock_name = |index: usize| format!("Player {}", index + 1);
        let counts = self.min_players.max(1)..=self.max_players;
        let players = fields.players_among(counts, stock_name)?;
        let starter = fields.starter()?;
        let max_turns = fields.need(MAX_TURNS, |node| node.whole(1..=1_000_000))?;
        let objects = fields.own_strategies.clone();
        let mut values = Vec::new();
        for setting in &self.settings {
            let (key, read) = (&setting.key(), |node: &Node| setting.kind.read(node, &objects));
            let each = match (setting.scope, &setting.entries) {
                _ if setting.kind == Kind::Bot => {
                    fields.bots(&players, &self.name, &self.version)?
                }
                (Scope::Game, Some(usual)) => {
                    vec![setting.read_entries(usual, &self.named, fields)?]
                }
                (Scope::Game, None) => vec![fields.need(key, read)?],
                (Scope::Seat, _) => fields.each(key, (players.len(), &[]), read)?,
                (Scope::Player, _) => fields.each(key, (players.len(), &players), read)?,
            };
            let is_an_object =
                |name: &&str| setting.kind.takes_objects() && objects.iter().any(|it| it == name);
            let names = each.iter().filter_map(|it| it.get("base").unwrap_or(it).as_str());
            for name in names.filter(is_an_object) {
                fields.uses_own_strategy(Player::default(), name);
            }
            if [BARRED, TRAINING_GAMES].contains(&&**key)
                && !setting.is_a_rule()
                && each.iter().all(|it| *it == setting.default)
            {
                fields.absorb(key);
            }
            values.push(if setting.scope == Scope::Game { each[0].clone() } else { each.into() });
        }
        let handicaps = match self.handicap() {
            Some(_) => fields.handicaps(&players, |node| node.integer(0..=MAX_CASH))?,
            None => Vec::new(),
        };
        let by_starter: Vec<_> =
            (0..players.len()).map(|it| self.seated(&values, &handicaps, it)).collect();
        let players_differ = by_starter.iter().any(|it| *it != by_starter[0]);
        let by_player = |kind: Kind, usual: &str| {
            let place = self.settings.iter().position(|it| it.kind == kind);
            let given = place.and_then(|place| Vec::<String>::deserialize(&values[place]).ok());
            given.unwrap_or_else(|| vec![usual.to_owned(); self.aim.map_or(0, |_| players.len())])
        };
        let bots = by_player(Kind::Bot, LEARNED);
        let barred = by_player(Kind::Barred, "")
            .into_iter()
            .map(|it| (!it.is_empty()).then_some(it))
            .collect();
        let is_named = |name: &&str| bots.iter().any(|it| it == name);
        fields.read.bots_to_train = TRAINED.into_iter().filter(is_named).collect();
        let at_hand = fields.bots.iter().filter(|(name, _)| is_named(&name.as_str()));
        fields.read.bots.extend(at_hand.map(|(name, bot)| (name.clone(), bot.clone())));
        let cash = self.cash().and_then(|place| Vec::deserialize(&values[place]).ok());
        let amounts = [cash, self.handicap().map(|_| handicaps)];
        let mut changes = fields.read.full.clone();
        if players.iter().enumerate().all(|(index, name)| *name == stock_name(index)) {
            changes["players"] = players.len().into();
        }
        let usual = self.usual();
        changes.retain(|key, it| {
            usual
                .get(key)
                .is_none_or(|usual| ![usual, &json!(vec![usual; players.len()])].contains(&&*it))
        });
        let entries = fields.read.entries.clone();
        Ok(Arguments {
            players,
            starter,
            max_turns,
            by_starter,
            bots,
            barred,
            entries,
            changes,
            players_differ,
            amounts,
        })
    }

    /// The values by seat, when the player at this index has seat 1.
    fn seated(&self, values: &[Value], handicaps: &[i64], starter: usize) -> Vec<Value> {
        let mut values = values.to_vec();
        for (_, value) in
            self.settings.iter().zip(&mut values).filter(|it| it.0.scope == Scope::Player)
        {
            value.as_array_mut().expect("it has one for each player").rotate_left(starter);
        }
        let cash = self.cash().and_then(|place| values[place].as_array_mut()).into_iter().flatten();
        for (cash, extra) in cash.zip(handicaps.iter().cycle().skip(starter)) {
            *cash = cash.as_i64().map_or(cash.clone(), |it| json!(it + extra));
        }
        values
    }
}
