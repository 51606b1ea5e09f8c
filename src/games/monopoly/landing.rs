//! What each kind of space does to a player who lands on it.

use super::engine::{JuniorTable, Step};
use super::space::{Chance, Detour, FreeParking, GoToJail, Property, Rest, RollAgain, Space};
use super::{Cause, Event};
use crate::games::board::{Account, MAX_DRAWS_A_TURN, Money, SpaceId, Tax};
use crate::{Luck, Observer};

impl Space {
    #[inline(always)]
    pub fn on_landing(
        &self,
        here: SpaceId,
        table: &mut JuniorTable<'_, impl Luck, impl Observer<Event>>,
    ) -> Step {
        match self {
            Self::Property(property) => property.on_landing(here, table),
            Self::Rest(rest) => rest.on_landing(),
            Self::Chance(chance) => chance.on_landing(table),
            Self::FreeParking(parking) => parking.on_landing(table),
            Self::GoToJail(space) => space.on_landing(table),
            Self::Tax(tax) => tax.on_landing(table),
            Self::RollAgain(space) => space.on_landing(table),
            Self::Detour(detour) => detour.on_landing(table),
        }
    }
}

impl Rest {
    fn on_landing(self) -> Step {
        Ok(())
    }
}

impl Property {
    #[inline(always)]
    fn on_landing(
        &self,
        here: SpaceId,
        table: &mut JuniorTable<'_, impl Luck, impl Observer<Event>>,
    ) -> Step {
        match table.state.owner(here) {
            None if table.has_room() => table.buy(here),
            None => Ok(()),
            Some(owner) if owner == table.me => Ok(()),
            Some(owner) => {
                let rent = self.rent_with(table.state.seats[owner].properties);
                table.pay(table.me, Account::Seat(owner), rent, Cause::Rent(here))
            }
        }
    }
}

impl Chance {
    fn on_landing(self, table: &mut JuniorTable<'_, impl Luck, impl Observer<Event>>) -> Step {
        table.draw_card()
    }
}

impl FreeParking {
    fn on_landing(self, table: &mut JuniorTable<'_, impl Luck, impl Observer<Event>>) -> Step {
        let pot = std::mem::take(&mut table.state.pot);
        if pot > Money::ZERO {
            table.collect(Account::Pot, pot, Cause::FreeParking);
        }
        table.fill_pot(table.rules.basics.pot_base);
        Ok(())
    }
}

impl GoToJail {
    fn on_landing(self, table: &mut JuniorTable<'_, impl Luck, impl Observer<Event>>) -> Step {
        table.go_to_jail();
        Ok(())
    }
}

impl Tax {
    fn on_landing(self, table: &mut JuniorTable<'_, impl Luck, impl Observer<Event>>) -> Step {
        let mine = *table.mine();
        table.pay_fee(self.due(|| mine.cash + table.rules.prices(mine.properties)), Cause::Tax)
    }
}

impl RollAgain {
    /// The roll counts as a draw, so that a board of such spaces cannot make a turn endless.
    #[inline(never)]
    fn on_landing(self, table: &mut JuniorTable<'_, impl Luck, impl Observer<Event>>) -> Step {
        if table.draws_this_turn == MAX_DRAWS_A_TURN {
            return Ok(());
        }
        table.draws_this_turn += 1;
        let die = table.roll();
        table.move_by(die)
    }
}

impl Detour {
    fn on_landing(self, table: &mut JuniorTable<'_, impl Luck, impl Observer<Event>>) -> Step {
        table.charge_and_send(self, Cause::Tax)
    }
}
