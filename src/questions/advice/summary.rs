//! The sentences and the table that every kind of advice has.

use crate::Row;
use crate::experiment::{BASE, Finding, Findings};
use crate::games::classic::rollout::CHANCE;
use crate::output::figures::{Style, figure};
use crate::text::listed;

/// Draws are mentioned if at least this share of some scenario's games are.
const MANY_DRAWS: f64 = 0.02;
pub const CHANGES: &str = "What each move does to the chances, in points, against ordinary play";

/// Each player's chance with ordinary play.
pub fn usual(findings: &Findings) -> impl Iterator<Item = &Row> + Clone {
    findings.results[0].rows.iter().filter(|row| row.metric == CHANCE)
}

pub fn chances(findings: &Findings) -> Finding {
    let style = Style::new(usual(findings));
    let each = usual(findings).map(|row| format!("{} {}", row.label, style.full(row)));
    let text =
        format!("Chances of winning, with ordinary play from here: {}.", listed(each, "and"));
    Finding::new("chances", text).about(BASE).with("chances", Vec::from_iter(usual(findings)))
}

pub fn draws(findings: &Findings) -> Option<Finding> {
    let rates = || findings.results.iter().filter_map(|results| results.get("unfinished_rate", 0));
    let (usual, most) = (rates().next()?, rates().max_by(|a, b| a.value().total_cmp(&b.value()))?);
    let (when, rate) = match usual.value() >= MANY_DRAWS {
        true => ("with ordinary play", usual),
        false => ("in one scenario", most),
    };
    let text = format!(
        "Draws matter here: {when}, {} of games never end. Each is shared by the players who are still in it.",
        figure(rate)
    );
    (rate.value() >= MANY_DRAWS).then(|| Finding::new("draws", text).with("rate", rate))
}

/// Each scenario after the base, with what it changes for each player.
pub fn gains(findings: &Findings) -> Vec<(&str, Vec<Row>)> {
    let chances = |rows: &Vec<Row>| rows.iter().filter(|it| it.metric == CHANCE).cloned().collect();
    findings.names().skip(1).zip(findings.differences.iter().map(chances)).collect()
}

pub fn changes(findings: &Findings) -> Option<String> {
    let gains = gains(findings);
    let style = Style::new(gains.iter().flat_map(|(_, rows)| rows));
    let lines = gains.iter().map(|(name, rows)| {
        let cells: Vec<_> =
            rows.iter().map(|row| format!("{} {}", row.label, style.change(row))).collect();
        format!("\n  {name}\n      {}", cells.join("   "))
    });
    (!gains.is_empty()).then(|| CHANGES.to_owned() + &lines.collect::<String>())
}
