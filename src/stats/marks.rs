//! Counters that a game names as it plays, so that it need not declare them first.

use std::cmp::Ordering;
use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::counters::GROUPS;
use super::metric::{Name, interned};
use crate::text::intern;
use crate::{Merge, Numbered, Outcome, Player, Seat, Set};

/// Amounts are kept as whole numbers of this part of one, so that sums do not depend on their order.
pub(super) const PARTS: f64 = 1e9;

// The counters of a mark.
pub(super) const ABOVE_ZERO: usize = 0;
pub(super) const BELOW_ZERO: usize = 1;
pub(super) const CASES: usize = 2;
/// The cases that were numbers, and not truths.
pub(super) const NUMBERS: usize = 3;
pub(super) const COUNTERS: usize = 4;
// A tag's mark has its wins as the amount, and uses the two counters that it has to spare.
pub(super) const SEATS: usize = BELOW_ZERO;
pub(super) const CASES_IN_WON_GAMES: usize = NUMBERS;

/// Something to count, which becomes a row of the results once it has happened.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Mark(pub(super) Key);

/// What a mark counts. Rows come in this order, whatever the order in which they were first seen.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Key {
    LostByAll,
    WonByAll,
    /// With its place among the metrics that were asked for.
    Metric(u32, #[serde(deserialize_with = "interned")] Name),
    /// With the index of its seat, if it has one.
    Count(#[serde(deserialize_with = "interned")] Name, Option<u8>),
    NumberedSpace(u32),
    NamedSpace(#[serde(deserialize_with = "interned")] Name),
    /// A count's name, and a label.
    Labelled(Word, Word),
    /// With the index of its player.
    CountByPlayer(Word, u8),
    /// The games in which counts were kept by player too.
    CountedByPlayer,
    /// A kind of tag, and a name.
    Tag(Word, Word),
    /// A kind of tag that was given after play had begun.
    LateTag(Word),
    /// A kind of tag, a seat's name of that kind, and its rival's.
    MatchUp(Word, Word, Word),
    /// The label of an option. Each offer is a case, whose amount is 1 if the option was taken.
    Option(Word),
}

/// An interned name. Two that are the same have one address, which makes a mark quick to find.
#[derive(Debug, Clone, Copy, Eq, Serialize, Deserialize)]
pub struct Word(#[serde(deserialize_with = "interned")] pub(crate) Name);

impl Word {
    pub fn new(text: &str) -> Self {
        Self(intern(text))
    }
}

impl PartialEq for Word {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Ord for Word {
    fn cmp(&self, other: &Self) -> Ordering {
        if self == other { Ordering::Equal } else { self.0.cmp(other.0) }
    }
}

impl PartialOrd for Word {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Mark {
    /// No amount may be further from zero than this.
    pub const MOST: f64 = 1e12;
    pub(crate) const LOST_BY_ALL: Self = Self(Key::LostByAll);
    pub(crate) const WON_BY_ALL: Self = Self(Key::WonByAll);
    pub(crate) const COUNTED_BY_PLAYER: Self = Self(Key::CountedByPlayer);

    /// A sum that gives the row `NAME_per_game`.
    pub fn count(name: &str) -> Self {
        Self(Key::Count(intern(name), None))
    }

    /// The same count for one seat, which gives a row of `NAME_by_seat`.
    pub fn for_seat(self, seat: Seat) -> Self {
        match self.0 {
            Key::Count(name, _) => Self(Key::Count(name, Some(seat.index() as u8))),
            _ => self,
        }
    }

    /// The landings on a space, which give a row of `landing_share`.
    pub fn numbered_space(number: u32) -> Self {
        Self(Key::NumberedSpace(number))
    }

    /// The same, for a space that has a name.
    pub fn named_space(name: &str) -> Self {
        Self(Key::NamedSpace(intern(name)))
    }

    pub(crate) fn metric(place: u32, name: &str) -> Self {
        Self(Key::Metric(place, intern(name)))
    }

    /// The part of a count that has one label, which gives a row of `NAME_by_label`.
    pub(crate) fn labelled(self, label: Word) -> Self {
        match self.0 {
            Key::Count(name, _) => Self(Key::Labelled(Word(name), label)),
            _ => self,
        }
    }

    /// If it is a count of one seat, the same count for the player who has that seat.
    pub(crate) fn for_its_player(self, player_in: impl Fn(Seat) -> Player) -> Option<Self> {
        let Key::Count(name, Some(seat)) = self.0 else { return None };
        Some(Self(Key::CountByPlayer(Word(name), player_in(Seat::at(seat.into())).index() as u8)))
    }

    pub(crate) fn tag(kind: Word, name: Word) -> Self {
        Self(Key::Tag(kind, name))
    }

    pub(crate) fn option(label: Word) -> Self {
        Self(Key::Option(label))
    }

    pub(crate) fn late_tag(kind: Word) -> Self {
        Self(Key::LateTag(kind))
    }

    pub(crate) fn match_up(kind: Word, [ours, theirs]: [Word; 2]) -> Self {
        Self(Key::MatchUp(kind, ours, theirs))
    }
}

/// One mark's counters, for each group of games.
pub(super) type Sums = Vec<[u128; COUNTERS]>;

/// The sums of each mark, by group.
#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(Mark, Sums)>", into = "Vec<(Mark, Sums)>")]
pub struct MarkSums(pub(super) BTreeMap<Mark, Sums>);

impl From<Vec<(Mark, Sums)>> for MarkSums {
    fn from(all: Vec<(Mark, Sums)>) -> Self {
        Self(all.into_iter().collect())
    }
}

impl From<MarkSums> for Vec<(Mark, Sums)> {
    fn from(sums: MarkSums) -> Self {
        sums.0.into_iter().collect()
    }
}

/// Where one game adds its marks.
#[derive(Debug)]
pub struct Marks<'a> {
    pub(super) sums: &'a mut MarkSums,
    pub(super) group: usize,
}

impl Marks<'_> {
    /// Adds an amount, which is rounded to nine decimals and must be within [`Mark::MOST`].
    pub fn add(&mut self, mark: Mark, amount: f64) {
        let sums = self.of(mark);
        let parts = (amount.abs().fract() * PARTS).round() as u128;
        sums[if amount < 0.0 { BELOW_ZERO } else { ABOVE_ZERO }] +=
            u128::from(amount.abs() as u64) * PARTS as u128 + parts;
        sums[CASES] += 1;
        sums[NUMBERS] += 1;
    }

    pub(crate) fn add_truth(&mut self, mark: Mark, is_true: bool) {
        let sums = self.of(mark);
        sums[ABOVE_ZERO] += u128::from(is_true) * PARTS as u128;
        sums[CASES] += 1;
    }

    /// Counts the wins of the seats that have a tag. Each is a case, unless they are `as_one`.
    pub(crate) fn add_wins(
        &mut self,
        mark: Mark,
        seats: Set<Seat>,
        as_one: bool,
        outcome: &Outcome,
    ) {
        let sums = self.of(mark);
        sums[SEATS] += seats.len() as u128;
        for seat in seats.iter().take(if as_one { 1 } else { usize::MAX }) {
            sums[ABOVE_ZERO] += u128::from(outcome.share(seat).units());
            sums[CASES] += 1;
            sums[CASES_IN_WON_GAMES] += u128::from(!outcome.winners.is_empty());
        }
    }

    /// Gives a mark its row, even if nothing is ever added to it.
    pub(crate) fn mention(&mut self, mark: Mark) {
        self.of(mark);
    }

    pub(crate) fn reborrow(&mut self) -> Marks<'_> {
        Marks { sums: self.sums, group: self.group }
    }

    fn of(&mut self, mark: Mark) -> &mut [u128; COUNTERS] {
        &mut self.sums.0.entry(mark).or_insert_with(no_sums)[self.group]
    }
}

fn no_sums() -> Sums {
    vec![[0; COUNTERS]; GROUPS]
}

impl MarkSums {
    /// How often a mark was added in each group.
    pub(super) fn cases(&self, mark: Mark) -> impl Iterator<Item = u128> {
        self.0.get(&mark).into_iter().flatten().map(|sums| sums[CASES])
    }

    pub(super) fn is_valid(&self) -> bool {
        let fit = |sums: &Sums| sums.as_flattened().iter().all(|&count| count < 1 << 110);
        self.0.values().all(|sums| sums.len() == GROUPS && fit(sums))
    }

    /// Without the counts by player, which only repeat those by seat, and which format 3 lacks.
    pub(super) fn without_players(&self) -> Self {
        let mut rest = self.clone();
        rest.0.retain(|mark, _| !matches!(mark.0, Key::CountByPlayer(..) | Key::CountedByPlayer));
        rest
    }

    /// Gives every seat and player each count that any of them has. Counts by player are dropped
    /// unless they are of all the `games`.
    pub(super) fn complete(&mut self, players: usize, games: u64) {
        let is_by_player = self.cases(Mark::COUNTED_BY_PLAYER).sum::<u128>() == games.into();
        if !is_by_player {
            *self = self.without_players();
        }
        let by_seat = self.0.keys().filter(|mark| matches!(mark.0, Key::Count(_, Some(_))));
        for mark in by_seat.copied().collect::<Vec<_>>() {
            for own in Seat::all(players).map(|seat| mark.for_seat(seat)) {
                let of_a_player = own.for_its_player(|seat| Player::at(seat.index()));
                for mark in [own].into_iter().chain(of_a_player.filter(|_| is_by_player)) {
                    self.0.entry(mark).or_insert_with(no_sums);
                }
            }
        }
    }
}

impl Merge for MarkSums {
    fn merge(&mut self, later: Self) {
        for (mark, more) in later.0 {
            let sums = self.0.entry(mark).or_insert_with(no_sums).as_flattened_mut();
            sums.iter_mut().zip(more.as_flattened()).for_each(|(sum, more)| *sum += more);
        }
    }
}
