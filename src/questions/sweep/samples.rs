//! Repeated samples, as a sweep of `seed` or `games` gives them.

use crate::Row;
use crate::experiment::{Finding, Findings, Scenario};
use crate::output::figures::{Style, figure};
use crate::output::sentences::subject;
use crate::text::counted;

/// The samples of one size and one set of rules; or of every size, where the seed does not vary.
pub struct Samples<'a> {
    pub title: String,
    /// Each scenario, with seat 1's wins.
    pub all: Vec<(&'a Scenario, &'a Row)>,
    pub exact: Option<Row>,
}

impl Samples<'_> {
    /// Whether an interval holds the exact value, if there are both.
    pub fn holds(&self, row: &Row) -> Option<bool> {
        Some((row.ci_low?..=row.ci_high?).contains(&self.exact.as_ref()?.estimate?))
    }

    /// The smallest sample and the largest, or among those of one size, the lowest and the highest.
    fn ends(&self) -> [String; 2] {
        let size =
            |scenario: &Scenario| scenario.sample.games.filter(|_| scenario.sample.seed.is_none());
        let mut all = self.all.clone();
        all.sort_by(|a, b| size(a.0).cmp(&size(b.0)).then(a.1.value().total_cmp(&b.1.value())));
        [all[0], all[all.len() - 1]].map(|(scenario, row)| match size(scenario) {
            Some(games) => format!("{} in {}", figure(row), counted(games, "game")),
            None => figure(row),
        })
    }
}

pub fn groups(findings: &Findings) -> Vec<Samples<'_>> {
    let mut groups: Vec<Samples<'_>> = Vec::new();
    for (scenario, results) in findings.scenarios() {
        let Some(row) =
            results.get("win_rate_by_seat", 1).or(results.get(crate::stats::TEAM_WINS, 0))
        else {
            continue;
        };
        let values = findings.run.plan.varied.iter().zip(&scenario.values);
        let settings = values.map(|(key, value)| format!(", {key}={value}"));
        let size = scenario.sample.seed.map(|_| format!(" in {}", counted(results.games, "game")));
        let title = subject(row) + &size.unwrap_or_default() + &settings.collect::<String>();
        match groups.iter_mut().find(|group| group.title == title) {
            Some(group) => group.all.push((scenario, row)),
            None => {
                let exact_rows = scenario.game.exact().unwrap_or_default();
                let exact = exact_rows.into_iter().find(|it| it.metric == row.metric);
                groups.push(Samples { title, all: vec![(scenario, row)], exact });
            }
        }
    }
    groups
}

pub fn answers(findings: &Findings) -> Vec<Finding> {
    let answer = |group: Samples<'_>| {
        let rows: Vec<&Row> = group.all.iter().map(|it| it.1).collect();
        let judged: Vec<bool> = rows.iter().filter_map(|row| group.holds(row)).collect();
        let exact = group.exact.as_ref().filter(|_| !judged.is_empty()).map(|exact| {
            let held = judged.iter().filter(|&&holds| holds).count();
            let value = Style::new([rows[0]]).value(exact);
            let all = counted(judged.len() as u64, "interval");
            format!(
                " The exact value, {value}, is within {held} of the {all}; \
                 about 19 in 20 should hold it."
            )
        });
        let [low, high] = group.ends();
        let text = format!("{}: from {low} to {high}.{}", group.title, exact.unwrap_or_default());
        Finding::new("samples", text).about(&group.title).with("exact", &group.exact)
    };
    groups(findings).into_iter().map(answer).collect()
}
