//! What the games show of a difference or a target.

use serde::Serialize;

/// No player would notice a rate change by less than this.
pub const TINY_RATE: f64 = 0.005;
/// Nor any other figure change by less than this share of itself.
pub const TINY_SHARE: f64 = 0.01;

/// What the games show of a difference, or of a target.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Verdict {
    /// The difference is beyond noise.
    Real,
    /// It is beyond noise, but too small for a player to notice.
    Tiny,
    /// Other games might well show the opposite.
    WithinNoise,
    /// The rules make it exactly zero.
    Same,
    /// There are too few games for an interval.
    TooFewGames,
    /// The answer would hang on games that did not end.
    Unknowable,
    /// The target is surely met.
    Met,
    /// The target is surely missed.
    Missed,
}

impl Verdict {
    pub(crate) fn of_a_difference(interval: Option<(f64, f64)>, is_tiny: bool) -> Self {
        match interval {
            None => Self::TooFewGames,
            Some((0.0, 0.0)) => Self::Same,
            Some((low, high)) if low <= 0.0 && high >= 0.0 => Self::WithinNoise,
            Some(_) if is_tiny => Self::Tiny,
            Some(_) => Self::Real,
        }
    }

    /// Whether it is of a difference that is beyond noise, however small.
    pub fn is_sure(self) -> bool {
        matches!(self, Self::Real | Self::Tiny)
    }

    pub(crate) fn words(self) -> &'static str {
        match self {
            Self::Real => "real",
            Self::Tiny => "real, but tiny",
            Self::WithinNoise => "within noise",
            Self::Same => "the same",
            Self::TooFewGames => "too few games",
            Self::Unknowable => "no verdict",
            Self::Met => "met",
            Self::Missed => "missed",
        }
    }
}
