//! The best moves: the best dealing with the bank, the best trade, and what to do about jail.

use serde::{Deserialize, Serialize};

use super::adviser::Adviser;
use super::chances::{Effect, ScenarioResults, verdict};
use super::consequences::Consequences;
use super::prices::PriceUnits;
use super::race::{Entrant, RaceResult};
use super::terms::TradePrice;
use crate::Result;
use crate::experiment::{BASE, Finding};
use crate::games::classic::moves::{Move, Pause, Restriction};

const NOTHING: &str = "do nothing this round";
const STAY: &str = "stay in jail";
const LEAVE: &str = "leave jail now";
/// The trades that the estimate likes best, which are then raced.
const MAX_TRADES: usize = 4;
/// A dealing with the bank is dropped if the trade seems this much better.
const CLEAR_LEAD: f64 = 0.03;

/// The moves that the search picked, by the names of their scenarios.
#[derive(Serialize, Deserialize)]
pub struct MoveAdvice {
    is_their_turn: bool,
    /// What ordinary play would build after the roll.
    usual: Option<String>,
    /// If the player has a choice about jail: whether `expert` would stay.
    would_stay: Option<bool>,
    bank: Option<String>,
    trade: Option<BestTrade>,
    waiting_is_worse: bool,
}

/// The trade that the search picked, with its price.
#[derive(Serialize, Deserialize)]
struct BestTrade {
    name: String,
    partner: String,
    /// What the player would build after it.
    then: Option<String>,
    terms: TradePrice,
    #[serde(rename = "till")]
    units: PriceUnits,
}

impl Adviser<'_, '_> {
    pub async fn best_moves(&mut self) -> Result<(MoveAdvice, Vec<Move>)> {
        let (is_their_turn, usual) =
            (self.finder.is_their_turn(), self.finder.usual_building(None));
        let mut moves = Vec::new();
        let (free, would_stay) = self.finder.jail_choice().unzip();
        if let Some(free) = free {
            moves.push(self.finder.no_change(STAY).with(Restriction::Pause(Pause::LeavingJail)));
            moves.push(Move::new(LEAVE, free));
        }
        let race = self.race(self.bank_entrants()).await?;
        let trade = self.best_trade(&mut moves).await?;
        let to_beat = trade.as_ref().map_or(0.0, |it| (it.terms.likely_gain - CLEAR_LEAD).max(0.0));
        let winner = race.winner.filter(|_| race.lead >= to_beat).map(|entrant| entrant.it);
        let bank = winner.as_ref().map(|it| it.name.clone());
        moves.splice(..0, winner);
        let waiting_is_worse = race.worse.iter().any(|it| it == NOTHING);
        Ok((MoveAdvice { is_their_turn, usual, would_stay, bank, trade, waiting_is_worse }, moves))
    }

    /// At their own turn a player is held to the move for a round. They would otherwise go on, after
    /// the roll, to whatever ordinary play builds.
    fn bank_entrants(&self) -> Vec<Entrant> {
        let mut moves = self.finder.bank_moves();
        if self.finder.is_their_turn() && !moves.is_empty() {
            moves.push(self.finder.no_change(NOTHING).with(Restriction::Pause(Pause::Trading)));
            moves =
                moves.into_iter().map(|it| it.with(Restriction::Pause(Pause::Building))).collect();
        }
        moves.into_iter().map(|it| Entrant { it, bargain: None }).collect()
    }

    /// Adds it to the `moves`, if there is a trade by which both sides gain.
    async fn best_trade(&mut self, moves: &mut Vec<Move>) -> Result<Option<BestTrade>> {
        let entrant = |(bargain, price)| {
            let it = self.finder.after_a_bargain(&bargain, price).ok()?;
            Some(Entrant { it, bargain: Some(bargain) })
        };
        let entrants: Vec<_> =
            self.finder.bargains().into_iter().filter_map(entrant).take(MAX_TRADES).collect();
        // The race misses a big trade that ordinary play would soon make too, so the estimate's
        // favourite is priced whatever the race says.
        let mut bargains: Vec<_> = entrants.first().and_then(|it| it.bargain).into_iter().collect();
        let RaceResult { winner, lead, .. } = self.race(entrants).await?;
        bargains
            .extend(winner.and_then(|it| it.bargain).filter(|it| lead > 0.0 && *it != bargains[0]));
        let mut priced = Vec::new();
        for bargain in bargains {
            let terms =
                self.settle_a_price(&bargain, [&self.me(), &self.name(bargain.with)]).await?;
            priced.extend(terms.map(|terms| (bargain, terms)));
        }
        let Some((bargain, terms)) =
            priced.into_iter().max_by(|(_, a), (_, b)| a.likely_gain.total_cmp(&b.likely_gain))
        else {
            return Ok(None);
        };
        let (best, partner) =
            (self.finder.after_a_bargain(&bargain, terms.price)?, self.name(bargain.with));
        let then = self
            .finder
            .usual_building(Some(&best.position))
            .filter(|_| self.finder.is_their_turn());
        let name = best.name.clone();
        moves.push(best);
        Ok(Some(BestTrade { name, partner, then, terms, units: self.units() }))
    }
}

impl BestTrade {
    /// Whether it beats ordinary play, or is a real gain for both that ordinary play would come to
    /// as well.
    fn is_advised(&self, played: &ScenarioResults, me: &str) -> bool {
        match played.effect(&self.name, BASE, me) {
            Effect::Good => true,
            Effect::WithinNoise => self.terms.is_mutual,
            Effect::Bad => false,
        }
    }

    fn range(&self, played: &ScenarioResults, me: &str) -> Finding {
        let Self { name, partner, terms, units, .. } = self;
        let prices = units.payments([me, partner], terms.range);
        let haggling = match played.effect(name, BASE, partner) {
            Effect::Bad => format!(
                " At this price {partner} does worse than in ordinary play, and may well haggle."
            ),
            _ => String::new(),
        };
        let text = format!(
            "Roughly, that trade is better for both than never trading with each other if {prices}.{haggling}"
        );
        (units.finding("price_range", text).about(name).with("player", me))
            .with("partner", partner)
            .with("range", terms.range)
    }
}

impl MoveAdvice {
    /// The name of the scenario to advise, or `None` for ordinary play.
    pub fn best(&self, played: &ScenarioResults, me: &str) -> Option<&str> {
        let bank =
            self.bank.as_deref().filter(|name| played.effect(name, BASE, me) == Effect::Good);
        let trade =
            self.trade.as_ref().filter(|it| it.is_advised(played, me)).map(|it| it.name.as_str());
        let gain = |name: &&str| played.gain(name, BASE, me).value();
        bank.into_iter().chain(trade).max_by(|a, b| gain(a).total_cmp(&gain(b)))
    }

    pub fn answers(&self, played: &ScenarioResults, me: &str) -> Vec<Finding> {
        let best = self.best(played, me);
        let mut answers = Vec::from_iter(self.jail(played, me));
        answers.push(match best {
            Some(name) => self.advise(&Consequences { played, name, me }),
            None => self.advise_ordinary_play(me),
        });
        if let Some(trade) = &self.trade {
            let it = Consequences { played, name: &trade.name, me };
            if best != Some(it.name) && trade.terms.is_mutual {
                let text =
                    format!("The best trade that the other side should accept is to {}.", it.name);
                answers.push(it.finding("best_trade", text));
            }
            if best == Some(it.name) || trade.terms.is_mutual {
                answers.push(trade.range(played, me));
                answers.extend(it.third_players(&trade.partner));
            }
        }
        answers.extend(self.waiting_is_worse.then(|| {
            let text = format!("To {NOTHING} would be worse than ordinary play.");
            Finding::new("waiting_is_worse", text).with("player", me)
        }));
        answers
    }

    fn advise(&self, best: &Consequences<'_>) -> Finding {
        let Consequences { played, name, me } = *best;
        let then = self.trade.as_ref().filter(|it| it.name == name).and_then(|it| it.then.as_ref());
        let later =
            then.map(|it| format!(" After the roll, {me} should {it}, if it leaves the cash."));
        let worth = match played.effect(name, BASE, me) {
            Effect::Good => "better than ordinary play",
            _ => "about as good as ordinary play, and better than never trading with each other",
        };
        let (chance, later) = (best.chance_of(me), later.unwrap_or_default());
        let text = format!("{me} should {name}. That is {worth}. {chance}{later}");
        best.finding("best_move", text).with("then", then)
    }

    fn advise_ordinary_play(&self, me: &str) -> Finding {
        let then = self.usual.as_ref().filter(|_| self.is_their_turn);
        let text = match then {
            Some(usual) => format!(
                "{me} should roll first, and then {usual}, if the roll leaves the cash. No move that was tried is surely better."
            ),
            None if !self.is_their_turn => {
                format!("{me} should wait: no move that was tried is surely better now.")
            }
            None if self.would_stay.is_some() => {
                "No other move that was tried is surely better than ordinary play.".to_owned()
            }
            None => format!("{me} should just roll: no move that was tried is surely better."),
        };
        Finding::new("ordinary_play", text).about(BASE).with("player", me).with("then", then)
    }

    fn jail(&self, played: &ScenarioResults, me: &str) -> Option<Finding> {
        let gain = played.gain(STAY, LEAVE, me);
        let (stays, why) = match (self.would_stay?, Effect::of(&gain)) {
            (_, Effect::Good) => (true, ""),
            (_, Effect::Bad) => (false, ""),
            (would_stay, Effect::WithinNoise) => {
                (would_stay, ", as expert would, though the difference is within noise")
            }
        };
        let (name, words) =
            if stays { (STAY, "stay in jail and try for a double") } else { (LEAVE, LEAVE) };
        let finding = Finding::new("jail", format!("{me} should {words}{why}.")).about(name);
        let finding = finding.with("player", me).with("stays", stays);
        Some(finding.with("gain_by_staying", &gain).judged(verdict(&gain)))
    }
}
