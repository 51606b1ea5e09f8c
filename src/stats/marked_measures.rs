//! The rows that a game's marks give.

use std::collections::HashMap;

use super::marks::{
    ABOVE_ZERO, BELOW_ZERO, CASES, CASES_IN_WON_GAMES, COUNTERS, Key, Mark, MarkSums, NUMBERS,
    PARTS, SEATS, Word,
};
use super::measure::Measure;
use super::rivals::{ALL_LOSE, Rivals, TEAM_WINS};
use crate::text::{distinct, intern};
use crate::{Numbered, Seat};

pub const OFFERED: &str = "offered_per_game";
pub const TAKEN: &str = "taken_rate";

/// The measures of some marks.
pub struct MarkedMeasures {
    /// Those of counts, spaces and the user's metrics.
    pub plain: Vec<Measure>,
    pub of_tags: Vec<Measure>,
    /// The kinds of tag.
    pub tags: Vec<Rivals>,
}

impl MarkedMeasures {
    /// The counters of the marks follow each other from the counter `first`.
    pub fn new(marks: &MarkSums, first: usize, players: &[String], is_of_a_team: bool) -> Self {
        let places: Vec<(Key, usize)> =
            marks.0.keys().map(|mark| mark.0).zip((first..).step_by(COUNTERS)).collect();
        let kinds = places.iter().filter_map(|(key, _)| match key {
            Key::Tag(kind, _) => Some(kind.0),
            _ => None,
        });
        let is_late = |kind| marks.0.contains_key(&Mark::late_tag(Word(kind)));
        let tags = distinct(kinds).into_iter().map(|kind| Rivals::of_a_tag(kind, is_late(kind)));
        let tags: Vec<Rivals> = tags.collect();
        let of_tags =
            tags.iter().flat_map(|&it| of_a_tag(it, &places, players.len(), is_of_a_team));
        Self { plain: plain(marks, &places, players), of_tags: of_tags.collect(), tags }
    }
}

fn plain(marks: &MarkSums, places: &[(Key, usize)], players: &[String]) -> Vec<Measure> {
    let is_a_space = |key: &Key| matches!(key, Key::NumberedSpace(_) | Key::NamedSpace(_));
    let spaces = places.iter().filter(|(key, _)| is_a_space(key));
    let landings: Vec<usize> = spaces.map(|(_, at)| at + CASES).collect();
    let share = |at| Measure::share("landing_share", at + CASES, landings.iter().copied());
    let mean = |name: &str, ending: &str, at| {
        Measure::signed(intern(&[name, ending].concat()), [at + ABOVE_ZERO, at + BELOW_ZERO], PARTS)
    };
    let mut next_space = 1;
    let mut labels: HashMap<&str, u32> = HashMap::new();
    let measure = |&(key, at): &(Key, usize)| {
        Some(match key {
            Key::LostByAll => Measure::rate(ALL_LOSE, at + CASES),
            Key::WonByAll => Measure::rate(TEAM_WINS, at + CASES),
            Key::Metric(_, name) => {
                let measure = match marks.0[&Mark(key)].iter().any(|sums| sums[NUMBERS] > 0) {
                    true => mean(name, "", at),
                    false => Measure { unit: PARTS, ..Measure::rate(name, at + ABOVE_ZERO) },
                };
                measure.out_of([at + CASES]).asked_for()
            }
            Key::Count(name, None) => mean(name, "_per_game", at),
            Key::Count(name, Some(seat)) => {
                mean(name, "_by_seat", at).for_seat(Seat::at(usize::from(seat) % 64))
            }
            Key::CountByPlayer(name, player) => mean(name.0, "_by_player", at)
                .labelled(u32::from(player) + 1, players.get(usize::from(player))?),
            Key::Labelled(name, label) => {
                let number = labels.entry(name.0).and_modify(|it| *it += 1).or_insert(1);
                mean(name.0, "_by_label", at).labelled(*number, label.0)
            }
            Key::NumberedSpace(number) => {
                next_space = number.saturating_add(1);
                share(at).labelled(number, format!("Space {number}"))
            }
            Key::NamedSpace(name) => {
                next_space = next_space.saturating_add(1);
                share(at).labelled(next_space - 1, name)
            }
            Key::CountedByPlayer
            | Key::Tag(..)
            | Key::LateTag(_)
            | Key::MatchUp(..)
            | Key::Option(_) => None?,
        })
    };
    places.iter().filter_map(measure).chain(of_options(places)).collect()
}

fn of_options(places: &[(Key, usize)]) -> impl Iterator<Item = Measure> {
    let options = places.iter().filter_map(|&(key, at)| match key {
        Key::Option(label) => Some((label.0, at)),
        _ => None,
    });
    let options = (1..).zip(options);
    let offered = options
        .clone()
        .map(|(number, (label, at))| Measure::mean(OFFERED, at + CASES).labelled(number, label));
    offered.chain(options.map(|(number, (label, at))| {
        let taken = Measure::share(TAKEN, at + ABOVE_ZERO, [at + CASES]).bounded();
        Measure { unit: PARTS, ..taken }.labelled(number, label)
    }))
}

/// The win rates of one kind's names, how many seats had each, and their match-ups.
fn of_a_tag(
    tag: Rivals,
    places: &[(Key, usize)],
    players: usize,
    is_of_a_team: bool,
) -> Vec<Measure> {
    let names = places.iter().filter_map(|&(key, at)| match key {
        Key::Tag(kind, name) if kind.0 == tag.kind => Some((name, at)),
        _ => None,
    });
    let names: Vec<(u32, (Word, usize))> = (1..).zip(names).collect();
    // Where all win or lose together, a win is not divided, and to leave out losses would leave nothing.
    let wins = |metric, at: usize| match is_of_a_team {
        true => Measure::share(metric, at + CASES_IN_WON_GAMES, [at + CASES]).bounded(),
        false => Measure::share(metric, at + ABOVE_ZERO, [at + CASES]).in_win_shares(),
    };
    let rates = names.iter().map(|&(number, (name, at))| {
        let cases = if is_of_a_team { CASES } else { CASES_IN_WON_GAMES };
        wins(tag.metric, at).of_a_tag(at + cases).labelled(number, name.0)
    });
    let shares = names.iter().map(|&(number, (name, at))| {
        let share = Measure::share(tag.share_metric(), at + SEATS, []).bounded();
        share.divided_by(players as f64).labelled(number, name.0)
    });
    let match_ups = places.iter().filter(|_| !is_of_a_team).filter_map(|&(key, at)| {
        let Key::MatchUp(kind, ours, theirs) = key else { return None };
        let &(number, _) = names.iter().find(|(_, it)| kind.0 == tag.kind && it.0 == ours)?;
        Some(
            wins(tag.match_up_metric(), at).labelled(number, format!("{} vs {}", ours.0, theirs.0)),
        )
    });
    rates.chain(shares).chain(match_ups).collect()
}
