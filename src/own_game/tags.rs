//! What the seats of one game are or have: a faction, a role, a card, a team.

use crate::stats::{TEAM, Word};
use crate::{Mark, Marks, Numbered, Outcome, Seat, Set};

/// One name of one kind, and the seats that have it.
pub struct Tag {
    pub kind: Word,
    pub name: Word,
    pub seats: Set<Seat>,
    /// Whether a seat got it after play had begun.
    is_late: bool,
}

#[derive(Default)]
pub struct Tags(Vec<Tag>);

impl Tags {
    /// Gives a seat a tag, and says whether it is new to it. A new team replaces its old one.
    pub fn add(&mut self, seat: Seat, kind: Word, name: Word, is_late: bool) -> bool {
        let place = self.0.iter().position(|it| (it.kind, it.name) == (kind, name));
        if place.is_some_and(|it| self.0[it].seats.contains(seat)) {
            return false;
        }
        if kind.0 == TEAM {
            self.0.iter_mut().filter(|it| it.kind == kind).for_each(|it| it.seats.remove(seat));
        }
        let place = place.unwrap_or_else(|| {
            self.0.push(Tag { kind, name, seats: Set::EMPTY, is_late });
            self.0.len() - 1
        });
        self.0[place].seats.insert(seat);
        self.0[place].is_late |= is_late;
        true
    }

    pub fn of(&self, seat: Seat) -> impl Iterator<Item = &Tag> {
        self.0.iter().filter(move |it| it.seats.contains(seat))
    }

    pub fn teams(&self) -> impl Iterator<Item = &Tag> {
        self.0.iter().filter(|it| it.kind.0 == TEAM && !it.seats.is_empty())
    }

    /// The outcome once each winner's team has joined it.
    pub fn with_teams(&self, mut outcome: Outcome) -> Outcome {
        for team in self.teams().map(|it| it.seats) {
            if team.iter().any(|seat| outcome.winners.contains(seat)) {
                team.iter().for_each(|seat| outcome.winners.insert(seat));
                outcome.teammates += team.len() as u8 - 1;
            }
        }
        outcome
    }

    /// Where two seats meet with one name of a kind each: that kind, and the names by seat.
    pub fn match_ups(&self, players: usize) -> impl Iterator<Item = (Word, [Word; 2])> {
        let first =
            self.0.iter().filter(move |it| players == 2 && it.seats == Set::of(Seat::FIRST));
        first.filter(|it| !it.is_late).filter_map(|first| {
            let mut others =
                self.0.iter().filter(|it| it.kind == first.kind && it.name != first.name);
            let second =
                others.next().filter(|it| it.seats == Set::of(Seat::at(1)) && !it.is_late)?;
            others.next().is_none().then_some((first.kind, [first.name, second.name]))
        })
    }

    pub fn count(&self, outcome: &Outcome, players: usize, marks: &mut Marks<'_>) {
        for tag in self.0.iter().filter(|it| !it.seats.is_empty()) {
            marks.add_wins(Mark::tag(tag.kind, tag.name), tag.seats, tag.kind.0 == TEAM, outcome);
            if tag.is_late {
                marks.mention(Mark::late_tag(tag.kind));
            }
        }
        for (kind, [first, second]) in self.match_ups(players) {
            for (seat, names) in Seat::all(2).zip([[first, second], [second, first]]) {
                marks.add_wins(Mark::match_up(kind, names), Set::of(seat), false, outcome);
            }
        }
    }
}
