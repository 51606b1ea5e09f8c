//! The scenarios of `sensitivity`.
//!
//! It draws some backgrounds, each a random value of every setting. Against each, it plays every
//! setting at some levels, on the same games. Each background has games of its own, so the spread
//! between them covers the luck of both the settings and the dice.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::experiment::{BASE, MAX_SCENARIOS, Planner, Scenario, Variant};
use crate::questions::effects::Profile;
use crate::questions::search::{Point, Space, pilot};
use crate::{Luck, Result, Stream};

/// The fewest backgrounds, and the most.
const BACKGROUNDS: [usize; 2] = [24, 64];
/// A setting is played at as many of these levels as keeps all of them within `MAX_LEVELS`.
const LEVELS: [usize; 3] = [9, 5, 3];
const MAX_LEVELS: usize = 24;

/// Which scenario has which values.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Design {
    settings: Vec<VariedSetting>,
    backgrounds: Vec<Background>,
}

#[derive(Clone, Serialize, Deserialize)]
struct VariedSetting {
    key: String,
    /// The values that were played, lowest first.
    levels: Vec<String>,
    /// How many values it may have in a background.
    values: usize,
}

/// A value for every setting, from which each setting in turn is varied alone.
#[derive(Clone, Serialize, Deserialize)]
struct Background {
    point: Point,
    /// For each setting, its scenario at each level.
    levels: Vec<Vec<usize>>,
}

impl Design {
    /// The design for some axes, and its scenarios, of which the first is the base.
    pub async fn new(
        planner: &mut Planner<'_>,
        axes: &[Vec<Variant>],
    ) -> Result<(Self, Vec<Scenario>)> {
        let settings = &planner.experiment.settings;
        let base = planner.load(BASE, settings)?;
        let space = Space::of_lists(planner, settings, axes)?;
        planner.check_strategies(&base)?;
        let usual = pilot(planner, std::slice::from_ref(&base)).await?[0].length_at(0.5);
        let settings = space.hurried(settings, &base, usual);
        let in_all = |most: usize| space.axes.iter().map(|it| it.len().min(most)).sum::<usize>();
        let most = LEVELS.into_iter().find(|&it| in_all(it) <= MAX_LEVELS).unwrap_or(LEVELS[2]);
        let spread = |values: usize| {
            let gaps = values.min(most) - 1;
            (0..=gaps).map(|level| (level * (values - 1) + gaps / 2) / gaps).collect::<Vec<_>>()
        };
        let levels: Vec<Vec<usize>> = space.axes.iter().map(|axis| spread(axis.len())).collect();
        let count = ((MAX_SCENARIOS - 1) / in_all(2)).clamp(BACKGROUNDS[0], BACKGROUNDS[1]);
        let (mut scenarios, mut backgrounds) = (vec![base], Vec::new());
        for (number, point) in (0..).zip(space.sample(count, planner.seed)) {
            let mut luck = Stream::new(planner.seed, number);
            let seed = (0..2).fold(0, |seed, _| seed << 24 | luck.below(1 << 24) as u64);
            let mut known = BTreeMap::new();
            let mut scenario_at = |setting: usize, value: usize| {
                let mut point = point.clone();
                point[setting] = value;
                if !known.contains_key(&point) {
                    let mut scenario =
                        planner.scenario(&settings, &space.variant(&point, 0), &[])?;
                    scenario.sample.seed = Some(seed);
                    scenario.one_bot = Some(number);
                    known.insert(point.clone(), scenarios.len());
                    scenarios.push(scenario);
                }
                Ok(known[&point])
            };
            let levels = levels.iter().enumerate().map(|(setting, levels)| {
                levels.iter().map(|&value| scenario_at(setting, value)).collect()
            });
            backgrounds.push(Background { levels: levels.collect::<Result<_>>()?, point });
        }
        let settings = space.axes.iter().zip(&levels).map(|(axis, levels)| VariedSetting {
            key: axis.key.clone(),
            levels: levels.iter().map(|&it| axis.spelled(it)).collect(),
            values: axis.len(),
        });
        Ok((Self { settings: settings.collect(), backgrounds }, scenarios))
    }

    /// Whether it is of so many scenarios. One from a damaged file might not be.
    pub fn fits(&self, scenarios: usize) -> bool {
        let fits = |it: &Background| {
            let levels = self.settings.iter().map(|setting| setting.levels.len());
            it.point.len() == self.settings.len()
                && it.levels.iter().map(Vec::len).eq(levels)
                && it.levels.iter().flatten().all(|&scenario| scenario < scenarios)
        };
        let has_ends = self.settings.iter().all(|it| it.levels.len() > 1);
        scenarios > 1 && has_ends && self.backgrounds.iter().all(fits)
    }

    pub fn profiles(&self) -> Vec<Profile> {
        let profile = |(place, setting): (usize, &VariedSetting)| {
            let line = |it: &Background| it.levels[place].iter().copied().map(Some).collect();
            let lines = self.backgrounds.iter().map(line).collect();
            Profile { key: setting.key.clone(), levels: setting.levels.clone(), lines }
        };
        self.settings.iter().enumerate().map(profile).collect()
    }

    /// For each background, whether a setting is in the upper half of its range there.
    pub fn is_high(&self, setting: usize) -> impl Iterator<Item = bool> {
        let half = self.settings[setting].values.div_ceil(2);
        self.backgrounds.iter().map(move |it| it.point[setting] >= half)
    }
}
