//! Advice on a game of classic Monopoly in progress: the best moves, a trade, or a bid.
//!
//! The base scenario is ordinary play from the position, and each move is another scenario, played
//! out on the same games with their luck subtracted. A search on other games picks the moves or
//! prices, so the final figures are not flattered by it.
//!
//! ```
//! use simulate::advice::Ask;
//! use simulate::experiment::Experiment;
//! use simulate::{Settings, catalogue};
//!
//! let stopped = Settings::parse("stopped", "players = ['Ann', 'Ben']\nturn = 'Ann'\nposition = [
//!     { player = 'Ann', cash = 900, owns = ['Park Place'] },
//!     { player = 'Ben', cash = 900, owns = ['Boardwalk'] }]")?;
//! let ask = Ask::trade([] as [&str; 0], ["Boardwalk"]).pay(400);
//! let experiment = Experiment::new(catalogue::game("classic")?, stopped).games(1_000);
//! println!("{}", experiment.advise(&ask)?.run()?.summary());
//! # Ok::<(), simulate::Error>(())
//! ```

mod adviser;
mod ask;
mod best_moves;
mod bid;
mod played;
mod prices;
mod race;
mod report;
mod summary;
mod terms;
mod trade;

use maud::Markup;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use ask::Ask;

use self::adviser::Adviser;
use self::played::Played;
use crate::error::refuse;
use crate::experiment::{
    Aim, BASE, Experiment, Finding, Findings, Goal, Manner, Plan, Planned, Planner, Planning,
    Question, Scenario, Scenarios,
};
use crate::games::classic::rollout::CHANCE;
use crate::output::sentences;
use crate::{Result, Results, Tally};

/// The ± to which chances and changes are played, unless the experiment has games or a precision.
const PRECISION: f64 = 0.01;

impl Experiment {
    /// Searches the position in the settings, and plays the moves that answer the question.
    ///
    /// Everyone plays on as `expert`, unless the rules file or a change gives `strategy`.
    pub fn advise(&self, ask: &Ask) -> Result<Self> {
        Ok(self.clone().ask(Advice { ask: ask.clone(), found: None }))
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Advice {
    #[serde(flatten)]
    ask: Ask,
    found: Option<Found>,
}

/// What the search leaves for the fresh games to judge.
#[derive(Serialize, Deserialize)]
struct Found {
    /// The player who is advised.
    me: String,
    topic: Topic,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Topic {
    Moves(best_moves::Moves),
    Bid(bid::Bids),
    Trade(trade::Offers),
}

impl Advice {
    async fn search(&self, planner: &mut Planner<'_>) -> Result<Planned> {
        let ask = &self.ask;
        let mut adviser = Adviser::new(planner, ask.player.as_deref())?;
        let is_a_trade = !(ask.give.is_empty() && ask.get.is_empty());
        let (topic, variants) = match &ask.bid_on {
            Some(_) if is_a_trade => refuse!("ask about a trade or a bid, not both"),
            _ if is_a_trade => adviser.trade(ask).await?,
            _ if ask.with.is_some() || ask.pay.is_some() => {
                refuse!("a trade needs a deed to give or to get")
            }
            Some(deed) => adviser.bid(deed).await?,
            None => adviser.best_moves().await?,
        };
        let found = Some(Found { me: adviser.me(), topic });
        Ok(Planned::new(Self { ask: ask.clone(), found }, adviser.scenarios(variants)?))
    }

    fn found(&self) -> &Found {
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

    fn fits(&self, scenarios: &[Scenario]) -> bool {
        self.found.is_some()
            && scenarios[0].name == BASE
            && adviser::position(&scenarios[0]).is_some()
    }

    fn manner(&self) -> Manner {
        Manner {
            usual_goal: Goal { precision: Some(PRECISION), ..Goal::default() },
            first_look: 1_000,
            trackers: &[CHANCE],
            scenarios: Scenarios::Paired,
            ..Manner::USUAL
        }
    }

    fn results(&self, scenario: &Scenario, tally: Tally) -> Results {
        scenario.game.results_with(Vec::new(), tally)
    }

    fn aim(&self, findings: &Findings) -> Aim {
        if findings.run.goal.aims_at_length {
            return findings.aim_at_scenarios();
        }
        let played = Played::of(findings);
        let Found { me, topic } = self.found();
        // An answer that is a price gives its own doubt, so each price tried need not be precise.
        if matches!(topic, Topic::Bid(_)) || matches!(topic, Topic::Trade(it) if !it.is_one_price) {
            return Aim::at_rates("chance", played.chances());
        }
        let moves = findings.names().skip(1).filter(|&it| it != adviser::NO_DEAL);
        let changes: Vec<_> = moves.map(|name| played.gain(name, BASE, me)).collect();
        Aim::at_rates(
            "chance, and what each move does for the player,",
            played.chances().chain(&changes),
        )
    }

    fn heading(&self, plan: &Plan) -> String {
        format!("What should {} do in this game of {}?", self.found().me, plan.title())
    }

    fn answers(&self, findings: &Findings) -> Vec<Finding> {
        let (played, Found { me, topic }) = (Played::of(findings), self.found());
        let own = match topic {
            Topic::Moves(moves) => moves.answers(&played, me),
            Topic::Bid(bids) => bids.answers(&played, me),
            Topic::Trade(offers) => offers.answers(&played, me),
        };
        let all =
            [summary::chances(&played)].into_iter().chain(own).chain(summary::draws(findings));
        let all = all.map(|text| Finding::new("advice", text));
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
            Found { me, topic: Topic::Moves(moves) } => {
                json!({ "best": moves.best(&Played::of(findings), me) })
            }
            _ => Value::Null,
        }
    }
}
