//! The price at which to offer a trade.

use serde::{Deserialize, Serialize};

use super::adviser::Adviser;
use super::chances::{Effect, NO_DEAL};
use super::prices::{limits, overlap, price_where};
use crate::Result;
use crate::experiment::BASE;
use crate::games::classic::moves::Bargain;

const PRICES: i64 = 5;
const GAMES_A_PRICE: u64 = 192;
/// The price gives the player at least this much over ordinary play, where the partner can bear it.
const LEAN: f64 = 0.02;

/// A price at which the partner surely gains, against never trading with the player.
#[derive(Serialize, Deserialize)]
pub struct TradePrice {
    pub price: i64,
    /// The lowest and the highest price at which both gain.
    pub range: [i64; 2],
    /// For the player, over ordinary play.
    pub likely_gain: f64,
    /// Whether the player, too, surely gains against never trading.
    pub is_mutual: bool,
}

impl Adviser<'_, '_> {
    /// `None` if there is no price at which both gain. It first tries a spread over all prices, and
    /// then two around the likely one.
    pub async fn settle_a_price(
        &mut self,
        bargain: &Bargain,
        names: [&str; 2],
    ) -> Result<Option<TradePrice>> {
        let (units, all @ [lowest, highest]) = (self.units(), self.finder.prices(bargain));
        let Ok((offers, moves)) = self.offers(bargain, units.spread(all, PRICES)) else {
            return Ok(None);
        };
        let played = self.try_out(&moves, GAMES_A_PRICE).await?;
        let Some(range @ [low, high]) = overlap(units, limits(&played, &offers, names)) else {
            return Ok(None);
        };
        let surplus = |[mine, theirs]: [f64; 2]| (mine - theirs).min(mine - LEAN);
        // It keeps clear of the ends, where one side gains next to nothing.
        let inside = |price: i64| {
            units
                .round(price.clamp(low + (high - low) / 5, high - (high - low) / 5))
                .clamp(low, high)
        };
        let (likely, room) =
            (price_where(&played, &offers, names, surplus), (highest - lowest) / PRICES / 4);
        let around = units.spread([likely - room, likely + room].map(inside), 2);
        let Ok((offers, moves)) = self.offers(bargain, around) else { return Ok(None) };
        let played = self.try_out(&moves, GAMES_A_PRICE).await?;
        let price = inside(price_where(&played, &offers, names, surplus));
        let (_, nearest) = offers
            .iter()
            .min_by_key(|(tried, _)| tried.abs_diff(price))
            .expect("a price was tried");
        let [mine, theirs] = names.map(|it| played.effect(nearest, NO_DEAL, it) == Effect::Good);
        let likely_gain = played.gain(nearest, BASE, names[0]).value();
        let is_possible = self.finder.after_a_bargain(bargain, price).is_ok();
        Ok((theirs && is_possible).then_some(TradePrice {
            price,
            range,
            likely_gain,
            is_mutual: mine,
        }))
    }
}
