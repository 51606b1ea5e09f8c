//! The answers of a comparison: one for each variant, that with the largest change first.

use crate::experiment::{Finding, Findings, Scenario};
use crate::output::caveats;
use crate::output::figures::Style;
use crate::output::sentences::tag_words;
use crate::stats::{
    ALL_LOSE, BY_PLAYER, BY_SEAT, Headline, MEAN_LENGTH, MEDIAN_LENGTH, NINTH_DECILE, Rivals,
    SEAT_GAP, TEAM_WINS, WITHIN, WON_SEAT_GAP, gap_words,
};
use crate::{Row, Unit, Verdict};

const MAX_EFFECTS: usize = 3;
const UNFINISHED: &str = "unfinished_rate";

pub fn answers(findings: &Findings) -> Vec<Finding> {
    let variants = findings.headlines();
    let mut answers: Vec<_> = variants
        .iter()
        .map(|(scenario, headlines)| answer(findings, scenario, headlines))
        .collect();
    answers.sort_by(|a, b| b.0.total_cmp(&a.0));
    let is_told = |tag: &&Rivals| {
        variants.iter().flat_map(|it| &it.1).any(|it| it.is_real() && it.base.metric == tag.metric)
    };
    let late = findings
        .tags
        .iter()
        .filter(|it| it.is_late)
        .filter(is_told)
        .map(|&it| caveats::of_a_late_tag(it));
    answers.into_iter().map(|(_, answer)| answer).chain(late).collect()
}

/// The real differences that a sentence names. The wins of a `player` whose play differs come first.
fn effects<'a>(
    headlines: &'a [Headline],
    player: Option<u32>,
    tags: &[Rivals],
) -> Vec<&'a Headline> {
    let real = || headlines.iter().filter(|it| it.is_real());
    let larger = |a: &&Headline, b: &&Headline| a.size().total_cmp(&b.size());
    let of = |key: (&str, u32)| real().find(|it| (it.base.metric, it.base.label_no) == key);
    let largest = |metric| real().filter(|it| it.base.metric == metric).max_by(larger);
    let mut metrics =
        vec![TEAM_WINS, WITHIN, ALL_LOSE, UNFINISHED, "tie_rate", SEAT_GAP, WON_SEAT_GAP];
    metrics.extend(tags.iter().map(|it| it.gap_metric()));
    // If fewer games have a winner, every rate falls, and that says nothing of any one seat.
    if largest(ALL_LOSE).or(largest(UNFINISHED)).is_none() {
        metrics.extend(tags.iter().map(|it| it.metric).chain([BY_SEAT]));
        metrics.extend(player.is_none().then_some(BY_PLAYER));
    }
    let mut effects: Vec<&Headline> = metrics.into_iter().filter_map(largest).collect();
    effects.extend([MEAN_LENGTH, MEDIAN_LENGTH, NINTH_DECILE].into_iter().find_map(of));
    effects.sort_by(|a, b| larger(b, a));
    effects.splice(..0, player.and_then(|player| of((BY_PLAYER, player))));
    effects.truncate(MAX_EFFECTS);
    real().filter(|it| it.base.is_asked_for).chain(effects).collect()
}

/// The size of a variant's largest real change, and its finding.
fn answer(findings: &Findings, scenario: &Scenario, headlines: &[Headline]) -> (f64, Finding) {
    let base = &findings.run.plan.scenarios[0];
    let player = scenario.changed_player(base).filter(|_| !findings.run.is_of_a_team);
    let effects = effects(headlines, player, &findings.tags);
    let unmoved = player.filter(|_| effects.iter().all(|it| it.base.metric != BY_PLAYER));
    let verdict = match headlines.first() {
        _ if effects.iter().any(|it| it.verdict() == Verdict::Real) => Verdict::Real,
        _ if !effects.is_empty() => Verdict::Tiny,
        Some(first) if !first.is_real() => first.verdict(),
        first => first.map_or(Verdict::TooFewGames, |_| Verdict::WithinNoise),
    };
    let clause = |it: &&Headline| {
        let is_odd_one_out = verdict == Verdict::Real && it.verdict() == Verdict::Tiny;
        let note = if is_odd_one_out { ", which is tiny" } else { "" };
        effect(&it.difference, findings.results[0].length_unit) + note
    };
    let (name, clauses) =
        (&scenario.name, effects.iter().map(clause).collect::<Vec<_>>().join("; "));
    let lacks_a_median = headlines
        .iter()
        .any(|it| (it.base.metric, it.base.label_no) == MEDIAN_LENGTH && it.interval.is_none());
    let text = match (verdict, unmoved) {
        (Verdict::Real | Verdict::Tiny, Some(player)) if !findings.is_exact() => format!(
            "With {name}, {clauses}. These are too few games to tell whether it changes how often {} wins.",
            scenario.game.players()[player as usize - 1]
        ),
        (Verdict::Real, _) => format!("{name} makes a real difference: {clauses}."),
        (Verdict::Tiny, _) => {
            format!("The only sure difference that {name} makes is tiny: {clauses}.")
        }
        _ if findings.is_exact() => format!("{name} changes nothing in wins or length."),
        (Verdict::Same, _) => {
            format!("{name} has the same settings as the base, so it differs by exactly zero.")
        }
        (Verdict::WithinNoise, _) if lacks_a_median => format!(
            "These are too few games to tell whether {name} changes who wins. Its length gets no verdict: too many games were stopped."
        ),
        (Verdict::WithinNoise, _) => format!(
            "These are too few games to tell whether {name} makes a difference: every change in wins and length is within noise."
        ),
        _ => format!("These are too few games to say whether {name} makes a difference."),
    };
    let judged = |it: &Headline| serde_json::json!({ "change": it, "verdict": it.verdict() });
    let finding = Finding::new("difference", text)
        .about(name)
        .with("effects", effects.iter().copied().map(judged).collect::<Vec<_>>())
        .with("all", headlines.iter().map(judged).collect::<Vec<_>>());
    (effects.iter().map(|it| it.size()).fold(0.0, f64::max), finding.judged(verdict))
}

fn effect(row: &Row, unit: &str) -> String {
    let change = Style::new([row]).change(row);
    let (size, rose) = (&change[1..], row.estimate > Some(0.0));
    let [more, longer, wider] =
        if rose { ["more", "longer", "wider"] } else { ["less", "shorter", "narrower"] };
    let units = if size == "1" { unit.to_owned() } else { format!("{unit}s") };
    match (row.metric, row.label_no) {
        _ if row.is_asked_for => {
            let points = if row.unit == Unit::Percent { " points" } else { "" };
            format!("{} is {size}{points} {}", row.metric, if rose { "higher" } else { "lower" })
        }
        (TEAM_WINS, _) => format!("the game is won {size} points {more} often"),
        (ALL_LOSE, _) => format!("everyone loses {size} points {more} often"),
        MEAN_LENGTH => format!("games are {size} {units} {longer}"),
        MEDIAN_LENGTH => format!("the median game is {size} {units} {longer}"),
        NINTH_DECILE => format!(
            "the time by which 9 in 10 games are over is {size} {units} {}",
            if rose { "later" } else { "sooner" }
        ),
        (WITHIN, _) => format!("games are over within {} {size} points {more} often", row.label),
        ("tie_rate", _) => format!("wins are shared {size} points {more} often"),
        (UNFINISHED, _) => format!("games go unfinished {size} points {more} often"),
        _ if row.is_of_a_tag => {
            format!("seats with the {} win {size} points {more} often", tag_words(row))
        }
        (metric, _) => match gap_words(metric) {
            Some(gap) => format!("the {gap} is {size} points {wider}"),
            None => format!("{} wins {size} points {more} often", row.label),
        },
    }
}
