//! Figures in a page, each marked with its row of the tidy table.

use maud::{Markup, html};

use crate::Row;
use crate::output::figures::Style;
use crate::stats::gap_words;

/// A figure's text, marked with its row of the tidy table.
pub fn marked(scenario: &str, row: &Row, text: &str) -> Markup {
    html! {
        @if gap_words(row.metric).is_some() && !row.is_asked_for && scenario.ends_with(" vs base") {
            span.whole { (text) }
        } @else {
            span.figure.whole data-scenario=(scenario) data-metric=(row.metric) data-label-no=(row.label_no) data-label=(row.label) { (text) }
        }
    }
}

/// A figure and its margin.
pub fn with_margin(scenario: &str, row: &Row, style: Style) -> Markup {
    html! { @if row.estimate.is_some() { (marked(scenario, row, &style.full(row))) } }
}
