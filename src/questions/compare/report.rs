//! The forest plot of `compare`.

use maud::{Markup, html};

use crate::experiment::{Findings, Scenario};
use crate::output::report::strips::{self, Mark, Strip, axis_for};
use crate::output::sentences::subject;
use crate::stats::Headline;
use crate::{Row, Unit};

pub fn forest(findings: &Findings) -> Markup {
    let mut variants = findings.headlines();
    variants.iter_mut().for_each(|(_, headlines)| headlines.retain(|it| findings.shows(it)));
    let all = |is_shown: fn(&Row) -> bool| {
        let strips = variants.iter().map(|(it, headlines)| dots(it, headlines, is_shown));
        strips.collect::<Vec<_>>()
    };
    let (rates, lengths) = (
        all(|row| row.unit != Unit::Plain),
        all(|row| row.unit == Unit::Plain && !row.is_asked_for),
    );
    let axes = [&rates, &lengths].map(|strips| axis_for(strips.iter().flatten(), Some(0.0)));
    let in_turns = format!("Length, in {}s", findings.results[0].length_unit);
    html! {
        section.forest {
            h2 { "What differs from the base?" }
            @if !findings.is_exact() {
                p.note {
                    "Every scenario played the same games. A solid dot is a real difference, and a hollow one is within noise. "
                    "The whiskers are wider than the table's, so that all of them hold together 95% of the time: "
                    "a difference is real just when its whisker clears zero."
                }
            }
            @for (((scenario, headlines), rates), lengths) in variants.iter().zip(&rates).zip(&lengths) {
                h3 { (crate::output::report::text::breakable(&scenario.name)) }
                (strips::chart("Rates, in points", rates, &axes[0], Some(0.0)))
                (strips::chart(&in_turns, lengths, &axes[1], Some(0.0)))
                @for own in dots(scenario, headlines, |row| row.unit == Unit::Plain && row.is_asked_for) {
                    (strips::alone("", &[own], Some(0.0)))
                }
            }
        }
    }
}

fn dots<'a>(
    scenario: &Scenario,
    headlines: &'a [Headline],
    is_shown: impl Fn(&Row) -> bool,
) -> Vec<Strip<'a>> {
    let shown = headlines.iter().filter(|it| is_shown(&it.base));
    let dot = |it: &'a Headline| Strip {
        label: subject(&it.base),
        scenario: scenario.paired_name(),
        row: &it.difference,
        mark: Mark::Difference(it),
    };
    shown.map(dot).collect()
}
