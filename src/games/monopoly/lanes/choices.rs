//! The strategies `greedy` and `random`, for every lane at once. Where they leave several options,
//! `step` takes the nearest.

use fearless_simd::Simd;

use super::draws::Card;
use super::games::{Games, SeatBits};
use super::properties::Properties;
use super::strategies::Strategies;
use super::tables::{Tables, card};
use crate::lanes::{Bytes, Mask, Streams};

/// The table, as the player in turn sees it.
pub struct ChoiceView<'a, S: Simd> {
    pub games: &'a Games<S>,
    pub tables: &'a Tables,
    pub at: Bytes<S>,
    pub cash: Bytes<S>,
    pub plays_token: Mask<S>,
}

impl Strategies {
    /// Narrows down the `unowned` properties on offer, and makes a card that offers a choice into a
    /// plain move, or into no card.
    #[inline(always)]
    pub fn choose<S: Simd>(
        &self,
        offer: &ChoiceView<'_, S>,
        mut unowned: Properties<S>,
        card: &mut Card<S>,
        streams: &mut Streams,
    ) -> Properties<S> {
        let player = offer.games.me + offer.games.starter;
        let (may_stop_short, may_draw) = (card.is(card::MOVE_UP_TO), card.is(card::MOVE_OR_DRAW));
        let mut draws = Mask::splat(player.simd(), false);
        if let Some(greedy) = &self.greedy {
            let is_greedy = greedy.at(player).as_mask();
            let affordable = self.affordable(offer);
            unowned =
                unowned.or_where(is_greedy, self.dearest(unowned, affordable, offer.plays_token));
            draws = is_greedy & would_cost(offer, card.operand.only(may_draw), affordable);
        }
        if let Some(random) = &self.random {
            let is_random = random.at(player).as_mask();
            let options =
                unowned.len() | card.operand.only(may_stop_short) | (may_draw.bytes() & 2);
            let choice = streams.choose(is_random & !options.is_zero(), options);
            unowned = unowned.or_where(is_random, unowned.nth(choice));
            card.operand = card.operand.or_where(is_random & may_stop_short, choice + 1);
            draws |= is_random & choice.equals(1);
        }
        card.kind =
            card.kind.or_where(may_stop_short | may_draw, card::MOVE).only(!(may_draw & draws));
        unowned
    }

    /// Narrows down the booths on offer. `player` is a seat plus the starter.
    #[inline(always)]
    pub fn booths<S: Simd>(
        &self,
        player: Bytes<S>,
        mut options: Properties<S>,
        streams: &mut Streams,
    ) -> Properties<S> {
        if let Some(greedy) = &self.greedy {
            let is_free = Mask::splat(player.simd(), false);
            options = options
                .or_where(greedy.at(player).as_mask(), self.dearest(options, options, is_free));
        }
        if let Some(random) = &self.random {
            let is_random = random.at(player).as_mask() & !options.is_empty();
            options =
                options.or_where(is_random, options.nth(streams.choose(is_random, options.len())));
        }
        options
    }

    /// What the player could pay for on arriving, with the salary if the way passes GO.
    #[inline(always)]
    fn affordable<S: Simd>(&self, offer: &ChoiceView<'_, S>) -> Properties<S> {
        let purses = [offer.cash, offer.cash.saturating_add(&offer.tables.salary)];
        let mut ranks = [Bytes::splat(offer.cash.simd(), u8::MAX); 2];
        for &price in &self.prices {
            let price = Bytes::splat(offer.cash.simd(), price);
            ranks = [
                ranks[0].counting(price.at_most(purses[0])),
                ranks[1].counting(price.at_most(purses[1])),
            ];
        }
        self.up_to_rank.at(ranks[0])
            | self.up_to_rank.at(ranks[1]) & !offer.tables.properties_ahead.at(offer.at)
    }

    /// The most expensive options. A player who must pay takes the most expensive that is
    /// affordable, or else the cheapest.
    #[inline(always)]
    fn dearest<S: Simd>(
        &self,
        options: Properties<S>,
        affordable: Properties<S>,
        must_pay: Mask<S>,
    ) -> Properties<S> {
        let in_reach = options & !(!affordable).only(must_pay);
        let is_short = in_reach.is_empty();
        let options = in_reach | options.only(is_short);
        let [a, b, c, d] = options.nibbles();
        let (most, least) = (&self.highest, &self.lowest);
        let highest = most[0].at(a).max(most[1].at(b)).max(most[2].at(c).max(most[3].at(d)));
        let lowest = least[0].at(a).min(least[1].at(b)).min(least[2].at(c).min(least[3].at(d)));
        options & self.of_rank.at(highest.or_where(is_short, lowest))
    }
}

/// Whether `steps` lead to another's property, or to one that the player cannot pay for.
#[inline(always)]
fn would_cost<S: Simd>(
    offer: &ChoiceView<'_, S>,
    steps: Bytes<S>,
    affordable: Properties<S>,
) -> Mask<S> {
    let ChoiceView { games, tables, at, .. } = *offer;
    let there = Properties::of(tables.space_kind.at((at + steps).wrapped(&tables.spaces)));
    let welcome = games.unowned & affordable;
    !(there & games.not_owned_by(SeatBits::<S, true>::of(games.me)) & !welcome).is_empty()
}
