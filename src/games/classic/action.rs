//! What a player may choose to do, and when the rules allow it.

use super::rules::Pause;
use super::view::View;
use crate::error::refuse;
use crate::games::board::{Money, SpaceId};
use crate::{Numbered, Result, Seat, Set};

/// A dealing with the bank.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// Buys the next house of a street, or its hotel.
    Build(SpaceId),
    /// Sells one building of a street.
    Sell(SpaceId),
    /// Takes a loan on a property.
    Mortgage(SpaceId),
    /// Pays a loan back, with interest.
    Lift(SpaceId),
}

impl Action {
    pub(super) fn space(self) -> SpaceId {
        let (Self::Build(space) | Self::Sell(space) | Self::Mortgage(space) | Self::Lift(space)) =
            self;
        space
    }
}

/// An exchange with one other player, as the player who proposes it sees it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trade {
    /// The other player.
    pub with: Seat,
    /// The deeds that the proposer gets.
    pub gets: Set<SpaceId>,
    /// The deeds that the proposer gives.
    pub gives: Set<SpaceId>,
    /// What the proposer pays; negative for cash received.
    pub pays: Money,
}

impl Trade {
    /// One with no cash.
    pub fn new(with: Seat, gets: Set<SpaceId>, gives: Set<SpaceId>) -> Self {
        Self { with, gets, gives, pays: Money::ZERO }
    }

    /// The same, with this cash.
    pub fn paying(self, pays: Money) -> Self {
        Self { pays, ..self }
    }
}

/// The problem of the first rule that is broken.
fn broken<const N: usize>(rules: [(bool, &'static str); N]) -> Option<&'static str> {
    rules.into_iter().find(|(holds, _)| !holds).map(|(_, problem)| problem)
}

impl View<'_> {
    /// Whether the rules let this player do it now.
    pub fn check(&self, action: Action) -> Result<()> {
        let (verb, space) = match action {
            Action::Build(street) => ("build on", street),
            Action::Sell(street) => ("sell a building on", street),
            Action::Mortgage(property) => ("mortgage", property),
            Action::Lift(property) => ("lift the mortgage on", property),
        };
        self.check_spaces(Set::of(space))?;
        match self.objection(action, space) {
            Some(why) => {
                refuse!("{} cannot {verb} {}: {why}", self.name(self.me), self.space_name(space))
            }
            None => Ok(()),
        }
    }

    /// The same, with no reason.
    pub fn allows(&self, action: Action) -> bool {
        self.objection(action, action.space()).is_none()
    }

    /// The cash that it needs.
    pub(super) fn cost(&self, action: Action) -> Money {
        match action {
            Action::Build(street) => self.house_price(street),
            Action::Lift(property) => self.loan(property) + self.interest(property),
            Action::Sell(_) | Action::Mortgage(_) => Money::ZERO,
        }
    }

    fn objection(&self, action: Action, space: SpaceId) -> Option<&'static str> {
        let (state, mine) = (self.state, &self.state.seats[self.me]);
        let deed = &self.rules.board.deeds[space];
        let houses = state.houses[space];
        if !mine.properties.contains(space) {
            return Some("it is not theirs");
        }
        let [fewest, most] = state.fewest_and_most(deed.group);
        match action {
            Action::Build(_) => broken([
                (mine.whole_colours.contains(space), "it is not a street of a whole colour"),
                ((deed.group & state.mortgaged).is_empty(), "its colour has a mortgage"),
                (houses < state.hotel, "it has a hotel"),
                (fewest.contains(space), "building must be even"),
                (
                    state.stock.supplies()[usize::from(houses + 1 == state.hotel)],
                    "the bank has none left",
                ),
                (mine.cash >= deed.house_price, "they lack the cash"),
            ]),
            Action::Sell(_) => broken([
                (houses > 0, "it has none"),
                (most.contains(space), "selling must be even"),
            ]),
            Action::Mortgage(_) => broken([
                (!state.mortgaged.contains(space), "it is mortgaged already"),
                ((deed.group & state.built()).is_empty(), "its colour has buildings"),
            ]),
            Action::Lift(_) => broken([
                (state.mortgaged.contains(space), "it has none"),
                (mine.cash >= deed.loan + deed.interest, "they lack the cash"),
            ]),
        }
    }

    fn check_spaces(&self, spaces: Set<SpaceId>) -> Result<()> {
        match spaces.last().filter(|space| space.index() >= self.rules.board.size) {
            Some(space) => refuse!("the board has no space {}", space.number()),
            None => Ok(()),
        }
    }

    /// Whether `pause` keeps this player from something now.
    #[inline(always)]
    pub(super) fn is_held(&self, from: Pause) -> bool {
        self.rules.pause[from as usize] && self.state.is_paused && self.me == Seat::FIRST
    }

    /// Whether this player, who is in jail, may use a card or pay before rolling.
    #[inline(always)]
    pub(super) fn may_leave_jail(&self) -> bool {
        (self.cash(self.me) >= self.jail_fee(self.me) || self.has_a_jail_card(self.me))
            && !self.is_held(Pause::LeavingJail)
    }

    /// Whether neither `no_trades_between` nor `pause` keeps this player from trading with that one.
    #[inline]
    pub(super) fn may_trade_with(&self, other: Seat) -> bool {
        let both = || Set::of(self.player(self.me)) | Set::of(self.player(other));
        !self.rules.no_trades_between.iter().any(|group| group.includes(both()))
            && [self.me, other].into_iter().all(|me| !View { me, ..*self }.is_held(Pause::Trading))
    }

    pub(super) fn check_trading(&self) -> Result<()> {
        match self.rules.trading {
            true => Ok(()),
            false => refuse!("these rules have no trading"),
        }
    }

    /// Whether the rules allow these deeds to change hands, as one deal, whatever the cash.
    pub fn check_deeds(&self, deal: &[Trade]) -> Result<()> {
        self.check_trading()?;
        let mut traded = Set::EMPTY;
        for &Trade { with, gets, gives, .. } in deal {
            if with == self.me || !self.state.playing.includes(Set::of(with) | Set::of(self.me)) {
                refuse!(
                    "a trade needs two players who are in the game, and {with} is not the other"
                );
            }
            if (gets | gives).is_empty() {
                refuse!("a trade needs a deed");
            }
            self.check_spaces(gets | gives)?;
            for (owner, deeds) in [(with, gets), (self.me, gives)] {
                for space in deeds.iter() {
                    let rules = [
                        (self.state.seats[owner].properties.contains(space), "it is not theirs"),
                        (
                            (self.rules.board.deeds[space].group & self.state.built()).is_empty(),
                            "its colour has buildings",
                        ),
                        (!traded.contains(space), "it is in the deal twice"),
                    ];
                    if let Some(why) = broken(rules) {
                        refuse!(
                            "{} cannot trade {}: {why}",
                            self.name(owner),
                            self.space_name(space)
                        );
                    }
                    traded.insert(space);
                }
            }
        }
        Ok(())
    }

    /// The same, and whether each payment can be made from cash, in turn.
    pub(super) fn check_deal(&self, deal: &[Trade]) -> Result<()> {
        self.check_deeds(deal)?;
        self.check_payments(deal)
    }

    pub(super) fn check_payments(&self, deal: &[Trade]) -> Result<()> {
        let mut cash = self.state.seats.map(|seat| seat.cash);
        for &Trade { with, pays, .. } in deal {
            let payer = if pays < Money::ZERO { with } else { self.me };
            if pays.0.unsigned_abs() > cash[payer].count() {
                let (name, amount) = (self.name(payer), pays.0.unsigned_abs());
                refuse!(
                    "{name} cannot pay {}: they have {}",
                    self.rules.basics.currency.show(amount),
                    self.rules.basics.show(cash[payer])
                );
            }
            cash[self.me] -= pays;
            cash[with] += pays;
        }
        Ok(())
    }
}
