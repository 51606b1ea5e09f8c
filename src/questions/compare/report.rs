//! The forest plot of `compare`.

use maud::{Markup, html};

use crate::experiment::{Findings, Scenario};
use crate::output::report::strips::{self, Mark, Strip, axis_for};
use crate::output::sentences::subject;
use crate::stats::Headline;

pub fn forest(findings: &Findings) -> Markup {
    let variants = findings.headlines();
    let all = |of_length| {
        let strips = variants.iter().map(|(it, headlines)| dots(it, headlines, of_length));
        strips.collect::<Vec<_>>()
    };
    let (rates, lengths) = (all(false), all(true));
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
            @for (((scenario, _), rates), lengths) in variants.iter().zip(&rates).zip(&lengths) {
                h3 { (crate::output::report::text::breakable(&scenario.name)) }
                (strips::chart("Rates, in points", rates, &axes[0], Some(0.0)))
                (strips::chart(&in_turns, lengths, &axes[1], Some(0.0)))
            }
        }
    }
}

fn dots<'a>(scenario: &Scenario, headlines: &'a [Headline], of_length: bool) -> Vec<Strip<'a>> {
    let shown = headlines
        .iter()
        .filter(|it| it.was_seen() && it.base.metric.starts_with("length_") == of_length);
    let dot = |it: &'a Headline| Strip {
        label: subject(&it.base),
        scenario: scenario.paired_name(),
        row: &it.difference,
        mark: Mark::Difference(it),
    };
    shown.map(dot).collect()
}
