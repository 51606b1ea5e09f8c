//! Estimates as people read them: no more digits than the margin supports.

use crate::currency::Currency;
use crate::{Row, Unit};

/// How values of one kind are written.
#[derive(Debug, Clone, Copy)]
pub struct Notation {
    pub unit: Unit,
    currency: Currency,
}

impl From<Unit> for Notation {
    fn from(unit: Unit) -> Self {
        Self { unit, currency: Currency::default() }
    }
}

impl From<&Row> for Notation {
    fn from(row: &Row) -> Self {
        Self { unit: row.unit, currency: row.currency }
    }
}

impl Notation {
    pub fn show(self, value: f64, decimals: usize) -> String {
        let number = format!("{:.decimals$}", value * self.unit.scale());
        match self.unit {
            Unit::Percent => number + "%",
            Unit::Money => self.currency.show(number),
            Unit::Plain | Unit::Points => number,
        }
    }
}

impl Unit {
    pub(crate) fn scale(self) -> f64 {
        if matches!(self, Self::Percent | Self::Points) { 100.0 } else { 1.0 }
    }

    /// The decimals that show a margin to its first digit, or its second if the first is 1 or 2.
    pub(crate) fn decimals(self, margin: Option<f64>) -> usize {
        match margin.map(|margin| margin * self.scale()) {
            Some(margin) if margin > 0.0 => {
                (0..8).find(|&d| margin * 10_f64.powi(d) >= 3.0).unwrap_or(8) as usize
            }
            _ => 1,
        }
    }
}

/// How to show some rows of one metric, all to the same decimal.
#[derive(Debug, Clone, Copy)]
pub struct Style {
    notation: Notation,
    decimals: usize,
}

impl Style {
    pub fn new<'a>(rows: impl IntoIterator<Item = &'a Row>) -> Self {
        let mut rows = rows.into_iter().peekable();
        let notation: Notation = rows.peek().map_or(Unit::Plain.into(), |&row| row.into());
        let decimals = match rows.peek() {
            Some(row) if row.metric == "length_quantile" => 0,
            Some(row) if row.is_exact => 4,
            _ => notation.unit.decimals(rows.filter_map(Row::margin).reduce(f64::max)),
        };
        Self { notation, decimals }
    }

    /// Adds decimals for a row that is far more precise than the others. Its margin would otherwise
    /// be rounded up to many times its size.
    pub fn for_row(self, row: &Row) -> Self {
        let Some(margin) = row.margin().filter(|&margin| margin > 0.0) else { return self };
        let shows = |&decimals: &usize| {
            margin * self.notation.unit.scale() * 10_f64.powi(decimals as i32) >= 1.0
        };
        let is_whole = row.metric == "length_quantile";
        let decimals = (self.decimals..8).find(shows).filter(|_| !is_whole);
        Self { decimals: decimals.unwrap_or(self.decimals), ..self }
    }

    /// The estimate alone: "34.39%".
    pub fn value(self, row: &Row) -> String {
        row.estimate.map_or("none".to_owned(), |value| self.notation.show(value, self.decimals))
    }

    /// The value to three digits or so, where room is short.
    pub fn brief(self, row: &Row) -> String {
        let size = row.value() * self.notation.unit.scale();
        let decimals = usize::from(size < 99.95) + usize::from(size < 9.995);
        Self { decimals: decimals.min(self.decimals), ..self }.value(row)
    }

    /// The margin, if there is one: " ± 0.09". It is rounded up, so that it never claims too much.
    pub fn margin(self, row: &Row) -> String {
        let Some(margin) = row.margin().filter(|&margin| margin > 0.0) else {
            return String::new();
        };
        let decimals = self.for_row(row).decimals;
        let step = 10_f64.powi(decimals as i32);
        format!(" ± {:.decimals$}", (margin * self.notation.unit.scale() * step).ceil() / step)
    }

    /// The estimate and its margin: "34.39% ± 0.09".
    pub fn full(self, row: &Row) -> String {
        self.for_row(row).value(row) + &self.margin(row)
    }

    /// A value with its sign: "+4.12". A percentage is shown in points.
    pub fn signed(self, value: f64) -> String {
        let size = format!("{:+.*}", self.decimals, value * self.notation.unit.scale());
        if size.parse() == Ok(0.0) { size.replace('-', "+") } else { size }
    }

    /// A difference and its margin: "+4.12 ± 0.05".
    pub fn change(self, row: &Row) -> String {
        row.estimate.map_or("none".to_owned(), |change| {
            self.for_row(row).signed(change) + &self.margin(row)
        })
    }
}

/// One row's estimate and margin, with the decimals that suit that row.
pub fn figure(row: &Row) -> String {
    match (row.estimate, row.interval()) {
        // Near the turn limit a median's interval is very lopsided, which a ± would hide.
        (Some(it), Some((low, high)))
            if row.metric == "length_quantile" && high - it > 3.0 * (it - low).max(1.0) =>
        {
            format!("{it} ({low} to {high})")
        }
        _ => Style::new([row]).full(row),
    }
}

/// The estimate and its margin, as summaries show them: "34.39% ± 0.09".
impl std::fmt::Display for Row {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.pad(&figure(self))
    }
}
