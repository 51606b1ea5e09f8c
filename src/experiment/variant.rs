//! Scenarios, as changes to an experiment's settings.

use std::collections::HashSet;
use std::fmt::Display;
use std::sync::atomic::Ordering;

use serde::Serialize;

use super::{BASE, Design, Experiment, Question, Sample, Scenario};
use crate::any_game::Engine;
use crate::error::refuse;
use crate::runner::check_games;
use crate::settings::{Given, items_at, normal_path, number, spell_lists};
use crate::text::{excerpt, grouped};
use crate::{Error, Result, Settings};

pub const MAX_SCENARIOS: usize = 2_500;
const MAX_TALLY_BYTES: usize = 2_000_000_000;
/// The key that names a preset or a rules file.
const RULES: &str = "rules";
/// The keys that a sweep may vary, though they are no settings. Every table has their columns.
const SEED: &str = "seed";
const GAMES: &str = "games";

/// Some changes to an experiment's settings. The key `rules` names another preset or rules file.
#[derive(Debug, Clone, Default, PartialEq)]
#[must_use]
pub struct Variant {
    changes: Vec<(String, Given)>,
    name: Option<String>,
}

impl Variant {
    /// No change.
    pub fn new() -> Self {
        Self::default()
    }

    /// With a change, as [`Settings::with`] takes it.
    pub fn with(mut self, key: &str, value: impl Serialize) -> Self {
        self.changes.extend(Given::each_of(key, value));
        self
    }

    /// With a change, as [`Settings::set`] takes it.
    pub fn set(mut self, key: &str, value: impl Display) -> Self {
        self.changes.push((key.to_owned(), Given::Typed(value.to_string())));
        self
    }

    /// One for each value of a setting: an axis of a [sweep](Experiment::sweep).
    pub fn each(key: &str, values: impl IntoIterator<Item = impl Serialize>) -> Vec<Self> {
        values
            .into_iter()
            .take(MAX_SCENARIOS + 1)
            .map(|value| Self::new().with(key, value))
            .collect()
    }

    /// With a name of its own. Its changes then get no columns in the table.
    pub fn named(self, name: &str) -> Self {
        Self { name: Some(name.to_owned()), ..self }
    }

    fn and(&self, other: &Self) -> Self {
        let is_named = self.name.is_some() || other.name.is_some();
        let names = [self, other].into_iter().filter(|it| **it != Self::new()).map(Self::name);
        Self {
            changes: [&self.changes[..], &other.changes].concat(),
            name: is_named.then(|| names.collect::<Vec<_>>().join(" ")),
        }
    }

    /// Its name in the column `scenario`.
    pub fn name(&self) -> String {
        if let Some(name) = &self.name {
            return name.clone();
        }
        let words: Vec<_> =
            self.changes.iter().map(|(key, value)| format!("{key}={}", value.spelled())).collect();
        if words.is_empty() { BASE.to_owned() } else { words.join(" ") }
    }

    fn value(&self, key: &str) -> Option<String> {
        self.changes
            .iter()
            .find(|(typed, _)| normal_path(typed) == key)
            .map(|(_, value)| value.spelled())
    }
}

/// How an experiment's scenarios differ.
#[derive(Clone)]
pub(super) enum Variants {
    None,
    Compared(Vec<Variant>),
    Swept(Vec<Vec<Variant>>),
    Balanced,
}

impl Variants {
    pub fn compared(variants: impl IntoIterator<Item = Variant>) -> Self {
        Self::Compared(variants.into_iter().take(MAX_SCENARIOS).collect())
    }

    pub fn is_empty(&self) -> bool {
        match self {
            Self::None | Self::Balanced => true,
            Self::Compared(variants) => variants.is_empty(),
            Self::Swept(axes) => axes.is_empty(),
        }
    }
}

impl Experiment {
    /// Loads every variant, so that a wrong one is refused before any is played. `inherited`
    /// settings hold where the experiment is silent.
    pub(crate) fn design(&self, engine: Engine, inherited: &[(String, String)]) -> Result<Design> {
        let variants = self.each_variant()?;
        let base = self.settings.clone().inheriting(inherited);
        let mut files = base.files().to_vec();
        let mut scenario = |variant: &Variant| {
            if self.cancel.load(Ordering::Relaxed) {
                return Err(Error::Interrupted);
            }
            let name = variant.name();
            let game = self.changed(&base, variant).and_then(|settings| {
                for file in settings.files() {
                    files.extend((!files.contains(file)).then(|| file.clone()));
                }
                self.kind.load(&settings, engine)
            });
            let game = game.map_err(|why| match variant.changes.is_empty() {
                true => why,
                false => Error::Input(format!("in the scenario {}: {why}", excerpt(&name))),
            })?;
            Ok(Scenario { sample: self.sample(variant)?, ..Scenario::plain(&name, game) })
        };
        // The first and the last show at once if the scenarios are too many for the memory.
        let mut lightest = usize::MAX;
        for variant in [&variants[0], &variants[variants.len() - 1]] {
            lightest = lightest.min(self.tally_bytes(&scenario(variant)?));
        }
        check_memory(lightest * variants.len())?;
        let mut scenarios: Vec<Scenario> = variants.iter().map(scenario).collect::<Result<_>>()?;
        check_memory(scenarios.iter().map(|it| self.tally_bytes(it)).sum())?;
        let varied = varied(&variants);
        for key in &varied {
            let cells = self.values_of(key, &variants, &scenarios);
            scenarios.iter_mut().zip(cells).for_each(|(scenario, cell)| scenario.values.push(cell));
        }
        let mut design = Design {
            is_exact: false,
            within: None,
            found: Vec::new(),
            kind: self.kind.clone(),
            question: self.question(),
            varied,
            scenarios,
            front: self.front.clone(),
            flags: self.flags.clone(),
            inherited: inherited.to_vec(),
            only_in: None,
            has_a_timeline: false,
            files,
            saved_files: Vec::new(),
            outdated: Vec::new(),
            answer: self.answer.clone(),
        };
        design.set_within(self.within)?;
        Ok(design)
    }

    /// At about 8 bytes a counter.
    fn tally_bytes(&self, scenario: &Scenario) -> usize {
        8 * scenario.game.tally_size(self.timeline)
    }

    fn sample(&self, variant: &Variant) -> Result<Sample> {
        let own = |key: &str, is_fixed: bool| {
            let Some(text) = variant.value(key).filter(|_| self.question() == Question::Sweep)
            else {
                return Ok(None);
            };
            let origin = excerpt(&self.blame(&format!("{key}={text}")));
            match number::whole(&text) {
                _ if self.shard.is_some() => refuse!("a sweep of `{key}` can have no shards"),
                _ if is_fixed => refuse!(
                    "{origin}: {} fixes this, so it cannot also vary",
                    self.front.option(key)
                ),
                None => refuse!("{origin}: must be a whole number"),
                number => Ok(number),
            }
        };
        let sample = Sample {
            seed: own(SEED, self.seed.is_some())?,
            games: own(GAMES, self.games.is_some())?,
        };
        sample.games.map_or(Ok(()), check_games)?;
        if sample.games.is_some() && self.precision.is_some() {
            refuse!("a sweep of `games` can have no precision");
        }
        Ok(sample)
    }

    /// What a message blames: the words of a change, after their flag in a command.
    fn blame(&self, words: &str) -> String {
        match self.question() {
            _ if !self.front.is_a_command() => words.to_owned(),
            Question::Sweep => format!("--vary {words}"),
            Question::Balance => format!("--{}", words.replacen('=', " ", 1)),
            _ => format!("--vs {words}"),
        }
    }

    pub(super) fn each_variant(&self) -> Result<Vec<Variant>> {
        let most = grouped(MAX_SCENARIOS as u64);
        let mut all = vec![Variant::new()];
        match &self.variants {
            Variants::Balanced if !self.counts.is_empty() => {
                all = Variant::each("players", &self.counts)
            }
            Variants::None | Variants::Balanced => {}
            _ if self.variants.is_empty() => {
                refuse!("there is nothing to vary; give at least one change")
            }
            Variants::Compared(variants) if variants.len() >= MAX_SCENARIOS => {
                refuse!("{}: the most scenarios is {most}", self.front.option("vs"))
            }
            Variants::Compared(variants) if variants.contains(&Variant::new()) => {
                refuse!("a variant changes nothing")
            }
            Variants::Compared(variants) => all.extend_from_slice(variants),
            Variants::Swept(axes) => {
                for (number, axis) in (1..).zip(axes) {
                    if axis.is_empty() {
                        refuse!("setting {number} of the sweep has no values");
                    }
                    if all.len() * axis.len() > MAX_SCENARIOS {
                        refuse!("the grid would have over {most} scenarios, which is the most");
                    }
                    let both = |so_far: &Variant, next: &Variant| so_far.and(next);
                    all = all
                        .iter()
                        .flat_map(|so_far| axis.iter().map(move |next| both(so_far, next)))
                        .collect();
                }
            }
        }
        let mut seen = HashSet::new();
        match all.iter().map(Variant::name).find(|name| !seen.insert(name.clone())) {
            Some(twice) => refuse!("{}: this variant is given twice", self.blame(&excerpt(&twice))),
            None => Ok(all),
        }
    }

    pub(super) fn changed(&self, base: &Settings, variant: &Variant) -> Result<Settings> {
        // A comparison overrides the base, but a sweep may not vary what the base fixes.
        let is_a_sweep = self.question() == Question::Sweep;
        let mut settings = if is_a_sweep { base.clone() } else { base.clone().overridden() };
        for (index, (key, value)) in variant.changes.iter().enumerate() {
            let origin = excerpt(&self.blame(&format!("{key}={}", value.spelled())));
            if variant.changes[..index]
                .iter()
                .any(|(earlier, _)| normal_path(earlier) == normal_path(key))
            {
                refuse!("{origin}: this setting is given twice");
            }
            let are_rules = normal_path(key) == RULES;
            if is_a_sweep && (self.settings.change(key) || are_rules && base.rules_name().is_some())
            {
                refuse!("{origin}: the settings fix this, so it cannot also vary");
            }
            settings = match are_rules {
                _ if is_a_sweep && [SEED, GAMES].contains(&&*normal_path(key)) => settings,
                true => settings.rebased(self.rules(&value.spelled())?),
                false => settings.set_by(origin, key, value.clone()),
            };
        }
        Ok(settings)
    }

    fn rules(&self, name: &str) -> Result<Settings> {
        let presets =
            if self.front.is_a_command() { &self.front.presets } else { self.kind.presets };
        Settings::preset_or_file(name, presets, self.encoding.as_deref())
    }

    /// Each scenario's value of a setting, as it was read.
    fn values_of(&self, key: &str, variants: &[Variant], scenarios: &[Scenario]) -> Vec<String> {
        let usual_rules = self.settings.rules_name().unwrap_or(self.kind.presets[0].name);
        let mut tables: Vec<_> =
            scenarios.iter().map(|scenario| scenario.game.player_names()).collect();
        tables.sort_by_key(|names| names.len());
        let counts_tell_apart =
            tables.windows(2).all(|pair| pair[0].len() < pair[1].len() || pair[0] == pair[1]);
        let items = |(variant, Scenario { game, .. }): (&Variant, &Scenario)| match key {
            RULES => vec![variant.value(RULES).unwrap_or(usual_rules.to_owned())],
            "players" if counts_tell_apart => vec![game.player_names().len().to_string()],
            key => items_at(&game.settings, key)
                .or_else(|| variant.value(key).and_then(|_| items_at(&game.absorbed, key)))
                .unwrap_or_else(|| variant.value(key).into_iter().collect()),
        };
        spell_lists(variants.iter().zip(scenarios).map(items).collect())
    }
}

fn check_memory(bytes: usize) -> Result<()> {
    if bytes > MAX_TALLY_BYTES {
        refuse!(
            "these scenarios would need {:.1} GB of memory, and the most is 2 GB; ask for fewer",
            bytes as f64 / 1e9
        );
    }
    Ok(())
}

/// The settings that any of the variants change, each once.
fn varied(variants: &[Variant]) -> Vec<String> {
    let mut seen = HashSet::new();
    let keys = variants
        .iter()
        .filter(|it| it.name.is_none())
        .flat_map(|variant| &variant.changes)
        .map(|(key, _)| normal_path(key));
    keys.filter(|key| ![SEED, GAMES].contains(&&**key) && seen.insert(key.clone())).collect()
}
