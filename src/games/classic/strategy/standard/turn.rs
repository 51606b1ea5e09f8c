//! What `standard` chooses in the course of a turn.

use super::{Standard, Stay};
use crate::Set;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::View;
use crate::games::classic::movement::Rent;
use crate::games::classic::state::State;
use crate::games::classic::strategy::landings::LandingValues;

impl Standard {
    #[inline]
    pub(super) fn can_spare(&self, cost: Money, cash: Money) -> bool {
        cash - cost >= self.reserve
    }

    /// Until then, its cash is better spent on deeds at their printed price than on others' streets.
    #[inline]
    pub(crate) fn is_done_with_the_bank(&self, state: &State) -> bool {
        self.avoid.includes(state.unowned)
    }

    #[inline(always)]
    pub(crate) fn buys(&self, view: &View<'_>, property: SpaceId) -> bool {
        !self.avoid.contains(property) && self.can_spare(view.price(property), view.cash(view.me))
    }

    /// It dips into its reserve for a bid that a mortgage would pay back.
    #[inline(always)]
    pub(crate) fn bid(&self, view: &View<'_>, property: SpaceId) -> Option<Money> {
        let (board, mine) = (&view.rules.board, &view.state.seats[view.me]);
        let deed = &board.deeds[property];
        let completes = board.streets.contains(property)
            && (mine.properties | Set::of(property)).includes(deed.group);
        let percent = if completes { self.bid.max(self.offer) } else { self.bid };
        let means = (mine.cash - self.reserve).max(mine.cash.min(deed.loan));
        (self.bid > 0 && !self.avoid.contains(property))
            .then(|| (deed.price * percent / 100).min(means))
    }

    #[inline(always)]
    pub(crate) fn lifts_at_once(&self, view: &View<'_>, property: SpaceId, cost: Money) -> bool {
        let mine = &view.state.seats[view.me];
        mine.whole_colours.contains(property) && self.can_spare(cost, mine.cash)
    }
}

impl LandingValues for Standard {
    /// A deed that it would buy counts as half its price, or as twice if it completes a colour.
    fn of_a_chance_to_buy(&self, view: &View<'_>, deed: SpaceId) -> Money {
        match view.price(deed) {
            _ if !self.buys(view, deed) => Money::ZERO,
            price if (view.deeds(view.me) | Set::of(deed)).includes(view.group(deed)) => price * 2,
            price => price / 2,
        }
    }

    /// It reads only the deed, whatever a card says and wherever the owner is.
    fn rent(&self, view: &View<'_>, deed: SpaceId, _rent: Rent) -> Money {
        view.rent_on_deed(deed, Rent::USUAL)
    }

    #[inline(always)]
    fn shelters_in_jail(&self, view: &View<'_>) -> bool {
        match self.stay_in_jail {
            Stay::Never => false,
            Stay::Late => !view.deeds(view.me).includes(view.state.built()),
            Stay::Always => true,
        }
    }
}
