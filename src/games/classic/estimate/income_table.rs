//! What each property earns, worked out from the rules.

use super::traffic::Traffic;
use crate::games::board::{BySpace, SpaceId};
use crate::games::classic::View;
use crate::games::classic::board::{HOTEL, RENTS, Space};
use crate::games::classic::movement::{Rent, rents_of_landings};
use crate::games::classic::rules::Rules;
use crate::{Numbered, Seat, Set};

/// What each property earns. An income is the rent to expect from one roll of one rival.
#[derive(Debug)]
pub struct IncomeTable {
    /// For each line of a deed.
    pub income: BySpace<[f32; RENTS]>,
    /// For each roll, in the long run.
    pub landings: BySpace<f32>,
    pub price: BySpace<f32>,
    /// The colours, those that repay building soonest first; then the railroads and the utilities.
    pub groups: Vec<GroupIncome>,
    group_of: BySpace<u8>,
    /// The mean price, in which amounts are measured so that they mean the same on any board.
    pub unit: f32,
    pub per_unit: f32,
    /// The salary for moving one space.
    pub salary_a_step: f32,
    /// What a roll brings from the bank: the salary, less taxes.
    pub bank_flow: f32,
    pub can_trade: bool,
    /// Whether games are often won by being worth most, and not by being left alone.
    pub ends_by_worth: bool,
}

/// What a colour earns and costs; or all the railroads, or all the utilities.
#[derive(Debug)]
pub struct GroupIncome {
    /// Its place among the groups.
    pub rank: u8,
    pub spaces: Set<SpaceId>,
    pub size: usize,
    pub is_a_colour: bool,
    pub hotel: u8,
    /// What a house on each of its streets costs.
    pub storey: f32,
    /// Its income when whole, with so many houses on each street.
    pub income: [f32; HOTEL as usize + 2],
    /// For each line of a deed, the income of them all.
    pub loose_income: [f32; RENTS],
    /// What the bank lends on them all.
    pub loans: f32,
    /// Two measures of a colour: its income at the sweet spot, and that for each dollar of building.
    pub quality: [f32; 2],
    /// On all its spaces, for each roll.
    pub landings: f32,
    /// One over its size, over `storey`, and over `landings`.
    pub per_space: f32,
    pub per_storey: f32,
    pub per_landing: f32,
    /// The houses at which building has paid best.
    pub sweet_spot: u8,
    /// For a token on each space: how many rolls' worth of this income it will pay at its next roll,
    /// and how many beyond the usual over its next few.
    pub next_roll: BySpace<f32>,
    pub exposure: BySpace<f32>,
}

impl GroupIncome {
    /// Income for each dollar, of building from so many houses up to the sweet spot, or one more.
    pub fn yield_from(&self, houses: u8) -> f32 {
        let to = self.sweet_spot.max(houses + 1).min(self.hotel);
        let gain = self.income[usize::from(to)] - self.income[usize::from(houses)];
        gain / (self.storey * f32::from(to - houses)).max(1e-3)
    }

    /// The most houses that a street takes.
    #[inline(always)]
    pub fn full(&self) -> f32 {
        f32::from(self.hotel) - 1.0
    }

    /// The houses that it needs before its first hotel, if it has so many a street.
    #[inline(always)]
    pub fn room_at(&self, houses: f32) -> f32 {
        (self.full() - houses).max(0.0) * self.size as f32
    }

    /// With so many houses a street, on average.
    #[inline(always)]
    pub fn income_at(&self, houses: f32) -> f32 {
        let whole = (houses as u8).min(HOTEL);
        let (below, above) = (self.income[usize::from(whole)], self.income[usize::from(whole) + 1]);
        below + (houses - f32::from(whole)) * (above - below)
    }

    /// The houses that stand on it at this level, hotels aside.
    #[inline(always)]
    pub fn houses_at(&self, level: f32) -> f32 {
        level.min((f32::from(self.hotel) - level) * self.full()) * self.size as f32
    }

    /// With the houses that this cash would buy, of so many in `stock`.
    #[inline(always)]
    pub fn income_for(&self, cash: f32, stock: f32) -> f32 {
        let most =
            if stock < self.room_at(0.0) { stock * self.per_space } else { self.hotel.into() };
        self.income_at((cash * self.per_storey).min(most))
    }
}

impl IncomeTable {
    pub fn new(rules: &Rules) -> Self {
        let (board, basics) = (&rules.board, &rules.basics);
        let traffic = Traffic::new(rules);
        let landings = traffic.long_run();
        let mean_roll = f32::from(basics.die_sides) + 1.0;
        let income = BySpace::new(|space| {
            let income = |line| {
                let rents = rents_of_landings(rules, space, line).into_iter();
                rents.map(|(on, rent)| rent as f32 * landings[on]).sum()
            };
            if board.properties.contains(space) {
                std::array::from_fn(income)
            } else {
                [0.0; RENTS]
            }
        });
        let price = BySpace::new(|space| board.deeds[space].price.0 as f32);
        let unit = (price.iter().sum::<f32>() / board.properties.len().max(1) as f32).max(1.0);
        let group = |spaces: Set<SpaceId>| {
            let loose_income =
                std::array::from_fn(|line| spaces.iter().map(|it| income[it][line]).sum());
            let storey = spaces.iter().map(|it| board.deeds[it].house_price.0 as f32).sum::<f32>();
            let per_storey = 1.0 / storey.max(1e-3);
            let income: [f32; _] =
                std::array::from_fn(|houses| spaces.iter().map(|it| income[it][1 + houses]).sum());
            let mean_gain =
                |houses: &u8| (income[usize::from(*houses)] - income[0]) / f32::from(*houses);
            let levels = (1..=board.hotel).rev();
            let sweet_spot =
                levels.max_by(|a, b| mean_gain(a).total_cmp(&mean_gain(b))).unwrap_or(1);
            let line = usize::from(sweet_spot);
            let rents = BySpace::new(|space| match spaces.contains(space) {
                true => board.deeds[space].rents[1 + line].0 as f32 / income[line].max(1e-6),
                false => 0.0,
            });
            let landings = spaces.iter().map(|it| landings[it]).sum::<f32>().max(1e-6);
            GroupIncome {
                rank: 0,
                spaces,
                size: spaces.len(),
                is_a_colour: board.streets.includes(spaces),
                hotel: board.hotel,
                storey,
                loose_income,
                loans: spaces.iter().map(|it| price[it] / 2.0).sum(),
                quality: [
                    4.0 * income[line] / unit,
                    10.0 * income[line] * per_storey / f32::from(sweet_spot),
                ],
                per_space: 1.0 / spaces.len() as f32,
                per_storey,
                income,
                landings,
                per_landing: 1.0 / landings,
                next_roll: traffic.next_roll(&rents),
                sweet_spot,
                exposure: traffic.excess(&rents, 1.0),
            }
        };
        let mut groups: Vec<GroupIncome> = board.colours(board.streets).map(group).collect();
        groups.sort_by(|a, b| b.yield_from(0).total_cmp(&a.yield_from(0)));
        let companies = [board.railroads, board.utilities].into_iter().filter(|it| !it.is_empty());
        groups.extend(companies.map(group));
        groups.iter_mut().enumerate().for_each(|(rank, group)| group.rank = rank as u8);

        let salary_a_step = basics.salary.0 as f32 / board.size as f32;
        let tax = |space: SpaceId| match board.spaces[space] {
            Space::Tax(tax) if !basics.parking_pot => tax.amount.0 as f32 * landings[space],
            _ => 0.0,
        };
        Self {
            group_of: BySpace::new(|space| {
                groups.iter().position(|it| it.spaces.contains(space)).unwrap_or(0) as u8
            }),
            unit,
            per_unit: 1.0 / unit,
            salary_a_step,
            bank_flow: salary_a_step * mean_roll - SpaceId::all(board.size).map(tax).sum::<f32>(),
            can_trade: rules.trading,
            ends_by_worth: usize::from(rules.left_at_the_end) > 1
                || basics.richest_wins_at_limit
                    && basics.max_turns as usize <= 50 * rules.players(),
            income,
            landings,
            price,
            groups,
        }
    }

    #[inline(always)]
    pub fn group(&self, space: SpaceId) -> &GroupIncome {
        &self.groups[usize::from(self.group_of[space])]
    }

    #[inline(always)]
    pub fn loans(&self, deeds: Set<SpaceId>) -> f32 {
        deeds.iter().fold(0.0, |sum, deed| sum + self.price[deed] / 2.0)
    }

    /// The landings on a property for each roll, and its rent as it now stands.
    pub fn landings_and_rent(&self, view: &View<'_>, deed: SpaceId) -> (f32, f32) {
        (self.landings[deed], view.rent_on_deed(deed, Rent::USUAL).0 as f32)
    }

    /// A player's deeds as if they were one, with the same income and the same spread of rents: its
    /// landings for each roll, and its rent. `None` if they earn nothing.
    pub fn typical_rent(&self, view: &View<'_>, owner: Seat) -> Option<(f32, f32)> {
        let deeds = view.deeds(owner).iter().map(|deed| self.landings_and_rent(view, deed));
        let (income, squares) = deeds.fold((0.0, 0.0), |(income, squares), (landings, rent)| {
            (income + landings * rent, squares + landings * rent * rent)
        });
        (income > 0.0).then(|| (income * income / squares, squares / income))
    }

    /// The groups that have any of these spaces, in their order.
    #[inline(always)]
    pub fn groups_of(&self, spaces: Set<SpaceId>) -> impl Iterator<Item = &GroupIncome> {
        self.groups.iter().filter(move |group| !(group.spaces & spaces).is_empty())
    }
}
