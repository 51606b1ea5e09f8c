//! Advice as a question of an experiment.

use maud::Markup;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::adviser::{self, Adviser};
use super::chances::{Effect, NO_DEAL, ScenarioResults};
use super::{Ask, best_moves, bid, report, summary, trade};
use crate::error::refuse;
use crate::experiment::{
    BASE, Experiment, Finding, Findings, Goal, Planned, Planner, Planning, PlayOptions, Question,
    Scenario, ScenarioRelation, WidestMargin,
};
use crate::games::classic::rollout::CHANCE;
use crate::output::sentences;
use crate::{Result, Results, Tally};

/// The ± to which chances and changes are played, unless the experiment has games or a precision.
const PRECISION: f64 = 0.02;
/// A move that is then neither surely better nor surely worse is played so many times as precisely.
const CLOSE_CALL: f64 = 2.0;

impl Experiment {
    /// Searches the position in the settings, and plays the moves that answer the question.
    ///
    /// Everyone plays on as `expert`, unless the rules file or a change gives `strategy`.
    pub fn advise(&self, ask: &Ask) -> Result<Self> {
        Ok(self.clone().ask(Advice { ask: ask.clone(), found: None }))
    }
}

/// What was asked, and once it is planned, what the search found.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Advice {
    #[serde(flatten)]
    ask: Ask,
    found: Option<SearchResult>,
}

/// What the search leaves for the fresh games to judge.
#[derive(Serialize, Deserialize)]
struct SearchResult {
    /// The player who is advised.
    me: String,
    topic: Topic,
}

/// What the search found for each kind of advice.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Topic {
    Moves(best_moves::MoveAdvice),
    Bid(bid::BidAdvice),
    Trade(trade::TradeAdvice),
}

impl Advice {
    async fn search(&self, planner: &mut Planner<'_>) -> Result<Planned> {
        let ask = &self.ask;
        let mut adviser = Adviser::new(planner, ask.player.as_deref())?;
        let is_a_trade = !(ask.give.is_empty() && ask.get.is_empty());
        let (topic, moves) = match &ask.bid_on {
            Some(_) if is_a_trade => refuse!("ask about a trade or a bid, not both"),
            _ if is_a_trade => {
                adviser.trade(ask).await.map(|(it, moves)| (Topic::Trade(it), moves))?
            }
            _ if ask.with.is_some() || ask.pay.is_some() => {
                refuse!("a trade needs a deed to give or to get")
            }
            Some(deed) => adviser.bid(deed).await.map(|(it, moves)| (Topic::Bid(it), moves))?,
            None => adviser.best_moves().await.map(|(it, moves)| (Topic::Moves(it), moves))?,
        };
        let found = Some(SearchResult { me: adviser.me(), topic });
        Ok(Planned::new(Self { ask: ask.clone(), found }, adviser.scenarios(&moves)?))
    }

    fn found(&self) -> &SearchResult {
        self.found.as_ref().expect("a question that has findings has been planned")
    }
}

impl Question for Advice {
    fn name(&self) -> &'static str {
        "advise"
    }

    fn plan<'a>(&'a self, planner: &'a mut Planner<'_>) -> Planning<'a> {
        Box::pin(self.search(planner))
    }

    fn is_blank(&self) -> bool {
        self.ask == Ask::default()
    }

    fn fits(&self, scenarios: &[Scenario]) -> bool {
        self.found.is_some()
            && scenarios[0].name == BASE
            && adviser::position(&scenarios[0]).is_some()
    }

    fn play_options(&self) -> PlayOptions {
        PlayOptions {
            usual_goal: Goal { precision: Some(PRECISION), ..Goal::default() },
            first_look: 1_000,
            trackers: &[CHANCE],
            scenarios: ScenarioRelation::Paired,
            ..PlayOptions::USUAL
        }
    }

    fn results(&self, scenario: &Scenario, tally: Tally) -> Results {
        scenario.game.results_with(Vec::new(), tally)
    }

    fn widest_margin(&self, findings: &Findings) -> WidestMargin {
        if findings.run.goal.aims_at_length {
            return findings.widest_margin_of_scenarios();
        }
        let SearchResult { me, topic } = self.found();
        // An answer that is a price gives its own doubt, so each price tried need not be precise.
        if matches!(topic, Topic::Bid(_)) || matches!(topic, Topic::Trade(it) if !it.is_one_price) {
            return WidestMargin::at_rates("chance", summary::usual(findings));
        }
        let moves = summary::gains(findings).into_iter().filter(|(name, _)| *name != NO_DEAL);
        let changes: Vec<_> =
            moves.flat_map(|(_, rows)| rows).filter(|it| it.label == *me).collect();
        let what = "chance, and what each move does for the player,";
        let mut widest = WidestMargin::at_rates(what, summary::usual(findings).chain(&changes));
        if findings.run.goal == self.play_options().usual_goal {
            let close = changes.iter().filter(|it| Effect::of(it) == Effect::WithinNoise);
            widest.margin =
                widest.margin.max(CLOSE_CALL * WidestMargin::at_rates(what, close).margin);
        }
        widest
    }

    fn heading(&self, findings: &Findings) -> String {
        format!("What should {} do in this game of {}?", self.found().me, findings.run.plan.title())
    }

    fn answers(&self, findings: &Findings) -> Vec<Finding> {
        let (played, SearchResult { me, topic }) = (ScenarioResults::of(findings), self.found());
        let own = match topic {
            Topic::Moves(moves) => moves.answers(&played, me),
            Topic::Bid(bids) => bids.answers(&played, me),
            Topic::Trade(offers) => offers.answers(&played, me),
        };
        let all =
            [summary::chances(findings)].into_iter().chain(own).chain(summary::draws(findings));
        all.chain(sentences::who_plays_how(&findings.run.plan))
            .chain(sentences::extent(findings))
            .collect()
    }

    fn summary(&self, findings: &Findings) -> Vec<String> {
        summary::changes(findings).into_iter().collect()
    }

    fn report(&self, findings: &Findings) -> Markup {
        report::sections(findings)
    }

    fn details(&self, findings: &Findings) -> Value {
        match self.found() {
            SearchResult { me, topic: Topic::Moves(moves) } => {
                json!({ "best": moves.best(&ScenarioResults::of(findings), me) })
            }
            _ => Value::Null,
        }
    }
}
