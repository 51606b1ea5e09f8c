//! Which starting cash makes a game fair?

mod answers;
mod options;
mod problem;
mod report;
mod tried;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use self::options::{By, Keep};

use self::answers::over_at_once;
use self::options::Options;
use self::tried::SearchRecord;
use super::run::PlainRun;
use super::search::{Pair, pairs, rules_file, solve, tables, train_bots};
use crate::error::refuse;
use crate::experiment::{
    Blocks, Experiment, Finding, Findings, Goal, MAX_SCENARIOS, Planned, Planner, Planning,
    PlayOptions, Question, Scenario,
};
use crate::output::report::scenario::after_an_overview;
use crate::output::sentences::with_caveats;
use crate::output::summary::unfolding;
use crate::settings::CASH;
use crate::{Error, Result, Row};

/// The fresh games of a search by player. Players who differ are slow to play, and a million games
/// would take far longer than the search.
const GAMES_BY_PLAYER: u64 = 100_000;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Balance {
    #[serde(flatten)]
    options: Options,
    /// The numbers of players to balance, if not just that of the settings.
    player_counts: Vec<u32>,
    /// The search for each pair of scenarios, once it has run. The earliest saved runs have none.
    found: Vec<SearchRecord>,
}

impl Experiment {
    /// Searches for the starting cash that is fairest, and plays it against the settings.
    pub fn balance(self) -> Self {
        let balance: Balance = self.asked().cloned().unwrap_or_default();
        self.ask(balance)
    }

    /// [`balance`](Self::balance) makes the seats equal, or else the players, by a handicap.
    pub fn by(self, by: By) -> Self {
        self.amend_balance(|balance| balance.options.by = by)
    }

    /// [`balance`](Self::balance) changes cash by multiples of this, not of the game's usual step.
    pub fn step(self, step: impl Into<Option<u32>>) -> Self {
        self.amend_balance(|balance| balance.options.step = step.into())
    }

    /// [`balance`](Self::balance) must keep this, and may take cash from any seat to do so.
    pub fn keep(self, keep: impl Into<Option<Keep>>) -> Self {
        self.amend_balance(|balance| balance.options.keep = keep.into())
    }

    /// [`balance`](Self::balance) must end at least this share of games [in time](Self::within).
    pub fn share(self, share: impl Into<Option<f64>>) -> Self {
        self.amend_balance(|balance| balance.options.share = share.into())
    }

    /// [`balance`](Self::balance) finds cash for each of these numbers of players.
    pub fn player_counts(self, counts: impl IntoIterator<Item = u32>) -> Self {
        self.amend_balance(|balance| {
            balance.player_counts = counts.into_iter().take(MAX_SCENARIOS).collect()
        })
    }

    /// Changes an option of `balance`. The options may be given before `balance` or after it.
    fn amend_balance(mut self, change: impl FnOnce(&mut Balance)) -> Self {
        let mut balance: Balance = self.asked().cloned().unwrap_or_default();
        change(&mut balance);
        if self.asked::<Balance>().is_some()
            || self.asked::<PlainRun>().is_some() && !balance.is_blank()
        {
            return self.ask(balance);
        }
        if !balance.is_blank() {
            let problem = "only balance has a step, something to keep, a share to reach, or several numbers of players, or goes by player";
            self.mistake = Some(Error::input(problem.to_owned()));
        }
        self
    }
}

impl Balance {
    async fn search(&self, planner: &mut Planner<'_>) -> Result<Planned> {
        let options = self.options;
        match options.share {
            Some(share) if !(share > 0.0 && share <= 1.0) => {
                refuse!("share" => "must be above 0 and at most 100%, such as 90% or 0.9")
            }
            Some(_) if planner.experiment.within.is_none() => {
                refuse!("within" => "this is missing; to ask that a share of the games end in time, give the time too, such as 45 (turns) or 15min")
            }
            _ if options.step == Some(0) => refuse!("step" => "must be at least 1"),
            _ => {}
        }
        let tables = tables(planner, &self.player_counts)?;
        let mut problems = Vec::new();
        for table in &tables {
            problems.push(problem::problem(planner, options, table).await?);
        }
        let spaces = problems.iter().map(|it| (&it.space, &it.tables[0], 0));
        train_bots(planner, spaces.collect())?;
        let (mut scenarios, mut found) = (Vec::new(), Vec::new());
        for (table, solution) in tables.into_iter().zip(solve(planner, problems).await?) {
            let changes = solution.trials.problem.space.variant(&solution.best, 0);
            let after = table.after(planner, &changes, "balanced")?;
            found.push(SearchRecord::new(&solution, &options.amounts(&table.before)));
            scenarios.extend([table.before, after]);
        }
        let varied = self.player_counts.first().map(|_| "players".to_owned());
        Ok(Planned::new(Self { found, ..self.clone() }, (Vec::from_iter(varied), scenarios)))
    }

    fn fit(&self) -> bool {
        self.found.iter().all(|it| it.fits)
    }
}

impl Question for Balance {
    fn name(&self) -> &'static str {
        "balance"
    }

    fn plan<'a>(&'a self, planner: &'a mut Planner<'_>) -> Planning<'a> {
        Box::pin(self.search(planner))
    }

    fn is_blank(&self) -> bool {
        *self == Self::default()
    }

    fn fits(&self, scenarios: &[Scenario]) -> bool {
        scenarios.len().is_multiple_of(2)
    }

    fn play_options(&self) -> PlayOptions {
        let usual = PlayOptions { searches: true, ..PlayOptions::USUAL };
        match self.options.by {
            By::Seat => usual,
            By::Player => PlayOptions { usual_goal: Goal::of_games(GAMES_BY_PLAYER), ..usual },
        }
    }

    fn blocks<'a>(&'a self, findings: &'a Findings) -> Blocks<'a> {
        Box::new(findings.scenario_blocks().enumerate().map(|(index, mut block)| {
            for by in self.options.adjusted().iter().filter(|_| index % 2 == 1) {
                let whose = findings.results[index].metric(by.rivals().metric);
                let amounts = by.amounts(&findings.run.plan.scenarios[index]);
                block.rows.extend(whose.zip(amounts).map(|(who, amount)| {
                    Row::new(by.metric(), who.label_no, who.label.clone())
                        .exactly(Some(amount as f64))
                }));
            }
            block
        }))
    }

    fn heading(&self, findings: &Findings) -> String {
        let amounts = if self.options.by.is_seat() { "starting cash" } else { "handicap" };
        format!("What {amounts} makes {} fair?", findings.run.plan.title())
    }

    fn answers(&self, findings: &Findings) -> Vec<Finding> {
        with_caveats(findings, answers::answers(findings, self.options, &self.found))
    }

    fn summary(&self, findings: &Findings) -> Vec<String> {
        let of_pair = |pair| {
            self.options.adjusted().iter().map(move |&by| answers::table(findings, by, pair))
        };
        let tables = pairs(&findings.run.plan).flat_map(of_pair);
        tables.chain(unfolding(findings, false)).collect()
    }

    fn report(&self, findings: &Findings) -> Markup {
        html! { (report::charts(findings, self.options, &self.found)) (after_an_overview(findings)) }
    }

    fn rules_file(&self, findings: &Findings) -> Result<String> {
        let ends_at_once = pairs(&findings.run.plan).any(|it| over_at_once(findings, it).is_some());
        let notes = [
            (!self.fit()).then_some("No cash met the limits. This is the nearest."),
            ends_at_once.then_some("With this little cash, many games are over at once."),
        ];
        rules_file(findings, &[CASH, "players"], &Vec::from_iter(notes.into_iter().flatten()))
    }

    fn details(&self, findings: &Findings) -> Value {
        let pairs = || pairs(&findings.run.plan);
        let cash: Vec<_> = pairs().map(|pair| pair.after.starting_cash()).collect();
        let is_playable = self.fit() && pairs().all(|pair| over_at_once(findings, pair).is_none());
        let handicaps = |Pair { after, .. }| -> Value {
            after.game.players().iter().zip(self.options.by.amounts(after)).collect()
        };
        let mut details = json!({ "cash": cash, "is_playable": is_playable });
        if !self.options.by.is_seat() {
            details["handicap"] = json!(pairs().last().map(handicaps));
            details["handicaps"] = pairs().map(handicaps).collect();
        }
        details
    }
}

impl Findings {
    /// The cash that `balance` found, by seat: for each number of players that it was asked about.
    pub fn balanced_cash(&self) -> Vec<Vec<i64>> {
        serde_json::from_value(self.details()["cash"].clone()).unwrap_or_default()
    }

    /// The handicap that `balance` by player found for the player of this name. Of several numbers of
    /// players, it is the last's.
    pub fn handicap(&self, player: &str) -> Option<i64> {
        self.details()["handicap"][player].as_i64()
    }
}
