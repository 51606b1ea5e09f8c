//! The answers of a plain run.

use crate::any_game::Exhibit;
use crate::experiment::{Finding, Findings};
use crate::output::edge::edge;
use crate::output::figures::figure;
use crate::output::sentences::{close_behind, gap_size};
use crate::output::summary::highest;
use crate::output::{caveats, exhibits, timeline};
use crate::stats::{ALL_LOSE, BY_PLAYER, BY_SEAT, Estimates, Gap, Rivals, TEAM, TEAM_WINS, WITHIN};
use crate::text::counted;
use crate::{Row, Unit};

pub fn answers(findings: &Findings) -> Vec<Finding> {
    let (results, plan) = (&findings.results[0], &findings.run.plan);
    if results.unfinished == results.games {
        return Vec::from_iter(unfinished(results));
    }
    let wins = results.get(TEAM_WINS, 0);
    let mut answers = Vec::from_iter(wins.map(|wins| team_wins(results, wins)));
    answers.extend(edges(findings));
    // Where one player always gets there in the end, the question is how soon.
    let is_a_race = results.players == 1 && results.without_a_winner == 0;
    let length = length(results, plan.scenarios[0].game.seconds_per_turn);
    answers.insert(if is_a_race { 0 } else { answers.len() }, length);
    answers.extend(plan.scenarios[0].game.seconds_per_turn.and_then(|it| in_minutes(results, it)));
    let rate = |kind, row: &Row, text| Finding::new(kind, text).with("rate", row);
    answers.extend(results.metric(WITHIN).map(|row| {
        rate("within", row, format!("{} of games are over within {}.", figure(row), row.label))
    }));
    if let Some(unfinished) = unfinished(results) {
        answers.insert(if results.is_often_unfinished() { 0 } else { answers.len() }, unfinished);
    }
    if results.stopped > results.unfinished {
        let (stopped, winner) = (caveats::stopped(results), caveats::who_won(results));
        let text = format!("Stopped: {stopped} reached the limit of {}, {winner}.", limit(results));
        answers.push(rate("stopped", &results.stopped_rate(), text));
    }
    let ties = results.get("tie_rate", 0).filter(|row| row.estimate > Some(0.0));
    answers.extend(
        ties.map(|row| {
            rate("ties", row, format!("The win is shared in {} of games.", figure(row)))
        }),
    );
    let are_most_shared = ties
        .and_then(|it| it.total)
        .is_some_and(|it| 2.0 * it > (results.games - results.without_a_winner) as f64);
    if are_most_shared
        && plan.kind.blueprint.is_some()
        && findings.tags.iter().all(|it| it.kind != TEAM)
    {
        let text = "Most wins are shared, and each winner has only a part of those. If they are a team, tag their seats with it, as in table.tag(seat, team=\"red\"), and each wins in full.";
        answers.push(Finding::new("maybe_teams", text));
    }
    if let Some(row) = results.get(ALL_LOSE, 0) {
        let lost = rate("all_lose", row, format!("Everyone loses in {} of games.", figure(row)));
        answers.insert(if row.value() > 0.5 { 0 } else { answers.len() }, lost);
    }
    answers.extend(results.rows.iter().filter(|row| row.is_asked_for).map(own_metric));
    let exhibits = exhibits::to_show(plan.kind.exhibits, results);
    answers.extend(exhibits.iter().filter_map(|exhibit| best(findings, exhibit)));
    answers.extend(timeline::answers(findings));
    answers
}

/// The turn limit, in words.
fn limit(results: &Estimates) -> String {
    let in_turns = counted(results.limit().unwrap_or(0).into(), results.length_unit);
    results.length_rule.rounds.map_or(in_turns, |rounds| counted(rounds.into(), "round"))
}

fn unfinished(results: &Estimates) -> Option<Finding> {
    let rate = results.get("unfinished_rate", 0).filter(|_| results.unfinished > 0)?;
    let (rule, limit) = (results.length_rule, limit(results));
    let set = rule.tie_break.map(|(_, change)| format!(", or set {change}")).unwrap_or_default();
    let remedy = format!("Raise {}{set}.", rule.setting.unwrap_or("the limit"));
    let (games, share) = (counted(results.unfinished, "game"), figure(rate));
    let text = if results.unfinished == results.games {
        format!(
            "No game finished: each was stopped at the limit of {limit}, with no winner. {remedy}"
        )
    } else if results.is_often_unfinished() {
        format!(
            "Many games did not finish: {games} ({share}) reached the limit of {limit} with no winner, so the figures below may hang on that limit. {remedy}"
        )
    } else {
        format!(
            "Unfinished: {games} ({share}) reached the limit of {limit} with no winner, so the mean length is a lower bound."
        )
    };
    Some(Finding::new("unfinished", text).with("rate", rate))
}

fn team_wins(results: &Estimates, wins: &Row) -> Finding {
    let text = match results.players {
        _ if wins.total == Some(0.0) => {
            "Nobody won any game. If that is a surprise, check that the game returns its winner."
                .to_owned()
        }
        1 => format!("The player wins {} of games.", figure(wins)),
        _ if wins.total == Some(results.games as f64) => {
            "Nobody lost any game: each was a draw between all the players, or a win for them all."
                .to_owned()
        }
        _ => format!("The players win together in {} of games.", figure(wins)),
    };
    Finding::new("team_wins", text).with("rate", wins)
}

/// Whether a seat, a player or a tag has an edge. The widest sure gap comes first.
fn edges(findings: &Findings) -> Vec<Finding> {
    let of_a_tag = |&tag: &Rivals| {
        let gap = findings.gap(0, tag.metric);
        let caveat = sure_size(gap).filter(|_| tag.is_late).map(|_| caveats::of_a_late_tag(tag));
        let all = [edge(tag.kind, gap, &findings.results[0])].into_iter().chain(caveat);
        (sure_size(gap), all.collect())
    };
    let has_rivals = |tag: &&Rivals| findings.results[0].metric(tag.metric).count() > 1;
    let of_seats = if findings.run.is_of_a_team { Vec::new() } else { edges_of_seats(findings) };
    let mut all: Vec<_> = of_seats.into_iter().map(|(size, it)| (size, vec![it])).collect();
    all.extend(findings.tags.iter().filter(has_rivals).map(of_a_tag));
    all.sort_by(|a, b| b.0.unwrap_or(0.0).total_cmp(&a.0.unwrap_or(0.0)));
    all.into_iter().flat_map(|(_, findings)| findings).collect()
}

/// The findings about seats and players, each with the size of its gap if that is sure.
fn edges_of_seats(findings: &Findings) -> Vec<(Option<f64>, Finding)> {
    let (results, scenario) = (&findings.results[0], &findings.run.plan.scenarios[0]);
    let [seats, players] = [BY_SEAT, BY_PLAYER].map(|metric| findings.gap(0, metric));
    let mut of_players = (sure_size(players), edge("player", players, results));
    let mut of_seats = (sure_size(seats), edge("seat", seats, results));
    of_seats.1.text += " Seat 1 goes first.";
    match (of_seats.0, of_players.0, players) {
        _ if scenario.is_in_progress() => vec![of_players],
        _ if scenario.has_fixed_seats() && scenario.has_unequal_players() => {
            vec![(of_players.0, edge("seated player", seated(players).as_ref(), results))]
        }
        _ if scenario.has_fixed_seats() => vec![of_seats],
        (Some(_), None, _) if !scenario.has_unequal_players() => vec![of_seats],
        (_, None, _) if !scenario.has_unequal_players() && !findings.tags.is_empty() => {
            vec![of_seats]
        }
        (Some(_), None, Some(gap)) => {
            of_players.1.text = format!(
                "Over all seats, no player shows an edge: the widest gap, {}, is within noise.",
                gap_size(gap)
            );
            vec![of_seats, of_players]
        }
        _ => vec![of_seats, of_players],
    }
}

fn sure_size(gap: Option<&Gap>) -> Option<f64> {
    gap.filter(|gap| gap.verdict().is_sure()).map(|gap| gap.size)
}

/// The gap between players who keep their seats, with names that credit neither: "Kid in seat 1".
fn seated(players: Option<&Gap>) -> Option<Gap> {
    let mut gap = players?.clone();
    gap.shares.iter_mut().for_each(|row| row.label += &format!(" in seat {}", row.label_no));
    Some(gap)
}

fn length(results: &Estimates, seconds_per_turn: Option<f64>) -> Finding {
    let note = if results.length_unit == "turn" { " A turn is one player's go." } else { "" };
    Finding::new("length", length_in_words(results) + note)
        .with("mean", results.get("length_mean", 0))
        .with("median", results.get("length_quantile", 50))
        .with("ninth_decile", results.get("length_quantile", 90))
        .with("unit", results.length_unit)
        .with("seconds_per_turn", seconds_per_turn)
}

fn length_in_words(results: &Estimates) -> String {
    let unit = results.length_unit;
    if let Some([_, longest]) = results.extremes.filter(|_| results.has_one_length()) {
        return format!("Every game lasted {}.", counted(longest.length.into(), unit));
    }
    let mean = results.get("length_mean", 0).map(figure).unwrap_or_default();
    let at_least = if results.unfinished > 0 { "at least " } else { "" };
    let by = |percent| results.get("length_quantile", percent)?.estimate;
    let quantiles = match (by(50), by(90)) {
        (Some(half), Some(most)) => {
            format!("; half are over by {unit} {half}, and 9 in 10 by {unit} {most}")
        }
        (Some(half), None) => format!("; half are over by {unit} {half}"),
        _ => String::new(),
    };
    format!("A game lasts {at_least}{mean} {unit}s on average{quantiles}.")
}

/// "At 20 seconds a turn, half are over in 12 minutes, and 9 in 10 in 18 minutes."
fn in_minutes(results: &Estimates, seconds: f64) -> Option<Finding> {
    let minutes = |percent| {
        let minutes = results.get("length_quantile", percent)?.estimate? * seconds / 60.0;
        Some(format!("{minutes:.*} minutes", usize::from(minutes < 9.5)))
    };
    let most = minutes(90).map(|most| format!(", and 9 in 10 in {most}")).unwrap_or_default();
    let unit = results.length_unit;
    let text = format!("At {seconds} seconds a {unit}, half are over in {}{most}.", minutes(50)?);
    Some(Finding::new("minutes", text))
}

fn own_metric(row: &Row) -> Finding {
    let text = match (row.estimate, row.unit) {
        (None, _) => format!("{} applied to no game.", row.metric),
        (_, Unit::Percent) => {
            format!("{} is true in {} of the games to which it applies.", row.metric, figure(row))
        }
        _ => format!(
            "{} is {} on average, in the games to which it applies.",
            row.metric,
            figure(row)
        ),
    };
    Finding::new("own_metric", text).about(row.metric).with("figure", row)
}

fn best(findings: &Findings, exhibit: &Exhibit) -> Option<Finding> {
    let Exhibit::Best(words, metric) = *exhibit else { return None };
    let mut rows = highest(&findings.results[0], metric, usize::MAX);
    let first = *rows.first().filter(|first| first.margin().is_some())?;
    rows.retain(|row| row.margin().is_some());
    let contenders = findings.ranking(&rows).contenders();
    let names: Vec<&str> = contenders.iter().map(|&it| rows[it].label.as_str()).collect();
    let text = format!("{words} {} ({}){}.", first.label, figure(first), close_behind(&names));
    Some(Finding::new("best", text).about(metric).with("best", first).with("contenders", names))
}
