//! The sentences and the table that every kind of advice has.

use super::played::Played;
use crate::Row;
use crate::experiment::{BASE, Findings};
use crate::output::figures::{Style, figure};
use crate::text::listed;

/// Draws are mentioned if at least this share of some scenario's games are.
const MANY_DRAWS: f64 = 0.02;
pub const CHANGES: &str = "What each move does to the chances, in points, against ordinary play";

pub fn chances(played: &Played) -> String {
    let style = Style::new(played.chances());
    let each = played.chances().map(|row| format!("{} {}", row.label, style.full(row)));
    format!("Chances of winning, with ordinary play from here: {}.", listed(each, "and"))
}

pub fn draws(findings: &Findings) -> Option<String> {
    let rates = || findings.results.iter().filter_map(|results| results.get("unfinished_rate", 0));
    let (usual, most) = (rates().next()?, rates().max_by(|a, b| a.value().total_cmp(&b.value()))?);
    let how_many = match usual.value() >= MANY_DRAWS {
        true => format!("with ordinary play, {} of games", figure(usual)),
        false => format!("in one scenario, {} of games", figure(most)),
    };
    (most.value() >= MANY_DRAWS).then(|| {
        format!("Draws matter here: {how_many} never end. Each is shared by the players who are still in it.")
    })
}

/// Each scenario after the base, with what it changes for each player.
pub fn gains(findings: &Findings) -> Vec<(&str, Vec<Row>)> {
    let played = Played::of(findings);
    findings.names().skip(1).map(|name| (name, played.gains(name, BASE))).collect()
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
