//! Advice on a game of classic Monopoly in progress: the best moves, a trade, or a bid.
//!
//! Each move is a scenario: the position after it, played out on the same games as doing nothing.
//! A search on other games picks the moves or prices, so the final figures are not flattered by it.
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

mod best;
mod bid;
mod prices;
mod trade;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use super::compare::{self, Compare};
use crate::any_game::Configurable;
use crate::error::refuse;
use crate::experiment::{
    Aim, BASE, Experiment, Findings, Goal, Plan, Planned, Planner, Planning, Question, Variant,
};
use crate::games::board::SpaceId;
use crate::games::classic::{Classic, Position};
use crate::output::figures::Style;
use crate::output::report::scenario::after_an_overview;
use crate::output::{caveats, sentences};
use crate::text::listed;
use crate::{Numbered, Result, Results, Row, Seat, Settings};

/// The ± to which differences are played, unless the experiment has games or a precision.
const PRECISION: f64 = 0.01;
const WINS: &str = "win_rate_by_player";

/// What to advise the player whose turn it is on.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
#[serde(default)]
#[must_use]
pub struct Ask {
    give: Vec<String>,
    get: Vec<String>,
    #[serde(rename = "partner")]
    with: Option<String>,
    pay: Option<i64>,
    bid_on: Option<String>,
}

impl Ask {
    /// The best moves.
    pub fn best_moves() -> Self {
        Self::default()
    }

    /// The prices at which both sides gain by exchanging these deeds.
    pub fn trade(
        give: impl IntoIterator<Item = impl Into<String>>,
        get: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        Self {
            give: give.into_iter().map(Into::into).collect(),
            get: get.into_iter().map(Into::into).collect(),
            ..Self::default()
        }
    }

    /// The other player of a trade, where the deeds do not tell.
    pub fn with(self, player: impl Into<Option<String>>) -> Self {
        Self { with: player.into(), ..self }
    }

    /// Judges the trade at this price alone. A negative one is cash received.
    pub fn pay(self, amount: impl Into<Option<i64>>) -> Self {
        Self { pay: amount.into(), ..self }
    }

    /// The highest bid for an unowned deed that still pays.
    pub fn bid_on(self, deed: impl Into<Option<String>>) -> Self {
        Self { bid_on: deed.into(), ..self }
    }
}

impl Experiment {
    /// Searches the position in the settings, and plays the moves that answer the question.
    ///
    /// Everyone plays on as `expert`, unless a change to the settings gives `strategy`.
    pub fn advise(&self, ask: &Ask) -> Result<Self> {
        Ok(self.clone().ask(Advice { ask: ask.clone(), ..Advice::default() }))
    }
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Advice {
    #[serde(flatten)]
    ask: Ask,
    found: Option<Found>,
    terms: String,
}

/// What the search leaves for the fresh games to judge.
#[derive(Serialize, Deserialize)]
enum Found {
    Moves(best::Moves),
    Bids(bid::Bids),
    Trade(trade::Prices),
}

impl Advice {
    async fn search(&self, planner: &mut Planner<'_>) -> Result<Planned> {
        let Experiment { kind, settings, .. } = planner.experiment;
        if kind.name != Classic::NAME {
            refuse!("there is advice only for classic, not for {}", kind.name);
        }
        let mut settings = settings.clone();
        if !settings.sets("strategy") {
            settings = settings.with("strategy", "expert");
        }
        let strategies = planner.load(BASE, &settings)?.game.settings["strategy"].clone();
        let Some(position) =
            Classic::new(&settings.clone().with("strategy", "standard"))?.position()
        else {
            refuse!("advice needs a game in progress: a rules file with `turn` and `position`");
        };
        let mut strategies: Vec<&str> =
            strategies.as_array().into_iter().flatten().filter_map(|it| it.as_str()).collect();
        if strategies.windows(2).all(|pair| pair[0] == pair[1]) {
            strategies.truncate(1);
        }
        let playing_on = format!("Play goes on as {}.", listed(strategies, "and"));
        let mut adviser = Adviser { planner, settings, position, playing_on, ask: &self.ask };
        let is_a_trade = !(self.ask.give.is_empty() && self.ask.get.is_empty());
        match &self.ask.bid_on {
            Some(_) if is_a_trade => refuse!("ask about a trade or a bid, not both"),
            _ if is_a_trade => adviser.trade().await,
            _ if self.ask.with.is_some() || self.ask.pay.is_some() => {
                refuse!("a trade needs a deed to give or to get")
            }
            Some(deed) => adviser.bid(deed).await,
            None => adviser.best_moves().await,
        }
    }
}

impl Question for Advice {
    fn name(&self) -> &'static str {
        "advise"
    }

    fn plan<'a>(&'a self, planner: &'a mut Planner<'_>) -> Planning<'a> {
        Box::pin(self.search(planner))
    }

    fn usual_goal(&self) -> Goal {
        Goal { precision: Some(PRECISION), ..Goal::default() }
    }

    fn pairs_with_base(&self) -> bool {
        true
    }

    fn aim(&self, findings: &Findings) -> Aim {
        Compare::default().aim(findings)
    }

    fn heading(&self, plan: &Plan) -> String {
        format!("What should be done in this game of {}?", plan.title())
    }

    fn answers(&self, findings: &Findings) -> Vec<String> {
        let played: Played = findings
            .names()
            .map(|it| (it.to_owned(), findings.scenario(it).expect("it has it")))
            .collect();
        let own = match &self.found {
            Some(Found::Moves(moves)) => moves.answers(&played),
            Some(Found::Bids(bids)) => bids.answers(&played),
            Some(Found::Trade(prices)) => prices.answers(&played),
            None => Vec::new(),
        };
        [
            own,
            vec![self.terms.clone()],
            sentences::extent(findings),
            caveats::of_the_limit(findings),
        ]
        .concat()
    }

    fn summary(&self, findings: &Findings) -> Vec<String> {
        compare::summary::tables(findings, false)
    }

    fn report(&self, findings: &Findings) -> Markup {
        html! { (compare::report::forest(findings)) (after_an_overview(findings)) }
    }
}

/// By the names of the scenarios.
type Played = std::collections::HashMap<String, Results>;

struct Adviser<'a, 'p> {
    planner: &'a mut Planner<'p>,
    settings: Settings,
    position: Position,
    playing_on: String,
    ask: &'a Ask,
}

impl Adviser<'_, '_> {
    fn name(&self, seat: Seat) -> String {
        self.position.view().name(seat).to_owned()
    }

    fn deed(&self, typed: &str) -> Result<SpaceId> {
        let view = self.position.view();
        let by_number = SpaceId::all(view.spaces()).find(|it| typed.parse() == Ok(it.number()));
        let is_a_name = SpaceId::all(view.spaces()).any(|it| view.space_name(it) == typed);
        match by_number
            .filter(|_| !is_a_name)
            .map_or_else(|| view.space_names().find(typed, Classic::NAME), Ok)
        {
            Ok(deed) if view.group(deed).contains(deed) => Ok(deed),
            Ok(space) => refuse!("there is no deed to {}", view.space_name(space)),
            Err(why) => refuse!("{}", why.explain(typed)),
        }
    }

    /// The variants against doing nothing, in which the player leaves these things for a round.
    fn scenarios(
        &mut self,
        pause: &[&str],
        variants: Vec<Variant>,
    ) -> Result<(Vec<String>, Vec<crate::experiment::Scenario>)> {
        let base = if pause.is_empty() {
            self.settings.clone()
        } else {
            self.settings.clone().with("pause", pause)
        };
        self.planner.scenarios(&base.overridden(), &[vec![Variant::new()], variants].concat(), &[])
    }

    fn planned(
        &mut self,
        pause: &[&str],
        variants: Vec<Variant>,
        found: Found,
        terms: String,
    ) -> Result<Planned> {
        Ok(Planned::new(
            Advice { ask: self.ask.clone(), found: Some(found), terms },
            self.scenarios(pause, variants)?,
        ))
    }

    /// The same, on a few games that the final comparison will not play.
    async fn try_out(
        &mut self,
        pause: &[&str],
        variants: Vec<Variant>,
        games: u64,
    ) -> Result<Played> {
        let (_, scenarios) = self.scenarios(pause, variants)?;
        let results = self.planner.play(&scenarios, !self.planner.seed, 0..games).await?;
        Ok(scenarios.into_iter().map(|it| it.name).zip(results).collect())
    }
}

fn variant(name: &str, position: &Position) -> Variant {
    Variant::new().with("position", position.tables()).named(name)
}

/// A player's wins in one scenario, less those in another.
fn gain(findings: &Played, scenario: &str, against: &str, player: &str) -> Row {
    let [ours, theirs] = [scenario, against].map(|name| &findings[name]);
    let mut rows = ours.minus(theirs).into_iter();
    rows.find(|row| row.metric == WINS && row.label == player).expect("the player has a row")
}

/// "Ann's chance goes from 25.1% to 29.3% (+4.2 ± 0.9 points)"
fn effect(findings: &Played, scenario: &str, player: &str) -> String {
    let change = gain(findings, scenario, BASE, player);
    let [before, after] = [BASE, scenario].map(|name| {
        let results = &findings[name];
        results.metric(WINS).find(|row| row.label == player).cloned().expect("the player has a row")
    });
    let (levels, change) = (Style::new([&before, &after]), Style::new([&change]).change(&change));
    format!(
        "{player}'s chance goes from {} to {} ({change} points)",
        levels.value(&before),
        levels.value(&after)
    )
}

/// Whether a difference is surely above zero, or surely below; `None` if it is within noise.
fn is_a_gain(difference: &Row) -> Option<bool> {
    let (low, high) = difference.ci_low.zip(difference.ci_high)?;
    (low > 0.0 || high < 0.0).then_some(low > 0.0)
}
