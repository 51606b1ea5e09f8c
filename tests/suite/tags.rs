//! Rates by tag, by team and by match-up, against exact values.

use simulate::any_game::GameKind;
use simulate::experiment::Experiment;
use simulate::own_game::{Blueprint, GameTable, Played};
use simulate::{Numbered, Seat, Set, Settings};

use crate::support::assert_agrees;

const FACTIONS: [&str; 3] = ["a", "b", "c"];

/// Each seat draws a faction, which may be another's too, and wins in proportion to its strength.
fn duel(table: &mut GameTable) -> Played<Set<Seat>> {
    let strengths: Vec<f64> = table.setting("strengths")?;
    let mut weights = Vec::new();
    for seat in table.seats().iter() {
        let faction = table.place_among(FACTIONS.len())?;
        table.tag(seat, "faction", FACTIONS[faction])?;
        weights.push(strengths[faction]);
    }
    Ok(Set::of(Seat::at(table.place_by_weight(&weights)?)))
}

/// One spy against four, who win 60% of games.
fn traitor(table: &mut GameTable) -> Played<Set<Seat>> {
    let spy = Seat::at(table.place_among(5)?);
    for seat in table.seats().iter() {
        table.tag(seat, "team", if seat == spy { "spy" } else { "loyal" })?;
    }
    let winners = if table.chance(0.6)? { "loyal" } else { "spy" };
    table.team(winners)
}

fn duels(strengths: [f64; 3], players: usize) -> Experiment {
    let blueprint = Blueprint::new("duel", "Duel", "1").setting("strengths", strengths);
    let kind = GameKind::of_function(blueprint, duel).unwrap();
    Experiment::new(kind, Settings::new().with("players", players)).threads(1)
}

/// Each experiment, with a metric, a label and its exact value.
fn exact_rows() -> Vec<(Experiment, &'static str, &'static str, f64)> {
    let blueprint = Blueprint::new("traitor", "Traitor", "1").players(5, 5..=5);
    let teams =
        Experiment::new(GameKind::of_function(blueprint, traitor).unwrap(), Settings::new());
    let uneven = duels([1.0, 2.0, 3.0], 2);
    vec![
        (uneven.clone(), "win_rate_by_faction", "c", (3.0 / 4.0 + 3.0 / 5.0 + 1.0 / 2.0) / 3.0),
        (uneven, "win_rate_by_faction_against", "a vs c", 1.0 / 4.0),
        (duels([1.0; 3], 5), "win_rate_by_faction", "a", 1.0 / 5.0),
        (teams.threads(1), "win_rate_by_team", "loyal", 0.6),
    ]
}

fn row(experiment: Experiment, metric: &str, label: &str) -> simulate::Row {
    let results = experiment.run().unwrap().scenario("base").unwrap();
    results.metric(metric).find(|row| row.label == label).unwrap().clone()
}

#[test]
fn rates_agree_with_exact_values() {
    for (experiment, metric, label, exact) in exact_rows() {
        assert_agrees(&row(experiment.games(50_000).seed(1), metric, label), exact);
    }
}

#[test]
#[ignore = "slow"]
fn their_intervals_cover_though_seats_are_not_independent() {
    for (experiment, metric, label, exact) in exact_rows() {
        let covers = |&seed: &u64| {
            let row = row(experiment.clone().games(600).seed(seed), metric, label);
            assert!(row.margin().unwrap() < 0.13, "{row:?}");
            (row.ci_low.unwrap()..=row.ci_high.unwrap()).contains(&exact)
        };
        let covered = (0..2_000).filter(covers).count();
        assert!((1_870..=1_950).contains(&covered), "{metric} {label}: {covered} of 2,000");
    }
}

#[test]
#[ignore = "slow"]
fn equal_factions_are_seldom_told_apart() {
    for players in [2, 4] {
        let tells_apart = |&seed: &u64| {
            let all = duels([1.0; 3], players).games(600).seed(seed).run().unwrap().list();
            let of_factions = all.iter().find(|it| it.subject.as_deref() == Some("faction"));
            of_factions.unwrap().verdict.unwrap().is_sure()
        };
        let alarms = (0..2_000).filter(tells_apart).count();
        assert!((1..=100).contains(&alarms), "{alarms} of 2,000");
    }
}
