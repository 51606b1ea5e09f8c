//! How each level of play fares against another.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::bots::{EXPLOITER, LEARNED, NOVICE, RANDOM, Reward};
use crate::experiment::{Findings, Scenario};
use crate::questions::merit::Merit;
use crate::settings::BOT;
use crate::{Row, Verdict};

/// The bot of the first player, and that of the others.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct LineUp([String; 2]);

impl LineUp {
    pub fn of(scenario: &Scenario) -> Self {
        let bots = scenario.game.value(BOT).unwrap_or_default();
        Self([bots.first(), bots.last()].map(|it| it.cloned().unwrap_or_default()))
    }
}

impl fmt::Display for LineUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0 {
            [first, others] if first == others => write!(f, "all {first}"),
            [first, others] => write!(f, "{first} among {others}"),
        }
    }
}

/// One bot against a weaker one. Where the players share their fate, each has the whole table in turn.
pub struct Step {
    pub names: [String; 2],
    /// The figure of the first, and that of the second in the same place.
    pub own: Row,
    pub base: Row,
    pub gain: Row,
    pub verdict: Verdict,
}

pub struct Ladder<'a> {
    pub merit: Merit<'a>,
    pub steps: Vec<Step>,
}

impl<'a> Ladder<'a> {
    pub fn new(findings: &'a Findings, line_ups: &[LineUp]) -> Self {
        let merit = Merit::new(findings);
        let place = |names: [&str; 2]| line_ups.iter().position(|it| it.0 == names);
        let firsts = line_ups.iter().map(|it| it.0[0].as_str());
        let challengers = firsts.filter(|it| ![LEARNED, NOVICE, RANDOM].contains(it));
        let mut meetings = vec![[LEARNED, NOVICE], [NOVICE, RANDOM], [LEARNED, RANDOM]];
        meetings.extend(crate::text::distinct(challengers).into_iter().map(|it| [it, LEARNED]));
        let t = merit.t(meetings.len());
        let step = |(number, [ours, theirs]): (u32, [&str; 2])| {
            let is_alone = !merit.is_shared() || ours == EXPLOITER;
            let (own, base) =
                (place([ours, if is_alone { theirs } else { ours }])?, place([theirs; 2])?);
            let metric = match (ours == EXPLOITER, merit.reward) {
                (false, Reward::Wins) => "win_rate_by_skill",
                (false, Reward::Score) => "score_by_skill",
                (false, Reward::Speed) => "length_by_skill",
                (true, Reward::Wins) => "exploiter_win_rate",
                (true, _) => "exploiter_score",
            };
            let row = |metric| Row::new(metric, number, format!("{ours} vs {theirs}"));
            let gain = merit.gain(own, base);
            let interval =
                gain.margin(t).map(|margin| (gain.value() - margin, gain.value() + margin));
            Some(Step {
                names: [ours, theirs].map(String::from),
                own: merit.row(&merit.of(own), row(metric)),
                base: merit.row(&merit.of(base), row("base_by_skill")),
                gain: merit.row_of_a_gain(&gain, row("gain_by_skill")),
                verdict: Verdict::of_a_difference(interval, gain.value().abs() < merit.tiny()),
            })
        };
        let steps = (1..).zip(meetings.iter().copied()).filter_map(step).collect();
        Self { merit, steps }
    }

    pub fn step(&self, names: [&str; 2]) -> Option<&Step> {
        self.steps.iter().find(|it| it.names == names)
    }

    pub fn rows(&self) -> Vec<Row> {
        let mut rows: Vec<Row> = self.steps.iter().map(|it| it.own.clone()).collect();
        rows.sort_by_key(|row| row.metric.starts_with(EXPLOITER));
        rows.extend(self.steps.iter().map(|it| it.base.clone()));
        rows.extend(self.steps.iter().map(|it| it.gain.clone()));
        rows
    }
}
