//! A table whose rows are drawn on one axis, each with its interval: bars, or dots.

use maud::{Markup, html};

use super::axis::Axis;
use super::marks::{marked, with_margin};
use super::text::{breakable, widest_word, width};
use crate::output::figures::{Notation, Style};
use crate::stats::Headline;
use crate::{Row, Unit};

/// In ems: the room for a label that is short, and for one that is long.
const ROOM: [f64; 2] = [8.0, 17.0];

/// One labelled estimate in a chart, drawn as a bar or a dot with its interval.
pub struct Strip<'a> {
    pub label: String,
    pub scenario: String,
    pub row: &'a Row,
    pub mark: Mark<'a>,
}

/// The shape in which a strip's estimate is drawn.
#[derive(Clone, Copy)]
pub enum Mark<'a> {
    Bar,
    Dot {
        is_solid: bool,
    },
    /// A solid dot if it is real, with the interval by which that was judged.
    Difference(&'a Headline),
}

impl<'a> Strip<'a> {
    pub fn bar(scenario: &str, row: &'a Row) -> Self {
        Self { label: row.label.clone(), scenario: scenario.to_owned(), row, mark: Mark::Bar }
    }

    fn interval(&self) -> Option<(f64, f64)> {
        match self.mark {
            Mark::Difference(headline) => headline.interval,
            _ => self.row.interval(),
        }
    }
}

/// An axis that holds all these strips and the value `also`. For bars it holds zero too.
pub fn axis_for<'s, 'a: 's>(
    strips: impl IntoIterator<Item = &'s Strip<'a>>,
    also: Option<f64>,
) -> Axis {
    let mut strips = strips.into_iter().peekable();
    let notation =
        strips.peek().map_or(Unit::Plain.into(), |strip| match (strip.mark, strip.row.unit) {
            (Mark::Difference(_), Unit::Percent) => Unit::Points.into(),
            _ => Notation::from(strip.row),
        });
    let values = strips.flat_map(|strip| {
        let (low, high) = strip.interval().unzip();
        [low, strip.row.estimate, high, matches!(strip.mark, Mark::Bar).then_some(0.0)]
    });
    Axis::around(values.chain([also]).flatten(), notation)
}

/// A chart with an axis that just fits its strips.
pub fn alone(caption: &str, strips: &[Strip<'_>], line: Option<f64>) -> Markup {
    chart(caption, strips, &axis_for(strips, line), line)
}

/// Draws strips on an axis. `line` is the value at which a dashed line runs down the rows.
pub fn chart(caption: &str, strips: &[Strip<'_>], axis: &Axis, line: Option<f64>) -> Markup {
    let style = Style::new(strips.iter().map(|strip| strip.row));
    let needs = |strip: &Strip<'_>| widest_word(&strip.label).max(width(&strip.label) / 2.0);
    let is_of_differences = strips.iter().any(|strip| matches!(strip.mark, Mark::Difference(_)));
    let is_long = is_of_differences || strips.iter().any(|strip| needs(strip) > ROOM[0]);
    let is_stacked = strips.iter().any(|strip| widest_word(&strip.label) > ROOM[1]);
    let figures = strips.iter().map(|strip| width(&style.full(strip.row))).fold(8.0, f64::max);
    html! {
        @if !strips.is_empty() {
            table.strips.long[is_long].stacked[is_stacked] style={ "--figure:" (if is_of_differences { 12.0 } else { figures.ceil() }) "em;--edge:" (format!("{:.1}", 0.4 * axis.widest())) "rem" } {
                caption { (breakable(caption)) }
                @for strip in strips {
                    tr {
                        th scope="row" { (breakable(&strip.label)) @if let Mark::Difference(it) = strip.mark { small { (levels(it)) } } }
                        td { (drawing(strip, axis, line)) }
                        td { @if let Mark::Difference(it) = strip.mark { (judged(&strip.scenario, it)) } @else { (with_margin(&strip.scenario, strip.row, style)) } }
                    }
                }
                tr.axis aria-hidden="true" {
                    td {}
                    td { svg { @for (tick, label) in axis.labels() { text x=(axis.across(*tick)) y="13" { (label) } } } }
                    td {}
                }
            }
        }
    }
}

fn levels(headline: &Headline) -> String {
    let style = Style::new([&headline.base, &headline.variant]);
    format!("from {} to {}", style.value(&headline.base), style.value(&headline.variant))
}

fn judged(scenario: &str, headline: &Headline) -> Markup {
    let (row, style) = (&headline.difference, Style::new([&headline.difference]));
    html! {
        @if let Some(size) = row.estimate { (marked(scenario, row, &style.signed(size))) " " }
        span.whole.real[headline.is_real()] { (headline.verdict().words()) }
        @if let Some((low, high)) = headline.interval.filter(|(low, high)| low < high) {
            small { (style.signed(low)) " to " (style.signed(high)) }
        }
    }
}

fn drawing(strip: &Strip<'_>, axis: &Axis, line: Option<f64>) -> Markup {
    let upright = |class: &str, value: f64, top: u32| {
        let x = axis.across(value);
        html! { line class=(class) x1=(x) x2=(x) y1={ (top) "%" } y2={ (100 - top) "%" } {} }
    };
    let is_solid = match strip.mark {
        Mark::Bar => None,
        Mark::Dot { is_solid } => Some(is_solid),
        Mark::Difference(headline) => Some(headline.is_real()),
    };
    html! {
        svg aria-hidden="true" {
            @for (tick, _) in &axis.ticks { (upright("grid", *tick, 0)) }
            @if let (None, Some(value)) = (is_solid, strip.row.estimate) {
                rect.bar x="0" y="20%" width=(axis.across(value)) height="60%" {}
            }
            @if let Some(value) = line { (upright("dashed", value, 0)) }
            @if let Some((low, high)) = strip.interval().filter(|(low, high)| low < high) {
                line.whisker x1=(axis.across(low)) x2=(axis.across(high)) y1="50%" y2="50%" {}
                (upright("whisker", low, 34))
                (upright("whisker", high, 34))
            }
            @if let Some((is_solid, value)) = is_solid.zip(strip.row.estimate) {
                circle.dot.solid[is_solid] cx=(axis.across(value)) cy="50%" r="4.5" {}
            }
        }
    }
}
