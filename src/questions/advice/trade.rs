//! One trade: at a given price, or the prices at which both sides gain.

use super::prices::{Ceiling, ladder, signed};
use serde::{Deserialize, Serialize};

use super::{Adviser, Ask, Found, Played, effect, gain, is_a_gain, variant};
use crate::error::refuse;
use crate::experiment::{BASE, Planned, Variant};
use crate::games::board::Money;
use crate::games::classic::Trade;
use crate::text::{advice, excerpt, fold};
use crate::{Numbered, Result, Seat, Set};

const PAUSE: [&str; 1] = ["trading"];
const ROUGH_RUNGS: i64 = 9;
const ROUGH_GAMES: u64 = 1_500;
const RUNGS: i64 = 6;

/// Prices with the names of their scenarios.
type Rungs = Vec<(i64, String)>;

/// The most that the player should pay, and the least that the partner should take.
fn limits(findings: &Played, rungs: &Rungs, [me, partner]: &[String; 2]) -> [Ceiling; 2] {
    let gains = |player| {
        rungs.iter().map(move |(price, name)| (*price, gain(findings, name, BASE, player)))
    };
    [
        Ceiling::of(&gains(me).collect::<Vec<_>>()),
        Ceiling::of(&gains(partner).rev().collect::<Vec<_>>()),
    ]
}

impl Adviser<'_, '_> {
    pub async fn trade(&mut self) -> Result<Planned> {
        let ask = self.ask;
        let trade = self.exchange(ask)?;
        let names = [Seat::FIRST, trade.with].map(|seat| self.name(seat));
        let terms = format!(
            "Doing nothing means that {} makes no trade for one round. {}",
            names[0], self.playing_on
        );
        match ask.pay {
            Some(pay) => self.at_a_price(trade, pay, names, terms),
            None => self.at_any_price(trade, names, terms).await,
        }
    }

    fn exchange(&self, ask: &Ask) -> Result<Trade> {
        let view = self.position.view();
        let deeds =
            |names: &[String]| names.iter().map(|name| self.deed(name)).collect::<Result<Set<_>>>();
        let (gets, gives) = (deeds(&ask.get)?, deeds(&ask.give)?);
        let others = || Seat::all(view.players()).skip(1);
        let with = match (&ask.with, gets.first()) {
            (Some(typed), _) => match others().find(|&seat| fold(view.name(seat)) == fold(typed)) {
                Some(seat) => seat,
                None => {
                    let names: Vec<&str> = others().map(|seat| view.name(seat)).collect();
                    refuse!(
                        "no other player is called \"{}\"; {}",
                        excerpt(typed),
                        advice(typed, &names)
                    )
                }
            },
            (None, Some(deed)) => match view.owner(deed).filter(|&owner| owner != Seat::FIRST) {
                Some(owner) => owner,
                None => refuse!(
                    "{} cannot get {} by a trade: no other player has it",
                    view.name(Seat::FIRST),
                    view.space_name(deed)
                ),
            },
            (None, None) if view.players() == 2 => Seat::at(1),
            (None, None) => refuse!("say whom the trade is with"),
        };
        let mut owners = gets.iter().filter_map(|deed| view.owner(deed));
        if let Some(other) = owners.find(|&it| ask.with.is_none() && it != with) {
            let [one, other] = [with, other].map(|seat| view.name(seat));
            refuse!("a trade is with one player, and these deeds are {one}'s and {other}'s");
        }
        let trade = Trade::new(with, gets, gives);
        view.check_deeds(&[trade])?;
        Ok(trade)
    }

    fn rungs(&self, trade: Trade, prices: Vec<i64>) -> Result<(Rungs, Vec<Variant>)> {
        let rung = |price| {
            let (trade, mut after) = (trade.paying(Money(price)), self.position.clone());
            after.trade(&[trade])?;
            let name = self.position.view().describe(&trade);
            Ok(((price, name.clone()), variant(&name, &after)))
        };
        prices.into_iter().map(rung).collect()
    }

    fn at_a_price(
        &mut self,
        trade: Trade,
        pay: i64,
        names: [String; 2],
        terms: String,
    ) -> Result<Planned> {
        let (rungs, variants) = self.rungs(trade, vec![pay])?;
        let found = Prices { names, rungs, range: None, currency: self.position.view().currency() };
        self.planned(&PAUSE, variants, Found::Trade(found), terms)
    }

    async fn at_any_price(
        &mut self,
        trade: Trade,
        names: [String; 2],
        terms: String,
    ) -> Result<Planned> {
        let position = self.position.clone();
        let view = position.view();
        // Each side keeps enough for the interest on the mortgages that it takes over.
        let spare = |seat, deeds: Set<_>| {
            let interest: Money =
                (deeds & view.mortgaged()).iter().map(|deed| view.interest(deed)).sum();
            (view.cash(seat) - interest).0.max(0)
        };
        let currency = view.currency();
        let lowest = if trade.gives.is_empty() { 0 } else { -spare(trade.with, trade.gives) };
        let highest = if trade.gets.is_empty() { 0 } else { spare(Seat::FIRST, trade.gets) };
        let (rough, variants) = self.rungs(trade, ladder(lowest, highest, ROUGH_RUNGS))?;
        let [most, least] =
            limits(&self.try_out(&PAUSE, variants, ROUGH_GAMES).await?, &rough, &names);
        let ends = [most.surely, most.at_most, least.surely, least.at_most];
        let room = (highest - lowest) / ROUGH_RUNGS;
        let low = ends.into_iter().fold(highest, i64::min).saturating_sub(room).max(lowest);
        let high = (ends.into_iter().fold(lowest, i64::max) + room).min(highest);
        let (rungs, variants) = self.rungs(trade, ladder(low, high, RUNGS))?;

        let terms = format!(
            "A negative price is cash that {} gets, and nobody pays more than their cash. {terms}",
            names[0]
        );

        self.planned(
            &PAUSE,
            variants,
            Found::Trade(Prices { names, rungs, range: Some((low, high)), currency }),
            terms,
        )
    }
}

#[derive(Serialize, Deserialize)]
pub struct Prices {
    names: [String; 2],
    rungs: Rungs,
    range: Option<(i64, i64)>,
    currency: crate::currency::Currency,
}

impl Prices {
    pub fn answers(&self, findings: &Played) -> Vec<String> {
        let Self { ref names, ref rungs, range, currency } = *self;
        let Some((low, high)) = range else {
            let ([me, partner], name) = (names, &rungs[0].1);
            let [mine, theirs] =
                [me, partner].map(|player| match is_a_gain(&gain(findings, name, BASE, player)) {
                    Some(true) => format!("good for {player}"),
                    Some(false) => format!("bad for {player}"),
                    None => format!("too close to call for {player}"),
                });
            let effects = [me, partner].map(|player| effect(findings, name, player));
            return vec![
                format!("To {name} is {mine}, and {theirs}."),
                effects.join(", and ") + ".",
            ];
        };
        let ([most, least], [me, partner]) = (limits(findings, rungs, names), names);
        let signed = |amount| signed(currency, amount);
        let side = |player: &str, limit: &Ceiling, word: &str| match limit {
            Ceiling { pays_at_all: false, .. } => format!("{player} gains at none of them"),
            Ceiling { pays_at_last: true, .. } => format!("{player} gains at all of them"),
            _ => format!("{player} gains {word} {}", limit.show(currency)),
        };
        let answer = match most.pays_at_all && least.pays_at_all && least.price <= most.price {
            true => format!(
                "Both gain if {me} pays from {} to {}.",
                signed(least.price),
                signed(most.price)
            ),
            false => format!("No price was found at which both {me} and {partner} gain."),
        };
        let tried = format!(
            "Of prices from {} to {}, {}, and {}.",
            signed(low),
            signed(high),
            side(me, &most, "up to"),
            side(partner, &least, "from")
        );
        vec![answer, tried]
    }
}
