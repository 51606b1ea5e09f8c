//! The answers of a tournament, and its tables in the summary.

use super::standings::{Standings, meetings};
use crate::Verdict;
use crate::experiment::{Finding, Findings};
use crate::output::figures::figure;
use crate::output::report::scenario::fair_share;
use crate::output::sentences::close_behind;
use crate::output::summary::listing;
use crate::stats::Estimates;
use crate::text::listed;

pub fn answers(findings: &Findings, standings: &Standings<'_>) -> Vec<Finding> {
    if findings.run.is_of_a_team {
        let text = "In every game all the players won or all lost, so no entrant beat another. If they are a team, sweep the setting instead.";
        return vec![Finding::new("no_rivals", text)];
    }
    let mut answers = Vec::from_iter(best(standings));
    answers.extend(alone(findings, standings));
    answers.extend(circle(standings));
    answers.extend(order(standings));
    let method = match findings.results[0].players {
        2 => "Each pair met one against one, in both seats, on the same games.".to_owned(),
        players => format!(
            "Each pair took the {players} seats by turns, and then swapped, on the same games. An even match is 50%."
        ),
    };
    answers.push(Finding::new("method", method));
    let no_winner = findings.results.iter().map(Estimates::unfinished_share).fold(0.0, f64::max);
    answers.extend((no_winner >= 0.001).then(|| {
        let text = format!("In one line-up, {:.1}% of games reached the turn limit. A game with no winner counts as half for each entrant.", 100.0 * no_winner);
        Finding::new("unfinished", text)
    }));
    answers
}

/// To win most on average is not to be best: an entrant may only be good at beating the weak.
fn best(standings: &Standings<'_>) -> Option<Finding> {
    let Standings { names, ranking, .. } = standings;
    let contenders = ranking.contenders();
    let (top, name) = (contenders[0], &names[contenders[0]]);
    let wins = figure(&standings.overall(top));
    let betters: Vec<_> = (0..names.len()).filter(|&it| standings.beats(it, top)).collect();
    let named = |all: &[usize]| listed(all.iter().map(|&it| &names[it]), "and");
    let (best, text) = match (standings.champion(), &contenders[..]) {
        (Some(_), [_]) if names.len() == 2 => (
            Some(top),
            format!("{name} is better: it wins {wins} of its games against {}.", names[1 - top]),
        ),
        (Some(champion), [_]) if champion == top => (
            Some(top),
            format!(
                "{name} is best: it beats every other entrant, and wins {wins} of its games against them."
            ),
        ),
        (Some(champion), _) if champion == top => (
            Some(top),
            format!(
                "{name} beats every other entrant when they meet. On average it wins {wins}{}.",
                close_behind(&contenders.iter().map(|&it| &names[it]).collect::<Vec<_>>())
            ),
        ),
        (Some(champion), _) => (
            Some(champion),
            format!(
                "{} beats every other entrant when they meet. But {name} wins more on average, {wins} against {}, since it does better against the rest.",
                names[champion],
                figure(&standings.overall(champion))
            ),
        ),
        (None, [_]) if betters.is_empty() => (
            Some(top),
            format!(
                "{name} does best: it wins {wins} of its games against the others, and none is shown to beat it."
            ),
        ),
        (None, [_]) => (
            None,
            format!("{name} wins most on average, {wins}, but it loses to {}.", named(&betters)),
        ),
        (None, _) if standings.circle().is_some() => return None,
        (None, _) => (
            None,
            format!(
                "No entrant is surely best: {} cannot be told apart in these games.",
                named(&contenders)
            ),
        ),
    };
    let verdict =
        if best.is_some() || contenders.len() == 1 { Verdict::Real } else { Verdict::WithinNoise };
    Some(Finding::new("best_entrant", text).with("best", best.map(|it| &names[it])).judged(verdict))
}

fn circle(standings: &Standings<'_>) -> Option<Finding> {
    let circle: Vec<&str> = standings.circle()?.iter().map(|&it| &*standings.names[it]).collect();
    let text = format!(
        "There is a circle: {} beats {}. So which of them is best depends on whom it meets.",
        circle[0],
        [&circle[1..], &circle[..1]].concat().join(", which beats ")
    );
    Some(Finding::new("circle", text).with("entrants", circle))
}

fn order(standings: &Standings<'_>) -> Option<Finding> {
    let Standings { names, ranking, .. } = standings;
    ranking.widest_sure_pair().filter(|_| names.len() > 2)?;
    let order: Vec<&String> = ranking.order.iter().map(|&it| &names[it]).collect();
    let close = ranking.order.windows(2).filter(|it| !ranking.is_above(it[0], it[1]));
    let close: Vec<_> = close.map(|it| format!("{} and {}", names[it[0]], names[it[1]])).collect();
    let close = match close[..] {
        [] => String::new(),
        _ => format!(" These neighbours cannot be told apart: {}.", close.join("; ")),
    };
    let is_agreed = standings.champion().is_none_or(|it| it == ranking.order[0]);
    let by = if is_agreed { "From best to worst" } else { "By their average wins" };
    let text = format!("{by}: {}.{close}", listed(&order, "and"));
    Some(Finding::new("ranking", text).with("entrants", order))
}

/// The meeting in which one entrant alone fares most unlike it does with half of the seats.
fn alone(findings: &Findings, standings: &Standings<'_>) -> Option<Finding> {
    let players = findings.results[0].players;
    let fair = fair_share(&findings.results[0]);
    let story = |[a, b]: [usize; 2]| {
        let ((alone, lead), (mixed, usual)) = (standings.alone(a, b)?, standings.by_turns(a, b)?);
        // A lead within noise in one of the two contradicts nothing, unless it is also far smaller.
        let [edge, usual_edge] =
            [alone.value() / fair, mixed.value() / 0.5].map(|it| (it - 1.0).abs());
        let differs = lead != usual
            && lead.is_ne()
            && (usual.is_ne() || edge > 4.0 * (usual_edge + 2.0 * mixed.margin()?));
        differs.then_some((edge, [a, b], alone, mixed))
    };
    let all = meetings(standings.names.len()).filter_map(story);
    let (_, pair, alone, mixed) = all.max_by(|a, b| a.0.total_cmp(&b.0))?;
    let [a, b] = pair.map(|it| &standings.names[it]);
    let text = format!(
        "One against the field tells another story: alone at a table of {b}, {a} wins {} of games, where an equal share among {players} is {:.0}%. When they take the seats by turns, it has {} of the wins.",
        figure(&alone),
        100.0 * fair,
        figure(&mixed)
    );
    Some(
        Finding::new("alone", text)
            .about(a)
            .with("among", b)
            .with("rate", alone)
            .judged(Verdict::Real),
    )
}

pub fn tables(standings: &Standings<'_>) -> Vec<String> {
    let overall: Vec<_> = standings.ranking.order.iter().map(|&it| standings.overall(it)).collect();
    let by_turns = standings.match_ups(Standings::by_turns).filter(|it| it.names.len() > 2);
    let alone = standings.match_ups(Standings::alone);
    let tables = [
        listing("Wins against the others", &overall.iter().collect::<Vec<_>>()),
        by_turns
            .and_then(|it| it.table("How often each line's entrant wins against each column's")),
        alone.and_then(|it| it.table("How often it wins alone, at a table of the column's")),
    ];
    tables.into_iter().flatten().collect()
}
