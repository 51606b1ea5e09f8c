//! The answers of `balance`.

use super::options::{By, Keep, Options};
use super::tried::SearchRecord;
use crate::Verdict;
use crate::experiment::{Finding, Findings};
use crate::output::figures::{Style, figure};
use crate::output::sentences::gap_size;
use crate::output::summary::section;
use crate::questions::search::{Pair, pairs, search_notes};
use crate::stats::{BY_PLAYER, MEAN_LENGTH, Ranking, WITHIN};
use crate::text::listed;

/// If this share of games is over within two rounds, the cash leaves no real game.
const MAX_OVER_AT_ONCE: f64 = 0.15;

pub fn answers(findings: &Findings, options: Options, found: &[SearchRecord]) -> Vec<Finding> {
    let plan = &findings.run.plan;
    let mut answers = Vec::from_iter(search_notes(findings));
    for (place, pair) in pairs(plan).enumerate() {
        let fits = found.get(place).is_none_or(|it| it.fits);
        let mut own = vec![amounts(findings, options, pair, fits)];
        own.extend(options.adjusted().iter().map(|&by| gaps(findings, by, pair)));
        own.extend(of_unequal_players(findings, pair).filter(|_| options.by.is_seat()));
        own.extend(length(findings, pair));
        own.extend(in_time(findings, pair));
        if let Some(count) = pair.count() {
            own.iter_mut().for_each(|it| it.text.insert_str(0, &format!("{count} players. ")));
        } else if over_at_once(findings, pair).is_none() {
            let changes =
                options.adjusted().iter().map(|by| (by.setting(), by.amounts(pair.after)));
            let how = findings.invocation.how_to_play(&changes.collect::<Vec<_>>());
            own.push(Finding::new("how_to_play", how));
        }
        answers.extend(own.into_iter().map(|it| it.with("players", pair.after.game.players())));
    }
    if plan.within.is_some() && options.share.is_none() {
        let [within, share] = ["within", "share"].map(|name| findings.invocation.argument(name));
        let text = format!(
            "The search did not aim at that length: {within} only counts the games that are over in time. To make it a limit, give {share} too, such as 90%."
        );
        answers.push(Finding::new("no_limit", text));
    }
    answers
}

/// Where the cash found ends many games in their first two rounds, and the cash as given did not: the
/// last turn of those rounds, and the share of games over by then.
pub fn over_at_once(findings: &Findings, pair: Pair<'_>) -> Option<(u32, f64)> {
    let turns = 2 * pair.before.game.players().len() as u32;
    let [was, is] = pair.places.map(|index| {
        let results = findings.run.results(index).with_deadline(turns, "");
        results.metric(WITHIN).find_map(|row| row.estimate).unwrap_or(0.0)
    });
    (is >= MAX_OVER_AT_ONCE && is > 2.0 * was).then_some((turns, is))
}

/// " with the same total and 90% of games over within 45 turns", or nothing.
fn terms(findings: &Findings, options: Options, pair: Pair<'_>) -> String {
    let in_time = options.share.zip(findings.results[pair.places[1]].metric(WITHIN).next());
    let in_time = in_time.map(|(share, row)| {
        format!("{}% of games over within {}", (share * 1e6).round() / 1e4, row.label)
    });
    let kept = options.keep.map(|keep| match keep {
        Keep::Total => "the same total".to_owned(),
        Keep::Length => "games no longer than before".to_owned(),
    });
    let terms = listed(kept.into_iter().chain(in_time), "and");
    if terms.is_empty() { terms } else { format!(" with {terms}") }
}

fn amounts(findings: &Findings, options: Options, pair: Pair<'_>, fits: bool) -> Finding {
    let (after, terms) = (pair.after, terms(findings, options, pair));
    let [cash, handicaps] = [By::Seat, By::Player].map(|by| by.amounts(after));
    let seats = listed(cash.iter().map(|amount| after.currency().show(amount)), "and");
    let extra = after.game.players().iter().zip(&handicaps).filter(|(_, amount)| **amount > 0);
    let extra = extra.map(|(name, amount)| format!("{} for {name}", after.currency().show(amount)));
    let extra = Some(listed(extra, "and")).filter(|it| !it.is_empty() && !options.by.is_seat());
    let also = extra.as_ref().map(|it| format!(", and an extra {it} in whichever seat"));
    let found = format!("{seats}, from seat 1 on{}", also.unwrap_or_default());
    let is_unchanged = options.amounts(after) == options.amounts(pair.before);
    let at_once = over_at_once(findings, pair);
    let text = match (extra, at_once) {
        _ if !fits => format!("No starting cash was found{terms}. The nearest is {found}."),
        (_, Some((turns, share))) => format!(
            "These limits leave no real game. The fairest starting cash found{terms} is {found}, and then {:.0}% of games are over by turn {turns}, the end of the second round. Allow more time, or a smaller share.",
            100.0 * share
        ),
        (extra, _) if options.adjusted() == [By::Player] => match extra {
            None => "No handicap was found to be fairer than none.".to_owned(),
            Some(extra) if is_unchanged => {
                format!("No handicap was found to be fairer than the extra {extra}.")
            }
            Some(extra) => {
                format!("The fairest handicap found is an extra {extra}, in whichever seat.")
            }
        },
        _ if is_unchanged => format!("No other starting cash was found to be fairer{terms}."),
        _ if terms.is_empty() => format!("The fairest starting cash found is {found}."),
        _ => format!("The fairest starting cash found is {found},{terms}."),
    };
    Finding::new("amounts", text)
        .with("cash", cash)
        .with("handicaps", handicaps)
        .with("is_unchanged", is_unchanged)
        .with("over_at_once", at_once.map(|(_, share)| share))
        .judged(if fits && at_once.is_none() { Verdict::Met } else { Verdict::Missed })
}

fn gaps(findings: &Findings, by: By, pair: Pair<'_>) -> Finding {
    let both = pair.places.map(|it| findings.gap(it, by.rivals().metric));
    let [was, is] = both.map(|gap| gap.map_or("unknown".to_owned(), gap_size));
    let text = format!(
        "On fresh games, the gap between the best and the worst {} goes from {was} to {is}.",
        by.word()
    );
    Finding::new("gap_change", text)
        .about(by.word())
        .with("gaps", both.map(|gap| Some(gap?.row("gap"))))
        .with("shares", both.map(|gap| Some(&gap?.shares)))
}

/// Cash by seat does nothing for a weaker player who takes every seat in turn.
fn of_unequal_players(
    findings: &Findings,
    Pair { places, after, .. }: Pair<'_>,
) -> Option<Finding> {
    let applies = after.has_unequal_players() && !after.has_fixed_seats();
    let gap = findings
        .gap(places[1], BY_PLAYER)
        .filter(|gap| applies && gap.verdict() == Verdict::Real)?;
    let [best, worst] = gap.ranking.widest_sure_pair()?.map(|it| &gap.shares[it].label);
    let remedy = match By::Player.amounts(after)[..] {
        [] => String::new(),
        _ => format!(" To find a handicap, set {} to player.", findings.invocation.argument("by")),
    };
    let text = format!(
        "That balances the seats, but not the players: {best} still wins more than {worst}. The gap is {}.{remedy}",
        gap_size(gap)
    );
    Some(Finding::new("unequal_players", text).with("best", best).with("worst", worst))
}

fn length(findings: &Findings, pair: Pair<'_>) -> Option<Finding> {
    let (key, unit) = (findings.length(), findings.results[0].length_unit);
    let [was, is] = pair.places.map(|it| findings.results[it].get(key.0, key.1));
    let (was, is) = (was?, is?);
    let percent = 100.0 * (is.estimate? / was.estimate? - 1.0);
    let way = if percent > 0.0 { "longer" } else { "shorter" };
    let (verdict, change) = match Ranking::of_rows(&[was, is], 1.0).widest_sure_pair() {
        None => (Verdict::WithinNoise, "show no sure change in length".to_owned()),
        _ if was.is_tiny(is.value() - was.value()) => {
            (Verdict::Tiny, format!("get a tiny bit {way}"))
        }
        _ => (Verdict::Real, format!("get {:.0}% {way}", percent.abs())),
    };
    let kind = if key == MEAN_LENGTH { "mean" } else { "median" };
    let text =
        format!("Games {change}: the {kind} goes from {} to {} {unit}s.", figure(was), figure(is));
    Some(Finding::new("length_change", text).with("lengths", [was, is]).judged(verdict))
}

fn in_time(findings: &Findings, pair: Pair<'_>) -> Option<Finding> {
    let [was, is] = pair.places.map(|it| findings.results[it].metric(WITHIN).next());
    let (was, is) = (was?, is?);
    let text = format!(
        "{} of games are over within {}, against {} before.",
        figure(is),
        is.label,
        figure(was)
    );
    Some(Finding::new("within", text).with("rate", is).with("before", was))
}

/// The summary's table of one pair.
pub fn table(findings: &Findings, by: By, pair: Pair<'_>) -> String {
    let before = pair.places[0];
    let seats = findings.results[before].metric(by.rivals().metric);
    let mut lines: Vec<Vec<String>> = seats.map(|row| vec![row.label.clone()]).collect();
    for (scenario, results) in findings.scenarios().skip(before).take(2) {
        let style = Style::new(results.metric(by.rivals().metric));
        let seats = by.amounts(scenario).into_iter().zip(results.metric(by.rivals().metric));
        for (line, (cash, row)) in lines.iter_mut().zip(seats) {
            line.extend([scenario.currency().show(cash), style.full(row)]);
        }
    }
    lines.insert(0, ["", "before", "", "after"].map(String::from).to_vec());
    let table = pair.count().map(|count| format!(", with {count} players")).unwrap_or_default();
    let amounts = if by.is_seat() { "Starting cash" } else { "Handicap" };
    section(&format!("{amounts} and wins by {}{table}", by.word()), lines)
}
