//! One trade: at a given price, or the prices at which both sides gain.

use serde::{Deserialize, Serialize};

use super::Ask;
use super::adviser::{Adviser, seat};
use super::chances::{Effect, NO_DEAL, ScenarioResults, verdict};
use super::consequences::Consequences;
use super::prices::{PriceLimit, PriceScenarios, PriceUnits, gains, limits, overlap, price_where};
use crate::error::refuse;
use crate::experiment::{BASE, Finding};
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
    pub fn answers(&self, played: &ScenarioResults, me: &str) -> Vec<Finding> {
        let names = [me, self.partner.as_str()];
        match &self.offers[..] {
            [(_, name)] if self.is_one_price => {
                self.at_one_price(&Consequences { played, name, me })
            }
            _ if self.is_a_duel => {
                let limit = PriceLimit::of(&gains(played, &self.offers, BASE, me), 0.0);
                let (side, doubt) = (self.side(names, me, limit), self.units.doubt(&[limit]));
                let text = format!("With two players no trade is good for both. {side}{doubt}.");
                vec![self.about_prices("break_even", me, text).with("most", limit)]
            }
            _ => self.at_any_price(played, names),
        }
    }

    fn about_prices(&self, kind: &'static str, me: &str, text: String) -> Finding {
        self.units.finding(kind, text).with("player", me).with("partner", &self.partner)
    }

    fn at_one_price(&self, trade: &Consequences<'_>) -> Vec<Finding> {
        let Consequences { played, name, me } = *trade;
        let names = [me, self.partner.as_str()];
        let effects = |against| names.map(|it| played.effect(name, against, it));
        let words = |[mine, theirs]: [Effect; 2]| {
            format!("{}, and {}", mine.for_player(me), theirs.for_player(&self.partner))
        };
        let usual = effects(BASE);
        let text = format!("To {name} is {}. {}", words(usual), trade.chance_of(me));
        let judged = trade.finding("trade", text).with("partner", &self.partner);
        let apart = (!self.is_a_duel).then(|| effects(NO_DEAL)).filter(|apart| *apart != usual);
        let apart = apart.map(|apart| {
            let text = format!("That supposes that they could still make other trades. If the choice is this trade or none, it is {}.", words(apart));
            let gain = played.gain(name, NO_DEAL, me);
            let finding = Finding::new("trade_or_none", text).about(name).with("effects", apart);
            finding.with("gain", &gain).judged(verdict(&gain))
        });
        let others = trade.third_players(&self.partner);
        [judged.with("effects", usual)].into_iter().chain(apart).chain(others).collect()
    }

    fn at_any_price(
        &self,
        played: &ScenarioResults,
        names @ [me, partner]: [&str; 2],
    ) -> Vec<Finding> {
        let (units, limits @ [least, most]) = (self.units, limits(played, &self.offers, names));
        let doubt = units.doubt(&limits);
        let of_limits =
            |kind, text| self.about_prices(kind, me, text).with("least", least).with("most", most);
        let Some(range @ [low, high]) = overlap(units, limits) else {
            let [mine, theirs] = [self.side(names, me, most), self.side(names, partner, least)];
            let text =
                format!("No price was found at which both gain. {mine}, and {theirs}{doubt}.");
            return vec![of_limits("no_price", text)];
        };
        let fair = units.round(fair_price(played, &self.offers, names)).clamp(low, high);
        let of_fair = format!(
            "The trade is about fair if {}. Further from that price, one side does better to haggle.",
            units.payment(names, fair)
        );
        let of_range = format!(
            "Against never trading with each other, both gain if {}{doubt}.",
            units.payments(names, range)
        );
        let mut answers = vec![
            self.about_prices("fair_price", me, of_fair).with("price", fair),
            of_limits("price_range", of_range).with("range", range),
        ];
        if let Some((_, name)) = self.offers.iter().min_by_key(|(price, _)| price.abs_diff(fair)) {
            answers.extend(Consequences { played, name, me }.third_players(partner));
        }
        answers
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
