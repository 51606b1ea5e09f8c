//! Shades for values. A shade is never narrower than the noise.

use maud::{Markup, html};

use crate::Row;
use crate::output::figures::Style;

/// The number of shades, which the style sheet has as `.heat-0` and so on.
const SHADES: usize = 7;

pub struct HeatScale<'a> {
    ends: Option<[&'a Row; 2]>,
    step: f64,
}

impl<'a> HeatScale<'a> {
    pub fn new(rows: impl Iterator<Item = &'a Row> + Clone) -> Self {
        let known = rows.filter(|row| row.estimate.is_some());
        let order = |a: &&Row, b: &&Row| a.value().total_cmp(&b.value());
        let ends = known.clone().min_by(order).zip(known.clone().max_by(order)).map(<[_; 2]>::from);
        let noise =
            known.map(|row| 2.0 * row.margin().unwrap_or(f64::INFINITY)).fold(0.0, f64::max);
        let even = ends.map_or(0.0, |[least, most]| (most.value() - least.value()) / SHADES as f64);
        Self { ends, step: even.max(noise) }
    }

    fn shade(&self, row: &Row) -> usize {
        let above = self.ends.map_or(0.0, |[least, _]| row.value() - least.value());
        ((above / self.step) as usize).min(SHADES - 1)
    }

    pub fn class(&self, row: &Row) -> String {
        format!("heat-{}", self.shade(row))
    }

    pub fn key(&self) -> Markup {
        let Some([least, most]) = self.ends else { return html! {} };
        let style = Style::new([least, most]);
        html! {
            p.key {
                @if self.shade(most) == 0 {
                    "Nothing is shaded: no difference is beyond noise."
                } @else {
                    (style.brief(least)) @for shade in 0..=self.shade(most) { i class={ "heat-" (shade) } {} } (style.brief(most))
                }
            }
        }
    }
}
