//! The answers, table and chart of `skill`.

use maud::{Markup, html};

use super::ladder::{Ladder, Step};
use crate::Verdict;
use crate::bots::{EXPLOITER, LEARNED, NOVICE, RANDOM, Reward};
use crate::experiment::Finding;
use crate::output::figures::{Style, figure};
use crate::output::report::strips::{self, Mark, Strip};
use crate::output::summary::section;
use crate::text::capitalised;

/// An exploiter that gains this much of what the bot has over random play has found a real weakness.
const WEAKNESS: f64 = 0.15;

fn who(bot: &str) -> &str {
    match bot {
        LEARNED => "a practised player",
        NOVICE => "a novice",
        RANDOM => "a random player",
        EXPLOITER => "a rival that was trained against the bots",
        own => own,
    }
}

impl Step {
    fn is_a_sure_gain(&self) -> bool {
        self.verdict.is_sure() && self.gain.value() > 0.0
    }

    fn finding(&self, kind: &'static str, text: String) -> Finding {
        let finding = Finding::new(kind, text).about(&self.names[0]).with("among", &self.names[1]);
        finding
            .with("figure", &self.own)
            .with("base", &self.base)
            .with("gain", &self.gain)
            .judged(self.verdict)
    }

    /// "A practised player wins 61% of games against novices, where a novice wins 50%."
    fn in_words(&self, ladder: &Ladder<'_>) -> String {
        let [ours, theirs] = self.names.each_ref().map(|it| who(it));
        let (own, base) = (figure(&self.own), Style::new([&self.base]).value(&self.base));
        let others = match &*self.names[1] {
            _ if ladder.merit.is_shared() => "",
            LEARNED => " against practised players",
            NOVICE => " against novices",
            _ => " against random players",
        };
        let subject = if ours == self.names[0] { ours.to_owned() } else { capitalised(ours) };
        let text = match ladder.merit.reward {
            Reward::Wins => {
                format!("{subject} wins {own} of games{others}, where {theirs} wins {base}")
            }
            Reward::Score => {
                format!("{subject} scores {own}{others}, where {theirs} scores {base}")
            }
            Reward::Speed => {
                format!("{subject} finishes in {own} turns, where {theirs} takes {base}")
            }
        };
        match self.verdict {
            Verdict::Real => format!("{text}."),
            Verdict::Tiny => format!("{text}. That difference is tiny."),
            _ => format!("{text}. That difference is within noise."),
        }
    }
}

pub fn answers(ladder: &Ladder<'_>) -> Vec<Finding> {
    let [Some(whole), Some(upper), Some(lower)] =
        [[LEARNED, RANDOM], [LEARNED, NOVICE], [NOVICE, RANDOM]].map(|it| ladder.step(it))
    else {
        return Vec::new();
    };
    let told = |step: &Step| step.finding("skill", step.in_words(ladder));
    let mut answers = match whole.verdict {
        Verdict::TooFewGames => {
            return vec![whole.finding(
                "skill",
                "These are too few games to tell whether skill counts.".to_owned(),
            )];
        }
        _ if upper.is_a_sure_gain() => vec![told(upper), told(lower), told(whole)],
        _ if whole.is_a_sure_gain() => vec![told(whole), told(lower), told(upper)],
        _ => vec![whole.finding(
            "no_skill",
            format!("No skill shows in this game. {}", whole.in_words(ladder)),
        )],
    };
    for step in ladder.steps.iter().filter(|it| it.names[1] == LEARNED) {
        let is_a_weakness =
            step.is_a_sure_gain() && step.gain.value() > WEAKNESS * whole.gain.value();
        answers.push(match &*step.names[0] {
            EXPLOITER if is_a_weakness => step.finding(
                "exploiter",
                step.in_words(ladder)
                    + " So they have a weakness, and a good player might give other answers.",
            ),
            EXPLOITER => step.finding(
                "exploiter",
                step.in_words(ladder) + " So it found no large weakness in them.",
            ),
            _ => step.finding("own_bot", step.in_words(ladder)),
        });
    }
    answers
}

pub fn table(ladder: &Ladder<'_>) -> String {
    let [levels, gains] = [|it: &Step| it.own.clone(), |it: &Step| it.gain.clone()].map(
        |row: fn(&Step) -> crate::Row| Style::new(&Vec::from_iter(ladder.steps.iter().map(row))),
    );
    let line = |it: &Step| {
        let figures = [levels.full(&it.own), levels.value(&it.base), gains.change(&it.gain)];
        [&[it.own.label.clone()][..], &figures, &[it.verdict.words().to_owned()]].concat()
    };
    let headings = ["", "the first", "the second", "gain"].map(String::from).to_vec();
    let heading = format!(
        "One bot in the place of another (a gain is in {})",
        ladder.merit.unit().trim_start_matches("of ")
    );
    section(&heading, [headings].into_iter().chain(ladder.steps.iter().map(line)).collect())
}

pub fn charts(ladder: &Ladder<'_>, block: &str) -> Markup {
    let strip = |step| {
        let Step { gain, verdict, .. }: &Step = step;
        Strip { mark: Mark::Dot { is_solid: verdict.is_sure() }, ..Strip::bar(block, gain) }
    };
    let strips: Vec<_> = ladder.steps.iter().map(strip).collect();
    html! {
        section {
            h2 { "What does each level gain over another?" }
            p.note { "A solid dot is beyond noise. Whiskers are 95% intervals, which allow for the luck of training." }
            (strips::alone(&format!("Gain, in {}", ladder.merit.unit().trim_start_matches("of ")), &strips, Some(0.0)))
        }
    }
}
