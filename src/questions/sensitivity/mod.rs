//! Which settings matter most?

mod answers;
mod design;

use maud::Markup;
use serde::{Deserialize, Serialize};

use self::answers::rankings;
use self::design::Design;
use super::effects::{RankedEffects, charts};
use crate::error::refuse;
use crate::experiment::{
    Blocks, Experiment, Finding, Findings, Goal, Planned, Planner, Planning, PlayOptions, Question,
    Scenario, Variant,
};
use crate::output::bots;
use crate::output::sentences::extent;

const NAME: &str = "sensitivity";

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Sensitivity {
    /// These are not saved, since the design holds what is needed.
    #[serde(skip_serializing)]
    axes: Vec<Vec<Variant>>,
    #[serde(flatten)]
    design: Design,
}

impl Experiment {
    /// Ranks up to 100 settings by what they do to the length and to the gap between seats.
    /// [`Variant::each`] makes the axis of a setting.
    pub fn sensitivity(self, axes: impl IntoIterator<Item = Vec<Variant>>) -> Self {
        self.ask(Sensitivity { axes: axes.into_iter().collect(), ..Sensitivity::default() })
    }
}

impl Question for Sensitivity {
    fn name(&self) -> &'static str {
        NAME
    }

    fn plan<'a>(&'a self, planner: &'a mut Planner<'_>) -> Planning<'a> {
        Box::pin(async {
            let Experiment { precision, trackers, within, .. } = planner.experiment;
            if precision.is_some() {
                refuse!("precision" => "the intervals come mostly from sampling the settings, so it cannot aim at one; give the games");
            }
            if !trackers.is_empty() || within.is_some() {
                refuse!(
                    "sensitivity is about the length and the wins alone; sweep a setting to see its other figures"
                );
            }
            let (design, scenarios) = Design::new(planner, &self.axes).await?;
            Ok(Planned::new(Self { axes: Vec::new(), design }, (Vec::new(), scenarios)))
        })
    }

    fn is_blank(&self) -> bool {
        self.axes.is_empty()
    }

    fn fits(&self, scenarios: &[Scenario]) -> bool {
        self.design.fits(scenarios.len())
    }

    fn play_options(&self) -> PlayOptions {
        PlayOptions { usual_goal: Goal::of_games(2_000), ..PlayOptions::USUAL }
    }

    fn blocks<'a>(&'a self, findings: &'a Findings) -> Blocks<'a> {
        let rows = rankings(findings, &self.design).iter().flat_map(RankedEffects::rows).collect();
        Box::new([findings.block_of_all(NAME, rows)].into_iter())
    }

    fn heading(&self, findings: &Findings) -> String {
        format!("Which settings matter in {}?", findings.run.plan.title())
    }

    fn answers(&self, findings: &Findings) -> Vec<Finding> {
        [
            extent(findings),
            answers::answers(findings, &self.design),
            bots::of_a_plan(&findings.run.plan),
        ]
        .concat()
    }

    fn summary(&self, findings: &Findings) -> Vec<String> {
        rankings(findings, &self.design).iter().map(RankedEffects::table).collect()
    }

    fn report(&self, findings: &Findings) -> Markup {
        charts(&rankings(findings, &self.design), NAME)
    }
}
