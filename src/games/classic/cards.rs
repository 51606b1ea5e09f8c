//! The kinds of Chance and Community Chest card.

use crate::games::board::{Money, SpaceId};

/// What a card does.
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
}
