//! Where a setting was written, for messages that point at it.

use std::fmt::Display;
use std::ops::Range;
use std::sync::Arc;

use unicode_width::UnicodeWidthStr;

use crate::text::excerpt;
use crate::{Error, Mistake};

/// How much of a long line is shown before the place that a message points at.
const MAX_LEAD_CHARS: usize = 50;

#[derive(Debug, Clone, Default)]
pub struct Origin {
    /// A file and line, or a flag, in words.
    pub place: Arc<str>,
    pub file: Option<Arc<str>>,
    pub row: Option<u64>,
    pub column: Option<Arc<str>>,
    /// The dotted key that leads to it.
    pub key: Option<Arc<str>>,
    /// The file's text, and the span of the setting in it.
    pub typed: Option<(Arc<str>, Range<usize>)>,
}

impl Origin {
    pub fn named(place: &str) -> Self {
        Self { place: place.into(), ..Self::default() }
    }

    pub fn error(&self, problem: impl Display) -> Error {
        let [file, column, key] =
            [&self.file, &self.column, &self.key].map(|it| it.as_deref().map(String::from));
        let wording = [format!("{}: ", self.place), self.pointer().unwrap_or_default()];
        let problem = problem.to_string();
        let row = self.row;
        Error::Input(vec![Mistake {
            key,
            file,
            row,
            column,
            problem,
            wording,
            ..Mistake::default()
        }])
    }

    /// The line as it was typed.
    pub fn line(&self) -> Option<String> {
        self.around().map(|(before, rest)| excerpt(format!("{before}{rest}").trim()))
    }

    /// The line, split where the span begins.
    fn around(&self) -> Option<(&str, &str)> {
        let (text, span) = self.typed.as_ref()?;
        let (before, rest) = text.split_at_checked(span.start)?;
        Some((before.rsplit('\n').next()?, rest.split('\n').next()?))
    }

    /// The line, with carets under the span.
    fn pointer(&self) -> Option<String> {
        let (before, rest) = self.around()?;
        let shown = |text: &str| excerpt(&text.replace('\t', " "));
        let lead = match before.char_indices().nth_back(MAX_LEAD_CHARS) {
            Some((cut, _)) => format!("...{}", shown(&before[cut..])),
            None => shown(before.trim_start()),
        };
        let meant = rest.get(..self.typed.as_ref()?.1.len()).unwrap_or(rest);
        let carets = "^".repeat(shown(meant).width().max(1));
        Some(format!("\n  | {lead}{}\n  | {}{carets}", shown(rest), " ".repeat(lead.width())))
    }
}
