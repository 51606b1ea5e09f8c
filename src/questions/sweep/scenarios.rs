//! From the axes of a sweep to its scenarios.

use crate::Result;
use crate::error::refuse;
use crate::experiment::{Experiment, MAX_SCENARIOS, Planner, RULES, Sample, Scenario, Variant};
use crate::runner::check_games;
use crate::settings::number;
use crate::text::grouped;

/// The keys that a sweep may vary though they are not settings. Every table has their columns.
pub const SEED: &str = "seed";
const GAMES: &str = "games";

/// The settings that vary, and the scenarios.
pub fn of_the_grid(
    planner: &mut Planner<'_>,
    axes: &[Vec<Variant>],
) -> Result<(Vec<String>, Vec<Scenario>)> {
    let experiment = planner.experiment;
    let axes = &planner.axes(&experiment.settings, axes)?;
    let variants = combinations(axes)?;
    axes.iter().flatten().try_for_each(|variant| check_it_can_vary(experiment, variant))?;
    let samples: Vec<Sample> =
        variants.iter().map(|it| sample(experiment, it)).collect::<Result<_>>()?;
    let (varied, mut scenarios) =
        planner.scenarios(&experiment.settings, &variants, &[SEED, GAMES])?;
    scenarios.iter_mut().zip(samples).for_each(|(scenario, sample)| scenario.sample = sample);
    Ok((varied, scenarios))
}

fn combinations(axes: &[Vec<Variant>]) -> Result<Vec<Variant>> {
    if axes.is_empty() {
        refuse!("there is nothing to vary; give at least one change");
    }
    let mut all = vec![Variant::new()];
    for (number, axis) in (1..).zip(axes) {
        if axis.is_empty() {
            refuse!("setting {number} of the sweep has no values");
        }
        if all.len() * axis.len() > MAX_SCENARIOS {
            refuse!(
                "the grid would have over {} scenarios, which is the most; `sensitivity` and `tune` take more settings",
                grouped(MAX_SCENARIOS as u64)
            );
        }
        all = all.iter().flat_map(|so_far| axis.iter().map(|next| so_far.and(next))).collect();
    }
    Ok(all)
}

/// A comparison overrides the base, but a sweep may not vary what the base fixes.
fn check_it_can_vary(experiment: &Experiment, variant: &Variant) -> Result<()> {
    let settings = &experiment.settings;
    let is_fixed =
        |key: String| settings.sets(&key) || key == RULES && settings.rules_name().is_some();
    if variant.keys().any(is_fixed) {
        refuse!(
            "{}: the settings fix this, so it cannot also vary",
            variant.blame(&variant.name())
        );
    }
    Ok(())
}

fn sample(experiment: &Experiment, variant: &Variant) -> Result<Sample> {
    let own = |key: &'static str, is_fixed: bool| {
        let Some(text) = variant.value(key) else { return Ok(None) };
        match number::whole(&text) {
            _ if experiment.shard.is_some() => refuse!("a sweep of `{key}` can have no shards"),
            _ if is_fixed => {
                Err(crate::Error::argument(key, "it is given, so it cannot also vary"))
            }
            None => refuse!("{}: must be a whole number", variant.blame(&format!("{key}={text}"))),
            number => Ok(number),
        }
    };
    let sample = Sample {
        seed: own(SEED, experiment.seed.is_some())?,
        games: own(GAMES, experiment.games.is_some())?,
    };
    sample.games.map_or(Ok(()), check_games)?;
    if sample.games.is_some() && experiment.precision.is_some() {
        refuse!("a sweep of `games` can have no precision");
    }
    Ok(sample)
}
