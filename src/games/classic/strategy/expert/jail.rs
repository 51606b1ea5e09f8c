//! Whether `expert` would rather be in jail: whether one more roll would lower its chance.

use super::Expert;
use crate::games::classic::View;
use crate::games::classic::strategy::standard::Stay;
use crate::{Seat, Set};

/// The share of the fee that a player saves, by trying for a double, for each roll that they give up:
/// at an early try, and at the last, after which they move in any case.
const FEE_A_ROLL: [f32; 2] = [0.2, 0.8];

impl Expert {
    pub(super) fn would_stay_in_jail(&self, view: &View<'_>) -> bool {
        match self.limits.stay_in_jail {
            Stay::Never => false,
            Stay::Late => !self.gains_by_a_roll(view),
            Stay::Always => true,
        }
    }

    /// A roll brings some salary and a chance to buy, and risks rent.
    fn gains_by_a_roll(&self, view: &View<'_>) -> bool {
        let (table, me) = (self.table(), view.me);
        let is_the_last_try =
            view.in_jail(me) && view.rules.is_the_last_try(view.state.seats[me].tries);
        let fee = if view.has_a_jail_card(me) { 0.0 } else { view.jail_fee(me).0 as f32 };
        let cash = table.bank_flow - FEE_A_ROLL[usize::from(is_the_last_try)] * fee;

        let mut outlook = self.outlook(view);
        let now = outlook.chances()[me];
        let mut gain = outlook.chances_with_more(me, cash)[me] - now;
        let mut of_rent = |payer: Seat, owner: Seat| {
            let Some((landings, rent)) = table.typical_rent(view, owner) else { return 0.0 };
            landings * (outlook.chances_after_rent(payer, owner, rent)[me] - now)
        };
        for rival in view.rivals().iter() {
            gain += of_rent(me, rival);
            if !view.rules.rent_in_jail {
                gain += of_rent(rival, me);
            }
        }
        let mut deeds = (view.unowned() - self.limits.avoid).iter();
        while gain < 0.0
            && let Some(deed) = deeds.next()
        {
            let mut bought = outlook.clone();
            bought.give([(me, Set::of(deed))]);
            let chance = bought.chances_with_more(me, -table.price[deed])[me];
            gain += table.landings[deed] * (chance - now).max(0.0);
        }
        gain >= 0.0
    }
}
