//! A tally, packed to save memory when there are many scenarios.

use std::borrow::Cow;

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{Merge, Tally};

/// With more scenarios than this, tallies are packed. That is slower, but uses a tenth of the
/// memory.
pub const MAX_UNPACKED: usize = 16;

#[derive(Debug, Clone)]
pub enum PackedTally {
    Plain(Box<Tally>),
    Packed(Box<[u8]>),
}

impl PackedTally {
    /// Packs the tally if a run of this many `scenarios` needs that.
    pub fn new(tally: Tally, scenarios: usize) -> Self {
        if scenarios > MAX_UNPACKED { Self::packed(&tally) } else { Self::Plain(Box::new(tally)) }
    }

    fn packed(tally: &Tally) -> Self {
        Self::Packed(postcard::to_allocvec(tally).expect("a tally is plain data").into())
    }

    pub fn tally(&self) -> Cow<'_, Tally> {
        match self {
            Self::Plain(tally) => Cow::Borrowed(tally),
            Self::Packed(bytes) => {
                Cow::Owned(postcard::from_bytes(bytes).expect("it was packed here"))
            }
        }
    }

    pub fn into_tally(self) -> Tally {
        match self {
            Self::Plain(tally) => *tally,
            packed => packed.tally().into_owned(),
        }
    }
}

impl Merge for PackedTally {
    fn merge(&mut self, later: Self) {
        if let Self::Plain(sum) = self {
            return sum.merge(later.into_tally());
        }
        let mut sum = self.tally().into_owned();
        sum.merge(later.into_tally());
        *self = Self::packed(&sum);
    }
}

impl Serialize for PackedTally {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.tally().serialize(to)
    }
}

impl<'de> Deserialize<'de> for PackedTally {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Self::packed(&Tally::deserialize(from)?))
    }
}
