//! A difference with its verdict.

use serde::Serialize;

use super::{MEDIAN_LENGTH, Row, Verdict};

/// One of the main differences between a variant and the base, which gets a verdict.
#[derive(Clone, Serialize)]
pub struct Headline {
    pub base: Row,
    pub variant: Row,
    pub difference: Row,
    /// The difference's interval, widened for the number of headlines (Bonferroni).
    pub interval: Option<(f64, f64)>,
}

impl Headline {
    pub fn is_real(&self) -> bool {
        self.verdict().is_sure()
    }

    /// Whether the counted event happened at all, in either scenario.
    pub fn was_seen(&self) -> bool {
        self.base.is_asked_for
            || self.base.estimate > Some(0.0)
            || self.variant.estimate > Some(0.0)
    }

    /// How large the change is: in shares of the games, or of the base's figure.
    pub fn size(&self) -> f64 {
        self.base.size_of(self.difference.value())
    }

    pub fn verdict(&self) -> Verdict {
        let row = &self.difference;
        match self.interval {
            None if row.metric == MEDIAN_LENGTH.0 && row.no_interval.is_none() => {
                Verdict::Unknowable
            }
            interval => Verdict::of_a_difference(interval, self.base.is_tiny(row.value())),
        }
    }
}
