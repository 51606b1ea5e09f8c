//! What one roll, one space or one card does.

use crate::Set;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::View;
use crate::games::classic::board::{Board, DeedKind, Space};
use crate::games::classic::cards::Card;
use crate::games::classic::rules::Rules;

/// How many rolls of two dice have this sum.
pub fn ways_to_roll(sum: u8, sides: u8) -> u8 {
    (sum - 1).min(2 * sides + 1 - sum)
}

/// Each sum of two dice, with its chance.
pub fn sums(sides: u8) -> impl Iterator<Item = (u8, f32)> {
    let rolls = f32::from(sides) * f32::from(sides);
    (2..=2 * sides).map(move |sum| (sum, f32::from(ways_to_roll(sum, sides)) / rolls))
}

/// How the rent at the end of a move follows from the deed's.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rent {
    Times(i64),
    /// In place of the deed's.
    PerPip(Money),
}

impl Rent {
    pub const USUAL: Self = Self::Times(1);

    /// Where the deed says `printed`. What goes by the dice is for the mean roll.
    #[inline]
    pub fn amount(self, rules: &Rules, property: SpaceId, printed: Money) -> Money {
        let pips = i64::from(rules.basics.die_sides) + 1;
        match self {
            Self::Times(times) if rules.board.utilities.contains(property) => {
                printed * pips * times
            }
            Self::Times(times) => printed * times,
            Self::PerPip(amount) => amount * pips,
        }
    }
}

/// The move that a card makes. Going to jail is none.
#[derive(Debug, Clone, Copy)]
pub struct CardMove {
    pub to: SpaceId,
    pub earns_salary: bool,
    pub rent: Rent,
}

impl Card {
    /// For a token that draws it on `from`.
    #[inline]
    pub fn moves(self, board: &Board, from: SpaceId) -> Option<CardMove> {
        let advance = |to, rent| CardMove { to, earns_salary: to <= from, rent };
        let plain = |(to, earns_salary)| CardMove { to, earns_salary, rent: Rent::USUAL };
        Some(match self {
            Self::Advance(to) => advance(to, Rent::USUAL),
            Self::NearestRailroad(times) => {
                advance(board.railroads.next_after(from)?, Rent::Times(times))
            }
            Self::NearestUtility(per_pip) => {
                advance(board.utilities.next_after(from)?, Rent::PerPip(per_pip))
            }
            Self::Move(steps) => plain(from.forward(steps, board.size)),
            Self::MoveBack(steps) => plain((from.back(steps, board.size), false)),
            Self::BackTo(to) => plain((to, false)),
            _ => return None,
        })
    }
}

impl View<'_> {
    /// The card that does what this space does to the player, who has `earned` so much on the way.
    /// It is blank for a property, and for a space that has cards of its own.
    #[inline]
    pub(crate) fn card_like(&self, space: SpaceId, earned: Money) -> Card {
        match self.rules.board.spaces[space] {
            Space::GoToJail => Card::GoToJail,
            Space::Tax(tax) => Card::Pay(tax.due(|| self.worth(self.me) + earned)),
            Space::FreeParking => Card::Collect(self.state.pot),
            Space::Go if self.rules.eventful.contains(space) => {
                Card::Collect(self.rules.basics.salary)
            }
            Space::Go | Space::Rest | Space::Property | Space::Card(_) => Card::Blank,
        }
    }

    /// What a card that makes no move brings the player. One who may pay or draw is taken to pay.
    #[inline]
    pub(crate) fn cash_from(&self, card: Card) -> Money {
        let rivals = self.rivals().len() as i64;
        match card {
            Card::Collect(amount) => amount,
            Card::CollectFromEach(amount) => amount * rivals,
            Card::Pay(amount) | Card::PayOrDraw(amount) => amount * -1,
            Card::PayEach(amount) => amount * -rivals,
            Card::Repairs { house, hotel } => self.state.repairs(self.me, house, hotel) * -1,
            _ => Money::ZERO,
        }
    }

    /// The rent on a space while its owner can collect it, as they can unless they are in jail.
    #[inline]
    pub(crate) fn rent_on_deed(&self, space: SpaceId, rent: Rent) -> Money {
        match (self.rules.board.properties - self.unowned() - self.mortgaged()).contains(space) {
            true => rent.amount(self.rules, space, self.state.rent(&self.rules.board, space)),
            false => Money::ZERO,
        }
    }

    /// The rent that a visitor would now pay.
    #[inline]
    pub(crate) fn rent_now(&self, space: SpaceId, rent: Rent) -> Money {
        self.rent_on_deed(space, rent) * self.rules.collects_rent(self.state, space).into()
    }

    /// The rent that a visitor would now pay. A utility's is for the mean roll.
    pub fn rent(&self, space: SpaceId) -> Money {
        self.rent_now(space, Rent::USUAL)
    }

    /// The same, if its owner had these deeds and it had so many houses, up to 5.
    pub fn rent_if(&self, space: SpaceId, deeds: Set<SpaceId>, houses: u8) -> Money {
        let deed = &self.rules.board.deeds[space];
        let line = match deed.kind {
            DeedKind::Street if deeds.includes(deed.group) => 1 + usize::from(houses),
            DeedKind::Street => 0,
            _ => (deeds & deed.group).len(),
        };
        Rent::USUAL.amount(self.rules, space, deed.rents[line.min(deed.rents.len() - 1)])
    }
}
