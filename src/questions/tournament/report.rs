//! A tournament's ranking, and who beats whom.

use maud::{Markup, html};

use super::standings::Standings;
use crate::output::report::strips::{self, Strip};

/// The standings' rows are in the block of this name in the table.
pub fn charts(standings: &Standings<'_>, block: &str) -> Markup {
    let overall: Vec<_> = standings.ranking.order.iter().map(|&it| standings.overall(it)).collect();
    let bars: Vec<_> = overall.iter().map(|row| Strip::bar(block, row)).collect();
    let grids = [
        ("Who beats whom?", standings.match_ups(Standings::by_turns)),
        ("How does one do alone, at a table of another?", standings.match_ups(Standings::alone)),
    ];
    html! {
        section {
            h2 { "How do they rank?" }
            p.note { "The dashed line is an even match. Whiskers are 95% intervals." }
            div.pair { (strips::alone("Wins against the others", &bars, Some(0.5))) }
        }
        @for (heading, match_ups) in &grids {
            @if let Some(match_ups) = match_ups { section { h2 { (heading) } (match_ups.grid(block)) } }
        }
    }
}
