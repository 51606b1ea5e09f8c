//! The highest bid: where having the deed is no better than a rival's paying as much for it.

use serde::{Deserialize, Serialize};

use super::adviser::Adviser;
use super::chances::Played;
use super::prices::{Limit, Till};
use crate::games::board::{Money, SpaceId};
use crate::games::classic::moves::Move;
use crate::text::{distinct, listed};
use crate::{Result, Seat};

const ROUGH_RUNGS: i64 = 6;
const ROUGH_GAMES: u64 = 256;
const RUNGS: i64 = 3;

/// A bid, with the scenario in which the player wins at it and that in which a rival does.
#[derive(Serialize, Deserialize)]
struct Rung {
    bid: i64,
    won: String,
    lost: String,
    rival: String,
}

/// The bids for one deed that are judged.
#[derive(Serialize, Deserialize)]
pub struct Bids {
    deed: String,
    rungs: Vec<Rung>,
    cash: i64,
    /// Nobody can bid more than their cash, so one more than this outbids them all.
    richest_rival: i64,
    till: Till,
}

impl Adviser<'_, '_> {
    pub async fn bid(&mut self, typed: &str) -> Result<(Bids, Vec<Move>)> {
        let (view, deed, till) = (self.coach.view(), self.deed(typed)?, self.till());
        let name = view.space_name(deed).to_owned();
        let (Money(opening), rivals) = self.coach.auction(deed)?;
        let cash = view.cash(view.me()).0;
        let richest_rival = rivals.iter().map(|&it| view.cash(it).0).max().unwrap_or(0);
        let top = cash.min(richest_rival + 1);
        let (rough, moves) =
            self.auctions(deed, &rivals, till.ladder([opening, top], ROUGH_RUNGS))?;
        let rough = limit(&self.try_out(&moves, ROUGH_GAMES).await?, &rough, &self.me());
        let room = top / ROUGH_RUNGS / 2;
        let around = [rough.surely - room, rough.at_most + room + till.step]
            .map(|end| till.round(end).clamp(opening, top));
        let bids = if rough.surely == top { vec![top] } else { till.ladder(around, RUNGS) };
        let (rungs, moves) = self.auctions(deed, &rivals, bids)?;
        Ok((Bids { deed: name, rungs, cash, richest_rival, till }, moves))
    }

    /// A bid is made to beat the keenest rival who could have bid one less.
    fn auctions(
        &self,
        deed: SpaceId,
        rivals: &[Seat],
        mut bids: Vec<i64>,
    ) -> Result<(Vec<Rung>, Vec<Move>)> {
        let view = self.coach.view();
        // The gain jumps where the keenest runs out of cash, so both sides of that are tried.
        let (tried, purse) = (bids[0]..=bids[bids.len() - 1], view.cash(rivals[0]).0);
        bids.extend([purse + 1, purse + 2].into_iter().filter(|bid| tried.contains(bid)));
        bids.sort_unstable();
        let (mut rungs, mut moves) = (Vec::new(), Vec::<Move>::new());
        for bid in distinct(bids) {
            let rival =
                *rivals.iter().find(|&&it| view.cash(it).0 + 1 >= bid).unwrap_or(&rivals[0]);
            let mut won_by = |seat| {
                let after =
                    self.coach.after_an_auction(seat, deed, Money(bid).min(view.cash(seat)))?;
                if moves.iter().all(|it| it.name != after.name) {
                    moves.push(after.clone());
                }
                Result::Ok(after.name)
            };
            rungs.push(Rung {
                bid,
                won: won_by(view.me())?,
                lost: won_by(rival)?,
                rival: self.name(rival),
            });
        }
        Ok((rungs, moves))
    }
}

fn limit(played: &Played, rungs: &[Rung], me: &str) -> Limit {
    Limit::of(
        &rungs.iter().map(|it| (it.bid, played.gain(&it.won, &it.lost, me))).collect::<Vec<_>>(),
        0.0,
    )
}

impl Bids {
    pub fn answers(&self, played: &Played, me: &str) -> Vec<String> {
        let Self { ref deed, ref rungs, cash, richest_rival, till } = *self;
        let limit = limit(played, rungs, me);
        let rivals = listed(distinct(rungs.iter().map(|it| &it.rival)), "or");
        let answer = match limit {
            Limit { pays_at_all: false, price, .. } => {
                format!("{me} should not bid as much as {} for {deed}.", till.show(price.max(1)))
            }
            Limit { pays_at_last: true, price, .. } if price > richest_rival => {
                format!(
                    "{me} should outbid {rivals} for {deed}: nobody else can bid more than {}.",
                    till.show(richest_rival)
                )
            }
            Limit { pays_at_last: true, price, .. } if price == cash => {
                format!("{deed} is worth all of {me}'s {} in cash.", till.show(cash))
            }
            Limit { pays_at_last: true, price, .. } => {
                format!("{me} should bid at least {} for {deed}.", till.show(price))
            }
            _ => format!(
                "{me} should bid up to {} for {deed}{}.",
                till.show(limit.price),
                till.doubt(&[limit])
            ),
        };
        vec![
            answer,
            format!(
                "A bid is worth making if it is better than letting {rivals} have the deed at that price. In ordinary play the bank keeps it for now."
            ),
        ]
    }
}
