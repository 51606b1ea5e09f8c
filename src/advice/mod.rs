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

use crate::any_game::Configurable;
use crate::error::refuse;
use crate::experiment::{BASE, Experiment, Findings, Variant};
use crate::games::board::SpaceId;
use crate::games::classic::{Classic, Position};
use crate::output::figures::Style;
use crate::text::listed;
use crate::{Numbered, Result, Row, Seat};

/// The ± to which differences are played, unless the experiment has games or a precision.
const PRECISION: f64 = 0.01;
const WINS: &str = "win_rate_by_player";

/// What to advise the player whose turn it is on.
#[derive(Debug, Clone, Default)]
#[must_use]
pub struct Ask {
    give: Vec<String>,
    get: Vec<String>,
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
    /// Searches the position in the settings, and gives the comparison that answers the question.
    ///
    /// Everyone plays on as `expert`, unless a change to the settings gives `strategy`.
    pub fn advise(&self, ask: &Ask) -> Result<Self> {
        if self.kind.name != Classic::NAME {
            refuse!("there is advice only for classic, not for {}", self.kind.name);
        }
        if self.resume.is_some() || self.shard.is_some() {
            refuse!("advice is played in one piece: it cannot be resumed or cut into shards");
        }
        let mut experiment = self.clone().seed(self.seed_or_new()?);
        if !self.settings.change("strategy") {
            experiment.settings = experiment.settings.with("strategy", "expert");
        }
        if self.games.is_none() && self.precision.is_none() {
            experiment = experiment.precision(PRECISION);
        }
        let strategies =
            experiment.kind.load(&experiment.settings, Default::default())?.settings["strategy"]
                .clone();
        let game = Classic::new(&experiment.settings.clone().with("strategy", "standard"))?;
        let Some(position) = game.position() else {
            refuse!("advice needs a game in progress: a rules file with `turn` and `position`");
        };
        let mut strategies: Vec<&str> =
            strategies.as_array().into_iter().flatten().filter_map(|it| it.as_str()).collect();
        if strategies.windows(2).all(|pair| pair[0] == pair[1]) {
            strategies.truncate(1);
        }
        let adviser = Adviser {
            experiment,
            position,
            playing_on: format!("Play goes on as {}.", listed(strategies, "and")),
        };
        let is_a_trade = !(ask.give.is_empty() && ask.get.is_empty());
        match &ask.bid_on {
            Some(_) if is_a_trade => refuse!("ask about a trade or a bid, not both"),
            _ if is_a_trade => adviser.trade(ask),
            _ if ask.with.is_some() || ask.pay.is_some() => {
                refuse!("a trade needs a deed to give or to get")
            }
            Some(deed) => adviser.bid(deed),
            None => adviser.best_moves(),
        }
    }
}

struct Adviser {
    experiment: Experiment,
    position: Position,
    playing_on: String,
}

impl Adviser {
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
    fn comparison(&self, pause: &[&str], variants: Vec<Variant>) -> Experiment {
        let mut experiment = self.experiment.clone();
        if !pause.is_empty() {
            experiment.settings = experiment.settings.with("pause", pause);
        }
        experiment.compare(variants)
    }

    /// The same, on a few games that the final comparison will not play.
    fn try_out(&self, pause: &[&str], variants: Vec<Variant>, games: u64) -> Result<Findings> {
        let seed = self.experiment.seed.map(|seed| !seed);
        let findings =
            self.comparison(pause, variants).seed(seed).precision(None).games(games).run()?;
        if findings.is_complete() { Ok(findings) } else { Err(crate::Error::Interrupted) }
    }
}

fn variant(name: &str, position: &Position) -> Variant {
    Variant::new().with("position", position.tables()).named(name)
}

/// A player's wins in one scenario, less those in another.
fn gain(findings: &Findings, scenario: &str, against: &str, player: &str) -> Row {
    let [ours, theirs] =
        [scenario, against].map(|name| findings.scenario(name).expect("it was played"));
    let mut rows = ours.minus(&theirs).into_iter();
    rows.find(|row| row.metric == WINS && row.label == player).expect("the player has a row")
}

/// "Ann's chance goes from 25.1% to 29.3% (+4.2 ± 0.9 points)"
fn effect(findings: &Findings, scenario: &str, player: &str) -> String {
    let change = gain(findings, scenario, BASE, player);
    let [before, after] = [BASE, scenario].map(|name| {
        let results = findings.scenario(name).expect("it was played");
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
