//! The highest bid: where having the deed is no better than a rival's paying as much for it.

use super::prices::{Ceiling, ladder};
use serde::{Deserialize, Serialize};

use super::{Adviser, Found, Played, gain, variant};
use crate::error::refuse;
use crate::experiment::{Planned, Variant};
use crate::games::board::{Money, SpaceId};
use crate::{Result, Seat};

const ROUGH_RUNGS: i64 = 7;
const ROUGH_GAMES: u64 = 1_500;
const RUNGS: i64 = 4;

/// Each bid, with the scenario in which the player wins at it and that in which the rival does.
type Rungs = Vec<(i64, [String; 2])>;

fn ceiling(findings: &Played, rungs: &Rungs, me: &str) -> Ceiling {
    let gains: Vec<_> =
        rungs.iter().map(|(bid, [won, lost])| (*bid, gain(findings, won, lost, me))).collect();
    Ceiling::of(&gains)
}

impl Adviser<'_, '_> {
    pub async fn bid(&mut self, typed: &str) -> Result<Planned> {
        let position = self.position.clone();
        let (view, deed) = (position.view(), self.deed(typed)?);
        let (me, name) = (self.name(Seat::FIRST), view.space_name(deed).to_owned());
        if let Some(owner) = view.owner(deed) {
            refuse!("{name} cannot be auctioned: {} has it", view.name(owner));
        }
        let rival = self.position.keenest_rival(deed).expect("a game has two players");
        let (cash, currency) = (view.cash(Seat::FIRST).0, view.currency());
        let (rough, variants) = self.auctions(deed, rival, ladder(0, cash, ROUGH_RUNGS))?;
        let rough = ceiling(&self.try_out(&[], variants, ROUGH_GAMES).await?, &rough, &me);
        let room = cash / ROUGH_RUNGS;
        let (low, high) = ((rough.surely - room).max(0), (rough.at_most + room).min(cash));
        let (rungs, variants) = self.auctions(deed, rival, ladder(low, high, RUNGS))?;

        let terms = format!(
            "That is against {}, the keenest rival, paying as much for it, or all their cash. In the base the bank keeps it. {}",
            self.name(rival),
            self.playing_on
        );
        let found = Bids { me, name, rungs, low, high, cash, currency };
        self.planned(&[], variants, Found::Bids(found), terms)
    }

    fn auctions(
        &self,
        deed: SpaceId,
        rival: Seat,
        bids: Vec<i64>,
    ) -> Result<(Rungs, Vec<Variant>)> {
        let view = self.position.view();
        let (mut rungs, mut variants) = (Vec::new(), Vec::<Variant>::new());
        for bid in bids {
            let mut won_by = |seat| {
                let (price, mut after) = (Money(bid).min(view.cash(seat)), self.position.clone());
                after.win_auction(seat, deed, price)?;
                let name =
                    format!("{} wins it for {}", view.name(seat), view.currency().show(price.0));
                if variants.iter().all(|it| it.name() != name) {
                    variants.push(variant(&name, &after));
                }
                Result::Ok(name)
            };
            rungs.push((bid, [won_by(Seat::FIRST)?, won_by(rival)?]));
        }
        Ok((rungs, variants))
    }
}

#[derive(Serialize, Deserialize)]
pub struct Bids {
    me: String,
    name: String,
    rungs: Rungs,
    low: i64,
    high: i64,
    cash: i64,
    currency: crate::currency::Currency,
}

impl Bids {
    pub fn answers(&self, findings: &Played) -> Vec<String> {
        let Self { ref me, ref name, ref rungs, low, high, cash, currency } = *self;
        let answer = match ceiling(findings, rungs, me) {
            Ceiling { pays_at_all: false, .. } => {
                format!("{me} should not bid as much as {} for {name}.", currency.show(low.max(1)))
            }
            Ceiling { pays_at_last: true, .. } if high == cash => {
                format!("{name} is worth all of {me}'s {} in cash.", currency.show(cash))
            }
            Ceiling { pays_at_last: true, .. } => {
                format!("{me} should bid at least {} for {name}.", currency.show(high))
            }
            ceiling => format!("{me} should bid up to {} for {name}.", ceiling.show(currency)),
        };
        vec![answer]
    }
}
