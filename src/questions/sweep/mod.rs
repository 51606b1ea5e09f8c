//! A sweep: what happens across a grid of settings, or across repeated samples?

mod answers;
mod effects;
mod grid;
mod report;
mod samples;
mod scenarios;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::experiment::{
    Blocks, Experiment, Finding, Findings, Planned, Planner, Planning, PlayOptions, Question,
    Variant,
};
use crate::output::report::scenario::after_an_overview;
use crate::output::sentences::with_caveats;
use crate::output::series::Series;
use crate::output::summary::{side_by_side, unfolding};
use crate::questions::effects::{RankedEffects, charts};
use crate::text::listed;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Sweep {
    /// These are not saved, since the planned scenarios hold the same information.
    #[serde(default, skip_serializing)]
    axes: Vec<Vec<Variant>>,
}

impl Experiment {
    /// Plays every way to take one variant from each axis. [`Variant::each`] makes an axis.
    /// The keys `seed` and `games` give repeated samples.
    pub fn sweep(self, axes: impl IntoIterator<Item = Vec<Variant>>) -> Self {
        self.ask(Sweep { axes: axes.into_iter().collect() })
    }
}

impl Question for Sweep {
    fn name(&self) -> &'static str {
        "sweep"
    }

    fn plan<'a>(&'a self, planner: &'a mut Planner<'_>) -> Planning<'a> {
        Box::pin(async {
            Ok(Planned::new(Self::default(), scenarios::of_the_grid(planner, &self.axes)?))
        })
    }

    fn is_blank(&self) -> bool {
        self.axes.is_empty()
    }

    fn play_options(&self) -> PlayOptions {
        PlayOptions {
            has_own_seeds: self
                .axes
                .iter()
                .any(|axis| axis.iter().all(|it| it.value(scenarios::SEED).is_some())),
            ..PlayOptions::USUAL
        }
    }

    fn blocks<'a>(&'a self, findings: &'a Findings) -> Blocks<'a> {
        let rows: Vec<_> =
            effects::rankings(findings).iter().flat_map(RankedEffects::rows).collect();
        let own = (!rows.is_empty()).then(|| findings.block_of_all("sweep", rows));
        Box::new(findings.scenario_blocks().chain(own))
    }

    /// For repeated samples: the exact value if one is known, and the scenarios that miss it.
    fn details(&self, findings: &Findings) -> Value {
        let groups =
            if findings.run.plan.has_samples() { samples::groups(findings) } else { Vec::new() };
        let Some(group) = groups.first() else { return Value::Null };
        let missing = group.all.iter().filter(|(_, row)| group.holds(row) == Some(false));
        let missing: Vec<_> = missing.map(|(scenario, _)| &scenario.name).collect();
        json!({ "exact": group.exact.as_ref().and_then(|row| row.estimate), "missing": missing })
    }

    fn heading(&self, findings: &Findings) -> String {
        let plan = &findings.run.plan;
        let name = plan.title();
        match &plan.varied[..] {
            _ if plan.has_samples() => format!("How much do samples of {name} differ?"),
            [] => format!("How do these kinds of {name} differ?"),
            varied => format!("How does {name} change with {}?", listed(varied, "and")),
        }
    }

    fn answers(&self, findings: &Findings) -> Vec<Finding> {
        let answers =
            if findings.run.plan.has_samples() { samples::answers } else { answers::answers };
        let ranked = effects::rankings(findings).iter().flat_map(RankedEffects::answers).collect();
        with_caveats(findings, [ranked, answers(findings)].concat())
    }

    fn summary(&self, findings: &Findings) -> Vec<String> {
        let plan = &findings.run.plan;
        let mut series = Series::of_what_varies(findings);
        series.extend(Series::of_gaps(findings));
        series.extend(Series::of_length(findings));
        if plan.varied_player().is_none() && !findings.run.is_of_a_team {
            series.extend(Series::of_metric(findings, findings.main_wins().0));
        }
        let by_values = !plan.varied.is_empty() && !plan.has_samples();
        let all = side_by_side(findings, "Scenarios", &series, by_values);
        [all].into_iter().chain(unfolding(findings, by_values)).collect()
    }

    fn report(&self, findings: &Findings) -> Markup {
        let overview =
            if findings.run.plan.has_samples() { report::samples } else { report::charts };
        let rankings = effects::rankings(findings);
        html! {
            @if rankings.is_empty() { (overview(findings)) (after_an_overview(findings)) } @else {
                (charts(&rankings, "sweep"))
                @if findings.run.plan.varied.len() == 2 { details { summary { "Every scenario" } (overview(findings)) } }
                p.note { "The figures of every scenario are in " (findings.invocation.table()) "." }
            }
        }
    }
}
