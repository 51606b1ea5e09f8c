//! The kinds of space. `landing` has what each does to a player who lands on it.

use crate::Set;
use crate::games::board::{Money, SpaceId, Tax};

/// What kind of space it is.
#[derive(Debug, Clone, Copy)]
pub enum Space {
    Rest(Rest),
    Property(Property),
    Chance(Chance),
    FreeParking(FreeParking),
    GoToJail(GoToJail),
    Tax(Tax),
    RollAgain(RollAgain),
    Detour(Detour),
}

/// GO, whose salary comes with the move, Just Visiting, and the like.
#[derive(Debug, Clone, Copy)]
pub struct Rest;

/// A space that can be bought.
#[derive(Debug, Clone, Copy)]
pub struct Property {
    pub price: Money,
    pub rent: Money,
    /// The rent when one player has all of `colour`.
    pub set_rent: Money,
    pub colour: Set<SpaceId>,
}

impl Property {
    /// The rent when its owner has these properties.
    #[inline(always)]
    pub fn rent_with(&self, properties: Set<SpaceId>) -> Money {
        std::hint::select_unpredictable(properties.includes(self.colour), self.set_rent, self.rent)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Chance;

#[derive(Debug, Clone, Copy)]
pub struct FreeParking;

#[derive(Debug, Clone, Copy)]
pub struct GoToJail;

#[derive(Debug, Clone, Copy)]
pub struct RollAgain;

/// The player pays a fare, and is put on another space. That pays no salary, and is not a landing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Detour {
    pub to: SpaceId,
    pub fare: Money,
}
