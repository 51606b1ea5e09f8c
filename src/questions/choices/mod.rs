//! Which options are too strong, and which are never worth taking?

mod answers;
mod options;

use maud::Markup;
use serde::{Deserialize, Serialize};

use self::options::Options;
use super::merit::{no_decisions, settings_with_bots};
use crate::Result;
use crate::error::refuse;
use crate::experiment::{
    BASE, Blocks, Experiment, FIRST_TRIAL_GAME, Finding, Findings, Goal, Planned, Planner,
    Planning, PlayOptions, Purpose, Question, Scenario, Variant,
};
use crate::output::sentences::with_caveats;
use crate::own_game::OPTION_COUNTS;
use crate::settings::BARRED;
use crate::stats::TAKEN;

const NAME: &str = "choices";
/// These games show which options there are.
const PILOT_GAMES: u64 = 2_000;
/// Each ban plays as many games as the base, so only the options that are taken most get one.
const MAX_BANS: usize = 40;

#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Choices {
    /// The option that each scenario after the first bars, once it has been planned.
    barred: Vec<String>,
}

impl Experiment {
    /// Finds how often each option is offered and taken, and what one player loses if barred from it.
    pub fn choices(self) -> Self {
        self.ask(Choices::default())
    }
}

async fn planned(planner: &mut Planner<'_>) -> Result<Planned> {
    let settings = settings_with_bots(planner, &[BARRED])?;
    let base = [planner.load(BASE, &settings)?];
    if base[0].game.settings.contains_key(BARRED) {
        refuse!("choices bars each option in turn, so leave `{BARRED}` out of the settings");
    }
    planner.train(&base, Purpose::Bans)?;
    let pilot =
        planner.play(&base, planner.seed, FIRST_TRIAL_GAME..FIRST_TRIAL_GAME + PILOT_GAMES).await?;
    let mut taken: Vec<_> = pilot[0].metric(TAKEN).collect();
    if taken.is_empty() {
        return no_decisions(planner);
    }
    taken.sort_by(|a, b| b.total.unwrap_or(0.0).total_cmp(&a.total.unwrap_or(0.0)));
    let barred: Vec<String> = taken.iter().take(MAX_BANS).map(|row| row.label.clone()).collect();
    let ban = |label: &String| {
        Variant::new().with(&format!("{BARRED}.1"), label).named(&format!("without {label}"))
    };
    let variants: Vec<Variant> =
        [Variant::new()].into_iter().chain(barred.iter().map(ban)).collect();
    Ok(Planned::new(Choices { barred }, planner.scenarios(&settings, &variants, &[])?))
}

impl Question for Choices {
    fn name(&self) -> &'static str {
        NAME
    }

    fn plan<'a>(&'a self, planner: &'a mut Planner<'_>) -> Planning<'a> {
        Box::pin(planned(planner))
    }

    fn is_blank(&self) -> bool {
        true
    }

    fn fits(&self, scenarios: &[Scenario]) -> bool {
        scenarios.len() == self.barred.len() + 1
    }

    fn play_options(&self) -> PlayOptions {
        PlayOptions {
            usual_goal: Goal::of_games(20_000),
            first_look: 1_000,
            trackers: &[OPTION_COUNTS],
            ..PlayOptions::USUAL
        }
    }

    fn blocks<'a>(&'a self, findings: &'a Findings) -> Blocks<'a> {
        let own = findings.block_of_all(NAME, Options::new(findings, &self.barred).rows());
        Box::new([own].into_iter())
    }

    fn heading(&self, findings: &Findings) -> String {
        format!("Which options matter in {}?", findings.run.plan.title())
    }

    fn answers(&self, findings: &Findings) -> Vec<Finding> {
        with_caveats(findings, answers::answers(&Options::new(findings, &self.barred)))
    }

    fn summary(&self, findings: &Findings) -> Vec<String> {
        vec![answers::table(&Options::new(findings, &self.barred))]
    }

    fn report(&self, findings: &Findings) -> Markup {
        answers::charts(&Options::new(findings, &self.barred), NAME)
    }
}
