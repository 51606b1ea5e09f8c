//! How much does skill count?

mod answers;
mod ladder;

use maud::Markup;
use serde::{Deserialize, Serialize};

use self::ladder::{Ladder, LineUp};
use super::merit::{no_decisions, settings_with_bots};
use crate::Result;
use crate::bots::{EXPLOITER, LEARNED, NOVICE, RANDOM};
use crate::error::refuse;
use crate::experiment::{
    Blocks, Experiment, Finding, Findings, Goal, Planned, Planner, Planning, PlayOptions, Purpose,
    Question, Scenario, ScenarioRelation, Variant,
};
use crate::output::sentences::with_caveats;
use crate::settings::BOT;
use crate::text::excerpt;

const NAME: &str = "skill";
const MAX_OWN_BOTS: usize = 10;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Skill {
    /// The user's own bots, as the setting `bot` would name them.
    bots: Vec<String>,
    /// Who plays in each scenario, once it has been planned.
    line_ups: Vec<LineUp>,
}

impl Experiment {
    /// Has one player of each level meet a table of the level below: random, a novice and the full bot.
    /// Each of your own `bots`, as the setting `bot` would name it, meets a table of the full bot.
    pub fn skill(self, bots: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let bots = bots.into_iter().take(MAX_OWN_BOTS + 1).map(Into::into).collect();
        self.ask(Skill { bots, line_ups: Vec::new() })
    }
}

impl Skill {
    fn planned(&self, planner: &mut Planner<'_>) -> Result<Planned> {
        let settings = settings_with_bots(planner, &[])?;
        if settings.sets(BOT) {
            refuse!(
                "skill seats the bots itself, so leave `{BOT}` out of the settings; your own can join as entrants"
            );
        }
        if self.bots.len() > MAX_OWN_BOTS {
            refuse!("at most {MAX_OWN_BOTS} bots of your own can join");
        }
        let players = planner.load("", &settings)?.game.players().len();
        let levels = [LEARNED, NOVICE, RANDOM];
        if let Some(level) =
            self.bots.iter().find(|it| levels.contains(&it.as_str()) || *it == EXPLOITER)
        {
            refuse!("{} takes part in any case", excerpt(level));
        }
        let own = || self.bots.iter().map(String::as_str);
        let tables = levels.into_iter().chain(own()).map(|it| [it, it]);
        let challengers = [EXPLOITER].into_iter().chain(own()).map(|it| [it, LEARNED]);
        let meetings =
            [[LEARNED, NOVICE], [NOVICE, RANDOM], [LEARNED, RANDOM]].into_iter().chain(challengers);
        let all: Vec<[&str; 2]> = tables.chain(meetings.filter(|_| players > 1)).collect();
        let variant = |&[first, others]: &[&str; 2]| {
            let bots: Vec<&str> = [first].into_iter().chain(vec![others; players - 1]).collect();
            Variant::new().with(BOT, bots).named(&format!("{first} among {others}"))
        };
        let (varied, mut scenarios) =
            planner.scenarios(&settings, &Vec::from_iter(all.iter().map(variant)), &[])?;
        planner.train(&scenarios, Purpose::Answers)?;
        if !planner.has_bots() {
            return no_decisions(planner);
        }
        let line_ups: Vec<LineUp> = scenarios.iter().map(LineUp::of).collect();
        scenarios.iter_mut().zip(&line_ups).for_each(|(it, line_up)| it.name = line_up.to_string());
        Ok(Planned::new(Self { bots: Vec::new(), line_ups }, (varied, scenarios)))
    }
}

impl Question for Skill {
    fn name(&self) -> &'static str {
        NAME
    }

    fn plan<'a>(&'a self, planner: &'a mut Planner<'_>) -> Planning<'a> {
        Box::pin(async { self.planned(planner) })
    }

    fn is_blank(&self) -> bool {
        self.bots.is_empty()
    }

    fn fits(&self, scenarios: &[Scenario]) -> bool {
        scenarios.iter().map(LineUp::of).eq(self.line_ups.iter().cloned())
    }

    fn play_options(&self) -> PlayOptions {
        PlayOptions {
            usual_goal: Goal::of_games(20_000),
            first_look: 1_000,
            scenarios: ScenarioRelation::Equal,
            ..PlayOptions::USUAL
        }
    }

    fn blocks<'a>(&'a self, findings: &'a Findings) -> Blocks<'a> {
        let own = findings.block_of_all(NAME, Ladder::new(findings, &self.line_ups).rows());
        Box::new([own].into_iter().chain(findings.scenario_blocks()))
    }

    fn heading(&self, findings: &Findings) -> String {
        format!("How much does skill count in {}?", findings.run.plan.title())
    }

    fn answers(&self, findings: &Findings) -> Vec<Finding> {
        with_caveats(findings, answers::answers(&Ladder::new(findings, &self.line_ups)))
    }

    fn summary(&self, findings: &Findings) -> Vec<String> {
        vec![answers::table(&Ladder::new(findings, &self.line_ups))]
    }

    fn report(&self, findings: &Findings) -> Markup {
        answers::charts(&Ladder::new(findings, &self.line_ups), NAME)
    }
}
