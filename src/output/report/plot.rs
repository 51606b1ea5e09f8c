//! Charts with two axes. Places are percentages, so a chart fits any width and its text keeps
//! its size.

use maud::{Markup, html};

use super::axis::Axis;
use super::text::breakable;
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
            figure.plot style={ "--left:" (format!("{:.1}", 0.75 * self.y.widest() + 0.6)) "rem;--right:" (format!("{:.1}", 0.4 * self.x.widest() + 0.2)) "rem" } {
                figcaption { (caption) }
                svg role="img" aria-label=(caption) {
                    @for (tick, label) in &self.y.ticks {
                        @let y = self.y.up(*tick);
                        line.grid x1="0" x2="100%" y1=(y) y2=(y) {}
                        text.left x="-6" y=(y) dy="4" { (label) }
                    }
                    @for (tick, label) in self.x.labels() {
                        text x=(self.x.across(*tick)) y="100%" dy="17" { (label) }
                    }
                    (contents)
                }
                p.x-name { (breakable(x_name)) }
                (key)
            }
        }
    }

    pub fn line(&self, series: usize, points: impl Iterator<Item = (f64, f64)>) -> Markup {
        html! {
            svg viewBox="0 0 100 100" preserveAspectRatio="none" {
                polyline class={ "series series-" (series) } points=(self.path(points)) {}
            }
        }
    }

    /// A line through estimates at their `label_no`, in a band that is their intervals.
    pub fn band(&self, series: usize, rows: &[&Row]) -> Markup {
        let at = |end: fn(&Row) -> Option<f64>| {
            rows.iter().filter_map(move |row| Some((f64::from(row.label_no), end(row)?)))
        };
        let outline = at(|row| row.ci_low).chain(at(|row| row.ci_high).rev());
        html! {
            svg viewBox="0 0 100 100" preserveAspectRatio="none" { polygon class={ "band series-" (series) } points=(self.path(outline)) {} }
            (self.line(series, at(|row| row.estimate)))
            @if let [only] = rows { (self.point(series, only.label_no.into(), &only.label, only)) }
        }
    }

    fn path(&self, points: impl Iterator<Item = (f64, f64)>) -> String {
        let place = |(x, y)| format!("{:.2},{:.2}", self.x.place(x), 100.0 - self.y.place(y));
        points.map(place).collect::<Vec<_>>().join(" ")
    }

    pub fn dot(&self, class: &str, (x, y): (f64, f64), title: &str) -> Markup {
        html! { circle class=(class) cx=(self.x.across(x)) cy=(self.y.up(y)) r="4.5" { title { (title) } } }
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
                @if let Some((low, high)) = row.interval() {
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
