//! Cells that every CSV reader takes the same way.

use std::borrow::Cow;

use crate::text::unmistakable;

/// Significant digits of an estimate: enough for the error of the longest run allowed.
const DIGITS: usize = 10;

/// A number with all its digits, and always with a point: DuckDB types a column from its first
/// rows.
pub fn total(value: Option<f64>) -> String {
    // Adding zero turns -0 into 0.
    match value.filter(|value| value.is_finite()).map(|value| (value + 0.0).to_string()) {
        Some(whole) if !whole.contains('.') => whole + ".0",
        other => unmistakable(other.unwrap_or_default()),
    }
}

pub fn measured(value: Option<f64>) -> String {
    total(value.and_then(|value| format!("{value:.*e}", DIGITS - 1).parse().ok()))
}

/// A user's text, with an apostrophe first if a spreadsheet would run it as a formula.
/// Text that already has apostrophes there gets one more, so that no two names come out alike.
pub fn escape_formula(text: &str) -> Cow<'_, str> {
    if text.trim_start_matches('\'').starts_with(['=', '+', '-', '@', '\t', '\r']) {
        format!("'{text}").into()
    } else {
        text.into()
    }
}

/// Some fields, each after a comma and quoted if it needs to be.
pub fn cells<'a>(fields: impl IntoIterator<Item = &'a str>) -> Vec<u8> {
    let mut csv = csv::WriterBuilder::new().buffer_capacity(256).from_writer(Vec::new());
    csv.write_record([""].into_iter().chain(fields)).expect("memory takes any write");
    let mut line = csv.into_inner().expect("memory takes any write");
    line.pop();
    line
}

#[inline(always)]
pub fn push_number(text: &mut Vec<u8>, number: i64) {
    // Whether a small number has one digit or two is unpredictable, so this has no branch for it.
    if let Ok(small @ ..100) = u8::try_from(number) {
        let has_one = small < 10;
        let digits =
            u16::from_le_bytes([b'0' + small / 10, b'0' + small % 10]) >> (8 * u8::from(has_one));
        text.extend(digits.to_le_bytes());
        return text.truncate(text.len() - usize::from(has_one));
    }
    text.extend(itoa::Buffer::new().format(number).as_bytes());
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
