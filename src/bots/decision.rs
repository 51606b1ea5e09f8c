//! One decision, as whoever makes it sees it.

use super::fact::Fact;
use crate::Seat;
use crate::random::stream;
use crate::text::excerpt;

/// The name of a decision that has been given none.
pub const DECISION: &str = "decision";
const MAX_OPTIONS: usize = 10_000;

/// A choice that one seat has to make.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub struct Decision<'a> {
    /// Who decides.
    pub seat: Seat,
    /// What sort of decision it is, such as `bid`.
    pub name: &'a str,
    /// What may be chosen.
    pub options: &'a [Fact],
    /// What the seat sees, by name.
    pub sees: &'a [(&'a str, Fact)],
    /// If the seat is barred from some of the game's options, the places of those that are left.
    pub(crate) places: Option<&'a [usize]>,
    pub(crate) choices: u64,
}

impl<'a> Decision<'a> {
    /// A decision with these parts.
    pub fn new(
        seat: Seat,
        name: &'a str,
        options: &'a [Fact],
        sees: &'a [(&'a str, Fact)],
    ) -> Self {
        Self { seat, name, options, sees, places: None, choices: 0 }
    }

    /// What the seat sees under this name.
    pub fn get(&self, name: &str) -> Option<&'a Fact> {
        self.sees.iter().find(|(key, _)| *key == name).map(|(_, fact)| fact)
    }

    /// A number from 0 to `count - 1`, which does not change the dice. It panics if `count` is 0.
    pub fn random(&mut self, count: usize) -> usize {
        stream::choose(&mut self.choices, count)
    }

    /// The place that one of its `options` had among those that the game gave.
    pub fn given_place(&self, option: usize) -> usize {
        self.places.map_or(option, |places| places[option])
    }

    /// The label under which an option is counted and barred: "hold", or "bid: 3".
    pub(crate) fn label(&self, option: &Fact) -> String {
        match self.name {
            DECISION => option.head().to_string(),
            name => format!("{name}: {}", option.head()),
        }
    }

    /// What is wrong with it, if anything is.
    pub(crate) fn problem(&self) -> Option<String> {
        let unreadable = self.sees.iter().find(|(_, fact)| !fact.is_finite());
        match self.options.len() {
            0 => Some("there are no options to decide between".to_owned()),
            count if count > MAX_OPTIONS => {
                Some(format!("a decision may have 10,000 options, and this has {count}"))
            }
            _ if !self.options.iter().all(Fact::is_finite) => {
                Some("an option has a number that is not finite, or has over 18 digits".to_owned())
            }
            _ => unreadable.map(|(key, _)| {
                format!(
                    "\"{}\" in sees has a number that is not finite, or has over 18 digits",
                    excerpt(key)
                )
            }),
        }
    }
}
