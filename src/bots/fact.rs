//! The values that a decision is made of.

use std::borrow::Cow;
use std::fmt;

use crate::Seat;
use crate::cards::Card;

/// An option, or something that a player sees. Numbers, truths, words, cards and tuples turn into one
/// with `into`.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub enum Fact {
    /// An amount, which must be finite.
    Number(f64),
    /// A name, a truth, or any other word.
    Word(Cow<'static, str>),
    /// Some parts, each in a place of its own.
    Tuple(Vec<Fact>),
    /// A thing with a name and some parts, such as a card with its cost.
    Named(Cow<'static, str>, Vec<Fact>),
    /// A hand or a pile, whose order means nothing.
    Pile(Vec<Fact>),
}

impl Fact {
    /// A hand or a pile of these items.
    pub fn pile(items: impl IntoIterator<Item = impl Into<Self>>) -> Self {
        Self::Pile(items.into_iter().map(Into::into).collect())
    }

    /// The amount, if it is a number.
    pub fn number(&self) -> Option<f64> {
        if let Self::Number(number) = *self { Some(number) } else { None }
    }

    /// The part by which options are grouped: the first item of a tuple, or else the whole.
    pub(crate) fn head(&self) -> &Self {
        match self {
            Self::Tuple(parts) => parts.first().map_or(self, Self::head),
            _ => self,
        }
    }

    pub(crate) fn is_finite(&self) -> bool {
        match self {
            Self::Number(number) => number.abs() <= 1e18,
            Self::Word(_) => true,
            Self::Tuple(parts) | Self::Named(_, parts) | Self::Pile(parts) => {
                parts.iter().all(Self::is_finite)
            }
        }
    }
}

impl fmt::Display for Fact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let texts = |parts: &[Self]| parts.iter().map(Self::to_string).collect::<Vec<_>>();
        match self {
            Self::Number(number) => write!(f, "{number}"),
            Self::Word(word) | Self::Named(word, _) => f.write_str(word),
            Self::Tuple(parts) => write!(f, "({})", texts(parts).join(", ")),
            Self::Pile(items) => {
                // The order of a pile may be a secret, and that of a set differs from run to run.
                let mut texts = texts(items);
                texts.sort_by(|a, b| (a.len(), a).cmp(&(b.len(), b)));
                write!(f, "[{}]", texts.join(", "))
            }
        }
    }
}

macro_rules! from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Fact {
            fn from(number: $number) -> Self {
                Self::Number(number as f64)
            }
        }
    )*};
}
from_numbers!(u8, u16, u32, u64, usize, i8, i16, i32, i64, f32, f64);

impl From<&'static str> for Fact {
    fn from(word: &'static str) -> Self {
        Self::Word(word.into())
    }
}

impl From<String> for Fact {
    fn from(word: String) -> Self {
        Self::Word(word.into())
    }
}

/// The words are Python's, so that a bot can play the same game in either language.
impl From<bool> for Fact {
    fn from(truth: bool) -> Self {
        if truth { "True" } else { "False" }.into()
    }
}

impl<T: Into<Self>> From<Option<T>> for Fact {
    fn from(value: Option<T>) -> Self {
        value.map_or("None".into(), Into::into)
    }
}

impl From<Seat> for Fact {
    fn from(seat: Seat) -> Self {
        seat.number().into()
    }
}

impl From<Card> for Fact {
    fn from(card: Card) -> Self {
        Self::Named(
            card.to_string().into(),
            vec![card.rank().into(), card.suit().to_string().into()],
        )
    }
}

impl<A: Into<Self>, B: Into<Self>> From<(A, B)> for Fact {
    fn from((a, b): (A, B)) -> Self {
        Self::Tuple(vec![a.into(), b.into()])
    }
}

impl<A: Into<Self>, B: Into<Self>, C: Into<Self>> From<(A, B, C)> for Fact {
    fn from((a, b, c): (A, B, C)) -> Self {
        Self::Tuple(vec![a.into(), b.into(), c.into()])
    }
}
