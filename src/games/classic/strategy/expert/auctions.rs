//! What a deed from the bank is worth to `expert`.

use super::player::{Expert, crossing};
use crate::games::board::{Money, SpaceId};
use crate::games::classic::View;
use crate::games::classic::estimate::Outlook;
use crate::{Seat, Set};

/// With so many mean prices left over, it buys without a thought.
const PLENTY: f32 = 2.0;

/// Two futures: the player gets the deed, or the keenest rival does.
struct AuctionOutcomes<'a> {
    me: Seat,
    won: Outlook<'a>,
    lost: Outlook<'a>,
    /// With no auctions, the bank keeps it.
    rival: Option<Seat>,
    their_purse: f32,
}

impl AuctionOutcomes<'_> {
    /// How much better it is to let the deed go at this price than to pay it.
    fn regret(&mut self, price: f32) -> f32 {
        let (me, theirs) = (self.me, price.min(self.their_purse));
        let if_lost = self.lost.chances_with_more(self.rival.unwrap_or(me), -theirs)[me];
        if_lost - self.won.chances_with_more(me, -price)[me]
    }
}

impl Expert {
    pub(super) fn is_worth_its_price(&self, view: &View<'_>, deed: SpaceId) -> bool {
        let (price, most) = (view.price(deed), self.at_hand(view, deed));
        let richest = view.rivals().iter().map(|seat| view.purse(seat)).max().unwrap_or_default();
        let is_cheaper_at_auction =
            view.rules.auctions && richest.max(view.rules.opening_bid) < price.min(most) - Money(1);
        let left = (self.means(view) - price).0 as f32;
        if is_cheaper_at_auction || left < 0.0 {
            return false;
        }
        left > PLENTY * self.table().unit || self.outcomes(view, deed).regret(price.0 as f32) < 0.0
    }

    /// Beyond what it has at hand, it must sell houses at half their price, so each dollar counts twice.
    pub(super) fn highest_bid(&self, view: &View<'_>, deed: SpaceId) -> Money {
        let at_hand = self.at_hand(view, deed);
        let has_a_reserve = self.limits.reserve > Money::ZERO;
        let limit =
            self.limit(view, deed, if has_a_reserve { at_hand } else { view.purse(view.me) });
        limit - (limit - at_hand).max(Money::ZERO) / 2
    }

    /// What it can bid by mortgaging, with its whole colours spared. It dips into a `reserve` only as
    /// far as a loan on this deed would fill it again.
    fn at_hand(&self, view: &View<'_>, deed: SpaceId) -> Money {
        let most = self.means(view) + view.loan(deed).min(self.limits.reserve);
        most.min(view.purse(view.me))
    }

    /// The highest price, up to `most`, at which it would rather have a deed than let it go.
    pub fn limit(&self, view: &View<'_>, deed: SpaceId, most: Money) -> Money {
        let mut outcomes = self.outcomes(view, deed);
        let high = (most.0 as f32).min(8.0 * self.table().unit.max(self.table().price[deed]));
        let high = (high, outcomes.regret(high));
        if high.1 < 0.0 {
            return Money(high.0 as i64);
        }
        // A mortgage pays this much back at once.
        let low = (view.loan(deed).0 as f32).min(high.0);
        let low = (low, outcomes.regret(low));
        Money(if low.1 < 0.0 { crossing(low, high, |it| outcomes.regret(it)) } else { low.0 } as i64)
    }

    fn outcomes(&self, view: &View<'_>, deed: SpaceId) -> AuctionOutcomes<'_> {
        let mut lost = self.outlook(view);
        let mut won = lost.clone();
        won.give([(view.me, Set::of(deed))]);
        let keenness = |&seat: &Seat| {
            let purse = view.purse(seat);
            (purse >= view.loan(deed), (view.deeds(seat) & view.group(deed)).len(), purse)
        };
        let rival = view.rivals().iter().max_by_key(keenness).filter(|_| view.rules.auctions);
        lost.give(rival.map(|rival| (rival, Set::of(deed))));
        AuctionOutcomes {
            me: view.me,
            won,
            lost,
            rival,
            their_purse: rival.map_or(0.0, |it| view.purse(it).0 as f32),
        }
    }
}
