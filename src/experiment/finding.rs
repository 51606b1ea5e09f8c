//! One part of an answer, as data and in words.

use serde::Serialize;
use serde_json::{Map, Value};

use crate::Verdict;

/// One thing that a run shows. A program goes by its kind, figures and verdict, and never needs to
/// read its text.
#[derive(Debug, Clone, PartialEq, Serialize)]
#[non_exhaustive]
#[must_use]
pub struct Finding {
    /// What sort of finding it is, such as `edge` or `length`.
    pub kind: &'static str,
    /// What it is about, such as the name of a scenario or of a setting.
    pub subject: Option<String>,
    /// Its rows and other facts, by name.
    pub figures: Map<String, Value>,
    /// What the games show, if it is about a difference or a target.
    pub verdict: Option<Verdict>,
    /// The finding in words, for a reader of tables.
    pub text: String,
}

impl Finding {
    pub(crate) fn new(kind: &'static str, text: impl Into<String>) -> Self {
        Self { kind, subject: None, figures: Map::new(), verdict: None, text: text.into() }
    }

    pub(crate) fn about(self, subject: impl Into<String>) -> Self {
        Self { subject: Some(subject.into()), ..self }
    }

    pub(crate) fn with(mut self, name: &str, figure: impl Serialize) -> Self {
        self.figures.insert(name.to_owned(), serde_json::json!(figure));
        self
    }

    pub(crate) fn judged(self, verdict: Verdict) -> Self {
        Self { verdict: Some(verdict), ..self }
    }
}
