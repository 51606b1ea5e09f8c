//! What a player may see. Future dice and cards are out of reach.

use std::sync::Arc;

use super::rules::Rules;
use super::state::State;
use crate::currency::Currency;
use crate::games::board::{Money, Names, SpaceId};
use crate::{Player, Seat, Set};

/// The table, as the player in one seat sees it.
#[derive(Debug, Clone, Copy)]
pub struct View<'a> {
    pub(super) rules: &'a Rules,
    /// The same, for a position to keep. Reading through it would cost a step.
    pub(super) shared_rules: &'a Arc<Rules>,
    pub(super) state: &'a State,
    pub(super) me: Seat,
    /// Whose turn it is.
    pub(super) turn: Seat,
    pub(super) starter: Player,
}

impl<'a> View<'a> {
    /// The seat whose view it is.
    pub fn me(&self) -> Seat {
        self.me
    }

    /// How many began the game.
    pub fn players(&self) -> usize {
        self.rules.players()
    }

    /// The seats that are not bankrupt.
    pub fn playing(&self) -> Set<Seat> {
        self.state.playing
    }

    /// The name of the player in a seat.
    pub fn name(&self, seat: Seat) -> &'a str {
        &self.rules.basics.players[self.player(seat)]
    }

    pub(crate) fn player(&self, seat: Seat) -> Player {
        seat.player(self.starter, self.players())
    }

    pub(crate) fn space_names(&self) -> &'a Names {
        &self.rules.board.names
    }

    /// A seat's cash.
    pub fn cash(&self, seat: Seat) -> Money {
        self.state.seats[seat].cash
    }

    /// The most that a seat can bid: its cash, and all that it could raise if its strategy
    /// [raises money to bid](super::Strategy::raises_to_bid).
    #[inline]
    pub fn purse(&self, seat: Seat) -> Money {
        match self.state.raise_to_bid.contains(seat) {
            true => self.cash(seat) + self.state.proceeds(&self.rules.board, seat).sum(),
            false => self.cash(seat),
        }
    }

    /// Where a seat stands.
    pub fn at(&self, seat: Seat) -> SpaceId {
        self.state.seats[seat].at
    }

    /// Whether a seat is in jail.
    pub fn in_jail(&self, seat: Seat) -> bool {
        self.state.seats[seat].in_jail
    }

    /// What a seat must pay to leave jail: in this stay, or else in its next.
    #[inline]
    pub fn jail_fee(&self, seat: Seat) -> Money {
        self.rules.basics.jail_fee
            + self.rules.jail_fee_rise * self.state.seats[seat].jail_stays.into()
    }

    pub(crate) fn has_a_jail_card(&self, seat: Seat) -> bool {
        self.state.jail_card(seat).is_some()
    }

    /// A seat's deeds.
    pub fn deeds(&self, seat: Seat) -> Set<SpaceId> {
        self.state.seats[seat].properties
    }

    /// A seat's cash, its deeds at their price less loans, and its buildings at cost.
    pub fn worth(&self, seat: Seat) -> Money {
        self.state.worth(&self.rules.board, seat)
    }

    /// How many spaces the board has.
    pub fn spaces(&self) -> usize {
        self.rules.board.size
    }

    /// The name of a space, with its number if others share the name.
    pub fn space_name(&self, space: SpaceId) -> &'a str {
        self.rules.board.names.label(space)
    }

    /// How many sides each of the two dice has.
    pub fn die_sides(&self) -> u8 {
        self.rules.basics.die_sides
    }

    /// The streets of each colour.
    pub fn colours(&self) -> impl Iterator<Item = Set<SpaceId>> + use<'a> {
        self.rules.board.colours(self.rules.board.streets)
    }

    /// The streets of this one's colour, or all the railroads, or all the utilities.
    pub fn group(&self, space: SpaceId) -> Set<SpaceId> {
        self.rules.board.deeds[space].group
    }

    /// The owner of a space, if it has one.
    pub fn owner(&self, space: SpaceId) -> Option<Seat> {
        (self.rules.board.properties - self.state.unowned)
            .contains(space)
            .then(|| self.state.owners[space])
    }

    /// The properties that the bank has.
    pub fn unowned(&self) -> Set<SpaceId> {
        self.state.unowned
    }

    /// The properties that are mortgaged.
    pub fn mortgaged(&self) -> Set<SpaceId> {
        self.state.mortgaged
    }

    /// The price of a space; zero if it cannot be bought.
    pub fn price(&self, space: SpaceId) -> Money {
        self.rules.board.deeds[space].price
    }

    /// What the bank lends on a property.
    pub fn loan(&self, space: SpaceId) -> Money {
        self.rules.board.deeds[space].loan
    }

    /// What it costs to take over a mortgage, and to lift one on top of the loan.
    pub fn interest(&self, space: SpaceId) -> Money {
        self.rules.board.deeds[space].interest
    }

    /// The interest on those of these deeds that are mortgaged.
    #[inline]
    pub(super) fn interest_on(&self, deeds: Set<SpaceId>) -> Money {
        (deeds & self.mortgaged()).iter().map(|deed| self.interest(deed)).sum()
    }

    /// What a house costs on a street.
    pub fn house_price(&self, space: SpaceId) -> Money {
        self.rules.board.deeds[space].house_price
    }

    /// The number of houses that stands for a hotel: 5, unless `houses_per_hotel` says otherwise.
    pub fn hotel(&self) -> u8 {
        self.state.hotel
    }

    pub(crate) fn currency(&self) -> Currency {
        self.rules.basics.currency
    }

    /// The houses on a street, up to a [hotel](Self::hotel).
    pub fn houses(&self, space: SpaceId) -> u8 {
        self.state.houses[space]
    }

    /// The houses and the hotels that the bank has left.
    pub fn stock(&self) -> [u32; 2] {
        [self.state.stock.houses as u32, self.state.stock.hotels as u32]
    }

    /// The houses that the rivals' whole colours have room for.
    pub(super) fn houses_that_rivals_lack(&self) -> i32 {
        let theirs = self.rivals().iter().flat_map(|it| self.state.seats[it].whole_colours.iter());
        theirs.map(|it| i32::from((self.hotel() - 1).saturating_sub(self.houses(it)))).sum()
    }

    /// Who rolls once this turn is over.
    pub(super) fn next_to_roll(&self) -> Seat {
        self.playing().next_after(self.turn).unwrap_or(self.turn)
    }

    pub(super) fn rivals(&self) -> Set<Seat> {
        self.playing() - Set::of(self.me)
    }
}
