//! A game's exhibits, changed so that none is swayed by the games that were stopped at the limit.

use crate::any_game::Exhibit;
use crate::stats::{Estimates, StoppedGames};
use crate::text::intern;

/// What to show of these results. Where the stopped games cannot be left out, no leader is named,
/// and a chart says that it has them.
pub fn to_show(exhibits: &[Exhibit], results: &Estimates) -> Vec<Exhibit> {
    let show = |&exhibit: &Exhibit| {
        let retitled = |make: fn(&'static str, &'static str) -> Exhibit, words, metric| {
            Some(make(title(words, results.stopped_games(metric)), results.to_show(metric)))
        };
        match exhibit {
            Exhibit::Best(words, metric) => match results.stopped_games(metric) {
                StoppedGames::DoNotMatter => Some(exhibit),
                StoppedGames::LeftOutOf(metric) => Some(Exhibit::Best(opening(words), metric)),
                StoppedGames::AreAll | StoppedGames::AreMixedIn => None,
            },
            Exhibit::Highest(_, metric)
                if results.stopped_games(metric) == StoppedGames::AreMixedIn =>
            {
                None
            }
            Exhibit::Highest(words, metric) => retitled(Exhibit::Highest, words, metric),
            Exhibit::Bars(words, metric) => retitled(Exhibit::Bars, words, metric),
            Exhibit::Levels(words, metric) => retitled(Exhibit::Levels, words, metric),
            Exhibit::WinRates(words, metric) => retitled(Exhibit::WinRates, words, metric),
            Exhibit::HeatMap(words, metric) => retitled(Exhibit::HeatMap, words, metric),
            _ => Some(exhibit),
        }
    };
    exhibits.iter().filter_map(show).collect()
}

/// A title that says whether its figures have the stopped games in them.
pub fn title(words: &str, stopped: StoppedGames) -> &'static str {
    let note = match stopped {
        StoppedGames::DoNotMatter => "",
        StoppedGames::LeftOutOf(_) => ", excluding stopped games",
        StoppedGames::AreAll | StoppedGames::AreMixedIn => ", including stopped games",
    };
    intern(&format!("{words}{note}"))
}

fn opening(words: &str) -> &'static str {
    let mut letters = words.chars();
    let first: String = letters.next().into_iter().flat_map(char::to_lowercase).collect();
    intern(&format!("Excluding games stopped at the limit, {first}{}", letters.as_str()))
}
