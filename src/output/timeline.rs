//! The sentences about a timeline: who leads, and which cards matter.

use crate::experiment::{Finding, Findings, Outdated};
use crate::output::figures::{Style, figure};
use crate::output::sentences::close_behind;
use crate::stats::Estimates;
use crate::{Row, Verdict};

/// Where fewer games than this have one leader, what the leader does is not typical.
const MIN_WITH_A_LEADER: f64 = 1.0 / 3.0;

pub fn answers(findings: &Findings) -> Vec<Finding> {
    let results = &findings.results[0];
    let leader = leader(results).map(|text| Finding::new("leader", text));
    let halfway = halfway(results).map(|text| Finding::new("halfway", text));
    leader.into_iter().chain(halfway).chain(cards(findings)).collect()
}

fn leader(results: &Estimates) -> Option<String> {
    let is_usual = |row: &&Row| {
        let running = results.get("running_by_round", row.label_no).and_then(|it| it.total);
        row.ci_low.is_some() && cases(row) >= running.map(|games| MIN_WITH_A_LEADER * games)
    };
    let rounds = || results.metric("leader_win_rate_by_round").filter(is_usual);
    let surely_over = |share: f64| rounds().find(|row| row.ci_low > Some(share));
    let Some(usually) = surely_over(0.5) else {
        let best =
            rounds().max_by(|a, b| a.ci_low.unwrap_or(0.0).total_cmp(&b.ci_low.unwrap_or(0.0)))?;
        return Some(format!(
            "After no round is the leader sure to win more often than not; after round {} it is {}.",
            best.label_no,
            figure(best)
        ));
    };
    let running =
        results.get("running_by_round", usually.label_no).filter(|row| row.estimate < Some(0.99));
    let running =
        running.map(|row| format!("; {} of games get that far", Style::new([row]).brief(row)));
    let mostly = surely_over(0.75)
        .map(|row| format!(" After round {} it is over three times in four.", row.label_no));
    Some(format!(
        "The leader after round {} usually goes on to win ({}){}.{}",
        usually.label_no,
        figure(usually),
        running.unwrap_or_default(),
        mostly.unwrap_or_default()
    ))
}

/// The number of games behind a win rate.
fn cases(row: &Row) -> Option<f64> {
    Some(row.total? / row.estimate.filter(|&rate| rate > 0.0)?)
}

fn halfway(results: &Estimates) -> Option<String> {
    let known = |metric| results.get(metric, 0).filter(|row| row.estimate.is_some()).map(figure);
    let last = known("halfway_last_win_rate")
        .map(|last| format!(", and the last at halfway comes back to win {last}"));
    let share = results
        .get("halfway_leader_win_rate", 0)
        .and_then(cases)
        .map(|it| it / results.games as f64);
    let few = share.filter(|&it| it < MIN_WITH_A_LEADER);
    let few = few
        .map(|it| format!(" Only {:.0}% of games have one leader by then.", 100.0 * it))
        .unwrap_or_default();
    Some(format!(
        "The leader at halfway wins {} of the time{}.{few} Before the last round, the lead changes {} times a game.",
        known("halfway_leader_win_rate")?,
        last.unwrap_or_default(),
        known("lead_changes_per_game")?
    ))
}

/// What drawing a card does.
pub struct Effect<'a> {
    pub card: &'a Row,
    pub deck: &'a Row,
    pub size: f64,
    pub is_real: bool,
}

/// The effect of each card, strongest first.
pub fn effects<'a>(findings: &Findings, results: &'a Estimates) -> Vec<Effect<'a>> {
    let widening = findings.widening(results.metric("win_rate_after_card").count());
    let decks = || results.metric("win_rate_after_any_card");
    let effect = |card: &'a Row| {
        let has_the_card = |deck: &&Row| card.label.starts_with(&format!("{}: ", deck.label));
        let deck = decks().find(has_the_card).or(decks().next())?;
        let size = card.estimate? - deck.estimate?;
        let margins = card.margin().zip(deck.margin());
        let noise = margins.map(|(card, deck)| widening * (card * card + deck * deck).sqrt());
        Some(Effect { card, deck, size, is_real: noise.is_some_and(|noise| size.abs() > noise) })
    };
    let is_counted_well = !findings.run.plan.outdated.contains(&Outdated::Cards);
    let cards = results.metric("win_rate_after_card").filter(|_| is_counted_well);
    let mut effects: Vec<_> = cards.filter_map(effect).collect();
    effects.sort_by(|a, b| b.size.total_cmp(&a.size));
    effects
}

fn cards(findings: &Findings) -> Vec<Finding> {
    let effects = effects(findings, &findings.results[0]);
    if !effects.is_empty() && effects.iter().all(|effect| !effect.is_real) {
        let text = "These are too few games to tell whether any card changes who wins.";
        return vec![Finding::new("card", text).judged(Verdict::WithinNoise)];
    }
    let end = |(word, sign): (&str, f64)| {
        let real: Vec<_> = effects.iter().filter(|it| it.is_real && it.size * sign > 0.0).collect();
        let above_its_deck = |it: &&Effect<'_>| it.card.shifted(-it.deck.value());
        let sizes: Vec<Row> = real.iter().map(above_its_deck).collect();
        let ranking = findings.ranking(&sizes.iter().collect::<Vec<_>>());
        let contenders = if sign > 0.0 { ranking } else { ranking.reversed() }.contenders();
        let names: Vec<_> =
            contenders.iter().map(|&it| format!("\"{}\"", sizes[it].label)).collect();
        let Effect { card, deck, .. } = real[*contenders.first()?];
        let style = Style::new([*card]);
        let text = format!(
            "The {word} card is {}{}: its drawer wins {}, against {} after any card.",
            names[0],
            close_behind(&names),
            style.full(card),
            style.value(deck)
        );
        Some(Finding::new("card", text).about(&card.label).with("rate", card).judged(Verdict::Real))
    };
    [("strongest", 1.0), ("weakest", -1.0)].into_iter().filter_map(end).collect()
}
