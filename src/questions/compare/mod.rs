//! A comparison: does this change of the rules make a difference?

mod answers;
mod report;
mod summary;
mod verdicts;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};

use crate::error::refuse;
use crate::experiment::{
    Experiment, Finding, Findings, MAX_SCENARIOS, Planned, Planner, Planning, PlayOptions,
    Question, ScenarioRelation, Variant, WidestMargin, is_a_win_rate,
};
use crate::output::report::scenario::after_an_overview;
use crate::output::sentences::with_caveats;
use crate::output::summary::unfolding;
use crate::text::grouped;
use crate::{Row, Unit};

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Compare {
    /// These are not saved, since the planned scenarios hold the same information.
    #[serde(default, skip_serializing)]
    variants: Vec<Variant>,
}

impl Experiment {
    /// Plays each variant against the settings, on the same games.
    pub fn compare(self, variants: impl IntoIterator<Item = Variant>) -> Self {
        self.ask(Compare { variants: variants.into_iter().take(MAX_SCENARIOS).collect() })
    }
}

impl Question for Compare {
    fn name(&self) -> &'static str {
        "compare"
    }

    fn plan<'a>(&'a self, planner: &'a mut Planner<'_>) -> Planning<'a> {
        Box::pin(async {
            match self.variants.len() {
                0 => refuse!("there is nothing to vary; give at least one change"),
                MAX_SCENARIOS.. => {
                    refuse!("vs" => "the most scenarios is {}", grouped(MAX_SCENARIOS as u64))
                }
                _ if self.variants.contains(&Variant::new()) => {
                    refuse!("a variant changes nothing")
                }
                _ => {}
            }
            let base = planner.experiment.settings.clone().overridden();
            let all = [&[Variant::new()], &self.variants[..]].concat();
            Ok(Planned::new(Self::default(), planner.scenarios(&base, &all, &[])?))
        })
    }

    fn is_blank(&self) -> bool {
        self.variants.is_empty()
    }

    fn play_options(&self) -> PlayOptions {
        PlayOptions { scenarios: ScenarioRelation::Paired, ..PlayOptions::USUAL }
    }

    fn widest_margin(&self, findings: &Findings) -> WidestMargin {
        if findings.run.goal.aims_at_length {
            let margin = findings.length_margin(findings.differences.iter().flatten(), true);
            return WidestMargin { figure: "difference of lengths", margin };
        }
        let judged: Vec<_> =
            (1..findings.results.len()).flat_map(|it| findings.judged(it)).collect();
        let is_a_gap = |row: &Row| row.unit == Unit::Points;
        let figure = match judged.iter().any(is_a_gap) {
            true => "difference of win rates or of gaps",
            false => "difference of win rates",
        };
        let is_a_rate = |row: &&Row| is_a_gap(row) || is_a_win_rate(row);
        WidestMargin::at_rates(figure, judged.iter().filter(is_a_rate))
    }

    fn heading(&self, findings: &Findings) -> String {
        let plan = &findings.run.plan;
        match &plan.scenarios[..] {
            [_, only] => format!("What does {} change in {}?", only.name, plan.title()),
            _ => format!("Which of these changes matter in {}?", plan.title()),
        }
    }

    fn answers(&self, findings: &Findings) -> Vec<Finding> {
        with_caveats(findings, answers::answers(findings))
    }

    fn summary(&self, findings: &Findings) -> Vec<String> {
        summary::tables(findings).into_iter().chain(unfolding(findings, false)).collect()
    }

    fn report(&self, findings: &Findings) -> Markup {
        html! { (report::forest(findings)) (after_an_overview(findings)) }
    }
}
