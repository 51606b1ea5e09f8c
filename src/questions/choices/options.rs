//! The figures of each option.

use crate::experiment::Findings;
use crate::questions::merit::Merit;
use crate::stats::{OFFERED, Ranking, TAKEN, WeightedSum};
use crate::{Row, Verdict};

/// One option, or all those that are tuples with the same first item.
pub struct OptionFigures {
    pub offered: Row,
    pub taken: Row,
    /// What a player loses when barred from it, unless that was not played.
    pub cost: Option<(Row, Verdict)>,
}

/// The figures of all the options that a game offers its players, highest cost first.
pub struct Options<'a> {
    pub merit: Merit<'a>,
    /// The highest cost comes first.
    pub all: Vec<OptionFigures>,
    /// The labels of those whose cost may be the highest.
    pub dearest: Vec<&'a str>,
}

impl<'a> Options<'a> {
    pub fn new(findings: &'a Findings, barred: &'a [String]) -> Self {
        let (merit, base) = (Merit::new(findings), &findings.results[0]);
        let costs: Vec<WeightedSum> = (1..=barred.len()).map(|ban| merit.gain(0, ban)).collect();
        let (t, tiny) = (merit.t(costs.len()), merit.tiny());
        let figures = |(offered, taken): (&Row, &Row)| {
            let cost = barred.iter().position(|it| *it == taken.label).map(|place| {
                let (cost, row) =
                    (&costs[place], Row::new("cost_of_ban", taken.label_no, taken.label.clone()));
                let interval =
                    cost.margin(t).map(|margin| (cost.value() - margin, cost.value() + margin));
                (
                    merit.row_of_a_gain(cost, row),
                    Verdict::of_a_difference(interval, cost.value().abs() < tiny),
                )
            });
            OptionFigures { offered: offered.clone(), taken: taken.clone(), cost }
        };
        let mut all: Vec<_> = base.metric(OFFERED).zip(base.metric(TAKEN)).map(figures).collect();
        let order = |it: &OptionFigures| it.cost.as_ref().map_or(f64::MIN, |(row, _)| row.value());
        all.sort_by(|a, b| order(b).total_cmp(&order(a)));
        let dearest =
            Ranking::of_blends(&costs, t).contenders().into_iter().map(|it| &*barred[it]).collect();
        Self { merit, all, dearest }
    }

    pub fn rows(&self) -> Vec<Row> {
        let costs = self.all.iter().filter_map(|it| Some(&it.cost.as_ref()?.0));
        let (taken, offered) =
            (self.all.iter().map(|it| &it.taken), self.all.iter().map(|it| &it.offered));
        costs.chain(taken).chain(offered).cloned().collect()
    }
}
