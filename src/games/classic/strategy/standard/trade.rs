//! The trades that `standard` proposes, each of which completes a colour, and those that it takes.

use arrayvec::ArrayVec;

use super::{AnyDesk, Business, Standard, Trades};
use crate::Set;
use crate::games::board::{MAX_SPACES, Money, SpaceId};
use crate::games::classic::strategy::Offer;
use crate::games::classic::{Trade, View};

impl Standard {
    /// For each split colour in which the player has a street: a swap if there is one to be made,
    /// and otherwise an offer of cash.
    #[inline(always)]
    pub(crate) fn trade(&self, desk: &mut impl AnyDesk) {
        let View { rules, state, me, .. } = desk.view();
        if !rules.trading || self.trades == Trades::None {
            return;
        }
        let offers_cash = self.trades == Trades::All && self.is_done_with_the_bank(state);
        let mut begun = (state.split_colours & state.seats[me].properties) - self.avoid;
        while let Some(street) = begun.last() {
            let colour = desk.view().group(street);
            let wanted = colour - desk.view().deeds(me);
            begun = begun - colour;
            // An earlier swap may have given this colour away.
            if wanted == colour {
                continue;
            }
            match swap_for(desk, wanted) {
                Some(swap) => self.swap(desk, swap),
                None if offers_cash => self.buy_out(desk, wanted),
                None => {}
            }
        }
    }

    /// Whoever gets the dearer streets proposes, and pays the difference and both sides' interest.
    #[inline(always)]
    fn swap(&self, desk: &mut impl AnyDesk, swap: Trade) {
        let view = desk.view();
        let difference = value(&view, swap.gets, 100) - value(&view, swap.gives, 100);
        let pays = difference + view.interest_on(swap.gives);
        let cost = pays + view.interest_on(swap.gets);
        if difference >= Money::ZERO && self.affords(desk, Business::Trade, cost) {
            desk.deal(&[swap.paying(pays)]);
        }
    }

    /// Buys all of `wanted`, each street at its owner's asking price, or none of it.
    #[inline(always)]
    fn buy_out(&self, desk: &mut impl AnyDesk, wanted: Set<SpaceId>) {
        let mut deal = ArrayVec::<Trade, MAX_SPACES>::new();
        let mut cost = desk.view().interest_on(wanted);
        let mut strangers = Set::<SpaceId>::EMPTY;
        for street in wanted.iter() {
            let with = desk.view().state.owners[street];
            let pays = match desk.parameters(with) {
                Some(seller) if seller.trades != Trades::All || seller.ask > self.offer => return,
                Some(seller) => value(&desk.view(), Set::of(street), seller.ask),
                None => {
                    strangers.insert(street);
                    Money::ZERO
                }
            };
            cost += pays;
            deal.push(Trade::new(with, Set::of(street), Set::EMPTY).paying(pays));
        }
        // Another kind of player is asked its price once the printed one could be paid.
        let printed = value(&desk.view(), strangers, 100);
        for (part, street) in
            wanted.iter().enumerate().filter(|&(_, street)| strangers.contains(street))
        {
            let most = value(&desk.view(), Set::of(street), self.offer);
            let is_worth_asking = self.affords(desk, Business::Trade, cost + printed);
            let Some(least) = is_worth_asking
                .then(|| desk.quote(&deal, part))
                .flatten()
                .filter(|&least| least <= most)
            else {
                return;
            };
            deal[part].pays = least.max(Money::ZERO);
        }
        let cost = desk.view().interest_on(wanted) + deal.iter().map(|trade| trade.pays).sum();
        if self.affords(desk, Business::Trade, cost) {
            desk.deal(&deal);
        }
    }

    /// It never parts with a whole colour, and puts a value only on streets that complete one.
    pub(crate) fn least_for(&self, view: &View<'_>, offer: &Offer) -> Option<Money> {
        let Offer { gives, gets, .. } = *offer;
        let (board, mine) = (&view.rules.board, &view.state.seats[view.me]);
        let after = (mine.properties - gives) | gets;
        let completes = |street: &SpaceId| after.includes(view.group(*street));
        let completing: Set<SpaceId> =
            ((gets & board.streets) - self.avoid).iter().filter(completes).collect();
        let is_a_swap = !completing.is_empty()
            && gives
                .first()
                .is_some_and(|first| (view.group(first) & board.streets).includes(gives));
        let (asked, offered) = match self.trades {
            _ if !(gives & mine.whole_colours).is_empty() => return None,
            Trades::Swaps | Trades::All if is_a_swap => (100, 100),
            Trades::All => (self.ask, if gives.is_empty() { self.offer } else { 100 }),
            _ => return None,
        };
        let least =
            value(view, gives, asked) - value(view, completing, offered) + view.interest_on(gets);
        Some(least.max(Money::ZERO.min(self.reserve - mine.cash + view.interest_on(gets))))
    }
}

/// With the player who has all of `wanted`, for my streets that would complete a colour for them.
#[inline(always)]
fn swap_for(desk: &impl AnyDesk, wanted: Set<SpaceId>) -> Option<Trade> {
    let view @ View { state, me, .. } = desk.view();
    let partner = state.owner_of(wanted);
    let (shared, theirs) =
        (state.shared_by(me, partner), desk.parameters(partner).unwrap_or(Standard::USUAL));
    let of_interest = (shared & view.deeds(partner)) - wanted - theirs.avoid;
    if (theirs.trades == Trades::None) | !shared.includes(wanted) | of_interest.is_empty() {
        return None;
    }
    Some(Trade::new(partner, wanted, view.group(of_interest.last()?) & view.deeds(me)))
}

/// A percentage of the prices, less any loans.
#[inline]
fn value(view: &View<'_>, deeds: Set<SpaceId>, percent: i64) -> Money {
    let of = |deed: SpaceId| {
        let loan = view.loan(deed) * view.mortgaged().contains(deed).into();
        (view.price(deed) * percent / 100 - loan).max(Money::ZERO)
    };
    deeds.iter().map(of).sum()
}
