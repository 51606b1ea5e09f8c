//! Where does a token rest in classic? A Markov chain says so exactly, with no games played.

mod answers;
mod jail;
mod markov;
mod report;
mod solution;

use maud::Markup;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::jail::{JailHabit, STAY};
use self::solution::Solution;
use crate::error::refuse;
use crate::experiment::{
    BASE, Experiment, Finding, Findings, Goal, Planned, Planner, Planning, PlayOptions, Question,
    Scenario,
};
use crate::text::grouped;
use crate::{Result, Results, Tally};

const USUAL_ROLLS: [u32; 4] = [1, 2, 5, 20];
const MAX_ROLLS: u32 = 1_000;
/// Each number of rolls is a column of the summary.
const MAX_COLUMNS: usize = 50;

/// The question of the exact chain, with its options.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Chain {
    /// The numbers of rolls from GO after which to give the shares.
    after: Vec<u32>,
}

impl Experiment {
    /// Calculates where a token of classic rests: in the long run, and `after` these numbers of
    /// rolls from GO, or else after 1, 2, 5 and 20. [`Findings::details`] has the matrix.
    ///
    /// ```
    /// use simulate::{Settings, catalogue, experiment::Experiment};
    ///
    /// let findings = Experiment::new(catalogue::game("classic")?, Settings::new()).chain([5]).run()?;
    /// let results = findings.scenario("base").unwrap();
    /// assert!(results.get("resting_share", 24).unwrap().estimate > Some(0.03));
    /// # Ok::<(), simulate::Error>(())
    /// ```
    pub fn chain(self, after: impl IntoIterator<Item = u32>) -> Self {
        self.ask(Chain { after: after.into_iter().take(MAX_COLUMNS + 1).collect() })
    }
}

impl Chain {
    /// The numbers of rolls, in order and each once.
    fn rolls(&self) -> Result<Vec<u32>> {
        if self.after.len() > MAX_COLUMNS || self.after.iter().any(|&rolls| rolls > MAX_ROLLS) {
            refuse!("after" => "takes up to {MAX_COLUMNS} numbers of rolls, each at most {}", grouped(MAX_ROLLS.into()));
        }
        let mut rolls = if self.after.is_empty() { USUAL_ROLLS.into() } else { self.after.clone() };
        rolls.sort();
        rolls.dedup();
        Ok(rolls)
    }
}

fn solved(scenario: &Scenario) -> Solution {
    Solution::new(scenario).expect("the scenario was checked")
}

impl Question for Chain {
    fn name(&self) -> &'static str {
        "chain"
    }

    fn plan<'a>(&'a self, planner: &'a mut Planner<'_>) -> Planning<'a> {
        Box::pin(async {
            let Experiment { settings, trackers, within, .. } = planner.experiment;
            if !trackers.is_empty() || within.is_some() {
                refuse!("the chain plays no games, so it has no timeline, metrics or lengths");
            }
            let (after, scenario) = (self.rolls()?, planner.load(BASE, settings)?);
            // The usual way is set aside only if nobody has asked for it.
            if Solution::new(&scenario)?.jail == JailHabit::Usual && settings.sets(STAY) {
                return JailHabit::refusal();
            }
            Ok(Planned::new(Self { after }, (Vec::new(), vec![scenario])))
        })
    }

    fn fits(&self, scenarios: &[Scenario]) -> bool {
        self.rolls().is_ok() && matches!(scenarios, [only] if Solution::new(only).is_ok())
    }

    fn play_options(&self) -> PlayOptions {
        PlayOptions { usual_goal: Goal::of_games(0), ..PlayOptions::USUAL }
    }

    fn results(&self, scenario: &Scenario, tally: Tally) -> Results {
        scenario.game.results(tally).exactly(solved(scenario).rows(&self.after))
    }

    fn heading(&self, findings: &Findings) -> String {
        format!("Where does a token rest in {}?", findings.run.plan.title())
    }

    fn answers(&self, findings: &Findings) -> Vec<Finding> {
        let sentences =
            answers::answers(&solved(&findings.run.plan.scenarios[0]), &findings.results[0]);
        sentences.into_iter().map(|text| Finding::new("chain", text)).collect()
    }

    fn summary(&self, findings: &Findings) -> Vec<String> {
        vec![answers::shares(&findings.results[0], &self.after)]
    }

    fn report(&self, findings: &Findings) -> Markup {
        report::charts(findings)
    }

    fn details(&self, findings: &Findings) -> Value {
        solved(&findings.run.plan.scenarios[0]).details(&self.after)
    }
}
