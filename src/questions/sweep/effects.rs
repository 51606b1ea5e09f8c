//! What each setting of a large sweep does, on average over the others.

use std::collections::BTreeMap;

use crate::experiment::{Findings, Plan};
use crate::questions::effects::{Figure, Noise, Profile, RankedEffects, Reading};
use crate::settings::number;
use crate::stats::MEAN_LENGTH;
use crate::text::distinct;

/// A report does not list more scenarios than this.
const MAX_LISTED: usize = 60;

/// There are none unless the sweep is too large to list.
pub fn rankings(findings: &Findings) -> Vec<RankedEffects> {
    let plan = &findings.run.plan;
    if plan.scenarios.len() <= MAX_LISTED
        || plan.varied.len() < 2
        || plan.has_samples()
        || findings.is_exact()
    {
        return Vec::new();
    }
    let profiles: Vec<Profile> = (0..plan.varied.len()).map(|it| profile(plan, it)).collect();
    let length = Figure::Length { is_by_mean: findings.length() == MEAN_LENGTH };
    let figures: Vec<Figure> = [length].into_iter().chain(Figure::of_wins(findings)).collect();
    let ranking = |&figure: &Figure| {
        let reading = |scenario| {
            let row = figure.row(findings, scenario)?;
            Some(Reading { value: row.estimate?, doubt: row.margin()? })
        };
        let readings: Vec<_> = (0..plan.scenarios.len()).map(reading).collect();
        let noise = Noise::InReadings(&|family| findings.widening(family));
        RankedEffects::new(findings, &profiles, (figure, &readings), noise, figures.len())
    };
    figures.iter().map(ranking).collect()
}

fn profile(plan: &Plan, setting: usize) -> Profile {
    let mut levels = distinct(plan.scenarios.iter().map(|it| it.values[setting].clone()));
    number::sort_if_all_are_numbers(&mut levels, String::clone);
    let mut lines = BTreeMap::new();
    for (index, scenario) in plan.scenarios.iter().enumerate() {
        let mut background = scenario.values.clone();
        let value = background.remove(setting);
        let level = levels.iter().position(|it| *it == value).expect("it has every value");
        lines.entry(background).or_insert_with(|| vec![None; levels.len()])[level] = Some(index);
    }
    Profile { key: plan.varied[setting].clone(), levels, lines: lines.into_values().collect() }
}
