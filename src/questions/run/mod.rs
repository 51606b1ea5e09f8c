//! A plain run: who wins, where do they land, and how long does it take?

mod answers;
mod replay;
mod summary;

use maud::Markup;
use serde::{Deserialize, Serialize};

pub use replay::Replay;

use crate::Settings;
use crate::any_game::GameKind;
use crate::experiment::{
    Experiment, Finding, Findings, Planned, Planner, Planning, PlayOptions, Question,
    ScenarioRelation, Variant,
};
use crate::output::report::scenario;
use crate::output::sentences::with_caveats;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct PlainRun {}

impl Experiment {
    /// A plain run: who wins this game, and how long does it take?
    pub fn new(kind: GameKind, settings: Settings) -> Self {
        Self::asking(kind, settings, PlainRun {})
    }
}

impl Question for PlainRun {
    fn name(&self) -> &'static str {
        "run"
    }

    fn plan<'a>(&'a self, planner: &'a mut Planner<'_>) -> Planning<'a> {
        Box::pin(async {
            let settings = &planner.experiment.settings;
            Ok(Planned::new(Self {}, planner.scenarios(settings, &[Variant::new()], &[])?))
        })
    }

    fn is_blank(&self) -> bool {
        true
    }

    fn play_options(&self) -> PlayOptions {
        PlayOptions { scenarios: ScenarioRelation::One, ..PlayOptions::USUAL }
    }

    fn heading(&self, findings: &Findings) -> String {
        format!("Who wins {}, and how long does it take?", findings.run.plan.title())
    }

    fn answers(&self, findings: &Findings) -> Vec<Finding> {
        with_caveats(findings, answers::answers(findings))
    }

    fn summary(&self, findings: &Findings) -> Vec<String> {
        summary::tables(findings)
    }

    fn report(&self, findings: &Findings) -> Markup {
        scenario::sections(findings, 0)
    }
}
