//! Cells that every CSV reader takes the same way.

use std::borrow::Cow;
use std::io;

/// Significant digits of an estimate: enough for the error of the longest run allowed.
const DIGITS: usize = 10;

/// Always with a decimal point, since DuckDB types a column from its first rows.
pub fn total(value: Option<f64>) -> String {
    // Adding zero turns -0 into 0.
    match value.filter(|value| value.is_finite()).map(|value| (value + 0.0).to_string()) {
        Some(whole) if !whole.contains('.') => whole + ".0",
        other => unmistakable(other.unwrap_or_default()),
    }
}

/// A number with three decimals gets a fourth. Where a point marks thousands, as in German, a
/// spreadsheet would read 0.178 as 178.
pub fn unmistakable(cell: String) -> String {
    let has_three = cell.split_once('.').is_some_and(|(_, decimals)| decimals.len() == 3);
    if has_three && cell.parse::<f64>().is_ok() && !cell.contains(['e', 'E']) {
        cell + "0"
    } else {
        cell
    }
}

pub fn measured(value: Option<f64>) -> String {
    total(value.and_then(|value| format!("{value:.*e}", DIGITS - 1).parse().ok()))
}

/// A user's text, with an apostrophe first if a spreadsheet would run it as a formula.
/// Text that already has apostrophes there gets one more, so that no two names come out alike.
pub fn inert(text: &str) -> Cow<'_, str> {
    if text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r']) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

/// The I/O error inside a CSV error, so that a closed pipe is still known as one.
pub fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(cause) => cause,
        other => io::Error::other(format!("{other:?}")),
    }
}

#[cfg(test)]
mod tests {
    use super::measured;

    #[test]
    fn a_measured_value_has_a_point_and_no_exponent() {
        let cases = [
            (3.0, "3.0"),
            (-0.0, "0.0"),
            (0.178, "0.1780"),
            (-12.125, "-12.1250"),
            (1.0 / 3.0, "0.3333333333"),
            (1.25e-13, "0.000000000000125"),
            (f64::NAN, ""),
            (f64::INFINITY, ""),
        ];
        for (value, text) in cases {
            assert_eq!(measured(Some(value)), text);
        }
    }
}
