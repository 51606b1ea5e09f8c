//! What a strategy is shown when it makes a choice.

use std::ops::Deref;

use crate::games::board::SpaceId;
use crate::games::classic::View;
use crate::{Seat, Set};

/// The table as a player sees it when making a choice: a [`View`], and a source of chance.
pub struct Decision<'a> {
    pub(in crate::games::classic) view: View<'a>,
    pub(in crate::games::classic) choose: &'a mut dyn FnMut(usize) -> usize,
}

impl<'a> Deref for Decision<'a> {
    type Target = View<'a>;

    fn deref(&self) -> &View<'a> {
        &self.view
    }
}

impl Decision<'_> {
    /// A number from 0 to `options - 1`, by a chance that does not shift the dice.
    pub fn random(&mut self, options: usize) -> usize {
        (self.choose)(options)
    }
}

/// A trade, as the player who is asked sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Offer {
    /// Who proposes it.
    pub from: Seat,
    /// The deeds that the player who is asked would give.
    pub gives: Set<SpaceId>,
    /// The deeds that they would get.
    pub gets: Set<SpaceId>,
    /// The deeds that the proposer would get from others in the same deal.
    pub from_others: Set<SpaceId>,
}

impl Offer {
    /// One that is a whole deal.
    pub fn new(from: Seat, gives: Set<SpaceId>, gets: Set<SpaceId>) -> Self {
        Self { from, gives, gets, from_others: Set::EMPTY }
    }
}
