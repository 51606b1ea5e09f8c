//! A tournament: which way of playing is best?

mod answers;
mod entrant;
mod report;
mod standings;

use std::iter::{once, repeat};

use maud::Markup;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

pub use self::entrant::Entrant;
use self::entrant::line_up;
use self::standings::{ALONE, Standings, meetings};
use crate::Result;
use crate::error::refuse;
use crate::experiment::{
    Blocks, Experiment, Finding, Findings, Goal, Planned, Planner, Planning, PlayOptions, Question,
    Scenario, ScenarioRelation, Variant, WidestMargin,
};
use crate::output::bots;
use crate::output::sentences::extent;
use crate::text::excerpt;

const NAME: &str = "tournament";
const MAX_ENTRANTS: usize = 20;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tournament {
    /// These are not saved, since the planned scenarios hold the same information.
    #[serde(skip_serializing)]
    entrants: Vec<Entrant>,
    /// The entrants' names, once it has been planned.
    names: Vec<String>,
}

impl Experiment {
    /// Has every entrant meet every other, in every seat, on the same games. Two play at a table,
    /// unless the settings give `players`.
    pub fn tournament(self, entrants: impl IntoIterator<Item = impl Into<Entrant>>) -> Self {
        let entrants = entrants.into_iter().take(MAX_ENTRANTS + 1).map(Into::into).collect();
        self.ask(Tournament { entrants, names: Vec::new() })
    }
}

impl Tournament {
    fn planned(&self, planner: &mut Planner<'_>) -> Result<Planned> {
        let Experiment { kind, settings, aims_at_length, .. } = planner.experiment;
        if !(2..=MAX_ENTRANTS).contains(&self.entrants.len()) {
            refuse!("a tournament needs from 2 to {MAX_ENTRANTS} entrants, such as two strategies");
        }
        if *aims_at_length {
            refuse!("precision" => "a tournament is about wins, so give a share, such as 0.5%");
        }
        if settings.sets("strategy") {
            refuse!("the entrants give the strategies, so leave `strategy` out of the settings");
        }
        let two = settings.clone().with("players", 2);
        let is_for_two = !settings.gives("players") && planner.load("", &two).is_ok();
        let settings = if is_for_two { two } else { settings.clone() }.overridden();
        let base = planner.load("", &settings)?;
        if base.game.players().len() < 2 {
            refuse!("a tournament needs at least 2 players at the table");
        }
        let mut names: Vec<String> = Vec::new();
        for entrant in &self.entrants {
            let alone = line_up(kind, &base, repeat(entrant))?;
            let loaded =
                planner.changed(&settings, &alone, &[]).and_then(|it| planner.load("", &it));
            loaded.map_err(|why| why.at(format!("the entrant {}", excerpt(&entrant.name))))?;
            let numbered = (2..).map(|number| format!("{} ({number})", entrant.name));
            let mut choices = [entrant.name.clone()].into_iter().chain(numbered);
            names.extend(choices.find(|name| !names.contains(name)));
        }
        let by_turns = meetings(names.len()).map(|[a, b]| {
            let both = [&self.entrants[a], &self.entrants[b]];
            Ok(line_up(kind, &base, both.into_iter().cycle())?
                .named(&format!("{}, then {}", names[a], names[b])))
        });
        let alone =
            meetings(names.len()).filter(|_| base.game.players().len() > 2).map(|[a, b]| {
                let all = once(&self.entrants[a]).chain(repeat(&self.entrants[b]));
                Ok(line_up(kind, &base, all)?
                    .named(&format!("{} alone among {}", names[a], names[b])))
            });
        let variants: Vec<Variant> = by_turns.chain(alone).collect::<Result<_>>()?;
        let scenarios = planner.scenarios(&settings, &variants, &[])?;
        Ok(Planned::new(Self { entrants: Vec::new(), names }, scenarios))
    }
}

impl Question for Tournament {
    fn name(&self) -> &'static str {
        NAME
    }

    fn plan<'a>(&'a self, planner: &'a mut Planner<'_>) -> Planning<'a> {
        Box::pin(async { self.planned(planner) })
    }

    fn is_blank(&self) -> bool {
        self.entrants.is_empty()
    }

    fn fits(&self, scenarios: &[Scenario]) -> bool {
        let pairs = meetings(self.names.len().min(MAX_ENTRANTS + 1)).count();
        self.names.len() <= MAX_ENTRANTS && [pairs, 2 * pairs].contains(&scenarios.len())
    }

    fn play_options(&self) -> PlayOptions {
        PlayOptions {
            usual_goal: Goal { precision: Some(0.005), ..Goal::default() },
            first_look: 1_000,
            scenarios: ScenarioRelation::Equal,
            ..PlayOptions::USUAL
        }
    }

    fn widest_margin(&self, findings: &Findings) -> WidestMargin {
        let rows = Standings::new(findings, &self.names).rows();
        WidestMargin::at_rates(
            "win rate in the ranking",
            rows.iter().filter(|row| row.metric != ALONE),
        )
    }

    fn blocks<'a>(&'a self, findings: &'a Findings) -> Blocks<'a> {
        let own = findings.block_of_all(NAME, Standings::new(findings, &self.names).rows());
        Box::new([own].into_iter().chain(findings.scenario_blocks()))
    }

    fn heading(&self, findings: &Findings) -> String {
        format!("Which way of playing {} is best?", findings.run.plan.title())
    }

    fn answers(&self, findings: &Findings) -> Vec<Finding> {
        [
            answers::answers(findings, &Standings::new(findings, &self.names)),
            extent(findings),
            bots::of_a_plan(&findings.run.plan),
        ]
        .concat()
    }

    fn summary(&self, findings: &Findings) -> Vec<String> {
        answers::tables(&Standings::new(findings, &self.names))
    }

    fn report(&self, findings: &Findings) -> Markup {
        report::charts(&Standings::new(findings, &self.names), NAME)
    }

    fn details(&self, findings: &Findings) -> Value {
        let standings = Standings::new(findings, &self.names);
        let named = |all: &[usize]| all.iter().map(|&it| &self.names[it]).collect::<Vec<_>>();
        json!({ "ranking": named(&standings.ranking.order), "champion": standings.champion().map(|it| &self.names[it]), "circle": standings.circle().as_deref().map(named) })
    }
}
