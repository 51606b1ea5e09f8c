//! One kind of tag, in the summary and in the report: its ranking and its match-ups.

use maud::{Markup, html};

use super::caveats;
use super::figures::Style;
use super::match_ups::MatchUps;
use super::report::strips::{self, Strip};
use super::summary::{MAX_LINES, ranked, section as text_section};
use crate::Row;
use crate::stats::{Estimates, Ranking, Rivals};

/// A grid of more names than this could not be read.
const MAX_IN_A_GRID: usize = 20;

/// The names from the best down. Those too rare for an interval come last.
fn ranking(results: &Estimates, tag: Rivals) -> Vec<&Row> {
    let mut rows = ranked(results, tag.metric);
    rows.sort_by_key(|row| row.margin().is_none());
    rows
}

fn match_ups(results: &Estimates, tag: Rivals) -> Option<MatchUps<'_>> {
    let rows: Vec<&Row> = results.metric(tag.match_up_metric()).collect();
    let names: Vec<&str> = ranking(results, tag).iter().map(|row| row.label.as_str()).collect();
    (!rows.is_empty() && names.len() <= MAX_IN_A_GRID).then_some(())?;
    let of = |a, b| rows.iter().copied().find(|row| row.label == format!("{a} vs {b}"));
    let cell = |a, b| {
        let both = [of(a, b)?, of(b, a)?];
        let ranking = Ranking::of_rows(&both, results.widening(rows.len() / 2));
        Some((both[0].clone(), ranking.is_above(0, 1).cmp(&ranking.is_above(1, 0))))
    };
    let cells = names.iter().map(|a| names.iter().map(|b| cell(a, b)).collect()).collect();
    Some(MatchUps { kind: tag.kind, names, cells })
}

pub fn tables(results: &Estimates, tag: Rivals) -> [Option<String>; 2] {
    let (mut rows, kind) = (ranking(results, tag), tag.kind);
    let mut heading = format!("Wins by {kind}");
    if rows.len() > MAX_LINES {
        heading += &format!(": the highest and the lowest of {}", rows.len());
        rows.retain(|row| row.margin().is_some());
        while rows.len() > MAX_LINES {
            rows.remove(MAX_LINES / 2);
        }
    }
    let shares =
        Vec::from_iter(rows.iter().filter_map(|row| results.get(tag.share_metric(), row.label_no)));
    let (of_wins, of_shares) =
        (Style::new(rows.iter().copied()), Style::new(shares.iter().copied()));
    let line = |(row, share): (&&Row, &&Row)| {
        vec![row.label.clone(), of_wins.full(row), of_shares.full(share)]
    };
    let headings = ["", "wins", "share of seats"].map(String::from).to_vec();
    let lines = [headings].into_iter().chain(rows.iter().zip(&shares).map(line));
    let heading_of_grid = format!("How often each line's {kind} wins against each column's");
    [
        (!rows.is_empty()).then(|| text_section(&heading, lines.collect())),
        match_ups(results, tag)
            .filter(|it| it.names.len() > 2)
            .and_then(|it| it.table(&heading_of_grid)),
    ]
}

pub fn section(scenario: &str, results: &Estimates, tag: Rivals) -> Markup {
    let rows = ranking(results, tag);
    let wins: Vec<_> = rows.iter().map(|row| Strip::bar(scenario, row)).collect();
    let shares = rows.iter().filter_map(|row| results.get(tag.share_metric(), row.label_no));
    let shares: Vec<_> = shares.map(|row| Strip::bar(scenario, row)).collect();
    html! {
        section {
            h2 { "Which " (tag.kind) @if tag.is_late { " goes with winning?" } @else { " wins?" } }
            p.note { "Whiskers are 95% intervals. " @if tag.is_late { (caveats::of_a_late_tag(tag).text) } }
            div.pair { (strips::alone("Wins of the seats that had it", &wins, None)) }
            details { summary { "How many of the seats had it" } div.pair { (strips::alone("", &shares, None)) } }
            @if let Some(match_ups) = match_ups(results, tag) { h3 { "Who beats whom?" } (match_ups.grid(scenario)) }
        }
    }
}
