//! The tables of a plain run's summary.

use crate::any_game::Exhibit;
use crate::experiment::Findings;
use crate::output::exhibits;
use crate::output::figures::Style;
use crate::output::summary::{MAX_LINES, highest, listing, ranked, section};
use crate::output::tags;
use crate::stats::{BY_PLAYER, BY_SEAT};
use crate::text::counted;

pub fn tables(findings: &Findings) -> Vec<String> {
    let results = &findings.results[0];
    let all = |metric| results.metric(metric).collect::<Vec<_>>();
    let replays = results.extremes.map(|[shortest, longest]| {
        let line = |(word, game): (&str, crate::stats::Extreme)| {
            let length = counted(game.length.into(), results.length_unit);
            vec![word.to_owned(), length, findings.invocation.replay(game.number)]
        };
        let lines = [("Shortest", shortest), ("Longest", longest)].map(line);
        section("Games to replay", lines.to_vec())
    });
    let plan = &findings.run.plan;
    let wins = [
        wins(findings, "Wins by seat", BY_SEAT).filter(|_| !plan.scenarios[0].is_in_progress()),
        wins(findings, "Wins by player", BY_PLAYER),
    ];
    let exhibits = exhibits::to_show(plan.kind.exhibits, results);
    let exhibits = exhibits.iter().map(|exhibit| match *exhibit {
        Exhibit::Highest(title, metric) => listing(title, &highest(results, metric, 3)),
        _ => None,
    });
    let own =
        plan.unexhibited_metrics(results).into_iter().map(|metric| match all(metric.name()) {
            rows if rows.iter().any(|row| row.is_asked_for) => None,
            _ if metric.is_ranked() => {
                let rows = ranked(results, metric.name());
                let note = if rows.len() > MAX_LINES { " (the highest)" } else { "" };
                listing(&(metric.title() + note), &rows[..rows.len().min(MAX_LINES)])
            }
            rows if rows.len() > MAX_LINES => listing(
                &format!("{} (the highest)", metric.title()),
                &highest(results, metric.name(), 3),
            ),
            rows => listing(&metric.title(), &rows),
        });
    let tags = findings.tags.iter().flat_map(|&tag| tags::tables(results, tag));
    tags.chain(wins).chain(exhibits).chain(own).chain([replays]).flatten().collect()
}

/// Where some games had no winner, it also gives the shares of those that had one.
fn wins(findings: &Findings, heading: &str, metric: &str) -> Option<String> {
    let results = &findings.results[0];
    let rates: Vec<_> = results.metric(metric).collect();
    let Some(gap) = findings.gap(0, metric).filter(|_| results.without_a_winner > 0) else {
        return listing(heading, &rates);
    };
    let (of_all, of_won) = (Style::new(rates.iter().copied()), Style::new(&gap.shares));
    let lines = rates.iter().zip(&gap.shares);
    let lines = lines.map(|(all, won)| vec![all.label.clone(), of_all.full(all), of_won.full(won)]);
    let headings = ["", "of all games", "of those won"].map(String::from).to_vec();
    Some(section(heading, [headings].into_iter().chain(lines).collect()))
}
