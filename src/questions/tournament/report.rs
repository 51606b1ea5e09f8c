//! A tournament's ranking, and who beats whom.

use maud::{Markup, html};

use super::NAME;
use super::standings::Standings;
use crate::output::figures::Style;
use crate::output::report::marks::marked;
use crate::output::report::strips::{self, Strip};
use crate::output::report::text::breakable;

/// This many columns fit a phone.
const COLUMNS: usize = 4;

pub fn charts(standings: &Standings<'_>) -> Markup {
    let (names, ranking) = (standings.names, &standings.ranking.order);
    let overall: Vec<_> = ranking.iter().map(|&it| standings.overall(it)).collect();
    let bars: Vec<_> = overall.iter().map(|row| Strip::bar(NAME, row)).collect();
    let places: Vec<_> = (1..).zip(ranking.iter().copied()).collect();
    html! {
        section {
            h2 { "How do they rank?" }
            p.note { "The dashed line is an even match. Whiskers are 95% intervals." }
            div.pair { (strips::alone("Wins against the others", &bars, Some(0.5))) }
        }
        section {
            h2 { "Who beats whom?" }
            p.note { "Each cell is how often the line's entrant wins against the one with the column's number. \"Even\" means within noise." }
            div.grids {
                @for columns in places.chunks(places.len().div_ceil(places.len().div_ceil(COLUMNS))) {
                    table.grid {
                        thead { tr { td {} @for (place, _) in columns { th scope="col" { (place) } } } }
                        @for &(place, a) in &places {
                            tr {
                                th.entrant scope="row" { (place) ". " (breakable(&names[a])) }
                                @for &(_, b) in columns { (cell(standings, a, b)) }
                            }
                        }
                    }
                }
            }
        }
    }
}

fn cell(standings: &Standings<'_>, a: usize, b: usize) -> Markup {
    if a == b {
        return html! { td {} };
    }
    let (shade, verdict) = match (standings.beats(a, b), standings.beats(b, a)) {
        (true, _) => ("heat-5", "wins"),
        (_, true) => ("heat-0", "loses"),
        _ => ("heat-2", "even"),
    };
    let row = standings.against(a, b);
    html! { td class=(shade) { (marked(NAME, &row, &Style::new([&row]).brief(&row))) small { (verdict) } } }
}
