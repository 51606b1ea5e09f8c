//! The name, title and unit of a metric, for code that shows it.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize};

use crate::currency::Currency;
use crate::text::{capitalised, intern};

/// What an estimate counts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub enum Unit {
    /// A share from 0 to 1, which is shown out of 100.
    Percent,
    /// A difference of shares, which is shown out of 100 with no sign.
    Points,
    /// The game's money.
    Money,
    /// Anything else.
    Plain,
}

/// What the rows of one name have in common.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Metric {
    #[serde(deserialize_with = "interned")]
    pub(super) name: Name,
    pub(super) title: Option<Cow<'static, str>>,
    pub(super) meaning: Option<Cow<'static, str>>,
    pub(super) unit: Unit,
    pub(crate) is_by_seat: bool,
    pub(super) currency: Currency,
    #[serde(skip)]
    pub(super) is_asked_for: bool,
}

/// A static name. The alias stops serde from trying to borrow it from the file.
pub(crate) type Name = &'static str;

pub(crate) fn interned<'de, D: Deserializer<'de>>(from: D) -> Result<Name, D::Error> {
    Ok(intern(&String::deserialize(from)?))
}

impl Metric {
    pub(super) fn new(name: &'static str, unit: Unit) -> Self {
        let currency = Currency::default();
        Self {
            name,
            title: None,
            meaning: None,
            unit,
            is_by_seat: false,
            currency,
            is_asked_for: false,
        }
    }

    /// Its name in the `metric` column.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Its heading. Unless one was given, that of `final_cash_by_seat` is "Final cash".
    pub fn title(&self) -> String {
        let subject = self.name.trim_end_matches("_by_seat");
        let of_name = || capitalised(&subject.replace('_', " "));
        self.title.as_deref().map_or_else(of_name, str::to_owned)
    }

    /// A sentence that explains it, if one was given.
    pub fn meaning(&self) -> Option<&str> {
        self.meaning.as_deref()
    }

    /// Whether its rows have no order of their own, and so are shown from the highest down.
    pub(crate) fn is_ranked(&self) -> bool {
        self.name.ends_with("_by_label")
    }

    /// What it counts.
    pub fn unit(&self) -> Unit {
        self.unit
    }
}
