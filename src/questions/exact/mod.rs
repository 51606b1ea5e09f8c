//! The exact values of a run, a comparison or a sweep, with no games and no seed.

use std::sync::Arc;

use maud::Markup;
use serde::{Deserialize, Serialize};

use super::compare::Compare;
use super::run::PlainRun;
use super::sweep::Sweep;
use crate::any_game::Engine;
use crate::error::refuse;
use crate::experiment::{
    Experiment, Finding, Findings, Goal, Planned, Planner, Planning, PlayOptions, Question,
    Scenario,
};
use crate::{Result, Results, Tally};

const ONLY_FOR: &str = "there are exact values only for the plain figures of a run, a comparison or a sweep of settings";

#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Exact {
    Run(PlainRun),
    Compare(Compare),
    Sweep(Sweep),
}

impl Default for Exact {
    fn default() -> Self {
        Self::Run(PlainRun::default())
    }
}

impl Experiment {
    /// Calculates the figures exactly, if the game can do so for every scenario. The table has 0 as
    /// its seed and its games.
    pub fn exact(&self) -> Result<Findings> {
        self.clone().exactly()?.run()
    }

    pub(crate) fn exactly(self) -> Result<Self> {
        let run = self.asked().cloned().map(Exact::Run);
        let others = || {
            self.asked().cloned().map(Exact::Compare).or(self.asked().cloned().map(Exact::Sweep))
        };
        match run.or_else(others) {
            Some(exact) => Ok(self.ask(exact)),
            None => refuse!("exact" => "{ONLY_FOR}"),
        }
    }
}

impl Exact {
    fn inner(&self) -> &dyn Question {
        match self {
            Self::Run(question) => question,
            Self::Compare(question) => question,
            Self::Sweep(question) => question,
        }
    }
}

impl Question for Exact {
    fn name(&self) -> &'static str {
        "exact"
    }

    fn plan<'a>(&'a self, planner: &'a mut Planner<'_>) -> Planning<'a> {
        Box::pin(async {
            planner.engine = Engine::Reference;
            let planned = self.inner().plan(planner).await?;
            let Experiment { trackers, within, .. } = planner.experiment;
            if !trackers.is_empty()
                || within.is_some()
                || !planned.scenarios[0].sample.is_the_runs()
            {
                refuse!("exact" => "{ONLY_FOR}");
            }
            for scenario in &planned.scenarios {
                scenario.game.exact().map_err(|why| why.of_argument("exact"))?;
            }
            Ok(Planned { question: Arc::new(self.clone()), ..planned })
        })
    }

    fn fits(&self, scenarios: &[Scenario]) -> bool {
        scenarios.iter().all(|scenario| scenario.game.exact().is_ok())
    }

    fn play_options(&self) -> PlayOptions {
        PlayOptions {
            usual_goal: Goal::of_games(0),
            scenarios: self.inner().play_options().scenarios,
            ..PlayOptions::USUAL
        }
    }

    fn results(&self, scenario: &Scenario, tally: Tally) -> Results {
        scenario.game.results(tally).exactly(scenario.game.exact().expect("they were checked"))
    }

    fn heading(&self, findings: &Findings) -> String {
        self.inner().heading(findings)
    }

    fn answers(&self, findings: &Findings) -> Vec<Finding> {
        let Self::Run(_) = self else { return self.inner().answers(findings) };
        let line = |(metric, text)| {
            let row = findings.results[0].metric(metric).next()?;
            let text = format!("{text} {:.4}% of games.", row.estimate? * 100.0);
            Some(Finding::new("exact", text).about(metric).with("rate", row))
        };
        let lines = [
            ("win_rate_by_seat", "Each seat wins"),
            ("sole_win_rate_by_seat", "Each seat wins alone in"),
            ("tie_rate", "The win is shared in"),
        ];
        lines.into_iter().filter_map(line).collect()
    }

    fn summary(&self, findings: &Findings) -> Vec<String> {
        if let Self::Run(_) = self { Vec::new() } else { self.inner().summary(findings) }
    }

    fn report(&self, findings: &Findings) -> Markup {
        self.inner().report(findings)
    }
}
