//! The tables of a comparison's summary.

use crate::experiment::Findings;
use crate::output::figures::Style;
use crate::output::sentences::subject;
use crate::output::summary::section;

const PAIRED: &str = "Differences are paired on the same games, in points for rates. \"Real\" allows for how many are looked at.";

pub fn tables(findings: &Findings) -> Vec<String> {
    let sections = findings.headlines().into_iter().map(|(scenario, headlines)| {
        let mut lines = vec![["", "base", "variant", "difference", ""].map(String::from).to_vec()];
        lines.extend(headlines.iter().filter(|h| findings.shows(h)).map(|h| {
            let style = Style::new([&h.base, &h.variant]);
            let [base, variant] = [&h.base, &h.variant].map(|row| style.value(row));
            let change = Style::new([&h.difference]).change(&h.difference);
            vec![subject(&h.base), base, variant, change, h.verdict().words().to_owned()]
        }));
        section(&scenario.paired_name(), lines)
    });
    sections.chain((!findings.is_exact()).then(|| PAIRED.to_owned())).collect()
}
