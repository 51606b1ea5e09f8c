//! What a reader must know before trusting the answers.

use super::figures::figure;
use crate::experiment::{Findings, Scenario};
use crate::stats::{Estimates, MIN_GAMES};
use crate::text::{counted, grouped, listed};

/// More scenarios than this are counted, not named.
const MAX_NAMED: usize = 3;

/// "228 games (22.8% ± 2.7)"
pub fn stopped(results: &Estimates) -> String {
    format!("{} ({})", counted(results.stopped, "game"), figure(&results.stopped_rate()))
}

/// "where the richest won"
pub fn who_won(results: &Estimates) -> String {
    let winner = results.length_rule.tie_break.map_or("the leader", |(winner, _)| winner);
    format!("where {winner} won")
}

/// A gap is in points of all games, so it shrinks where over a quarter have no winner.
pub fn hides_its_gap(results: &Estimates) -> bool {
    results.unfinished > results.games / 4
}

pub fn of_the_limit(findings: &Findings) -> Vec<String> {
    let among = |holds: fn(&Estimates) -> bool| -> Vec<_> {
        findings.scenarios().filter(|(_, results)| holds(results)).collect()
    };
    let mut caveats = Vec::new();
    if findings.results.len() > 1 {
        caveats.extend(how_many(
            &among(|results| results.unfinished > 0),
            "with no winner, so the mean length is a lower bound",
        ));
        caveats.extend(how_many(
            &among(|results| results.stopped > results.unfinished),
            &who_won(&findings.results[0]),
        ));
        caveats.extend(findings.results.iter().any(hides_its_gap).then(|| {
            "Where so many have no winner, a small gap between seats is no sign of fairness.".into()
        }));
    }
    let uneven = among(|results| extra_turns(results).is_some());
    caveats.extend(uneven.first().and_then(|(scenario, results)| {
        let place = match (findings.results.len(), uneven.len()) {
            (1, _) => String::new(),
            (_, 1) => format!(" in {}", scenario.name),
            (_, count) => format!(" in {} (and likewise in {} more)", scenario.name, count - 1),
        };
        let (limit, players, favoured) = extra_turns(results)?;
        let seats = if favoured == 1 { "seat 1 had".to_owned() } else { format!("seats 1 to {favoured} had") };
        Some(format!(
            "The limit{place} falls in the middle of a round, so {seats} one more turn than the others. That alone can make or hide an edge; {}{} gives all the same number.",
results.length_rule.setting.map_or("a limit of ".to_owned(), |key| format!("{key}=")),
            limit.next_multiple_of(players)
        ))
    }));
    caveats
}

fn how_many(scenarios: &[(&Scenario, &Estimates)], ending: &str) -> Option<String> {
    let most =
        scenarios.iter().map(|(_, results)| *results).max_by_key(|results| results.stopped)?;
    let which = match scenarios.len() {
        ..=MAX_NAMED => listed(
            scenarios.iter().map(|(s, results)| format!("{} in {}", stopped(results), s.name)),
            "and",
        ),
        count => format!("up to {} in each of {} scenarios", stopped(most), grouped(count as u64)),
    };
    Some(format!("Stopped at the turn limit, {ending}: {which}."))
}

/// Where winners were picked in the middle of a round: the limit, the players, and how many of
/// them had their turn in it.
fn extra_turns(results: &Estimates) -> Option<(u32, u32, u32)> {
    let limit = results
        .limit()
        .filter(|_| results.stopped > results.unfinished && results.length_rule.rounds.is_none())?;
    let players = results.metric("win_rate_by_seat").count() as u32;
    (limit % players > 0).then_some((limit, players, limit % players))
}

pub fn without_intervals(findings: &Findings) -> Vec<String> {
    let reasons = findings.without_intervals.iter();
    let sentence =
        |(why, metrics): (_, &std::collections::BTreeSet<&str>)| match findings.run.games() {
            ..MIN_GAMES => format!("No figure has an interval: {why}."),
            _ if metrics.iter().all(|metric| metric.ends_with("_by_round")) => {
                format!("Some rounds have no interval: {why}.")
            }
            _ => format!("Some figures of {} have no interval: {why}.", listed(metrics, "and")),
        };
    reasons.map(sentence).collect()
}
