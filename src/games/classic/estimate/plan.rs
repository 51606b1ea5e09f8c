//! What the players would have after building with all their cash and loans, while the houses last.

use super::estate::{Estate, MAX_COLOURS};
use super::{GroupIncome, IncomeTable};
use crate::games::board::MAX_SPACES;

/// What one player would build. A level is the mean number of houses on the streets of a colour.
#[derive(Clone, Copy, Default)]
pub struct BuildingPlan {
    /// Of each whole colour: its level now, and after the building.
    pub levels: [[f32; 2]; MAX_COLOURS],
    /// The cash and loans that would be left.
    pub spare: f32,
    /// The houses that it takes from the bank, before any go back for a hotel.
    pub houses: f32,
}

impl BuildingPlan {
    /// Builds on each colour up to its sweet spot, and then as far as it can. A debt sells houses.
    /// With a `ration` of houses it buys no hotel, which would hand houses to a rival.
    #[inline(always)]
    pub fn make(
        &mut self,
        table: &IncomeTable,
        estate: &Estate,
        means: f32,
        houses: &[u8; MAX_SPACES],
        ration: Option<f32>,
    ) {
        let (mut spare, mut taken) = (means, 0.0);
        for (colour, levels) in estate.whole_colours(table).zip(&mut self.levels) {
            let standing = houses[usize::from(colour.rank) % MAX_SPACES];
            *levels = [f32::from(standing) * colour.per_space; 2];
        }
        for to_the_top in [false, true] {
            for (colour, [_, level]) in estate.whole_colours(table).zip(&mut self.levels) {
                if spare <= 0.0 {
                    break;
                }
                let mut aim = f32::from(if to_the_top { colour.hotel } else { colour.sweet_spot });
                if let Some(ration) = ration {
                    let within = *level + (ration - taken) * colour.per_space;
                    aim = aim.min(within).min(colour.full());
                }
                let storeys = (aim - *level).min(spare * colour.per_storey).max(0.0);
                taken += (storeys * colour.size as f32).min(colour.room_at(*level));
                spare -= storeys * colour.storey;
                *level += storeys;
            }
        }
        if spare < 0.0 {
            for (colour, [_, level]) in estate.whole_colours(table).zip(&mut self.levels).rev() {
                let sold = level.min(-2.0 * spare * colour.per_storey).max(0.0);
                *level -= sold;
                spare += sold * colour.storey / 2.0;
            }
        }
        (self.spare, self.houses) = (spare, taken);
    }

    /// Whether so many houses would bring a colour to hotels, which free them for the next colour.
    #[inline(always)]
    pub fn can_reuse(&self, table: &IncomeTable, estate: &Estate, stock: f32) -> bool {
        let is_near = |(colour, &[now, _]): (&GroupIncome, &[f32; 2])| {
            now < f32::from(colour.hotel) - 0.01 && colour.room_at(now) < stock + 0.5
        };
        estate.whole_colours(table).zip(&self.levels).any(is_near)
    }
}
