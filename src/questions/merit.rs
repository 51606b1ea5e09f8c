//! What the questions about decisions share: the figure by which a player is judged.

use crate::bots::Reward;
use crate::error::refuse;
use crate::experiment::{Findings, Planner};
use crate::settings::BOT;
use crate::stats::{BY_PLAYER, MEAN_LENGTH, TEAM_WINS, TINY_RATE, TINY_SHARE, WeightedSum};
use crate::{Result, Row, Settings, Unit};

/// The settings, once the game is known to have these settings of its bots.
pub fn settings_with_bots(planner: &Planner<'_>, keys: &[&str]) -> Result<Settings> {
    let (kind, settings) = (&planner.experiment.kind, &planner.experiment.settings);
    if kind.blueprint.as_ref().is_none_or(|it| it.aim.is_none()) {
        return no_decisions(planner);
    }
    if let Some(key) = keys.iter().chain([&BOT]).find(|key| !kind.has_bot_setting(key)) {
        refuse!("this question needs the name {key}, so rename that setting of {}", kind.name);
    }
    if planner.experiment.aims_at_length {
        refuse!("precision" => "this question is about wins, so give a share, such as 0.5%");
    }
    Ok(settings.clone().overridden())
}

pub fn no_decisions<T>(planner: &Planner<'_>) -> Result<T> {
    let name = planner.experiment.kind.name;
    refuse!("{name} has no decisions to ask about; a game of your own makes them with table.decide")
}

/// The figure by which the first player is judged in each scenario, such as wins or score.
pub struct Merit<'a> {
    findings: &'a Findings,
    pub reward: Reward,
    /// It is -1 where less is better.
    pub sign: f64,
}

impl<'a> Merit<'a> {
    pub fn new(findings: &'a Findings) -> Self {
        let plan = &findings.run.plan;
        let mut bots = plan.scenarios.iter().flat_map(|it| it.game.bots.values());
        let blueprint = plan.kind.blueprint.as_ref();
        let by_aim = match blueprint.and_then(|it| it.aim) {
            Some(crate::own_game::Aim::Score) => Reward::Score,
            _ => Reward::Wins,
        };
        let reward = bots.next().map_or(by_aim, |bot| bot.profile().reward);
        let is_less_better = reward == Reward::Speed
            || reward == Reward::Score && blueprint.is_some_and(|it| it.lowest_leads);
        Self { findings, reward, sign: if is_less_better { -1.0 } else { 1.0 } }
    }

    /// Whether the players share their fate.
    pub fn is_shared(&self) -> bool {
        self.findings.results[0].players == 1
            || self.reward == Reward::Wins && self.findings.run.is_of_a_team
    }

    pub fn of(&self, scenario: usize) -> WeightedSum {
        let results = self.findings.run.all_results(scenario);
        let metric = match self.reward {
            Reward::Wins if self.is_shared() => TEAM_WINS,
            Reward::Wins => BY_PLAYER,
            Reward::Score => "final_score_by_player",
            Reward::Speed => MEAN_LENGTH.0,
        };
        let nothing = || WeightedSum::of([(0.0, &results.blends(BY_PLAYER)[0])]);
        results.blends(metric).into_iter().next().unwrap_or_else(nothing)
    }

    /// How much better one scenario is for the player than another, on the same games.
    pub fn gain(&self, scenario: usize, base: usize) -> WeightedSum {
        WeightedSum::of([(self.sign, &self.of(scenario)), (-self.sign, &self.of(base))])
    }

    pub fn row(&self, blend: &WeightedSum, row: Row) -> Row {
        match self.reward {
            Reward::Wins => blend.rate(row, 0.0, self.t(1)),
            _ => blend.figure(row, self.t(1)),
        }
    }

    pub fn row_of_a_gain(&self, gain: &WeightedSum, row: Row) -> Row {
        let unit = if self.reward == Reward::Wins { Unit::Points } else { Unit::Plain };
        gain.figure(Row { unit, ..row }, self.t(1))
    }

    /// A gain that no player would notice.
    pub fn tiny(&self) -> f64 {
        match self.reward {
            Reward::Wins => TINY_RATE,
            _ => TINY_SHARE * self.of(0).value().abs(),
        }
    }

    pub fn t(&self, family: usize) -> f64 {
        self.findings.base.critical(family.max(1))
    }

    /// What a gain is counted in.
    pub fn unit(&self) -> &'static str {
        match self.reward {
            Reward::Wins => "points of win rate",
            Reward::Score => "of score",
            Reward::Speed => "turns",
        }
    }
}
