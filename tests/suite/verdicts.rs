//! Whether verdicts and precisions are honest, over many small seeded runs.

use simulate::experiment::{Experiment, Findings, Variant};
use simulate::{Column, Settings, Table, catalogue};

const RUNS: u64 = 2_000;

fn higher_card() -> Experiment {
    Experiment::new(catalogue::game("higher-card").unwrap(), Settings::new()).threads(1)
}

/// The share of an experiment's runs, one for each seed, of which something holds.
fn share_of_runs(experiment: &Experiment, mut holds: impl FnMut(&Findings) -> bool) -> f64 {
    let holds_for = |&seed: &u64| holds(&experiment.clone().seed(seed).run().unwrap());
    (0..RUNS).filter(holds_for).count() as f64 / RUNS as f64
}

fn texts<'a>(table: &'a Table, name: &str) -> impl Iterator<Item = &'a str> {
    let Some(Column::Texts(cells)) = table.column(name) else { panic!("{name} is not of text") };
    cells.iter().flatten()
}

fn intervals(table: &Table) -> impl Iterator<Item = (f64, f64)> {
    let [Some(Column::Floats(lows)), Some(Column::Floats(highs))] =
        ["ci_low", "ci_high"].map(|it| table.column(it))
    else {
        panic!("there are no intervals")
    };
    lows.iter().zip(highs).map(|(low, high)| (low.unwrap(), high.unwrap()))
}

#[test]
#[ignore = "slow"]
fn seats_and_players_that_are_equal_are_seldom_said_to_have_an_edge() {
    let alarms = share_of_runs(&higher_card().games(2_000), |findings| {
        findings.answers().iter().any(|answer| answer.contains(" has an edge: "))
    });
    assert!((0.01..=0.055).contains(&alarms), "{alarms}");
}

#[test]
#[ignore = "slow"]
fn a_variant_that_changes_games_but_no_chance_is_seldom_called_real() {
    let experiment = higher_card().compare([Variant::new().with("starter", "first")]);
    let alarms = share_of_runs(&experiment.games(2_000), |findings| {
        texts(&findings.verdicts(), "verdict").any(|verdict| verdict == "real")
    });
    assert!((0.005..=0.055).contains(&alarms), "{alarms}");
}

#[test]
#[ignore = "slow"]
fn intervals_still_cover_where_precision_decides_when_to_stop() {
    // The margin after 12,000 games is about this, so runs stop at different numbers.
    let experiment = higher_card().precision(0.006_48);
    let mut stops = std::collections::BTreeSet::new();
    let covered = share_of_runs(&experiment, |findings| {
        stops.insert(findings.run().games());
        let results = findings.scenario("base").unwrap();
        let row = results.get("win_rate_by_seat", 1).unwrap();
        row.ci_low.unwrap() < 0.25 && 0.25 < row.ci_high.unwrap()
    });
    assert!((0.93..=0.97).contains(&covered), "{covered}");
    assert!(stops.len() > 1);
}

#[test]
#[ignore = "slow"]
fn entrants_that_are_equal_are_seldom_told_apart() {
    // Against a random player, no fixed order of play wins more than half.
    let experiment = higher_card().tournament(["random", "highest"]).games(300);
    let mut covered = 0;
    let alarms = share_of_runs(&experiment, |findings| {
        let (low, high) = intervals(&findings.table()).next().unwrap();
        covered += u64::from((low..=high).contains(&0.5) && high - low < 0.2);
        !findings.answers()[0].contains("cannot be told apart")
    });
    assert!((0.005..=0.05).contains(&alarms), "{alarms}");
    assert!(covered > RUNS * 93 / 100, "{covered}");
}

#[test]
#[ignore = "slow"]
fn effects_are_covered_and_a_setting_that_does_nothing_is_seldom_ranked() {
    // A game has players times rounds cards, so no effect turns, and no seat has an edge.
    let axes = [Variant::each("rounds", [1, 2, 4]), Variant::each("players", [2, 3, 5])];
    let (runs, mut covered, mut alarms) = (100, 0, 0);
    for seed in 0..runs {
        let findings = higher_card().sensitivity(axes.clone()).games(64).seed(seed).run().unwrap();
        let table = findings.table();
        assert_eq!(intervals(&table).count(), 8);
        for (row, (low, high)) in
            texts(&table, "metric").zip(texts(&table, "label")).zip(intervals(&table))
        {
            let (truth, widest) = match row {
                ("effect_on_length" | "swing_in_length", "rounds") => (10.0, 3.0),
                ("effect_on_length" | "swing_in_length", _) => (7.0, 3.0),
                _ => (0.0, 0.2),
            };
            assert!(high - low < widest, "{row:?}: {low} to {high}");
            covered += u64::from((low..=high).contains(&truth));
        }
        alarms += u64::from(!findings.answers()[1].starts_with("No setting"));
    }
    assert!(covered >= 8 * runs * 95 / 100 && alarms <= runs / 20, "{covered} {alarms}");
}
