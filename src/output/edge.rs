//! Whether a seat, a player or a tag has an edge, in words.

use super::figures::Style;
use super::sentences::{close_behind, gap_size, some_of};
use crate::Verdict;
use crate::experiment::Finding;
use crate::stats::{Estimates, Gap, TEAM_WINS};

/// The finding about one gap. `kind` is what its rivals are, such as "seat".
pub fn edge(kind: &str, gap: Option<&Gap>, results: &Estimates) -> Finding {
    let is_of_all_games = results.without_a_winner == 0 || results.get(TEAM_WINS, 0).is_some();
    let among = if is_of_all_games { "" } else { " in the games that someone won" };
    let finding = |text| Finding::new("edge", text).about(kind);
    let Some(gap) = gap.filter(|gap| gap.interval.is_some()) else {
        let games = if is_of_all_games { "games" } else { "games with a winner" };
        let text = format!("These are too few {games} to say whether a {kind} has an edge.");
        return finding(text).judged(Verdict::TooFewGames);
    };
    let (contenders, size) = (gap.contenders(), gap_size(gap));
    let [best, worst] = [0, gap.shares.len() - 1].map(|it| &gap.shares[gap.ranking.order[it]]);
    let style = Style::new(&gap.shares);
    let (most, least, last) = (style.value(best), style.value(worst), &worst.label);
    let games = match (is_of_all_games, best.is_of_a_tag) {
        (true, false) => "games",
        (true, true) => "games won,",
        (false, false) => "the games that someone won,",
        (false, true) => "games won, of those with a winner,",
    };
    let by = if best.is_of_a_tag { format!("By {kind}, ") } else { String::new() };
    let an_edge = if gap.verdict() == Verdict::Tiny { "a tiny edge" } else { "an edge" };
    let text = match contenders[..] {
        _ if !gap.verdict().is_sure() => {
            format!("No {kind} shows an edge{among}: the widest gap, {size}, is within noise.")
        }
        _ if results.tags.iter().any(|it| it.kind == kind && it.is_late) => format!(
            "{by}winning goes most with {}{}: {most} of {games} against {least} for {last}, a gap of {size}.",
            best.label,
            close_behind(&contenders)
        ),
        // A tag's name may be a plural.
        [first] if best.is_of_a_tag => format!(
            "{by}{} goes to {first}: {most} of {games} against {least} for {last}, a gap of {size}.",
            an_edge.replace("an", "the")
        ),
        [first] => format!(
            "{first} has {an_edge}: {most} of {games} against {least} for {last}, a gap of {size}."
        ),
        _ => format!(
            "{by}{} are within noise of each other, and the best of them has {an_edge}: {most} of {games} against {least} for {last}, a gap of {size}.",
            some_of(&contenders, "and")
        ),
    };
    finding(text)
        .with("shares", &gap.shares)
        .with("contenders", contenders)
        .with("best", best)
        .with("worst", worst)
        .with("gap", gap.row("gap"))
        .judged(gap.verdict())
}
