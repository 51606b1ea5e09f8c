//! The kinds of Chance card. `drawing` has what each does.

use super::space::Detour;
use crate::games::board::{Money, SpaceId};
use crate::{Player, Set};

/// What a Chance card does.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Card {
    /// The player gets one of these if any is unowned, and otherwise lands on the nearest as usual.
    FreeProperty(Set<SpaceId>),
    /// The player gets one of these without moving: an unowned one, or else another player's.
    FreeBooth(Set<SpaceId>),
    Detour(Detour),
    Advance(SpaceId),
    Move(u8),
    MoveUpTo(u8),
    MoveOrDraw(u8),
    Collect(Money),
    CollectFromEach(Money),
    Pay(Money),
    GoToJail,
    GetOutOfJail,
    Token(Player),
    Blank,
}

impl Card {
    pub fn can_be_held(self) -> bool {
        matches!(self, Self::GetOutOfJail | Self::Token(_))
    }
}
