//! What a player would have after building with all their cash and loans.

use super::IncomeTable;
use super::estate::{Estate, MAX_COLOURS};
use crate::games::board::{BySpace, MAX_SPACES};

/// A player's income and spare cash, after building all that they can.
#[derive(Clone, Copy, Default)]
pub struct BuildingPlan {
    pub income: f32,
    pub dearest_rent: f32,
    /// The cash and loans that would be left.
    pub spare: f32,
    /// The income of the buildings that stand now, and what the bank would give for them.
    pub built_income: f32,
    pub resale: f32,
}

impl BuildingPlan {
    /// Builds on each colour up to its sweet spot, and then up to hotels. A debt sells houses.
    /// `each_colour` is told each colour's exposure and income.
    #[inline(always)]
    pub fn new(
        table: &IncomeTable,
        estate: &Estate,
        means: f32,
        houses: &[u8; MAX_SPACES],
        mut stock: f32,
        mut each_colour: impl FnMut(&BySpace<f32>, f32),
    ) -> Self {
        let mut plan = Self { income: estate.loose_income, spare: means, ..Self::default() };
        let colours =
            || estate.whole_colours().iter().map(|&rank| &table.groups[usize::from(rank)]);
        let mut levels = [0.0; MAX_COLOURS];
        for (colour, level) in colours().zip(&mut levels) {
            *level = f32::from(houses[usize::from(colour.rank) % MAX_SPACES]) * colour.per_space;
            plan.built_income += colour.income_at(*level);
            plan.resale += *level * colour.storey / 2.0;
        }
        for to_the_top in [false, true] {
            for (colour, level) in colours().zip(&mut levels) {
                if plan.spare <= 0.0 {
                    break;
                }
                let aim = f32::from(if to_the_top { colour.hotel } else { colour.sweet_spot });
                let within_stock = *level + stock * colour.per_space;
                let aim = if within_stock + 1.0 < colour.hotel.into() {
                    aim.min(within_stock)
                } else {
                    aim
                };
                let storeys = (aim - *level).min(plan.spare * colour.per_storey).max(0.0);
                *level += storeys;
                stock = (stock - storeys * colour.size as f32).max(0.0);
                plan.spare -= storeys * colour.storey;
            }
        }
        for (colour, mut level) in colours().zip(levels).rev() {
            if plan.spare < 0.0 {
                let sold = level.min(-2.0 * plan.spare * colour.per_storey);
                level -= sold;
                plan.spare += sold * colour.storey / 2.0;
            }
            let income = colour.income_at(level);
            plan.income += income;
            plan.dearest_rent = plan.dearest_rent.max(income * colour.per_landing);
            each_colour(&colour.exposure, income);
        }
        plan
    }
}
