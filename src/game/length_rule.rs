//! What the rules say about how long a game can last.

/// What the rules say about how long a game can last. Intervals need this, since a sample may not
/// show it.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct LengthRule {
    pub(crate) is_fixed: bool,
    /// The length at which a game is stopped, and the counter of those that were.
    pub(crate) limit: Option<(u32, usize)>,
    /// The limit in rounds, if it is one.
    pub(crate) rounds: Option<u32>,
    pub(crate) has_stalemates: bool,
    pub(crate) setting: Option<&'static str>,
    /// Who wins a stopped game if the settings allow it, and the change of settings that does so.
    pub(crate) tie_break: Option<(&'static str, &'static str)>,
    /// The metrics that are given once more, without the games that were stopped.
    pub(crate) repeated: &'static [&'static str],
}

impl LengthRule {
    /// Every game is equally long.
    pub fn fixed() -> Self {
        Self { is_fixed: true, ..Self::default() }
    }

    /// A game is stopped at this length, and then adds 1 to the game's own `counter`.
    pub fn limited(length: u32, counter: usize) -> Self {
        Self { limit: Some((length, counter)), ..Self::default() }
    }

    /// Names the setting that holds the limit, for advice to the user.
    pub fn set_by(self, setting: &'static str) -> Self {
        Self { setting: Some(setting), ..self }
    }

    /// Says who wins a stopped game ("the richest") after a `change` ("at_limit=richest").
    pub fn won_by(self, winner: &'static str, change: &'static str) -> Self {
        Self { tie_break: Some((winner, change)), ..self }
    }

    /// Has these metrics given once more without the stopped games, if there are any. Exhibits then
    /// show those rows.
    pub(crate) fn repeating(self, repeated: &'static [&'static str]) -> Self {
        Self { repeated, ..self }
    }

    /// The counter of stopped games, if their counts are to be kept apart.
    pub(crate) fn counter_kept_apart(&self) -> Option<usize> {
        self.limit.filter(|_| !self.repeated.is_empty()).map(|(_, counter)| counter)
    }

    /// Says that a rare game may run to the limit, however short all the others are.
    pub fn with_stalemates(self) -> Self {
        Self { has_stalemates: true, ..self }
    }
}
