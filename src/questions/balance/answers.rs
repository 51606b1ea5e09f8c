//! The answers of `balance`.

use super::pairs::{Pair, pairs};
use super::search::{BalanceResult, Keep};
use crate::experiment::Findings;
use crate::output::figures::{Style, figure};
use crate::output::sentences::{are_apart, gap_size};
use crate::output::summary::section;
use crate::settings::CASH;
use crate::stats::{MEAN_LENGTH, WITHIN};
use crate::text::listed;

pub fn answers(findings: &Findings, found: &[BalanceResult]) -> Vec<String> {
    let plan = &findings.run.plan;
    let was_stopped = found.iter().any(|found| found.was_stopped);
    let mut answers = Vec::from_iter(
        was_stopped.then(|| "The search was stopped, so this is the best so far.".to_owned()),
    );
    for pair in pairs(plan, found) {
        let sentences = of_pair(findings, &pair);
        match pair.before.values.first() {
            Some(count) => answers.push(format!("{count} players. {}", sentences.join(" "))),
            None => answers.extend(sentences),
        }
    }
    if plan.within.is_some() && found.iter().any(|found| found.limits.share.is_none()) {
        let [within, share] = ["within", "share"].map(|name| findings.invocation.argument(name));
        answers.push(format!(
            "The search did not aim at that length: {within} only counts the games that are over in time. To make it a limit, give {share} too, such as 90%."
        ));
    }
    answers
}

fn of_pair(findings: &Findings, pair: &Pair<'_>) -> Vec<String> {
    let over_at_once = pair.over_at_once(findings);
    let Pair { places: pair, before, after, found } = *pair;
    let (cash, limits) = (after.starting_cash(), found.map(|it| it.limits).unwrap_or_default());
    let amounts = listed(cash.iter().map(|amount| after.currency().show(amount)), "and");
    let in_time = findings.results[pair[1]].metric(WITHIN).next();
    let wanted = limits.share.zip(in_time).map(|(share, row)| {
        format!("{}% of games over within {}", (share * 1e6).round() / 1e4, row.label)
    });
    let kept = limits.keep.map(|keep| {
        if keep == Keep::Total { "the same total" } else { "games no longer than before" }
            .to_owned()
    });
    let terms = match listed(kept.into_iter().chain(wanted), "and") {
        none if none.is_empty() => none,
        terms => format!(" with {terms}"),
    };
    let result = if found.is_some_and(|it| !it.fits) {
        format!("No starting cash was found{terms}. The nearest is {amounts}, from seat 1 on.")
    } else if let Some((turns, share)) = over_at_once {
        format!(
            "These limits leave no real game. The fairest starting cash found{terms} is {amounts}, and then {:.0}% of games are over by turn {turns}, the end of the second round. Allow more time, or a smaller share.",
            100.0 * share
        )
    } else if cash == before.starting_cash() {
        format!("No other starting cash was found to be fairer{terms}.")
    } else {
        let comma = if terms.is_empty() { "" } else { "," };
        format!("The fairest starting cash found is {amounts}, from seat 1 on{comma}{terms}.")
    };
    let [was, is] =
        pair.map(|it| findings.gaps[it][0].as_ref().map_or("unknown".to_owned(), gap_size));
    let gaps = format!(
        "On fresh games, the gap between the best and the worst seat goes from {was} to {is}."
    );
    let in_time = findings.results[pair[0]].metric(WITHIN).next().zip(in_time).map(|(was, is)| {
        let (was, share) = (figure(was), figure(is));
        format!("{share} of games are over within {}, against {was} before.", is.label)
    });
    let to_play = (before.values.is_empty() && over_at_once.is_none())
        .then(|| findings.invocation.how_to_play(CASH, &cash));
    let sentences = [Some(result), Some(gaps), length(findings, pair), in_time, to_play];
    sentences.into_iter().flatten().collect()
}

fn length(findings: &Findings, pair: [usize; 2]) -> Option<String> {
    let (key, unit) = (findings.length(), findings.results[0].length_unit);
    let length_in = |scenario: usize| findings.results[scenario].get(key.0, key.1);
    let (was, is) = (length_in(pair[0])?, length_in(pair[1])?);
    let percent = 100.0 * (is.estimate? / was.estimate? - 1.0);
    let change = match (are_apart(was, is, 1.0), if percent > 0.0 { "longer" } else { "shorter" }) {
        (true, way) => format!("get {:.*}% {way}", usize::from(percent.abs() < 2.0), percent.abs()),
        (false, _) => "show no sure change in length".to_owned(),
    };
    let kind = if key == MEAN_LENGTH { "mean" } else { "median" };
    Some(format!("Games {change}: the {kind} goes from {} to {} {unit}s.", figure(was), figure(is)))
}

/// The summary's table of one pair.
pub fn table(findings: &Findings, pair: &Pair<'_>) -> String {
    let before = pair.places[0];
    let seats = findings.results[before].metric("win_rate_by_seat");
    let mut lines: Vec<Vec<String>> = seats.map(|row| vec![row.label.clone()]).collect();
    for (scenario, results) in findings.scenarios().skip(before).take(2) {
        let style = Style::new(results.metric("win_rate_by_seat"));
        let seats = scenario.starting_cash().into_iter().zip(results.metric("win_rate_by_seat"));
        for (line, (cash, row)) in lines.iter_mut().zip(seats) {
            line.extend([scenario.currency().show(cash), style.full(row)]);
        }
    }
    lines.insert(0, ["", "before", "", "after"].map(String::from).to_vec());
    let table = pair.before.values.first();
    let table = table.map(|count| format!(", with {count} players")).unwrap_or_default();
    section(&format!("Starting cash and wins by seat{table}"), lines)
}
