//! The best moves: the best dealing with the bank, the best trade, and what to do about jail.

use serde::{Deserialize, Serialize};

use super::Topic;
use super::adviser::{Adviser, variant};
use super::played::{Played, Verdict};
use super::prices::Till;
use super::race::{Entrant, Finish};
use super::terms::Terms;
use crate::Result;
use crate::experiment::{BASE, Variant};
use crate::games::classic::moves::{Bargain, Move};

const NOTHING: &str = "do nothing this round";
const STAY: &str = "stay in jail";
const LEAVE: &str = "leave jail now";
/// The trades that the estimate likes best, which are then raced.
const MAX_TRADES: usize = 4;
/// A dealing with the bank is dropped if the trade seems this much better.
const CLEAR_LEAD: f64 = 0.03;

#[derive(Serialize, Deserialize)]
pub struct Moves {
    is_their_turn: bool,
    /// What ordinary play would build after the roll.
    usual: Option<String>,
    /// If the player has a choice about jail: whether `expert` would stay.
    would_stay: Option<bool>,
    bank: Option<String>,
    trade: Option<BestTrade>,
    waiting_is_worse: bool,
}

#[derive(Serialize, Deserialize)]
struct BestTrade {
    name: String,
    partner: String,
    /// What the player would build after it.
    then: Option<String>,
    terms: Terms,
    till: Till,
}

impl Adviser<'_, '_> {
    pub async fn best_moves(&mut self) -> Result<(Topic, Vec<Variant>)> {
        let (is_their_turn, usual) = (self.coach.is_their_turn(), self.coach.usual_building(None));
        let mut variants = Vec::new();
        let jail = self.coach.jail_choice();
        let would_stay = jail.as_ref().map(|&(_, would_stay)| would_stay);
        if let Some((position, _)) = jail {
            variants.push(Variant::new().with("pause", ["leaving jail"]).named(STAY));
            variants.push(variant(&Move { name: LEAVE.to_owned(), position }));
        }
        let finish = self.race(self.bank_entrants()).await?;
        let trade = self.best_trade(&mut variants).await?;
        let to_beat = trade.as_ref().map_or(0.0, |it| (it.terms.likely_gain - CLEAR_LEAD).max(0.0));
        let bank = finish.winner.filter(|_| finish.lead >= to_beat).map(|it| it.variant);
        let name = bank.as_ref().map(Variant::name);
        variants.splice(..0, bank);
        let waiting_is_worse = finish.worse.iter().any(|it| it == NOTHING);
        let moves = Moves { is_their_turn, usual, would_stay, bank: name, trade, waiting_is_worse };
        Ok((Topic::Moves(moves), variants))
    }

    /// At their own turn a player is held to the move for a round. They would otherwise go on, after
    /// the roll, to whatever ordinary play builds.
    fn bank_entrants(&self) -> Vec<Entrant<()>> {
        let mut variants: Vec<_> = self.coach.bank_moves().iter().map(variant).collect();
        if self.coach.is_their_turn() && !variants.is_empty() {
            variants = variants.into_iter().map(|it| it.with("pause", ["building"])).collect();
            variants.push(Variant::new().with("pause", ["building", "trading"]).named(NOTHING));
        }
        variants
            .into_iter()
            .map(|variant| Entrant { what: (), variant, players: vec![self.me()] })
            .collect()
    }

    /// Adds its scenario to the `variants`, if there is a trade by which both sides gain.
    async fn best_trade(&mut self, variants: &mut Vec<Variant>) -> Result<Option<BestTrade>> {
        let entrant = |(what, price): (Bargain, i64)| {
            let variant = variant(&self.coach.after_a_bargain(&what, price).ok()?);
            Some(Entrant { what, variant, players: vec![self.me(), self.name(what.with)] })
        };
        let entrants: Vec<_> =
            self.coach.bargains().into_iter().filter_map(entrant).take(MAX_TRADES).collect();
        // The race misses a big trade that ordinary play would soon make too, so the estimate's
        // favourite is priced whatever the race says.
        let mut bargains: Vec<_> = entrants.first().map(|it| it.what).into_iter().collect();
        let Finish { winner, lead, .. } = self.race(entrants).await?;
        bargains.extend(winner.map(|it| it.what).filter(|it| lead > 0.0 && *it != bargains[0]));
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
            (self.coach.after_a_bargain(&bargain, terms.price)?, self.name(bargain.with));
        variants.push(variant(&best));
        let then =
            self.coach.usual_building(Some(&best.position)).filter(|_| self.coach.is_their_turn());
        Ok(Some(BestTrade { name: best.name, partner, then, terms, till: self.till() }))
    }
}

impl BestTrade {
    /// Whether it beats ordinary play, or is a real gain for both that ordinary play would come to
    /// as well.
    fn is_advised(&self, played: &Played, me: &str) -> bool {
        match played.verdict(&self.name, BASE, me) {
            Verdict::Good => true,
            Verdict::WithinNoise => self.terms.is_mutual,
            Verdict::Bad => false,
        }
    }

    fn range(&self, played: &Played, me: &str) -> String {
        let Self { name, partner, terms, till, .. } = self;
        let prices = till.payments([me, partner], terms.range);
        let haggling = match played.verdict(name, BASE, partner) {
            Verdict::Bad => format!(
                " At this price {partner} does worse than in ordinary play, and may well haggle."
            ),
            _ => String::new(),
        };
        format!(
            "Roughly, that trade is better for both than never trading with each other if {prices}.{haggling}"
        )
    }
}

impl Moves {
    /// The name of the scenario to advise, or `None` for ordinary play.
    pub fn best(&self, played: &Played, me: &str) -> Option<&str> {
        let bank =
            self.bank.as_deref().filter(|name| played.verdict(name, BASE, me) == Verdict::Good);
        let trade =
            self.trade.as_ref().filter(|it| it.is_advised(played, me)).map(|it| it.name.as_str());
        let gain = |name: &&str| played.gain(name, BASE, me).value();
        bank.into_iter().chain(trade).max_by(|a, b| gain(a).total_cmp(&gain(b)))
    }

    pub fn answers(&self, played: &Played, me: &str) -> Vec<String> {
        let best = self.best(played, me);
        let mut lines: Vec<_> = self.jail(played, me).into_iter().collect();
        lines.push(match (best, &self.usual) {
            (Some(best), _) => self.advise(played, me, best),
            (None, Some(usual)) if self.is_their_turn => {
                format!("{me} should roll first, and then {usual}, if the roll leaves the cash. No move that was tried is surely better.")
            }
            _ if lines.is_empty() && self.is_their_turn => format!("{me} should just roll: no move that was tried is surely better."),
            _ if self.is_their_turn => "No other move that was tried is surely better than ordinary play.".to_owned(),
            _ => format!("{me} should wait: no move that was tried is surely better now."),
        });
        if let Some(trade) = &self.trade {
            if best == Some(&trade.name) {
                lines.push(trade.range(played, me));
            } else if trade.terms.is_mutual {
                lines.push(format!(
                    "The best trade that the other side should accept is to {}.",
                    trade.name
                ));
                lines.push(trade.range(played, me));
            }
        }
        lines.extend(
            self.waiting_is_worse
                .then(|| format!("To {NOTHING} would be worse than ordinary play.")),
        );
        lines
    }

    fn advise(&self, played: &Played, me: &str, best: &str) -> String {
        let then = self.trade.as_ref().filter(|it| it.name == best).and_then(|it| it.then.as_ref());
        let then =
            then.map(|it| format!(" After the roll, {me} should {it}, if it leaves the cash."));
        let worth = match played.verdict(best, BASE, me) {
            Verdict::Good => "better than ordinary play",
            _ => "about as good as ordinary play, and better than never trading with each other",
        };
        format!("{me} should {best}. That is {worth}.{}", then.unwrap_or_default())
    }

    fn jail(&self, played: &Played, me: &str) -> Option<String> {
        let (stays, why) = match (self.would_stay?, played.verdict(STAY, LEAVE, me)) {
            (_, Verdict::Good) => (true, ""),
            (_, Verdict::Bad) => (false, ""),
            (would_stay, Verdict::WithinNoise) => {
                (would_stay, ", as expert would, though the difference is within noise")
            }
        };
        Some(format!(
            "{me} should {}{why}.",
            if stays { "stay in jail and try for a double" } else { LEAVE }
        ))
    }
}
