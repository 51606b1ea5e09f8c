//! How good a bot is, in words, and its file.

use std::io::Write;
use std::path::{Path, PathBuf};

use super::destination::Destination;
use super::figures::figure;
use crate::bots::{Bot, Estimate, LEARNED, Reward};
use crate::error::refuse;
use crate::experiment::{Finding, Plan};
use crate::settings::TRAINING_GAMES;
use crate::text::{counted, shown};
use crate::{Error, Result, Row, Unit, Verdict};

/// A bot is still improving if the end of its training gave it this much of the spread of the rewards,
/// which for wins is 2 points.
const WORTH_MORE_TRAINING: f64 = 0.04;

impl Bot {
    /// How it was trained, and how good it is.
    pub fn summary(&self) -> String {
        Vec::from_iter(findings(self).into_iter().map(|it| it.text)).join("\n")
    }

    /// Writes it to a file, which the setting `bot` can then name.
    pub fn save(&self, file: impl AsRef<Path>) -> Result<()> {
        destination(file.as_ref())?.write(|out| out.write_all(&self.to_bytes()))
    }

    /// Saves it in the system's folder for temporary files, after a stop, and gives the path.
    pub fn rescue(&self) -> Option<PathBuf> {
        let file = tempfile::Builder::new().prefix("simulate-").suffix(".bot").tempfile().ok()?;
        file.as_file().write_all(&self.to_bytes()).ok()?;
        Some(file.keep().ok()?.1)
    }
}

/// Where to write a bot. It replaces no file but that of another bot, so it can harm no game.
pub fn destination(file: &Path) -> Result<Destination> {
    let destination =
        Destination::check(file).map_err(|cause| Error::writing(shown(file), &cause))?;
    let is_empty = || file.metadata().is_ok_and(|it| it.len() == 0);
    if destination.exists() && !is_empty() && Bot::load(file).is_err() {
        refuse!("{destination} is not the file of a bot, and writing to it would lose it");
    }
    Ok(destination)
}

/// What a reader must know of the bots that a run has trained.
pub fn of_a_plan(plan: &Plan) -> Vec<Finding> {
    plan.scenarios.iter().find_map(|it| it.game.bots.get(LEARNED)).map(findings).unwrap_or_default()
}

fn findings(bot: &Bot) -> Vec<Finding> {
    let (contents, profile) = (bot.contents(), bot.profile());
    let games = counted(contents.games, "game");
    let Some(assessment) = contents.assessment else {
        let stop = if contents.was_stopped { ", and were then stopped" } else { "" };
        let text = format!("The bots learned from {games} each{stop}. They have not been tested.");
        return vec![Finding::new("training", text).with("games", contents.games)];
    };
    // Where less is better, the rewards are negative.
    let row = |Estimate { mean, margin }| {
        let unit = if profile.reward == Reward::Wins { Unit::Percent } else { Unit::Plain };
        let mean = if profile.reward == Reward::Speed
            || contents.lowest_leads && profile.reward == Reward::Score
        {
            -mean
        } else {
            mean
        };
        let (ci_low, ci_high) = (Some(mean - margin), Some(mean + margin));
        Row {
            unit,
            estimate: Some(mean),
            ci_low,
            ci_high,
            ..Row::new("bot", 0, LEARNED.to_owned())
        }
    };
    let [own, random] = [assessment.against_random, assessment.of_random].map(row);
    let [ours, theirs] = [&own, &random].map(figure);
    let comparison = match (profile.reward, profile.is_of_a_team) {
        (Reward::Speed, _) => {
            format!("They finish in {ours} turns, where random play takes {theirs}")
        }
        (Reward::Wins, true) => {
            format!("They win {ours} of games, where random play wins {theirs}")
        }
        (Reward::Score, true) => format!("They score {ours}, where random play scores {theirs}"),
        (Reward::Wins, false) => format!(
            "Among random players one of them wins {ours} of games, where a random one wins {theirs}"
        ),
        (Reward::Score, false) => format!(
            "Among random players one of them scores {ours}, where a random one scores {theirs}"
        ),
    };
    let is_better = assessment.gain_over_random.is_surely_above(0.0);
    let text = match is_better {
        true => format!("The bots taught themselves in {games} each. {comparison}."),
        false => format!(
            "After {games} each, the bots play no better than random, as far as a test can tell. {comparison}. The decisions may not matter, or the bots may not be shown what they need."
        ),
    };
    let mut all = vec![
        Finding::new("training", text)
            .with("games", contents.games)
            .with("bot", own)
            .with("random", random)
            .judged(if is_better { Verdict::Real } else { Verdict::WithinNoise }),
    ];
    if assessment.late_gain.is_surely_above(WORTH_MORE_TRAINING * profile.rewards.deviation()) {
        let more =
            (4 * contents.games).next_multiple_of(10_u64.pow(contents.games.max(1).ilog10()));
        let text = format!(
            "They were still improving at the end, so better players might give other answers. To train them for longer, set {TRAINING_GAMES}={more}."
        );
        all.push(Finding::new("still_improving", text).with(TRAINING_GAMES, more));
    }
    all
}
