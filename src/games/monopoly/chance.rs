//! The kinds of Chance card. `drawing` has what each does.

use super::space::Detour;
use crate::games::board::{Money, SpaceId};
use crate::{Player, Set};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Card {
    /// One of these if any is unowned; otherwise an ordinary landing on the nearest.
    FreeProperty(Set<SpaceId>),
    /// One of these, with no move: unowned, or else another's.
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
