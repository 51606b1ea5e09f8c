//! Why a game ends before its function has returned.

use crate::Error;

/// What the table's methods give, and a game's function too. Pass any halt on with `?`.
pub type Played<T> = Result<T, Halt>;

/// Why a game cannot go on.
#[derive(Debug, Clone, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum Halt {
    /// It has reached `max_turns`, and counts as unfinished.
    #[error("the game has reached max_turns")]
    TurnLimit,
    /// One turn seems to go on for ever.
    #[error("one turn has used the table a million times, so it seems never to end")]
    Endless,
    /// It has asked the table for something that makes no sense.
    #[error("{0}")]
    Misuse(String),
    /// It has drawn or chosen from nothing.
    #[error("{0}")]
    Empty(&'static str),
    /// Its own code has failed. [`Error::play`] makes such an error.
    #[error(transparent)]
    Failed(#[from] Error),
}

/// Returns a [`Halt::Misuse`] with a formatted message.
macro_rules! misuse {
    ($($message:tt)*) => {
        return Err($crate::own_game::Halt::Misuse(format!($($message)*)))
    };
}
pub(super) use misuse;
