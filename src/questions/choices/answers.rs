//! The answers, table and charts of `choices`.

use maud::{Markup, html};

use super::options::{OptionFigures, Options};
use crate::bots::Reward;
use crate::experiment::Finding;
use crate::output::figures::{Style, figure};
use crate::output::report::strips::{self, Mark, Strip};
use crate::output::sentences::{close_behind, some_of};
use crate::output::summary::section;
use crate::{Row, Verdict};

/// Nobody can do without an option whose ban surely costs this share of a player's wins.
const INDISPENSABLE: f64 = 1.0 / 3.0;
/// An option that is surely taken less often than this is taken by mistake, if at all.
const SELDOM: f64 = 0.02;
const MAX_LINES: usize = 40;

impl OptionFigures {
    fn sure_cost(&self) -> Option<&Row> {
        self.cost.as_ref().filter(|(_, verdict)| *verdict == Verdict::Real).map(|(row, _)| row)
    }
}

pub fn answers(options: &Options<'_>) -> Vec<Finding> {
    let Options { merit, all, dearest } = options;
    let labels = |wanted: &dyn Fn(&OptionFigures) -> bool| {
        Vec::from_iter(all.iter().filter(|it| wanted(it)).map(|it| it.taken.label.as_str()))
    };
    let mut answers = vec![match all
        .iter()
        .filter_map(OptionFigures::sure_cost)
        .find(|it| it.value() > 0.0)
    {
        Some(cost) => {
            let others = dearest.iter().copied().filter(|&it| it != cost.label);
            let contenders = Vec::from_iter([&*cost.label].into_iter().chain(others));
            let text = format!(
                "Of all the options, a ban on {} costs most: {} {} for the one player who is barred{}.",
                cost.label,
                figure(cost),
                merit.unit(),
                close_behind(&contenders)
            );
            Finding::new("dearest_option", text)
                .about(&cost.label)
                .with("cost", cost)
                .with("contenders", contenders)
                .judged(Verdict::Real)
        }
        None => {
            let text = "No ban on one option shows a cost to the player who is barred, beyond what is tiny or within noise.";
            Finding::new("dearest_option", text).judged(Verdict::WithinNoise)
        }
    }];
    let least = INDISPENSABLE * merit.of(0).value();
    let is_needed = |it: &OptionFigures| {
        merit.reward == Reward::Wins && it.sure_cost().is_some_and(|cost| cost.ci_low > Some(least))
    };
    let is_dead = |it: &OptionFigures| {
        it.taken.ci_high.is_some_and(|most| most < SELDOM)
            && it.sure_cost().is_none_or(|cost| cost.value() < 0.0)
    };
    let is_harmful =
        |it: &OptionFigures| !is_dead(it) && it.sure_cost().is_some_and(|cost| cost.value() < 0.0);
    let groups = [
        (
            "indispensable",
            labels(&is_needed),
            "No one can do without",
            "or",
            "a player who is barred loses over a third of their wins",
        ),
        (
            "dead_options",
            labels(&is_dead),
            "It is hardly ever worth taking",
            "or",
            "that happens in under 2% of the offers, and a ban shows no cost",
        ),
        (
            "harmful_options",
            labels(&is_harmful),
            "The players would do better without",
            "or",
            "a ban helps, so they take it too often",
        ),
    ];
    for (kind, names, opening, conjunction, reason) in
        groups.into_iter().filter(|it| !it.1.is_empty())
    {
        let text = format!("{opening} {}: {reason}.", some_of(&names, conjunction));
        answers.push(Finding::new(kind, text).with("options", names));
    }
    let unplayed = labels(&|it| it.cost.is_none()).len();
    let limit = match unplayed {
        0 => String::new(),
        _ => format!(" Only the {} options that are taken most were barred.", all.len() - unplayed),
    };
    let method =
        "Each ban is played on the same dice as the game without it, so its cost is a cause.";
    answers.push(Finding::new("method", format!("{method}{limit}")));
    answers
}

pub fn table(options: &Options<'_>) -> String {
    let all = &options.all;
    let costs = Style::new(all.iter().filter_map(|it| Some(&it.cost.as_ref()?.0)));
    let line = |it: &OptionFigures| {
        let (cost, verdict) = it
            .cost
            .as_ref()
            .map(|(row, verdict)| (costs.change(row), verdict.words()))
            .unwrap_or_default();
        vec![
            it.taken.label.clone(),
            Style::new([&it.offered]).brief(&it.offered),
            figure(&it.taken),
            cost,
            verdict.to_owned(),
        ]
    };
    let headings = ["", "offered a game", "taken", "cost of a ban"].map(String::from).to_vec();
    let cut = if all.len() > MAX_LINES {
        format!(": the first {MAX_LINES} of {}", all.len())
    } else {
        String::new()
    };
    let heading =
        format!("Options{cut} (a cost is in {})", options.merit.unit().trim_start_matches("of "));
    section(&heading, [headings].into_iter().chain(all.iter().take(MAX_LINES).map(line)).collect())
}

pub fn charts(options: &Options<'_>, block: &str) -> Markup {
    let costs = options.all.iter().filter_map(|it| it.cost.as_ref());
    let costs: Vec<_> = costs
        .map(|(row, verdict)| Strip {
            mark: Mark::Dot { is_solid: verdict.is_sure() },
            ..Strip::bar(block, row)
        })
        .collect();
    let taken: Vec<_> =
        options.all.iter().take(MAX_LINES).map(|it| Strip::bar(block, &it.taken)).collect();
    html! {
        section {
            h2 { "What does it cost to do without each?" }
            p.note { "One player is barred from the option. A solid dot is beyond noise, and whiskers are 95% intervals." }
            (strips::alone(&format!("Cost of a ban, in {}", options.merit.unit().trim_start_matches("of ")), &costs, Some(0.0)))
        }
        section { h2 { "How often is each taken?" } (strips::alone("Taken when it is offered", &taken, None)) }
    }
}
