use std::path::Path;

use proptest::test_runner::{Config, RngSeed};
use simulate::{Results, Row, Settings};

/// The same cases on every run.
pub fn cases(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() }
}

pub fn toml(text: &str) -> Settings {
    Settings::parse("rules.toml", text).unwrap()
}

/// Rules for a game in progress between A, B and so on, with A to move. Each has `cash` unless given.
pub fn position_with_cash(cash: u32, seats: &[&str]) -> String {
    let names = &["A", "B", "C", "D", "E", "F"][..seats.len()];
    let place = |(name, rest): (&&str, &&str)| {
        let cash = if rest.contains("cash") { String::new() } else { format!("cash = {cash},") };
        format!("{{ player = \"{name}\", {cash} {rest} }}")
    };
    let places: Vec<String> = names.iter().zip(seats).map(place).collect();
    format!("players = {names:?}\nturn = \"A\"\nposition = [{}]\n", places.join(", "))
}

pub fn estimate(results: &Results, metric: &str, label_no: u32) -> f64 {
    results.get(metric, label_no).unwrap().estimate.unwrap()
}

#[track_caller]
pub fn assert_agrees(row: &Row, truth: f64) {
    let miss = (row.estimate.unwrap() - truth).abs();
    assert!(miss <= 4.0 * row.std_error.unwrap_or(0.0) + 1e-12, "{row:?} is far from {truth}");
}

/// Compares with a checked-in file. `UPDATE_EXPECTED=1 cargo test` rewrites the file instead.
#[track_caller]
pub fn assert_checked_in(path: &str, actual: &str) {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join(path);
    if std::env::var_os("UPDATE_EXPECTED").is_some() {
        std::fs::write(&path, actual).unwrap();
    }
    let expected = std::fs::read_to_string(&path).unwrap();
    let difference = expected.lines().zip(actual.lines()).find(|(old, new)| old != new);
    assert!(expected == actual, "{} differs: {difference:#?}", path.display());
}
