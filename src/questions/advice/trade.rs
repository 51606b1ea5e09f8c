//! One trade: at a given price, or the prices at which both sides gain.

use serde::{Deserialize, Serialize};

use super::Ask;
use super::adviser::{Adviser, seat};
use super::chances::{NO_DEAL, ScenarioResults};
use super::prices::{PriceLimit, PriceScenarios, PriceUnits, gains, limits, overlap, price_where};
use crate::error::refuse;
use crate::experiment::BASE;
use crate::games::board::{SpaceId, is_the_jail_card};
use crate::games::classic::moves::{Bargain, Move};
use crate::{Result, Seat, Set};

const ROUGH_PRICES: i64 = 7;
const ROUGH_GAMES: u64 = 256;

/// The prices at which one trade is judged.
#[derive(Serialize, Deserialize)]
pub struct TradeAdvice {
    partner: String,
    #[serde(rename = "rungs")]
    offers: PriceScenarios,
    pub is_one_price: bool,
    /// Then there is no scenario without a deal.
    is_a_duel: bool,
    #[serde(rename = "till")]
    units: PriceUnits,
}

impl Adviser<'_, '_> {
    pub async fn trade(&mut self, ask: &Ask) -> Result<(TradeAdvice, Vec<Move>)> {
        let (bargain, units) = (self.bargain(ask)?, self.units());
        let (partner, is_a_duel) = (self.name(bargain.with), self.is_a_duel());
        let prices = match ask.pay {
            Some(price) => vec![price],
            None => self.telling_prices(&bargain).await?,
        };
        let (offers, moves) = self.offers(&bargain, prices)?;
        Ok((
            TradeAdvice { partner, offers, is_one_price: ask.pay.is_some(), is_a_duel, units },
            moves,
        ))
    }

    /// A price on each side of the fair one, and of each end of the range in which both gain.
    async fn telling_prices(&mut self, bargain: &Bargain) -> Result<Vec<i64>> {
        let (units, all @ [lowest, highest]) = (self.units(), self.finder.prices(bargain));
        let (offers, moves) = self.offers(bargain, units.spread(all, ROUGH_PRICES))?;
        let played = self.try_out(&moves, ROUGH_GAMES).await?;
        let (me, partner) = (self.me(), self.name(bargain.with));
        let names = [me.as_str(), partner.as_str()];
        let mut marks = vec![fair_price(&played, &offers, names)];
        if !self.is_a_duel() {
            marks.extend(limits(&played, &offers, names).map(|it| it.price));
        }
        let room = (highest - lowest) / ROUGH_PRICES / 2;
        let around = marks.into_iter().flat_map(|mark| [mark - room, mark + room]);
        let mut prices: Vec<_> =
            around.map(|price| units.round(price).clamp(lowest, highest)).collect();
        prices.sort_unstable();
        prices.dedup();
        Ok(prices)
    }

    fn bargain(&self, ask: &Ask) -> Result<Bargain> {
        let ((gets, gets_a_card), (gives, gives_a_card)) =
            (self.things(&ask.get)?, self.things(&ask.give)?);
        let with = self.partner(ask, gets, gets_a_card)?;
        Ok(Bargain { with, gets, gives, cards: [gets_a_card, gives_a_card] })
    }

    /// The deeds that are named, and whether a jail card is.
    fn things(&self, names: &[String]) -> Result<(Set<SpaceId>, bool)> {
        let (cards, deeds): (Vec<_>, Vec<_>) =
            names.iter().partition(|name| is_the_jail_card(name));
        if cards.len() > 1 {
            refuse!("a player can give one jail card in a trade, and no more");
        }
        Ok((deeds.iter().map(|name| self.deed(name)).collect::<Result<_>>()?, !cards.is_empty()))
    }

    fn partner(&self, ask: &Ask, gets: Set<SpaceId>, gets_a_card: bool) -> Result<Seat> {
        let view = self.finder.view();
        if let Some(typed) = &ask.with {
            return seat(&view, typed, Some(view.me()));
        }
        let mut owners = Set::EMPTY;
        for deed in gets.iter() {
            let Some(owner) = view.owner(deed).filter(|&owner| owner != view.me()) else {
                refuse!(
                    "{} cannot get {} by a trade: no other player has it",
                    self.me(),
                    view.space_name(deed)
                );
            };
            if let Some(first) = owners.first().filter(|&first| first != owner) {
                let [one, other] = [first, owner].map(|seat| view.name(seat));
                refuse!("a trade is with one player, and these deeds are {one}'s and {other}'s");
            }
            owners.insert(owner);
        }
        let rivals = view.playing() - Set::of(view.me());
        let holders: Set<Seat> =
            rivals.iter().filter(|&it| gets_a_card && view.has_a_jail_card(it)).collect();
        match [owners, rivals, holders].into_iter().find(|it| it.len() == 1).and_then(Set::first) {
            Some(only) => Ok(only),
            None if gets_a_card && holders.is_empty() => refuse!("no other player has a jail card"),
            None => refuse!("say whom the trade is with"),
        }
    }
}

/// Where the trade does as much for one side as for the other, against ordinary play.
fn fair_price(played: &ScenarioResults, offers: &PriceScenarios, names: [&str; 2]) -> i64 {
    price_where(played, offers, names, |[mine, theirs]| mine - theirs)
}

impl TradeAdvice {
    pub fn answers(&self, played: &ScenarioResults, me: &str) -> Vec<String> {
        let names = [me, self.partner.as_str()];
        match &self.offers[..] {
            [(_, name)] if self.is_one_price => self.at_one_price(played, names, name),
            _ if self.is_a_duel => {
                let limit = PriceLimit::of(&gains(played, &self.offers, BASE, me), 0.0);
                let (side, doubt) = (self.side(names, me, limit), self.units.doubt(&[limit]));
                vec![format!("With two players no trade is good for both. {side}{doubt}.")]
            }
            _ => self.at_any_price(played, names),
        }
    }

    fn at_one_price(&self, played: &ScenarioResults, names: [&str; 2], trade: &str) -> Vec<String> {
        let verdicts = |against| {
            names.map(|it| played.verdict(trade, against, it).for_player(it)).join(", and ")
        };
        let usual = verdicts(BASE);
        let apart = (!self.is_a_duel).then(|| verdicts(NO_DEAL)).filter(|apart| *apart != usual);
        let apart = apart.map(|apart| {
            format!("That supposes that they could still make other trades. If the choice is this trade or none, it is {apart}.")
        });
        [format!("To {trade} is {usual}.")].into_iter().chain(apart).collect()
    }

    fn at_any_price(
        &self,
        played: &ScenarioResults,
        names @ [me, partner]: [&str; 2],
    ) -> Vec<String> {
        let (units, limits @ [least, most]) = (self.units, limits(played, &self.offers, names));
        let doubt = units.doubt(&limits);
        let Some(range @ [low, high]) = overlap(units, limits) else {
            let [mine, theirs] = [self.side(names, me, most), self.side(names, partner, least)];
            return vec![format!(
                "No price was found at which both gain. {mine}, and {theirs}{doubt}."
            )];
        };
        let fair = units.round(fair_price(played, &self.offers, names)).clamp(low, high);
        vec![
            format!(
                "The trade is about fair if {}. Further from that price, one side does better to haggle.",
                units.payment(names, fair)
            ),
            format!(
                "Against never trading with each other, both gain if {}{doubt}.",
                units.payments(names, range)
            ),
        ]
    }

    fn side(&self, names: [&str; 2], player: &str, limit: PriceLimit) -> String {
        match limit {
            PriceLimit { pays_at_all: false, .. } => {
                format!("{player} gains at no price that was tried")
            }
            PriceLimit { pays_at_last: true, .. } => {
                format!("{player} gains at every price that was tried")
            }
            _ => format!(
                "{player} breaks even if {}",
                self.units.payment(names, self.units.round(limit.price))
            ),
        }
    }
}
