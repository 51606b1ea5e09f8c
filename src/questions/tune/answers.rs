//! What `tune` found, and whether it met each target on fresh games.

use maud::{Markup, html};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::experiment::{BASE, Finding, Findings};
use crate::output::figures::figure;
use crate::output::report::strips::{self, Mark, Strip};
use crate::output::report::table;
use crate::output::summary::section;
use crate::questions::search::{Pair, Subject, Target, pairs, search_notes};
use crate::stats::MEDIAN_LENGTH;
use crate::text::{counted, listed};
use crate::{Row, Verdict};

const TUNED: &str = "tuned";

/// The value that the search found for one setting.
#[derive(Clone, Serialize, Deserialize)]
pub struct FoundValue {
    pub key: String,
    /// The numbers of players that it is for. None means all.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub players: Vec<u32>,
    pub was: String,
    pub value: String,
    /// The value as a program would give it.
    pub typed: Value,
    pub is_changed: bool,
}

impl FoundValue {
    pub fn is_for(&self, players: usize) -> bool {
        self.players.is_empty() || self.players.contains(&(players as u32))
    }

    /// " with 2 players", or nothing.
    fn condition(&self) -> String {
        match self.players[..] {
            [] => String::new(),
            _ => format!(" with {} players", listed(&self.players, "or")),
        }
    }
}

/// One target at one number of players, with its figure before and after.
struct Outcome {
    /// The target, and its number of players if there are several.
    title: String,
    is_in_points: bool,
    middle: f64,
    scenarios: [String; 2],
    rows: [Option<Row>; 2],
    /// How many games did not end, if they are too many for the figure to count.
    cut_off: Option<u64>,
    verdict: Verdict,
}

pub struct Outcomes(Vec<Outcome>);

impl Outcome {
    fn new(findings: &Findings, pair: Pair<'_>, text: &str) -> Self {
        let results = pair.places.map(|index| findings.run.all_results(index).estimates);
        // A count that is very rare may have a row in only one of them.
        let target = results.iter().find_map(|it| Target::new(text, pair.after, it).ok());
        let target = target.as_ref();
        let rows = pair.places.map(|index| target?.row(findings, index));
        let [usual, unfinished] = results.each_ref().map(|it| it.unfinished_share());
        let is_cut_off = target.is_some_and(|it| unfinished > it.allows_unfinished(usual));
        let verdict = match target.map(|it| it.verdict(rows[1].as_ref(), pair.after)) {
            Some(verdict) if !is_cut_off || verdict == Verdict::Missed => verdict,
            _ => Verdict::Unknowable,
        };
        Self {
            title: pair
                .count()
                .map_or(text.trim().to_owned(), |it| format!("With {it} players, {}", text.trim())),
            is_in_points: target.is_some_and(|it| matches!(it.subject, Subject::Gap(_))),
            middle: target.map_or(0.0, |it| Target::middle(it.range(pair.after))),
            scenarios: [pair.before, pair.after].map(|it| it.name.clone()),
            rows,
            cut_off: is_cut_off.then_some(results[1].unfinished),
            verdict,
        }
    }

    fn words(&self) -> &'static str {
        match self.verdict {
            Verdict::Met | Verdict::Missed => self.verdict.words(),
            Verdict::Unknowable => "not to be judged",
            _ => "too close to call",
        }
    }

    fn finding(&self, has_changed: bool) -> Finding {
        // The interval of a median is often all on one side, where a ± would reach the target.
        let shown = |row: &Row| match row.interval() {
            Some((low, high)) if row.metric == MEDIAN_LENGTH.0 && low < high => {
                format!("{} ({low} to {high})", row.value())
            }
            _ => figure(row),
        };
        let [before, after] =
            self.rows.each_ref().map(|row| row.as_ref().map_or("none".to_owned(), shown));
        let units = if self.is_in_points { " points" } else { "" };
        let was = if has_changed { format!(", against {before} before") } else { String::new() };
        let but = self.cut_off.map(|games| {
            format!(
                " But that hangs on the turn limit, at which {} stopped with no winner.",
                counted(games, "game")
            )
        });
        let Self { title, .. } = self;
        let text = format!(
            "{title} is {}: on fresh games it is {after}{units}{was}.{}",
            self.words(),
            but.unwrap_or_default()
        );
        Finding::new("target", text).about(title).with("figures", &self.rows).judged(self.verdict)
    }

    fn chart(&self) -> Markup {
        let both = [BASE, TUNED].into_iter().zip(&self.scenarios).zip(&self.rows);
        let dots = both.filter_map(|((label, scenario), row)| {
            let mark = Mark::Dot { is_solid: label == TUNED };
            Some(Strip { label: label.to_owned(), mark, ..Strip::bar(scenario, row.as_ref()?) })
        });
        let caption = format!("{}: {}", self.title, self.words());
        strips::alone(&caption, &dots.collect::<Vec<_>>(), Some(self.middle))
    }
}

impl Outcomes {
    pub fn new(findings: &Findings, targets: &[String]) -> Self {
        let at = |pair| targets.iter().map(move |text| Outcome::new(findings, pair, text));
        Self(pairs(&findings.run.plan).flat_map(at).collect())
    }

    /// That of all the targets together.
    pub fn verdict(&self) -> Verdict {
        let worst_first =
            [Verdict::Missed, Verdict::Unknowable, Verdict::TooFewGames, Verdict::WithinNoise];
        let occurs = |verdict: &Verdict| self.0.iter().any(|it| it.verdict == *verdict);
        worst_first.into_iter().find(occurs).unwrap_or(Verdict::Met)
    }

    pub fn answers(&self, findings: &Findings, found: &[FoundValue]) -> Vec<Finding> {
        let changed = found.iter().filter(|it| it.is_changed);
        let changes =
            listed(changed.map(|it| format!("{}={}{}", it.key, it.value, it.condition())), "and");
        let the_targets = if self.0.len() == 1 { "the target" } else { "the targets" };
        let text = match (self.verdict(), changes.is_empty()) {
            (Verdict::Met, true) => {
                format!("The game already meets {the_targets}, with no change.")
            }
            (Verdict::Met, false) => {
                format!("The smallest change found that meets {the_targets} is {changes}.")
            }
            (Verdict::Missed | Verdict::Unknowable, true) => format!(
                "No settings were found that meet {the_targets}, or that come surely nearer than the game as it is."
            ),
            (Verdict::Missed | Verdict::Unknowable, false) => {
                format!("No settings were found that meet {the_targets}. The nearest is {changes}.")
            }
            (_, true) => format!(
                "These are too few games to tell whether the game as it is meets {the_targets}. No change was found to do better."
            ),
            (_, false) => format!(
                "These are too few games to tell whether the best change found meets {the_targets}. It is {changes}."
            ),
        };
        let mut answers =
            vec![Finding::new("tuned", text).with("settings", found).judged(self.verdict())];
        // That nothing was found means little if the search was cut short.
        let place = usize::from(self.verdict() == Verdict::Met);
        answers.splice(place..place, search_notes(findings));
        answers.extend(self.0.iter().map(|it| it.finding(!changes.is_empty())));
        answers
    }

    pub fn charts(&self, found: &[FoundValue]) -> Markup {
        let line = |it: &FoundValue| {
            let value = html! { @if it.is_changed { b { (it.value) } } @else { (it.value) } };
            (it.key.clone() + &it.condition(), vec![html! { (it.was) }, value])
        };
        let lines: Vec<_> = found.iter().map(line).collect();
        html! {
            section {
                h2 { "Are the targets met?" }
                p.note { "The dashed line is the target, and whiskers are 95% intervals. These are fresh games, which the search did not see." }
                div.pair { @for outcome in &self.0 { (outcome.chart()) } }
                (table::figures("Settings", &[BASE, TUNED].map(String::from), &lines))
            }
        }
    }
}

pub fn table(found: &[FoundValue]) -> String {
    let line =
        |it: &FoundValue| vec![it.key.clone() + &it.condition(), it.was.clone(), it.value.clone()];
    let heading = ["", BASE, TUNED].map(String::from).to_vec();
    section("Settings", [heading].into_iter().chain(found.iter().map(line)).collect())
}
