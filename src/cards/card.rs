//! One card.

use std::fmt;
use std::str::FromStr;

use serde::{Serialize, Serializer};

use super::CardError;

/// A suit, from lowest to highest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Suit {
    /// ♣, written `c`.
    Clubs,
    /// ♦, written `d`.
    Diamonds,
    /// ♥, written `h`.
    Hearts,
    /// ♠, written `s`.
    Spades,
}

impl Suit {
    /// The four suits, from lowest to highest.
    pub const ALL: [Self; 4] = [Self::Clubs, Self::Diamonds, Self::Hearts, Self::Spades];

    fn letter(self) -> char {
        ['c', 'd', 'h', 's'][self as usize]
    }
}

impl fmt::Display for Suit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(["Clubs", "Diamonds", "Hearts", "Spades"][*self as usize])
    }
}

const RANKS: [&str; 13] =
    ["Ace", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Jack", "Queen", "King"];

/// A playing card. Cards are ordered by suit first, then by rank, with the Ace lowest.
///
/// It prints as "8 of Spades", and parses from that or from `8s`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Card(u8);

impl Card {
    /// All 52, from lowest to highest.
    pub(super) const ALL: [Self; 52] = {
        let mut cards = [Self(0); 52];
        let mut index = 0;
        while index < 52 {
            cards[index as usize] = Self(index);
            index += 1;
        }
        cards
    };

    /// The card of this suit and rank, from 1 (Ace) to 13 (King).
    pub fn new(suit: Suit, rank: u8) -> Result<Self, CardError> {
        match rank {
            1..=13 => Ok(Self(suit as u8 * 13 + rank - 1)),
            _ => Err(CardError::InvalidRank(rank)),
        }
    }

    /// Its suit.
    pub fn suit(self) -> Suit {
        Suit::ALL[usize::from(self.0 / 13)]
    }

    /// Its rank, from 1 (Ace) to 13 (King).
    pub fn rank(self) -> u8 {
        self.0 % 13 + 1
    }

    /// Its short text, such as `11h`.
    pub fn code(self) -> String {
        format!("{}{}", self.rank(), self.suit().letter())
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&format!("{} of {}", RANKS[usize::from(self.rank() - 1)], self.suit()))
    }
}

impl fmt::Debug for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.code())
    }
}

impl FromStr for Card {
    type Err = CardError;

    fn from_str(text: &str) -> Result<Self, CardError> {
        let text = text.trim();
        let from_code = |suit: Suit| {
            let rank = text.strip_suffix(|c: char| c.to_ascii_lowercase() == suit.letter())?;
            Some(Self::new(suit, rank.parse().ok()?))
        };
        let from_name = || {
            let named = |card: &Self| card.to_string().eq_ignore_ascii_case(text);
            Self::ALL.into_iter().find(named).ok_or(CardError::InvalidText)
        };
        Suit::ALL.into_iter().find_map(from_code).unwrap_or_else(from_name)
    }
}

impl Serialize for Card {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.code())
    }
}
