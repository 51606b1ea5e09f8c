//! How amounts of money are written.

use std::fmt::Display;

use arrayvec::ArrayString;
use serde::{Deserialize, Serialize};

/// A currency sign, and whether it comes before or after the number.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Currency {
    sign: ArrayString<22>,
    is_after: bool,
}

impl Default for Currency {
    fn default() -> Self {
        Self::new("$", false).expect("it is short")
    }
}

impl Currency {
    /// `None` if the sign is too long.
    pub fn new(sign: &str, is_after: bool) -> Option<Self> {
        Some(Self { sign: ArrayString::from(sign).ok()?, is_after })
    }

    /// "£200", "CHF 200" or "200 €".
    pub fn show(self, amount: impl Display) -> String {
        let Self { sign, is_after } = self;
        let is_a_word = sign.chars().count() > 1 && sign.ends_with(char::is_alphabetic);
        match (is_after, is_a_word) {
            (true, _) => format!("{amount} {sign}"),
            (false, true) => format!("{sign} {amount}"),
            (false, false) => format!("{sign}{amount}"),
        }
    }
}
