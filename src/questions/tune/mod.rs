//! Which settings give the game that is wanted?

mod answers;
mod problem;

use maud::{Markup, html};
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use self::answers::{FoundValue, Outcomes};
use super::search::{pairs, rules_file, solve, tables};
use crate::error::refuse;
use crate::experiment::{
    Blocks, Experiment, Finding, Findings, MAX_SCENARIOS, Planned, Planner, Planning, PlayOptions,
    Question, Scenario, Variant,
};
use crate::output::report::scenario::after_an_overview;
use crate::output::sentences::with_caveats;
use crate::settings::number;
use crate::text::listed;
use crate::{Error, Result, Row, Verdict};

const MAX_TARGETS: usize = 10;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tune {
    axes: Vec<Vec<Variant>>,
    targets: Vec<String>,
    /// The numbers of players at which the targets must hold, if not just that of the settings.
    player_counts: Vec<u32>,
    /// The settings that may have another value at each of those.
    each: Vec<String>,
    /// What the search found for each setting, once it has run.
    found: Vec<FoundValue>,
}

impl Experiment {
    /// Searches for the smallest change that meets the `targets`, such as `median=30` or `gap<2%`,
    /// and plays it against the settings. [`Variant::each`] makes the axis of a setting.
    pub fn tune(
        self,
        axes: impl IntoIterator<Item = Vec<Variant>>,
        targets: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let targets = targets.into_iter().take(MAX_TARGETS + 1).map(Into::into).collect();
        self.ask(Tune { axes: axes.into_iter().collect(), targets, ..Tune::default() })
    }

    /// After [`tune`](Self::tune): the targets must hold at all these numbers of players, with the
    /// same values but for the settings that may differ at `each`.
    pub fn across_players(
        mut self,
        counts: impl IntoIterator<Item = u32>,
        each: impl IntoIterator<Item = impl Into<String>>,
    ) -> Self {
        let Some(tune) = self.asked::<Tune>().cloned() else {
            self.mistake = Some(Error::input("across_players comes after tune"));
            return self;
        };
        let player_counts = counts.into_iter().take(MAX_SCENARIOS).collect();
        self.ask(Tune { player_counts, each: each.into_iter().map(Into::into).collect(), ..tune })
    }
}

impl Tune {
    async fn search(&self, planner: &mut Planner<'_>) -> Result<Planned> {
        if !(1..=MAX_TARGETS).contains(&self.targets.len()) {
            refuse!("target" => "give from 1 to {MAX_TARGETS}, such as median=30 or gap<2%");
        }
        let tables = tables(planner, &self.player_counts)?;
        let problem =
            problem::problem(planner, &tables, (&self.axes, &self.each), &self.targets).await?;
        let solution = solve(planner, vec![problem]).await?.remove(0);
        let (space, best) = (&solution.trials.problem.space, &solution.best);
        let found = space.axes.iter().zip(best).map(|(axis, &index)| {
            let counts =
                self.player_counts.iter().enumerate().filter(|(at, _)| axis.applies_at(*at));
            let counts: Vec<u32> = counts.map(|(_, &count)| count).collect();
            FoundValue {
                key: axis.key.clone(),
                players: if counts.len() < tables.len() { counts } else { Vec::new() },
                was: axis.was.clone(),
                value: axis.spelled(index),
                typed: axis.variant(index).changes()[0].1.typed(),
                is_changed: axis.distance(index) > 0.0,
            }
        });
        let planned = Self { found: found.collect(), ..self.clone() };
        let mut scenarios = Vec::new();
        for (place, table) in tables.into_iter().enumerate() {
            let after = table.after(planner, &space.variant(best, place), "tuned")?;
            scenarios.extend([table.before, after]);
        }
        let varied = self.player_counts.first().map(|_| "players".to_owned());
        Ok(Planned::new(planned, (Vec::from_iter(varied), scenarios)))
    }

    fn outcomes(&self, findings: &Findings) -> Outcomes {
        Outcomes::new(findings, &self.targets)
    }
}

impl Question for Tune {
    fn name(&self) -> &'static str {
        "tune"
    }

    fn plan<'a>(&'a self, planner: &'a mut Planner<'_>) -> Planning<'a> {
        Box::pin(self.search(planner))
    }

    fn is_blank(&self) -> bool {
        self.axes.is_empty() && self.targets.is_empty()
    }

    fn fits(&self, scenarios: &[Scenario]) -> bool {
        scenarios.len() == 2 * self.player_counts.len().max(1)
    }

    fn play_options(&self) -> PlayOptions {
        PlayOptions { searches: true, ..PlayOptions::USUAL }
    }

    fn blocks<'a>(&'a self, findings: &'a Findings) -> Blocks<'a> {
        let row = |(number, it): (u32, &FoundValue)| match number::any(&it.value) {
            Some(value) => Row::new("tuned_setting", number, it.key.clone()).exactly(Some(value)),
            None => Row::new("tuned_setting", number, format!("{}={}", it.key, it.value)),
        };
        Box::new(findings.scenario_blocks().enumerate().map(move |(index, mut block)| {
            let players = findings.results[index].players;
            let own = (1..).zip(&self.found).filter(|(_, it)| index % 2 == 1 && it.is_for(players));
            block.rows.extend(own.map(row));
            block
        }))
    }

    fn heading(&self, findings: &Findings) -> String {
        format!(
            "Which settings give {} {}?",
            findings.run.plan.title(),
            listed(&self.targets, "and")
        )
    }

    fn answers(&self, findings: &Findings) -> Vec<Finding> {
        with_caveats(findings, self.outcomes(findings).answers(findings, &self.found))
    }

    fn summary(&self, _findings: &Findings) -> Vec<String> {
        vec![answers::table(&self.found)]
    }

    fn report(&self, findings: &Findings) -> Markup {
        html! { (self.outcomes(findings).charts(&self.found)) (after_an_overview(findings)) }
    }

    fn rules_file(&self, findings: &Findings) -> Result<String> {
        let notes: &[&str] = match self.outcomes(findings).verdict() {
            Verdict::Met => &[],
            Verdict::Missed => &["No settings met the targets. This is the nearest."],
            _ => &["The games played could not tell whether this meets the targets."],
        };
        rules_file(findings, &[], notes)
    }

    fn details(&self, findings: &Findings) -> Value {
        let settings = |players: usize| -> Value {
            let own = self.found.iter().filter(|it| it.is_for(players));
            own.map(|it| (it.key.clone(), it.typed.clone())).collect()
        };
        let counts = || pairs(&findings.run.plan).map(|pair| pair.after.game.players().len());
        let meets_targets = match self.outcomes(findings).verdict() {
            Verdict::Met => Some(true),
            Verdict::Missed => Some(false),
            _ => None,
        };
        json!({
            "settings": counts().last().map(settings),
            "settings_by_players": counts().map(|it| (it.to_string(), settings(it))).collect::<Value>(),
            "meets_targets": meets_targets,
        })
    }
}
