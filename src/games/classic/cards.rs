//! The kinds of Chance and Community Chest card.

use super::board::Board;
use crate::games::board::{Money, SpaceId};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Card {
    Advance(SpaceId),
    /// With no salary.
    BackTo(SpaceId),
    /// Or else draw a Chance card.
    PayOrDraw(Money),
    /// With a factor on the rent.
    NearestRailroad(i64),
    /// With the rent for each pip of a fresh roll.
    NearestUtility(Money),
    Move(u8),
    MoveBack(u8),
    Collect(Money),
    CollectFromEach(Money),
    Pay(Money),
    PayEach(Money),
    Repairs {
        house: Money,
        hotel: Money,
    },
    GoToJail,
    GetOutOfJail,
    Blank,
}

impl Card {
    pub fn can_be_held(self) -> bool {
        self == Self::GetOutOfJail
    }

    /// Where it takes a token that draws it on a space, if it moves the token at all.
    pub fn destination(self, board: &Board, from: SpaceId) -> Option<SpaceId> {
        match self {
            Self::Advance(space) | Self::BackTo(space) => Some(space),
            Self::NearestRailroad(_) => board.railroads.next_after(from),
            Self::NearestUtility(_) => board.utilities.next_after(from),
            Self::Move(steps) => Some(from.forward(steps, board.size).0),
            Self::MoveBack(steps) => Some(from.back(steps, board.size)),
            Self::GoToJail => board.jail,
            _ => None,
        }
    }
}
