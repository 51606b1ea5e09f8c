//! What a reader must know before trusting the answers.

use std::collections::BTreeSet;

use serde_json::json;

use super::figures::figure;
use crate::experiment::{Finding, Findings, Scenario};
use crate::stats::{Estimates, MIN_GAMES, Rivals, SEAT_GAP};
use crate::text::{counted, grouped, listed};

/// More scenarios than this are counted, not named.
const MAX_NAMED: usize = 3;

/// The games that reached the limit, in words: "228 games (22.8% ± 2.7)".
pub fn stopped(results: &Estimates) -> String {
    format!("{} ({})", counted(results.stopped, "game"), figure(&results.stopped_rate()))
}

/// Who won those games, in words: "where the richest won".
pub fn who_won(results: &Estimates) -> String {
    let winner = results.length_rule.tie_break.map_or("the leader", |(winner, _)| winner);
    format!("where {winner} won")
}

pub fn of_the_limit(findings: &Findings) -> Vec<Finding> {
    let mut caveats = Vec::new();
    if findings.results.len() > 1 {
        let no_winner = "with no winner, so the mean length is a lower bound";
        caveats.extend(stopped_in(findings, "unfinished", |it| it.unfinished > 0, no_winner));
        let winner = who_won(&findings.results[0]);
        caveats.extend(stopped_in(findings, "stopped", |it| it.stopped > it.unfinished, &winner));
        // A comparison of seats gives their rates, and a gap only if their numbers differ.
        let shows_gaps = findings.differences.is_empty()
            || !findings.tags.is_empty()
            || findings.results.iter().any(|it| it.players != findings.results[0].players);
        let has_gaps = shows_gaps
            && !findings.run.is_of_a_team
            && findings.gap_metric(Rivals::SEATS) != SEAT_GAP;
        let among = "A gap is in points of the games that someone won.";
        caveats.extend(has_gaps.then(|| Finding::new("gap_in_won_games", among)));
    }
    caveats.extend(of_an_uneven_limit(findings).map(|text| Finding::new("uneven_limit", text)));
    caveats
}

pub fn of_a_late_tag(tag: Rivals) -> Finding {
    let text = format!(
        "A seat gets its {0} in the middle of a game, so a {0} may only go with winning, and not cause it.",
        tag.kind
    );
    Finding::new("late_tag", text).about(tag.kind)
}

/// Says so if an edge of a seat may be that of the player who always has it.
pub fn of_fixed_seats(findings: &Findings) -> Option<Finding> {
    let is_confounded =
        |it: &Scenario| it.has_fixed_seats() && it.has_unequal_players() && !it.is_in_progress();
    let text = "The players differ and keep their seats, so an edge may be the seat's or the player's. To tell which, set starter=random.";
    let applies = findings.run.plan.scenarios.iter().any(is_confounded);
    (applies && !findings.run.is_of_a_team).then(|| Finding::new("fixed_seats", text))
}

/// A limit in the middle of a round gives the first seats one turn more than the others.
fn of_an_uneven_limit(findings: &Findings) -> Option<String> {
    let mut uneven = findings.scenarios().filter_map(|(scenario, results)| {
        let has_winners = results.stopped > results.unfinished;
        let limit =
            results.limit().filter(|_| has_winners && results.length_rule.rounds.is_none())?;
        let players = results.players as u32;
        (limit % players > 0).then_some((&scenario.name, results.length_rule, limit, players))
    });
    let (name, rule, limit, players) = uneven.next()?;
    let place = match (findings.results.len(), uneven.count()) {
        (1, _) => String::new(),
        (_, 0) => format!(" in {name}"),
        (_, more) => format!(" in {name} (and likewise in {more} more)"),
    };
    let seats = match limit % players {
        1 => "seat 1".to_owned(),
        favoured => format!("seats 1 to {favoured}"),
    };
    let setting = rule.setting.map_or("a limit of ".to_owned(), |key| format!("{key}="));
    Some(format!(
        "The limit{place} falls in the middle of a round, so {seats} had one more turn than the others. That alone can make or hide an edge; {setting}{} gives all the same number.",
        limit.next_multiple_of(players)
    ))
}

/// How many games were stopped, in the scenarios for which `applies` is true.
fn stopped_in(
    findings: &Findings,
    kind: &'static str,
    applies: fn(&Estimates) -> bool,
    ending: &str,
) -> Option<Finding> {
    let scenarios: Vec<_> = findings.scenarios().filter(|(_, results)| applies(results)).collect();
    let most =
        scenarios.iter().map(|(_, results)| *results).max_by_key(|results| results.stopped)?;
    let which = match scenarios.len() {
        ..=MAX_NAMED => listed(
            scenarios.iter().map(|(s, results)| format!("{} in {}", stopped(results), s.name)),
            "and",
        ),
        count => format!("up to {} in each of {} scenarios", stopped(most), grouped(count as u64)),
    };
    let text = format!("Stopped at the turn limit, {ending}: {which}.");
    let rates: serde_json::Value =
        scenarios.iter().map(|(it, results)| (&it.name, json!(results.stopped_rate()))).collect();
    Some(Finding::new(kind, text).with("rate", most.stopped_rate()).with("by_scenario", rates))
}

/// Says so if the scenarios differ in the number of players, unless their names already do.
pub fn of_the_players(findings: &Findings) -> Option<Finding> {
    let scenarios = &findings.run.plan.scenarios;
    let players = |scenario: &Scenario| scenario.game.players().len();
    let is_varied = findings.run.plan.varied.iter().any(|key| key == "players");
    let is_untold =
        |scenario: &&Scenario| players(scenario) != players(&scenarios[0]) && !is_varied;
    let others: Vec<_> =
        scenarios.iter().filter(|it| is_untold(it) && !findings.run.is_of_a_team).collect();
    let named = [&scenarios[0]].into_iter().chain(others.iter().copied().take(MAX_NAMED));
    let counts = named.map(|scenario| format!("{} in {}", players(scenario), scenario.name));
    let more = (others.len() > MAX_NAMED).then(|| "so on".to_owned());
    (!others.is_empty()).then(|| {
        let text = format!(
            "The number of players differs, so win rates cannot be compared directly: {}.",
            listed(counts.chain(more), "and")
        );
        Finding::new("players_differ", text)
    })
}

pub fn without_intervals(findings: &Findings) -> Vec<String> {
    let sentence = |(why, metrics): (_, &BTreeSet<&str>)| {
        if findings.run.games() < MIN_GAMES {
            format!("No figure has an interval: {why}.")
        } else if metrics.iter().all(|metric| metric.ends_with("_by_round")) {
            format!("Some rounds have no interval: {why}.")
        } else {
            format!("Some figures of {} have no interval: {why}.", listed(metrics, "and"))
        }
    };
    findings.without_intervals.iter().map(sentence).collect()
}
