//! What advice is asked for.

use serde::{Deserialize, Serialize};

/// What to advise a player on.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
#[must_use]
pub struct Ask {
    pub(super) give: Vec<String>,
    pub(super) get: Vec<String>,
    #[serde(rename = "partner")]
    pub(super) with: Option<String>,
    pub(super) pay: Option<i64>,
    pub(super) bid_on: Option<String>,
    pub(super) player: Option<String>,
}

impl Ask {
    /// The best moves.
    pub fn best_moves() -> Self {
        Self::default()
    }

    /// The prices at which both sides gain by exchanging these deeds. One of each list may be
    /// "jail card".
    pub fn trade(
        give: impl IntoIterator<Item = impl Into<String>>,
        get: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self {
            give: give.into_iter().map(Into::into).collect(),
            get: get.into_iter().map(Into::into).collect(),
            ..Self::default()
        }
    }

    /// The other player of a trade, where the deeds do not tell.
    pub fn with(self, player: impl Into<Option<String>>) -> Self {
        Self { with: player.into(), ..self }
    }

    /// Judges the trade at this price alone. A negative one is cash received.
    pub fn pay(self, amount: impl Into<Option<i64>>) -> Self {
        Self { pay: amount.into(), ..self }
    }

    /// The highest bid for an unowned deed that still pays.
    pub fn bid_on(self, deed: impl Into<Option<String>>) -> Self {
        Self { bid_on: deed.into(), ..self }
    }

    /// Advises this player, and not the one whose turn it is. It stays that one's turn.
    pub fn for_player(self, player: impl Into<Option<String>>) -> Self {
        Self { player: player.into(), ..self }
    }
}
