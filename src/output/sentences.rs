//! The sentences that the answers of all questions share.

use std::fmt::Display;

use super::caveats;
use crate::experiment::{Finding, Findings, Plan, Scenario, Status};
use crate::settings::value_at;
use crate::stats::{ALL_LOSE, Gap, MEDIAN_LENGTH, TEAM_WINS, WITHIN, gap_words};
use crate::text::{capitalised, counted, distinct, grouped, listed};
use crate::{Row, Unit};

/// What the intervals of a plan cover.
pub fn margins(plan: &Plan) -> &'static str {
    match plan.bots() {
        1 => {
            "± is a 95% interval for sampling noise alone; it does not cover the choice of rules or strategies."
        }
        _ => {
            "± is a 95% interval for the luck of the games and of the bots' training; it does not cover what all the bots failed to learn."
        }
    }
}

/// The first line of a summary: "Monopoly Junior: 1,000,000 games, seed 1".
pub fn title(findings: &Findings) -> String {
    let run = &findings.run;
    let each = match run.plan.scenarios.len() {
        1 => String::new(),
        scenarios => format!(" in each of {} scenarios", grouped(scenarios as u64)),
    };
    let (name, own) = (run.plan.title(), run.plan.scenarios[0].sample);
    if findings.is_exact() {
        return format!("{name}: exact values{each}");
    }
    let up_to = if own.games.is_some() { "up to " } else { "" };
    let seed = own.seed.map_or(format!(", seed {}", run.seed), |_| String::new());
    format!("{name}: {up_to}{}{each}{seed}", counted(run.games(), "game"))
}

/// A question's answers, preceded by any notes on how many games were played, and followed by any
/// warnings on how far to trust them.
pub fn with_caveats(findings: &Findings, answers: Vec<Finding>) -> Vec<Finding> {
    let plan = &findings.run.plan;
    let mut all = [extent(findings), answers].concat();
    all.extend(who_plays_how(plan));
    all.extend(super::bots::of_a_plan(plan));
    all.extend(caveats::of_fixed_seats(findings));
    all.extend(caveats::of_the_players(findings));
    all.extend(caveats::of_the_limit(findings));
    let without_intervals = caveats::without_intervals(findings).into_iter();
    all.extend(without_intervals.map(|text| Finding::new("no_interval", text)));
    let outdated = plan.outdated.iter().map(|why| format!("This run cannot go on, since {why}."));
    all.extend(outdated.map(|text| Finding::new("outdated", text)));
    all
}

/// For a game in progress, whose real players may play otherwise.
pub fn who_plays_how(plan: &Plan) -> Option<Finding> {
    let first = Some(&plan.scenarios[0]).filter(|it| it.is_in_progress())?;
    let ways = first.ways_of_playing();
    let names: Vec<&str> = ways.iter().map(|way| way[0]?.as_str()).collect::<Option<_>>()?;
    let is_varied = plan.scenarios.iter().any(|it| it.ways_of_playing() != ways);
    let scenario =
        if is_varied { format!(" in the scenario {}", first.name) } else { String::new() };
    let text = match distinct(names.iter().copied())[..] {
        [only] => format!("Everyone is assumed to play as {only}{scenario}."),
        _ => {
            let each =
                first.game.players().iter().zip(&names).map(|(who, how)| format!("{who} as {how}"));
            format!("The players are assumed to play like this{scenario}: {}.", listed(each, "and"))
        }
    };
    Some(Finding::new("assumed_play", text).with("strategies", names))
}

/// "Rules: junior, with salary=3." What varies in a sweep is left out, and so are the usual rules.
pub fn rules(plan: &Plan) -> Option<String> {
    let first = &plan.scenarios[0].game;
    let mut changes = plan.kind.changes(first)?;
    if !plan.has_a_base() {
        let value = |scenario: &Scenario, key: &str| value_at(&scenario.game.settings, key);
        let varies = |key: &str| {
            plan.scenarios.iter().any(|other| value(other, key) != value(&plan.scenarios[0], key))
        };
        changes.changed.retain(|(key, _)| !varies(key));
    }
    let is_usual = changes.changed.is_empty() && changes.preset == plan.kind.presets[0].name;
    (!is_usual).then(|| format!("Rules: {changes}."))
}

/// Sentences on how many games were played: for a shard, a stopped run, or a precision.
pub fn extent(findings: &Findings) -> Vec<Finding> {
    if findings.is_exact() {
        return Vec::new();
    }
    let run = &findings.run;
    let played = format!("games {} to {}", grouped(run.played.start), grouped(run.played.end - 1));
    let unit = findings.results[0].length_unit;
    let points = |margin: f64| match run.goal.aims_at_length {
        true => format!("± {margin:.*} {unit}s", Unit::Plain.decimals(Some(margin))),
        false => format!("± {:.*} points", Unit::Percent.decimals(Some(margin)), margin * 100.0),
    };
    let wanted = points(run.goal.precision.unwrap_or_default());
    let shard = run.goal.shard.map(|shard| {
        let joining =
            findings.invocation.how_to_join().map(|how| format!(" {how}")).unwrap_or_default();
        Finding::new("shard", format!("This is part {shard} of a run: {played}.{joining}"))
    });
    let first_look = run.plan.question.play_options().first_look;
    let ceiling = format!("The ceiling of {} was reached first", counted(run.games(), "game"));
    let status = match findings.status() {
        Status::AllPlayed => None,
        Status::Interrupted => Some(Finding::new(
            "incomplete",
            format!("Incomplete: the run was stopped early. These are the results of {played}."),
        )),
        Status::PreciseEnough => Some(Finding::new(
            "precise",
            format!(
                "Precise enough: every {} is known to {wanted}.",
                findings.widest_margin().figure
            ),
        )),
        Status::CeilingFirst if run.games() < first_look => Some(Finding::new(
            "ceiling",
            format!("{ceiling}: precision is not judged on fewer than {}.", grouped(first_look)),
        )),
        Status::CeilingFirst => Some(Finding::new(
            "ceiling",
            format!(
                "{ceiling}: the widest margin of a {} is {}, and {wanted} was asked for.",
                findings.widest_margin().figure,
                points(findings.widest_margin().margin)
            ),
        )),
    };
    shard.into_iter().chain(status).collect()
}

/// A gap and its interval: "16.5 points (16.3 to 16.7)".
pub fn gap_size(gap: &Gap) -> String {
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
        metric if row.is_asked_for => metric.to_owned(),
        TEAM_WINS => "Games won".to_owned(),
        ALL_LOSE => "Everyone loses".to_owned(),
        "length_mean" => "Mean length".to_owned(),
        "length_quantile" if row.label_no == MEDIAN_LENGTH.1 => "Median length".to_owned(),
        "length_quantile" => "9 in 10 over by".to_owned(),
        WITHIN => format!("Over within {}", row.label),

        "halfway_leader_win_rate" => "Leader at halfway wins".to_owned(),
        "halfway_last_win_rate" => "Last at halfway wins".to_owned(),
        "lead_changes_per_game" => "Changes of lead".to_owned(),
        "tie_rate" => "Shared wins".to_owned(),
        "unfinished_rate" => "Unfinished".to_owned(),
        _ if row.unit == Unit::Money => format!("{} earns", row.label),
        _ if row.is_of_a_tag => format!("Wins with {}", tag_words(row)),
        metric => {
            gap_words(metric).map_or_else(|| format!("{} wins", row.label), |it| capitalised(&it))
        }
    }
}

/// The kind and the name of the tag that a row is about: "faction orcs".
pub fn tag_words(row: &Row) -> String {
    format!("{} {}", row.metric.trim_start_matches("win_rate_by_"), row.label)
}

/// Like [`subject`], for a row that stands for the same row in every scenario of a sweep.
pub fn common_subject(findings: &Findings, row: &Row) -> String {
    subject(&Row { label: findings.common_label(row), ..row.clone() })
}

/// Some names, or the first of them and how many more there are: "A, B and 7 more".
pub fn some_of(names: &[impl Display], conjunction: &str) -> String {
    const MAX_NAMED: usize = 4;
    if names.len() <= MAX_NAMED {
        return listed(names, conjunction);
    }
    let named = names[..MAX_NAMED - 1].iter().map(ToString::to_string);
    listed(named.chain([format!("{} more", names.len() + 1 - MAX_NAMED)]), conjunction)
}

/// ", with B and C within noise of it", unless the first of the `contenders` is alone.
pub fn close_behind(contenders: &[impl Display]) -> String {
    match contenders {
        [] | [_] => String::new(),
        [_, others @ ..] => format!(", with {} within noise of it", some_of(others, "and")),
    }
}
