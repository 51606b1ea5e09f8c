//! The kinds of space, and what each does to a player who lands on it.

use super::engine::{Step, Table};
use super::{Cause, Event};
use crate::games::board::{Account, Money, SpaceId};
use crate::{Luck, Observer, Set};

#[derive(Debug, Clone, Copy)]
pub enum Space {
    Go(Rest),
    Jail(Rest),
    Property(Property),
    Chance(Chance),
    FreeParking(FreeParking),
    GoToJail(GoToJail),
    Tax(Tax),
}

impl Space {
    #[inline(always)]
    pub fn on_landing(
        &self,
        here: SpaceId,
        table: &mut Table<'_, impl Luck, impl Observer<Event>>,
    ) -> Step {
        match self {
            Self::Property(property) => property.on_landing(here, table),
            Self::Go(rest) | Self::Jail(rest) => rest.on_landing(),
            Self::Chance(chance) => chance.on_landing(table),
            Self::FreeParking(parking) => parking.on_landing(table),
            Self::GoToJail(police) => police.on_landing(table),
            Self::Tax(tax) => tax.on_landing(table),
        }
    }
}

/// GO, whose salary comes with the move, and Just Visiting.
#[derive(Debug, Clone, Copy)]
pub struct Rest;

impl Rest {
    fn on_landing(self) -> Step {
        Ok(())
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Property {
    pub price: Money,
    pub rent: Money,
    /// The rent when one player has all of `colour`.
    pub set_rent: Money,
    pub colour: Set<SpaceId>,
}

impl Property {
    #[inline(always)]
    fn on_landing(
        &self,
        here: SpaceId,
        table: &mut Table<'_, impl Luck, impl Observer<Event>>,
    ) -> Step {
        match table.state.owner(here) {
            None => table.buy(here),
            Some(owner) if owner == table.me => Ok(()),
            Some(owner) => {
                let rent = self.rent_with(table.state.seats[owner].properties);
                table.pay(table.me, Account::Seat(owner), rent, Cause::Rent(here))
            }
        }
    }

    /// The rent when its owner has these properties.
    #[inline(always)]
    pub fn rent_with(&self, properties: Set<SpaceId>) -> Money {
        std::hint::select_unpredictable(properties.includes(self.colour), self.set_rent, self.rent)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Chance;

impl Chance {
    fn on_landing(self, table: &mut Table<'_, impl Luck, impl Observer<Event>>) -> Step {
        table.draw_card()
    }
}

#[derive(Debug, Clone, Copy)]
pub struct FreeParking;

impl FreeParking {
    fn on_landing(self, table: &mut Table<'_, impl Luck, impl Observer<Event>>) -> Step {
        let pot = std::mem::take(&mut table.state.pot);
        if pot > Money::ZERO {
            table.collect(Account::Pot, pot, Cause::FreeParking);
        }
        Ok(())
    }
}

#[derive(Debug, Clone, Copy)]
pub struct GoToJail;

impl GoToJail {
    fn on_landing(self, table: &mut Table<'_, impl Luck, impl Observer<Event>>) -> Step {
        table.go_to_jail();
        Ok(())
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Tax(pub Money);

impl Tax {
    fn on_landing(self, table: &mut Table<'_, impl Luck, impl Observer<Event>>) -> Step {
        table.pay_fee(self.0, Cause::Tax)
    }
}
