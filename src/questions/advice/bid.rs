//! The highest bid: where having the deed is no better than a rival's paying as much for it.

use serde::{Deserialize, Serialize};

use super::adviser::Adviser;
use super::chances::ScenarioResults;
use super::prices::{PriceLimit, PriceUnits};
use crate::experiment::Finding;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::moves::Move;
use crate::text::{distinct, listed};
use crate::{Result, Seat};

const ROUGH_PRICES: i64 = 6;
const ROUGH_GAMES: u64 = 256;
const PRICES: i64 = 3;

/// A bid, with the scenario in which the player wins at it and that in which a rival does.
#[derive(Serialize, Deserialize)]
struct BidScenarios {
    bid: i64,
    won: String,
    lost: String,
    rival: String,
}

/// The bids for one deed that are judged.
#[derive(Serialize, Deserialize)]
pub struct BidAdvice {
    deed: String,
    #[serde(rename = "rungs")]
    auctions: Vec<BidScenarios>,
    cash: i64,
    /// Nobody can bid more than their cash, so one more than this outbids them all.
    richest_rival: i64,
    #[serde(rename = "till")]
    units: PriceUnits,
}

impl Adviser<'_, '_> {
    pub async fn bid(&mut self, typed: &str) -> Result<(BidAdvice, Vec<Move>)> {
        let (view, deed, units) = (self.finder.view(), self.deed(typed)?, self.units());
        let name = view.space_name(deed).to_owned();
        let (Money(opening), rivals) = self.finder.auction(deed)?;
        let cash = view.cash(view.me()).0;
        let richest_rival = rivals.iter().map(|&it| view.cash(it).0).max().unwrap_or(0);
        let top = cash.min(richest_rival + 1);
        let (rough, moves) =
            self.auctions(deed, &rivals, units.spread([opening, top], ROUGH_PRICES))?;
        let rough = limit(&self.try_out(&moves, ROUGH_GAMES).await?, &rough, &self.me());
        let room = top / ROUGH_PRICES / 2;
        let around = [rough.surely - room, rough.at_most + room + units.step]
            .map(|end| units.round(end).clamp(opening, top));
        let bids = if rough.surely == top { vec![top] } else { units.spread(around, PRICES) };
        let (auctions, moves) = self.auctions(deed, &rivals, bids)?;
        Ok((BidAdvice { deed: name, auctions, cash, richest_rival, units }, moves))
    }

    /// A bid is made to beat the keenest rival who could have bid one less.
    fn auctions(
        &self,
        deed: SpaceId,
        rivals: &[Seat],
        mut bids: Vec<i64>,
    ) -> Result<(Vec<BidScenarios>, Vec<Move>)> {
        let view = self.finder.view();
        // The gain jumps where the keenest runs out of cash, so both sides of that are tried.
        let (tried, purse) = (bids[0]..=bids[bids.len() - 1], view.cash(rivals[0]).0);
        bids.extend([purse + 1, purse + 2].into_iter().filter(|bid| tried.contains(bid)));
        bids.sort_unstable();
        let (mut auctions, mut moves) = (Vec::new(), Vec::<Move>::new());
        for bid in distinct(bids) {
            let rival =
                *rivals.iter().find(|&&it| view.cash(it).0 + 1 >= bid).unwrap_or(&rivals[0]);
            let mut won_by = |seat| {
                let after =
                    self.finder.after_an_auction(seat, deed, Money(bid).min(view.cash(seat)))?;
                if moves.iter().all(|it| it.name != after.name) {
                    moves.push(after.clone());
                }
                Result::Ok(after.name)
            };
            auctions.push(BidScenarios {
                bid,
                won: won_by(view.me())?,
                lost: won_by(rival)?,
                rival: self.name(rival),
            });
        }
        Ok((auctions, moves))
    }
}

fn limit(played: &ScenarioResults, auctions: &[BidScenarios], me: &str) -> PriceLimit {
    PriceLimit::of(
        &auctions.iter().map(|it| (it.bid, played.gain(&it.won, &it.lost, me))).collect::<Vec<_>>(),
        0.0,
    )
}

impl BidAdvice {
    pub fn answers(&self, played: &ScenarioResults, me: &str) -> Vec<Finding> {
        let Self { ref deed, ref auctions, cash, richest_rival, units } = *self;
        let limit = limit(played, auctions, me);
        let names = distinct(auctions.iter().map(|it| &it.rival));
        let rivals = listed(&names, "or");
        let answer = match limit {
            PriceLimit { pays_at_all: false, price, .. } => {
                format!("{me} should not bid as much as {} for {deed}.", units.show(price.max(1)))
            }
            PriceLimit { pays_at_last: true, price, .. } if price > richest_rival => {
                format!(
                    "{me} should outbid {rivals} for {deed}: nobody else can bid more than {}.",
                    units.show(richest_rival)
                )
            }
            PriceLimit { pays_at_last: true, price, .. } if price == cash => {
                format!("{deed} is worth all of {me}'s {} in cash.", units.show(cash))
            }
            PriceLimit { pays_at_last: true, price, .. } => {
                format!("{me} should bid at least {} for {deed}.", units.show(price))
            }
            _ => format!(
                "{me} should bid up to {} for {deed}{}.",
                units.show(limit.price),
                units.doubt(&[limit])
            ),
        };
        let method = format!(
            "A bid is worth making if it is better than letting {rivals} have the deed at that price. In ordinary play the bank keeps it for now."
        );
        let bid = units.finding("bid", answer).about(deed).with("player", me);
        vec![bid.with("limit", limit).with("rivals", names), Finding::new("method", method)]
    }
}
