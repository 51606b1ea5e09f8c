//! The sections about one scenario: who wins, the board, lengths and endings.

use maud::{Markup, html};

use super::marks::with_margin;
use super::strips::{self, Strip, axis_for};
use super::table::{self, Line};
use super::text::breakable;
use super::{board, lengths, timeline};
use crate::any_game::Exhibit;
use crate::experiment::Findings;
use crate::output::exhibits;
use crate::output::figures::Style;
use crate::output::series::Series;
use crate::output::summary::ranked;
use crate::output::tags;
use crate::stats::{ALL_LOSE, Estimates, TEAM_WINS};
use crate::text::listed;
use crate::{Metric, Row};

pub const FAIR_SHARE: &str =
    "The dashed line is an equal share of the games that had a winner. Whiskers are 95% intervals.";

/// What follows an overview of several scenarios: their timelines, and the main one in full.
pub fn after_an_overview(findings: &Findings) -> Markup {
    let plan = &findings.run.plan;
    let main = plan.main_scenario();
    html! {
        (table::side_by_side(findings, "How games unfold", &Series::of_the_timeline(findings)))
        p.divider { "The rest of this page is about the scenario " b { (breakable(&plan.scenarios[main].name)) } "." }
        (sections(findings, main))
    }
}

pub fn sections(findings: &Findings, scenario: usize) -> Markup {
    let plan = &findings.run.plan;
    let whole = findings.run.results(scenario);
    let scenario = &plan.scenarios[scenario];
    let (name, results) = (scenario.name.as_str(), &whole.estimates);
    let (exhibits, tiles) =
        (&exhibits::to_show(plan.kind.exhibits, results), scenario.game.tiles());
    let bars = |metric| results.metric(metric).map(|row| Strip::bar(name, row)).collect::<Vec<_>>();
    let (seats, players) = (bars("win_rate_by_seat"), bars("win_rate_by_player"));
    let fair = Some(fair_share(results));
    let wins = axis_for(seats.iter().chain(&players), fair);
    let metrics = whole.metrics();
    let by_seat: Vec<&Metric> = metrics.iter().filter(|metric| metric.is_by_seat).collect();
    let named = |name: &&'static str| metrics.iter().find(|it| it.name() == results.to_show(name));
    html! {
        @if findings.run.is_of_a_team {
            section { h2 { "How often is the game won?" } div.pair { (team(name, results)) } }
        } @else { section {
            h2 { "Who wins?" }
            p.note { @if !scenario.is_in_progress() { "Seat 1 goes first. " } (FAIR_SHARE) }
            div.pair {
                @if !scenario.is_in_progress() { (strips::chart("By seat", &seats, &wins, fair)) }
                (strips::chart("By player", &players, &wins, fair))
                @for exhibit in exhibits {
                    @if let Exhibit::WinRates(title, metric) = exhibit { (strips::alone(title, &bars(metric), fair)) }
                }
            }
            @if scenario.is_in_progress() { p.note { "Seat 1 is the player whose turn it is, and the others follow in turn." } }
            (by_label("More about each seat", name, results, &by_seat))
        } }
        @for &tag in &results.tags { (tags::section(name, results, tag)) }
        (timeline::sections(findings, name, results))
        @if !tiles.is_empty() {
            section {
                h2 { "Where do players land, and what pays?" }
                div.boards {
                    @for exhibit in exhibits {
                        @if let Exhibit::HeatMap(title, metric) = exhibit { (board::heat_map(title, &tiles, name, results, metric)) }
                    }
                }
                @for exhibit in exhibits {
                    @match *exhibit {
                        Exhibit::Bars(title, metric) => div.pair { (strips::alone(title, &bars(metric), None)) },
                        Exhibit::Levels(title, metric) => (by_level(title, name, results.metric(metric).collect())),
                        Exhibit::SpaceTable(title, names) => (by_label(title, name, results, &names.iter().filter_map(named).collect::<Vec<_>>())),
                        _ => {}
                    }
                }
            }
        }
        section { h2 { "How long does a game last?" } (lengths::charts(name, results)) }
        @if !findings.run.is_of_a_team { section { h2 { "How do games end?" } (endings(name, results, exhibits)) } }
        @for metric in plan.unexhibited_metrics(results) {
            section {
                h2 { (metric.title()) }
                @if let Some(meaning) = metric.meaning() { p.note { (meaning) } }
                @let rows = if metric.is_ranked() { ranked(results, metric.name()) } else { results.metric(metric.name()).collect() };
                div.pair { (strips::alone("", &Vec::from_iter(rows.iter().map(|row| Strip::bar(name, row))), None)) }
            }
        }
    }
}

fn team(scenario: &str, results: &Estimates) -> Markup {
    let bars = [(TEAM_WINS, "Won"), ("unfinished_rate", "Unfinished")].into_iter().filter_map(
        |(metric, label)| {
            let row =
                results.get(metric, 0).filter(|row| metric == TEAM_WINS || row.value() > 0.0)?;
            Some(Strip { label: label.to_owned(), ..Strip::bar(scenario, row) })
        },
    );
    let bars: Vec<_> = bars.collect();
    strips::chart("", &bars, &axis_for(&bars, Some(1.0)), None)
}

pub fn fair_share(results: &Estimates) -> f64 {
    let rates: Vec<f64> =
        results.metric("win_rate_by_seat").filter_map(|row| row.estimate).collect();
    rates.iter().sum::<f64>() / rates.len() as f64
}

/// A column for each metric, and a line for each row of the first.
fn by_label(title: &str, scenario: &str, results: &Estimates, metrics: &[&Metric]) -> Markup {
    let styles: Vec<Style> =
        metrics.iter().map(|metric| Style::new(results.metric(metric.name()))).collect();
    let line = |key: &Row| {
        let cell = |(metric, &style): (&&Metric, _)| {
            html! {
                @if let Some(row) = results.get(metric.name(), key.label_no) { (with_margin(scenario, row, style)) }
            }
        };
        (key.label.clone(), metrics.iter().zip(&styles).map(cell).collect())
    };
    let lines: Vec<Line> =
        metrics.iter().take(1).flat_map(|first| results.metric(first.name())).map(line).collect();
    let headings: Vec<String> = metrics.iter().map(|metric| metric.title()).collect();
    html! { details { summary { (title) } (table::figures("", &headings, &lines)) } }
}

pub fn by_level(title: &str, scenario: &str, rows: Vec<&Row>) -> Markup {
    fn parts(row: &Row) -> (&str, &str) {
        row.label.rsplit_once(", ").unwrap_or((&row.label, ""))
    }
    let groups = || rows.chunk_by(|a, b| a.label_no == b.label_no);
    let headings: Vec<String> =
        groups().take(1).flatten().map(|row| parts(row).1.to_owned()).collect();
    let line = |rows: &[&Row]| {
        let cell = |column: usize| html! { @if let Some(row) = rows.get(column) { (with_margin(scenario, row, Style::new([*row]))) } };
        (parts(rows[0]).0.to_owned(), (0..headings.len()).map(cell).collect())
    };
    table::figures(title, &headings, &groups().map(line).collect::<Vec<_>>())
}

fn endings(scenario: &str, results: &Estimates, exhibits: &[Exhibit]) -> Markup {
    let named = |(metric, label): (&str, &str)| {
        Some(Strip { label: label.to_owned(), ..Strip::bar(scenario, results.get(metric, 0)?) })
    };
    let others = [
        ("tie_rate", "a shared win"),
        (ALL_LOSE, "a loss for everyone"),
        ("unfinished_rate", "a game with no winner"),
    ]
    .into_iter()
    .filter_map(named);
    let own = exhibits.iter().find_map(|exhibit| match *exhibit {
        Exhibit::Endings(title, metric) => Some((title, metric)),
        _ => None,
    });
    let (title, metric) = own.unwrap_or_default();
    let was_seen = |strip: &Strip<'_>| strip.row.estimate > Some(0.0);
    let (reasons, mut unseen): (Vec<_>, Vec<_>) =
        results.metric(metric).map(|row| Strip::bar(scenario, row)).partition(was_seen);
    let (others, more): (Vec<_>, Vec<_>) = others.partition(was_seen);
    unseen.extend(more);
    let axis = axis_for(reasons.iter().chain(&others), None);
    html! {
        div.pair {
            (strips::chart(title, &reasons, &axis, None))
            (strips::chart("Games without a sole winner", &others, &axis, None))
        }
        @if !unseen.is_empty() { p.note { "Not seen in these games: " (listed(unseen.iter().map(|strip| &strip.label), "and")) "." } }
    }
}
