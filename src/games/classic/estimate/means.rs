//! The network's inputs that depend on cash, on buildings and on where the tokens are.

use super::network::{MEANS, squash};
use super::outlook::Outlook;
use super::plan::BuildingPlan;
use crate::games::board::MAX_PLAYERS;
use crate::{Numbered, Set};

/// The rolls that a player who shelters in jail is spared.
pub const SPARED_ROLLS: f32 = 1.5;
/// The chance that such a player moves at their next turn.
const ESCAPE: f32 = 0.4;

/// What a player's whole colours earn, and what the rivals' cost them.
#[derive(Clone, Copy, Default)]
struct Rents {
    /// The income once the player's plan is built.
    planned: f32,
    dearest: f32,
    /// The income of the buildings that stand now, and what the bank would give for them.
    standing: f32,
    resale: f32,
    /// The income that any amount of cash could bring, with the houses that the plans leave over, and
    /// how much more hotels everywhere would.
    ceiling: f32,
    denied: f32,
    /// The houses that the player has, and that rivals therefore cannot buy.
    houses: f32,
    /// What the player will pay and get, beyond the usual, because of where the tokens are.
    owed: f32,
    due: f32,
    /// What the rivals who roll first will not pay, because the plan is not yet built.
    missed: f32,
    /// What the player can expect to raise in the next two rolls by selling houses.
    shortfall: f32,
}

impl Outlook<'_> {
    /// Each player's plan, and the houses that the bank then has. Where there are too few for
    /// everyone, whoever builds first is served first.
    #[inline(always)]
    fn plans(&self) -> ([BuildingPlan; MAX_PLAYERS], f32) {
        let (table, estates) = (&self.estimator.table, &self.survey.estates);
        let mut plans = [BuildingPlan::default(); MAX_PLAYERS];
        let (mut wanted, mut stock) = (0.0, self.spare_houses);
        for seat in self.playing().iter() {
            plans[seat].make(table, &estates[seat], self.means(seat), &self.houses, None);
            wanted += plans[seat].houses;
        }
        if wanted <= stock {
            return (plans, stock - wanted);
        }
        for seat in self.playing().round_from(self.next) {
            let is_unopposed = wanted - plans[seat].houses < 0.5;
            if !(is_unopposed && plans[seat].can_reuse(table, &estates[seat], stock)) {
                plans[seat].make(
                    table,
                    &estates[seat],
                    self.means(seat),
                    &self.houses,
                    Some(stock),
                );
            }
            wanted -= plans[seat].houses;
            stock = (stock - plans[seat].houses).max(0.0);
        }
        (plans, stock)
    }

    #[inline(always)]
    fn rents(&self, plans: &[BuildingPlan; MAX_PLAYERS], stock: f32) -> [Rents; MAX_PLAYERS] {
        let table = &self.estimator.table;
        let (mut all, mut earlier) = ([Rents::default(); MAX_PLAYERS], Set::EMPTY);
        for owner in self.playing().round_from(self.next) {
            let (estate, mut stock) = (&self.survey.estates[owner], stock);
            all[owner].planned = estate.loose_income;
            for (colour, &[now, level]) in estate.whole_colours(table).zip(&plans[owner].levels) {
                let (standing, income) = (colour.income_at(now), colour.income_at(level));
                let (rent, best) =
                    (income * colour.per_landing, colour.income[colour.hotel as usize]);
                let mut ceiling = best;
                if colour.room_at(level) > stock + 0.01 {
                    ceiling =
                        colour.income_at(level + std::mem::take(&mut stock) * colour.per_space);
                }
                let own = &mut all[owner];
                own.planned += income;
                own.dearest = own.dearest.max(rent);
                own.standing += standing;
                own.resale += now * colour.storey / 2.0;
                own.ceiling += ceiling;
                own.denied += best - ceiling;
                own.houses += colour.houses_at(now);
                for payer in (self.playing() - Set::of(owner)).iter() {
                    let (at, is_jailed) = (self.at[payer], self.jailed.contains(payer));
                    let (spared, moves) =
                        if is_jailed { (SPARED_ROLLS, ESCAPE) } else { (0.0, 1.0) };
                    let (excess, next) =
                        (colour.exposure[at] - spared, colour.next_roll[at] * moves);
                    let unpaid = (income - self.means(payer).max(0.0) * colour.landings).max(0.0);
                    all[payer].owed += excess * income;
                    all[payer].shortfall += (next + moves) * unpaid;
                    all[owner].due += excess * income;
                    all[owner].missed +=
                        f32::from(earlier.contains(payer)) * next * (income - standing);
                }
            }
            earlier.insert(owner);
        }
        all
    }

    #[inline(always)]
    pub(super) fn features_of_means(&self) -> [[f32; MEANS]; MAX_PLAYERS] {
        let (table, playing) = (&self.estimator.table, self.playing());
        let (plans, stock) = self.plans();
        let rents = self.rents(&plans, stock);
        let all_income: f32 = playing.iter().map(|seat| rents[seat].planned).sum();
        let players = playing.len() as f32;
        let amateurs = (self.amateurs & playing).len() as f32 / players;
        let (mut all, mut place) = ([[0.0; MEANS]; MAX_PLAYERS], 0.0);
        for seat in playing.round_from(self.next) {
            let (estate, rents, means) =
                (&self.survey.estates[seat], &rents[seat], self.means(seat));
            let (spare, earned) =
                (plans[seat].spare, self.at[seat].index() as f32 * table.salary_a_step);
            let mut hopes = [0.0; 3];
            for (income, rank) in hopes.iter_mut().zip(estate.hopes) {
                if let Some(rank) = rank {
                    *income = table.groups[usize::from(rank)].income_for(spare, stock);
                }
            }
            let mut features = [
                0.4 * means,
                0.06 * (means + earned),
                0.1 * (means + estate.colour_loans + rents.resale),
                0.5 * self.cash[seat],
                0.3 * spare,
                4.0 * rents.planned,
                0.3 * rents.dearest,
                2.0 * (rents.planned * players - all_income + table.bank_flow),
                4.0 * rents.standing,
                4.0 * hopes[0],
                4.0 * hopes[1],
                4.0 * hopes[2],
                2.0 * rents.owed,
                2.0 * rents.due,
                earned,
                place * table.unit,
                1.5 * rents.ceiling,
                2.0 * rents.denied,
                2.0 * rents.missed,
                2.0 * rents.shortfall,
                0.1 * stock * table.unit,
                0.1 * (rents.houses + plans[seat].houses) * table.unit,
                f32::from(self.amateurs.contains(seat)) * table.unit,
                amateurs * table.unit,
            ];
            for feature in &mut features {
                *feature *= table.per_unit;
            }
            all[seat] = squash(features);
            place += 1.0 / players;
        }
        all
    }
}
