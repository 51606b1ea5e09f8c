//! Whether advice is true.

mod findings;
mod house_rules;
mod known_answers;
mod random_positions;
mod repaired;

use serde_json::{Map, Value};
use simulate::advice::Ask;
use simulate::experiment::{Experiment, Findings};
use simulate::{Row, Settings, catalogue};

use crate::support::{position_with_cash, toml};

const NOTHING: [&str; 0] = [];

/// A game between A, B and so on, in which A is to move.
fn table(cash: u32, seats: &[&str]) -> Settings {
    toml(&position_with_cash(cash, seats))
}

fn classic(settings: &Settings) -> Experiment {
    Experiment::new(catalogue::game("classic").unwrap(), settings.clone()).seed(7)
}

fn advise(settings: &Settings, ask: &Ask) -> Findings {
    classic(settings).games(200).advise(ask).unwrap().run().unwrap()
}

fn chances(findings: &Findings, scenario: &str) -> Vec<Row> {
    findings.scenario(scenario).unwrap().metric("chance").cloned().collect()
}

#[track_caller]
fn assert_says(settings: &Settings, ask: &Ask, words: &[&str]) {
    let summary = advise(settings, ask).summary();
    let answers = summary.split("\n\n").nth(1).unwrap();
    assert!(words.iter().all(|it| answers.contains(it)), "{words:?} in\n{summary}");
}

/// The full settings of a scenario, as a saved run has them.
fn saved_settings(findings: &Findings, scenario: &str) -> Map<String, Value> {
    let file = findings.run().to_bytes();
    let json = file.splitn(2, |&byte| byte == b'\n').nth(1).unwrap();
    let saved: Value = serde_json::from_slice(json).unwrap();
    let mut all = saved["scenarios"].as_array().unwrap().iter();
    all.find(|it| it["name"] == scenario).unwrap()["settings"].as_object().unwrap().clone()
}

fn settings_of(findings: &Findings, scenario: &str) -> Settings {
    Settings::new().with_all(saved_settings(findings, scenario))
}
