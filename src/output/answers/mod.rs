//! What a run found, in sentences. The summary and the report both begin with these.

mod balance;
mod comparison;
mod run;
pub mod samples;
mod sweep;
pub mod timeline;

use super::caveats;
use crate::experiment::{Design, FIRST_LOOK, Findings, Question, Scenario, Status};
use crate::settings::value_at;
use crate::stats::{Gap, MEDIAN_LENGTH, SEAT_GAP, WITHIN};
use crate::text::{counted, grouped, listed};
use crate::{Row, Unit};

pub const MARGINS: &str = "± is a 95% interval for sampling noise alone; it does not cover the choice of rules or strategies.";

pub const PAIRED: &str = "Differences are paired on the same games, in points for rates. \"Real\" allows for how many are looked at.";

/// "Monopoly Junior: 1,000,000 games, seed 1"
pub fn title(findings: &Findings) -> String {
    let run = &findings.run;
    let each = match run.design.scenarios.len() {
        1 => String::new(),
        scenarios => format!(" in each of {} scenarios", grouped(scenarios as u64)),
    };
    let (name, own) = (run.design.title(), run.design.scenarios[0].sample);
    if run.design.is_exact {
        return format!("{name}: exact values{each}");
    }
    let up_to = if own.games.is_some() { "up to " } else { "" };
    let seed = own.seed.map_or(format!(", seed {}", run.seed), |_| String::new());
    format!("{name}: {up_to}{}{each}{seed}", counted(run.games(), "game"))
}

/// What the run answers.
pub fn question(design: &Design) -> String {
    let name = design.title();
    match (design.question, &design.scenarios[..]) {
        _ if design.answer.is_some() => format!("What should be done in this game of {name}?"),
        _ if design.has_samples() => format!("How much do samples of {name} differ?"),
        (Question::Run, _) => format!("Who wins {name}, and how long does it take?"),
        (Question::Compare, [_, only]) => format!("What does {} change in {name}?", only.name),
        (Question::Compare, _) => format!("Which of these changes matter in {name}?"),
        (Question::Sweep, _) if design.varied.is_empty() => {
            format!("How do these kinds of {name} differ?")
        }
        (Question::Sweep, _) => {
            format!("How does {name} change with {}?", listed(&design.varied, "and"))
        }
        (Question::Balance, _) => format!("What starting cash makes {name} fair?"),
    }
}

pub fn answers(findings: &Findings) -> Vec<String> {
    let mut answers = if findings.run.design.is_exact { Vec::new() } else { extent(findings) };
    let own = findings.run.design.answer.as_ref().map(|answer| answer(findings));
    if let Some(own) = own {
        return [own, answers, caveats::of_the_limit(findings)].concat();
    }
    match findings.run.design.question {
        Question::Run => answers.extend(run::answers(findings)),
        Question::Compare => answers.extend(comparison::answers(findings)),
        Question::Sweep if findings.run.design.has_samples() => {
            answers.extend(samples::answers(findings))
        }
        Question::Sweep => answers.extend(sweep::answers(findings)),
        Question::Balance => answers.extend(balance::answers(findings)),
    }
    answers.extend(caveats::of_the_limit(findings));
    answers.extend(caveats::without_intervals(findings));
    let outdated = findings.run.design.outdated.iter();
    answers.extend(outdated.map(|why| format!("This run cannot go on, since {why}.")));
    answers
}

/// "Rules: junior, with salary=3." What varies in a sweep is left out, and so are the usual rules.
pub fn rules(design: &Design) -> Option<String> {
    let first = &design.scenarios[0].game;
    let mut changes = design.kind.changes(first)?;
    if design.question != Question::Compare && !design.varied.is_empty() {
        let value = |scenario: &Scenario, key: &str| value_at(&scenario.game.settings, key);
        let varies = |key: &str| {
            design
                .scenarios
                .iter()
                .any(|other| value(other, key) != value(&design.scenarios[0], key))
        };
        changes.changed.retain(|(key, _)| !varies(key));
    }
    let is_usual = changes.changed.is_empty() && changes.preset == design.kind.presets[0].name;
    (!is_usual).then(|| format!("Rules: {changes}."))
}

/// Anything to say of how many games were played.
fn extent(findings: &Findings) -> Vec<String> {
    let run = &findings.run;
    let played = format!("games {} to {}", grouped(run.played.start), grouped(run.played.end - 1));
    let figure = if run.goal.aims_at_length { "length" } else { "win rate" };
    let what = match run.design.question {
        Question::Compare if run.goal.aims_at_length => "difference of lengths".to_owned(),
        Question::Compare
            if (1..findings.results.len()).any(|it| findings.is_judged_by_gap(it)) =>
        {
            "difference of win rates or of gaps".to_owned()
        }
        Question::Compare => "difference of win rates".to_owned(),
        _ => figure.to_owned(),
    };
    let points = |margin: f64| match run.goal.aims_at_length {
        true => format!(
            "± {margin:.*} {}s",
            Unit::Plain.decimals(Some(margin)),
            findings.results[0].length_unit
        ),
        false => format!("± {:.*} points", Unit::Percent.decimals(Some(margin)), margin * 100.0),
    };
    let wanted = points(run.goal.precision.unwrap_or_default());
    let shard = run.goal.shard.map(|shard| {
        let front = &run.design.front;
        let joining = if front.is_a_command() {
            format!(" `{} merge` joins the parts.", front.name)
        } else {
            String::new()
        };
        format!("This is part {shard} of a run: {played}.{joining}")
    });
    let status = match findings.status() {
        Status::AllPlayed => None,
        Status::Interrupted => Some(format!(
            "Incomplete: the run was stopped early. These are the results of {played}."
        )),
        Status::PreciseEnough => {
            Some(format!("Precise enough: every {what} is known to {wanted}."))
        }
        Status::CeilingFirst if run.games() < FIRST_LOOK => Some(format!(
            "The ceiling of {} was reached first: precision is not judged on fewer than {}.",
            counted(run.games(), "game"),
            grouped(FIRST_LOOK)
        )),
        Status::CeilingFirst => Some(format!(
            "The ceiling of {} was reached first: the widest margin of a {what} is {}, and {wanted} was asked for.",
            counted(run.games(), "game"),
            points(findings.widest_margin())
        )),
    };
    shard.into_iter().chain(status).collect()
}

/// "16.5 points (16.3 to 16.7)"
fn gap_size(gap: &Gap) -> String {
    let decimals =
        Unit::Percent.decimals(gap.interval.map(|(low, high)| (high - low) / 2.0)).max(1);
    let points = |value: f64| format!("{:.decimals$}", value * 100.0);
    let interval =
        gap.interval.map(|(low, high)| format!(" ({} to {})", points(low), points(high)));
    format!("{} points{}", points(gap.size), interval.unwrap_or_default())
}

/// What a headline is about: "Seat 1 wins", "Mean length".
pub fn subject(row: &Row) -> String {
    match row.metric {
        "length_mean" => "Mean length".to_owned(),
        "length_quantile" if row.label_no == MEDIAN_LENGTH.1 => "Median length".to_owned(),
        "length_quantile" => "9 in 10 over by".to_owned(),
        WITHIN => format!("Over within {}", row.label),
        SEAT_GAP => "Gap between seats".to_owned(),
        "halfway_leader_win_rate" => "Leader at halfway wins".to_owned(),
        "halfway_last_win_rate" => "Last at halfway wins".to_owned(),
        "lead_changes_per_game" => "Changes of lead".to_owned(),
        "tie_rate" => "Shared wins".to_owned(),
        "unfinished_rate" => "Unfinished".to_owned(),
        _ if row.unit == Unit::Money => format!("{} earns", row.label),
        _ => format!("{} wins", row.label),
    }
}

/// The same, for a row of a sweep that stands for its like in every scenario.
pub fn common_subject(findings: &Findings, row: &Row) -> String {
    subject(&Row { label: findings.common_label(row), ..row.clone() })
}

/// The lowest and the highest of some rows, and whether they differ by more than noise.
fn ends<T: Copy>(findings: &Findings, rows: &[(T, Row)]) -> Option<([(T, Row); 2], bool)> {
    let known = || rows.iter().filter(|(_, row)| row.estimate.is_some());
    let order = |a: &&(T, Row), b: &&(T, Row)| {
        a.1.estimate.unwrap_or(0.0).total_cmp(&b.1.estimate.unwrap_or(0.0))
    };
    let (low, high) = (known().min_by(order)?, known().rev().max_by(order)?);
    Some((
        [low.clone(), high.clone()],
        are_apart(&low.1, &high.1, findings.widening(rows.len() / 2)),
    ))
}

/// Whether two rows' intervals, made so much wider, leave room between them.
pub fn are_apart(one: &Row, other: &Row, widening: f64) -> bool {
    let room = || {
        Some(
            (one.estimate? - other.estimate?).abs()
                - widening * (one.margin()? + other.margin()?),
        )
    };
    room() > Some(1e-12)
}
