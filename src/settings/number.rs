//! Numbers as people type them.

use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

/// Reads `3`, `$3`, `3.0`, `1_000`, `1,000`, `1 000`, `1e6`, `250k`, `1.5M` or `0x10`, exactly.
///
/// `1.000` is refused: it is one in some countries and a thousand in others.
pub fn whole(text: &str) -> Option<u64> {
    let text = text.trim_matches(|c: char| c.is_whitespace() || is_currency(c));
    let text = text.strip_prefix('+').unwrap_or(text).to_ascii_lowercase();
    for (prefix, radix) in [("0x", 16), ("0o", 8), ("0b", 2)] {
        if let Some(digits) = text.strip_prefix(prefix).filter(|digits| !digits.is_empty()) {
            return u64::from_str_radix(&digits.replace('_', ""), radix).ok();
        }
    }
    let (digits, exponent) = if let Some(digits) = text.strip_suffix('k') {
        (digits, 3)
    } else if let Some(digits) = text.strip_suffix('m') {
        (digits, 6)
    } else if let Some(digits) = text.strip_suffix(['b', 'g']) {
        (digits, 9)
    } else if let Some((digits, exponent)) = text.split_once('e') {
        (digits, exponent.parse::<u8>().ok()?.into())
    } else {
        (&text[..], 0)
    };
    let (units, fraction) = digits.split_once('.').unwrap_or((digits, ""));
    if exponent == 0 && fraction.len() == 3 {
        return None;
    }
    let fraction = fraction.trim_end_matches('0');
    let digits = ungrouped(units)? + fraction;
    let zeros = u32::checked_sub(exponent, fraction.len().try_into().ok()?)?;
    digits.bytes().all(|byte| byte.is_ascii_digit()).then_some(())?;
    digits.parse::<u64>().ok()?.checked_mul(10_u64.checked_pow(zeros)?)
}

/// Like [`whole`], for a spreadsheet's cell, which may have a decimal comma: `1.200,00 €`.
pub fn in_a_cell(text: &str) -> Option<u64> {
    let figure = text.trim_matches(|c: char| c.is_whitespace() || is_currency(c));
    match figure.rsplit_once(',') {
        Some((units, "0" | "00" | "-")) if !units.contains(',') => whole(&units.replace('.', ",")),
        _ => whole(text),
    }
}

/// Like [`whole`], with a minus sign or without.
pub fn integer(text: &str) -> Option<i64> {
    match text.trim().strip_prefix(MINUS) {
        Some(size) => 0_i64.checked_sub_unsigned(whole(size)?),
        None => whole(text)?.try_into().ok(),
    }
}

/// Reads `-2`, `0.25`, `25%` or `1/4`.
pub fn real(text: &str) -> Option<f64> {
    let plain = |text: &str| text.trim().replace(MINUS, "-").replace('_', "").parse::<f64>().ok();
    let number = match (text.split_once('/'), text.trim_end().strip_suffix('%')) {
        (Some((top, bottom)), _) => plain(top)? / plain(bottom)?,
        (_, Some(percent)) => plain(percent)? / 100.0,
        _ => plain(text)?,
    };
    number.is_finite().then_some(number)
}

/// Reads any number that a setting may have, such as `0.25`, `25%`, `$9` or `2k`.
pub fn any(text: &str) -> Option<f64> {
    real(text).or_else(|| Some(integer(text)? as f64))
}

/// Puts some values in order, lowest first, unless the `text` of one of them is no number.
pub fn sort_if_all_are_numbers<T>(values: &mut [T], text: impl Fn(&T) -> String) {
    if values.iter().all(|it| any(&text(it)).is_some()) {
        values.sort_by(|a, b| any(&text(a)).partial_cmp(&any(&text(b))).expect("none is NaN"));
    }
}

const MINUS: [char; 2] = ['-', '\u{2212}'];

pub fn is_currency(c: char) -> bool {
    c.general_category() == GeneralCategory::CurrencySymbol
}

/// The digits without separators, provided that any separators divide them into threes.
fn ungrouped(units: &str) -> Option<String> {
    let units = units.replace('_', "");
    let groups: Vec<&str> =
        units.split(|c: char| c == ',' || c == '\'' || c.is_whitespace()).collect();
    let in_threes = groups[0].len() <= 3 && groups[1..].iter().all(|group| group.len() == 3);
    let leads = groups[0].starts_with(|c| c != '0');
    (groups.len() == 1 || in_threes && leads).then(|| groups.concat())
}

#[cfg(test)]
mod tests {
    use super::{in_a_cell, whole};

    #[test]
    fn numbers_are_read_as_people_type_them() {
        for million in
            ["1000000", "1_000_000", "1,000,000", "1 000 000", "1e6", "1E+06", "1M", "1000k"]
        {
            assert_eq!(whole(million), Some(1_000_000), "{million}");
        }
        for three in
            ["3", "$3", "3.0", "$3.00", "+3", "3 €", "03", "3e0", "₹3", "3¥", "0x3", "0o3", "0b11"]
        {
            assert_eq!(whole(three), Some(3), "{three}");
        }
        assert_eq!(whole("2.5M"), Some(2_500_000));
        assert_eq!(whole("18446744073709551615"), Some(u64::MAX));
    }

    #[test]
    fn a_cell_may_have_a_decimal_comma() {
        for text in ["1200,00 €", "1.200,00", "€ 1 200,0", "1.200,-", "1,200", "$1,200.00"] {
            assert_eq!(in_a_cell(text), Some(1_200), "{text}");
        }
        for text in ["60,50 €", "1.200 €", "1.20,00", "1,200,00"] {
            assert_eq!(in_a_cell(text), None, "{text}");
        }
    }

    #[test]
    fn what_is_not_plainly_a_whole_number_is_refused() {
        let texts = [
            "", "$", "k", "-1", "2.5", "1,5", "16,16", ",100", "1.000", "1e30", "1e-1", "++1",
            "nan", "0,500",
        ];
        for text in texts.into_iter().chain(["18446744073709551616"]) {
            assert_eq!(whole(text), None, "{text}");
        }
    }
}
