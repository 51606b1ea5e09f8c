//! The numbers of spaces and cards, and their limits.

use crate::game::numbered;

/// Spaces and cards must each fit in a [`Set`](crate::Set).
pub(crate) const MAX_SPACES: usize = 64;
pub(crate) const MAX_CARDS: usize = 64;

/// A turn draws no more cards than this, so cards that lead to each other cannot loop for ever.
pub(crate) const MAX_DRAWS_A_TURN: u8 = 64;

numbered! {
    /// A space of the board. GO is 0.
    pub struct SpaceId from 0
}

numbered! {
    /// A card, by its place in the deck as the rules list it.
    pub struct CardId from 0
}

impl SpaceId {
    /// Where everyone starts.
    pub const GO: Self = Self(0);

    /// The space `steps` further on, and whether the way there passes or reaches GO.
    #[inline]
    pub(crate) fn forward(self, steps: u8, spaces: usize) -> (Self, bool) {
        let (spaces, far) = (spaces as u8, self.0 + steps);
        let to = far.min(far.wrapping_sub(spaces));
        (Self(if to < spaces { to } else { to % spaces }), far >= spaces)
    }

    /// The space `steps` further back.
    #[inline]
    pub(crate) fn back(self, steps: u8, spaces: usize) -> Self {
        Self((i16::from(self.0) - i16::from(steps)).rem_euclid(spaces as i16) as u8)
    }

    /// The steps forward to `to`. The space itself is a full lap away.
    #[inline]
    pub(crate) fn steps_to(self, to: Self, spaces: usize) -> u8 {
        to.0 + if to > self { 0 } else { spaces as u8 } - self.0
    }
}
