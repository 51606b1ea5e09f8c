//! Settings in the order of what they do to a figure, in words and as a chart.

use maud::{Markup, html};

use super::figure::{Figure, Reading};
use super::profile::{Change, Effect, Noise, Profile};
use crate::experiment::{Finding, Findings};
use crate::output::figures::Style;
use crate::output::report::strips::{self, Mark, Strip};
use crate::output::sentences::close_behind;
use crate::output::summary::section;
use crate::stats::Ranking;
use crate::text::listed;
use crate::{Row, Verdict};

/// A sentence names at most this many settings after the first.
const MAX_NAMED: usize = 3;

pub struct RankedEffects {
    pub figure: Figure,
    /// The real ones from the largest swing down, and then the rest as they were given.
    effects: Vec<Effect>,
    /// What the figure is counted in.
    units: String,
    /// The figure in the first scenario that has it, which shows what change is tiny.
    usual: Option<Row>,
}

impl Change {
    fn span(&self) -> String {
        format!("{} to {}", self.levels[0], self.levels[1])
    }

    fn size(&self) -> String {
        Style::new([&self.row]).change(&self.row)
    }
}

impl RankedEffects {
    /// `figures` is how many figures are ranked together.
    pub fn new(
        findings: &Findings,
        profiles: &[Profile],
        (figure, readings): (Figure, &[Option<Reading>]),
        noise: Noise<'_>,
        figures: usize,
    ) -> Self {
        let effect = |(place, profile): (usize, &Profile)| {
            profile.effect(figure, readings, noise, (place, figures * profiles.len()))
        };
        let mut effects: Vec<Effect> = profiles.iter().enumerate().map(effect).collect();
        let size = |it: &Effect| if it.swing.is_real { it.swing.row.value().abs() } else { 0.0 };
        effects.sort_by(|a, b| size(b).total_cmp(&size(a)));
        let usual = (0..findings.results.len()).find_map(|it| figure.row(findings, it));
        Self { figure, effects, units: figure.units(findings.results[0].length_unit), usual }
    }

    /// Each setting's change from end to end, and then each one's swing.
    pub fn rows(&self) -> Vec<Row> {
        let swing = |it: &Effect| Row { metric: self.figure.metrics()[1], ..it.swing.row.clone() };
        let across = self.effects.iter().map(|it| it.across.row.clone());
        across.chain(self.effects.iter().map(swing)).collect()
    }

    fn verdict(&self, change: &Change) -> Verdict {
        let is_tiny = self.usual.as_ref().is_some_and(|it| it.is_tiny(change.row.value()));
        match change.row.estimate {
            None => Verdict::Unknowable,
            Some(_) if !change.is_real => Verdict::WithinNoise,
            Some(_) if is_tiny => Verdict::Tiny,
            Some(_) => Verdict::Real,
        }
    }

    /// The ranking, and then each setting along which the figure turns.
    pub fn answers(&self) -> Vec<Finding> {
        let turn = |it: &Effect| {
            let turns = it.legs.iter().skip(1).map(|leg| &leg.levels[0]);
            let legs = it.legs.iter().map(|leg| format!("{} from {}", leg.size(), leg.span()));
            let text = format!(
                "As {} grows, {} turns near {}. In {}, it changes by {}.",
                it.swing.row.label,
                self.figure.words(),
                listed(turns.clone(), "and"),
                self.units,
                listed(legs, "and")
            );
            Finding::new("turn", text).about(&it.swing.row.label).with("at", Vec::from_iter(turns))
        };
        let turning = self.effects.iter().filter(|it| !it.legs.is_empty());
        [self.ranking()].into_iter().chain(turning.map(turn)).collect()
    }

    fn ranking(&self) -> Finding {
        let (words, units) = (self.figure.words(), &self.units);
        let swings = || self.effects.iter().map(|it| &it.swing);
        let unknown = swings().filter(|it| it.row.estimate.is_none()).map(|it| &it.row.label);
        let untold = match listed(unknown, "and") {
            none if none.is_empty() => none,
            keys => format!(
                " The effect of {keys} on it cannot be told, since too many games do not end."
            ),
        };
        let real: Vec<&Change> = swings().filter(|it| it.is_real).collect();
        let finding = |text| Finding::new("effects", text).about(self.figure.metrics()[1]);
        let Some((first, others)) = real.split_first() else {
            let text =
                format!("No setting shows an effect on {words} that is beyond noise.{untold}");
            return finding(text).judged(Verdict::WithinNoise);
        };
        let sizes: Vec<Row> = real.iter().map(|it| it.row.unsigned()).collect();
        let contenders = Ranking::of_rows(&sizes.iter().collect::<Vec<_>>(), 1.0).contenders();
        let contenders: Vec<&str> = contenders.iter().map(|&it| sizes[it].label.as_str()).collect();
        let next =
            others.iter().take(MAX_NAMED).map(|it| format!("{} ({})", it.row.label, it.size()));
        let next = if others.is_empty() {
            String::new()
        } else {
            format!(" Next: {}.", listed(next, "and"))
        };
        let tiny = if self.verdict(first) == Verdict::Tiny { ", which is tiny" } else { "" };
        let text = format!(
            "{} does most to {words}{}: {} {units} from {}{tiny}.{next}{untold}",
            first.row.label,
            close_behind(&contenders),
            first.size(),
            first.span(),
        );
        let rows: Vec<&Row> = real.iter().map(|it| &it.row).collect();
        finding(text)
            .with("contenders", contenders)
            .with("swings", rows)
            .judged(self.verdict(first))
    }

    fn caption(&self) -> String {
        format!("The largest change in {}, in {}", self.figure.words(), self.units)
    }

    pub fn table(&self) -> String {
        let line = |Effect { swing, .. }: &Effect| {
            let (change, verdict) = match self.verdict(swing) {
                Verdict::Unknowable => (String::new(), "games do not end"),
                verdict => (swing.size(), verdict.words()),
            };
            vec![swing.row.label.clone(), swing.span(), change, verdict.to_owned()]
        };
        section(&self.caption(), self.effects.iter().map(line).collect())
    }

    fn chart(&self, block: &str) -> Markup {
        let swings = self.rows().split_off(self.effects.len());
        let known = self.effects.iter().zip(&swings).filter(|(_, row)| row.estimate.is_some());
        let dots = known.map(|(Effect { swing, .. }, row)| Strip {
            label: format!("{}, {}", row.label, swing.span()),
            mark: Mark::Dot { is_solid: swing.is_real },
            ..Strip::bar(block, row)
        });
        strips::alone(&self.caption(), &dots.collect::<Vec<_>>(), Some(0.0))
    }
}

/// A chart for each figure. Their rows are in the block of this name in the table.
pub fn charts(rankings: &[RankedEffects], block: &str) -> Markup {
    html! {
        section {
            h2 { "Which settings matter most?" }
            p.note {
                "Each dot is the largest change within a setting's range, on average over the other settings. "
                "A solid dot is a real effect, and a hollow one is within noise. Whiskers are 95% intervals."
            }
            @for ranking in rankings { (ranking.chart(block)) }
        }
    }
}
