//! Charts with two axes. Places are percentages, so a chart fits any width and its text keeps
//! its size.

use maud::{Markup, html};

use super::axis::Axis;
use crate::Row;
use crate::output::figures::figure;

/// The styles of line, `.series-0` and on in the style sheet. They differ in dashes as in colour.
pub const SERIES: usize = 8;

pub struct Plot {
    pub x: Axis,
    pub y: Axis,
}

impl Plot {
    pub fn frame(&self, caption: &str, x_name: &str, contents: Markup, key: Markup) -> Markup {
        html! {
            figure.plot {
                figcaption { (caption) }
                svg role="img" aria-label=(caption) {
                    @for (tick, label) in &self.y.ticks {
                        @let y = self.y.up(*tick);
                        line.grid x1="0" x2="100%" y1=(y) y2=(y) {}
                        text.left x="-6" y=(y) dy="4" { (label) }
                    }
                    @for (tick, label) in &self.x.ticks {
                        text x=(self.x.across(*tick)) y="100%" dy="17" { (label) }
                    }
                    (contents)
                }
                p.x-name { (x_name) }
                (key)
            }
        }
    }

    pub fn line(&self, series: usize, points: impl Iterator<Item = (f64, f64)>) -> Markup {
        let place = |(x, y)| format!("{:.2},{:.2}", self.x.place(x), 100.0 - self.y.place(y));
        let points: Vec<String> = points.map(place).collect();
        html! {
            svg viewBox="0 0 100 100" preserveAspectRatio="none" {
                polyline class={ "series series-" (series) } points=(points.join(" ")) {}
            }
        }
    }

    pub fn column(&self, from: f64, to: f64, height: f64) -> Markup {
        let width = format!("{:.2}%", self.x.place(to) - self.x.place(from));
        html! {
            rect.column x=(self.x.across(from)) y=(self.y.up(height)) width=(width)
                height=(self.y.across(height)) {}
        }
    }

    /// An estimate with its interval.
    pub fn point(&self, series: usize, x: f64, scenario: &str, row: &Row) -> Markup {
        let x = self.x.across(x);
        html! {
            g class={ "point series-" (series) } {
                title { (scenario) ": " (figure(row)) }
                @if let Some((low, high)) = row.ci_low.zip(row.ci_high) {
                    line x1=(x) x2=(x) y1=(self.y.up(low)) y2=(self.y.up(high)) {}
                }
                @if let Some(value) = row.estimate { circle cx=(x) cy=(self.y.up(value)) r="3" {} }
            }
        }
    }
}

pub fn key<'a>(names: impl Iterator<Item = &'a str>) -> Markup {
    html! {
        p.key {
            @for (series, name) in names.enumerate() {
                span { svg { line class={ "series series-" (series) } x1="0" x2="100%" y1="50%" y2="50%" {} } (name) }
            }
        }
    }
}
