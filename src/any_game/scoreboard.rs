//! How things stand in one game, and how they stood before.

use std::hint::select_unpredictable;

use super::Course;
use super::told::Told;
use crate::{Numbered, Seat, Set};

/// Rows by round stop here.
pub const MAX_ROUNDS: usize = 200;

/// What [`Configurable::score`](super::Configurable::score) keeps up to date. A game begins with
/// everyone on space 0, with nothing.
#[derive(Debug, Clone)]
pub struct Scoreboard {
    seats: Vec<Standing>,
    playing: Set<Seat>,
    /// Whose turn it is.
    turn: Option<Seat>,
    /// By space.
    pub(super) deeds: Vec<Deed>,
    prices: Vec<i64>,
    lowest_leads: bool,
    /// After each round: the leader and the last. A place that is tied is empty.
    pub(super) ranks: Vec<[Set<Seat>; 2]>,
    /// After each of the first rounds, each seat's worth and cash.
    pub(super) rounds: Vec<[i64; 2]>,
    pub(super) draws: Vec<Draw>,
    /// Nobody, or one seat.
    pub(super) first_colour: Set<Seat>,
    /// The standings after each turn, if per-turn rows are wanted.
    pub(super) turns: Option<Turns>,
    /// The opening and each turn in full, if a story is wanted too.
    pub(super) story: Option<(Told, Vec<Moment>)>,
}

/// Each turn's round and seat, and every seat's standing after it.
type Turns = (Vec<(usize, Seat)>, Vec<Standing>);

/// One seat's cash, the value of its other holdings, and its space.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Standing {
    pub cash: i64,
    /// The value of everything but cash.
    goods: i64,
    pub at: usize,
    pub is_in_jail: bool,
}

impl Standing {
    pub fn worth(self) -> i64 {
        self.cash + self.goods
    }
}

/// A card that a seat has drawn, and the round in which it did.
#[derive(Debug, Clone, Copy)]
pub(super) struct Draw {
    pub seat: Seat,
    pub deck: usize,
    pub card: usize,
    /// The round, counted from 0.
    pub round: usize,
}

#[derive(Debug, Clone, Copy)]
pub(super) struct Deed {
    pub owner: Option<Seat>,
    /// Nobody, or one seat.
    pub first_owner: Set<Seat>,
    value: i64,
    pub houses: u8,
    pub is_mortgaged: bool,
}

/// A scoreboard at the end of a turn, and what was told since the one before.
#[derive(Debug, Clone)]
pub(super) struct Moment {
    pub turn: Option<Seat>,
    pub told: Vec<u8>,
    pub seats: Vec<Standing>,
    pub playing: Set<Seat>,
    pub deeds: Vec<Deed>,
}

impl Scoreboard {
    pub(super) fn new(course: &Course, players: usize) -> Self {
        let spaces = course.properties.iter().map(|(space, ..)| space + 1).max();
        let mut prices = vec![0; spaces.unwrap_or(0)];
        course.properties.iter().for_each(|&(space, _, price)| prices[space] = price);
        let mut board = Self {
            seats: vec![Standing::default(); players],
            playing: Set::EMPTY,
            turn: None,
            deeds: Vec::new(),
            prices,
            lowest_leads: course.lowest_leads,
            ranks: Vec::new(),
            rounds: Vec::new(),
            draws: Vec::new(),
            first_colour: Set::EMPTY,
            turns: None,
            story: None,
        };
        board.clear();
        board
    }

    pub(crate) fn clear(&mut self) {
        self.seats.fill(Standing::default());
        (self.playing, self.turn) = (Set::all(self.seats.len()), None);
        self.first_colour = Set::EMPTY;
        self.deeds.clear();
        let unowned = |&value| Deed {
            owner: None,
            first_owner: Set::EMPTY,
            value,
            houses: 0,
            is_mortgaged: false,
        };
        self.deeds.extend(self.prices.iter().map(unowned));
        self.ranks.clear();
        self.rounds.clear();
        self.draws.clear();
    }

    /// Begins a turn. A new round begins too, unless this seat comes after the previous one.
    #[inline(always)]
    pub fn begin_turn(&mut self, seat: Seat) {
        self.begin_turn_and_round(seat, self.turn >= Some(seat));
    }

    /// Begins a turn, in a game that says for itself whether a round has just ended.
    #[inline(always)]
    pub fn begin_turn_and_round(&mut self, seat: Seat, is_a_new_round: bool) {
        if self.turns.is_some() {
            self.end_turn();
        }
        if is_a_new_round {
            self.end_round();
        }
        self.turn = Some(seat);
    }

    pub(super) fn end_turn(&mut self) {
        if let Some((seat, (turns, standings))) = self.turn.zip(self.turns.as_mut()) {
            turns.push((self.ranks.len() + 1, seat));
            standings.extend(&self.seats);
        }
        if let Some((told, moments)) = &mut self.story {
            let (seats, deeds) = (self.seats.clone(), self.deeds.clone());
            moments.push(Moment {
                turn: self.turn,
                told: told.take(),
                seats,
                playing: self.playing,
                deeds,
            });
        }
    }

    /// Ends a round, for an engine that tells of no payment. Returns the rounds so far.
    #[inline(always)]
    pub(crate) fn end_round_with_cash(&mut self, cash: impl Fn(usize) -> i64) -> usize {
        for (seat, standing) in self.seats.iter_mut().enumerate() {
            standing.cash = cash(seat);
        }
        self.end_round();
        self.ranks.len()
    }

    #[inline(always)]
    fn end_round(&mut self) {
        let (mut highest, mut lowest) = (i64::MIN, i64::MAX);
        let mut ends = [Set::EMPTY; 2];
        for seat in self.playing.iter() {
            let worth = self.seats[seat].worth();
            let place = |holder, is_beyond, is_level| {
                let otherwise = select_unpredictable(is_level, Set::EMPTY, holder);
                select_unpredictable(is_beyond, Set::of(seat), otherwise)
            };
            ends[0] = place(ends[0], worth > highest, worth == highest);
            ends[1] = place(ends[1], worth < lowest, worth == lowest);
            (highest, lowest) = (highest.max(worth), lowest.min(worth));
        }
        self.ranks.push(if self.lowest_leads { [ends[1], ends[0]] } else { ends });
        if self.ranks.len() <= MAX_ROUNDS {
            self.rounds.extend(self.seats.iter().map(|seat| [seat.worth(), seat.cash]));
        }
    }

    /// The rounds whose leader is not the most recent leader before.
    pub(super) fn lead_changes(&self) -> u32 {
        let (mut latest, mut leaders) = (Set::EMPTY, 0_u32);
        for &[leader, _] in &self.ranks {
            leaders += u32::from(!(leader - latest).is_empty());
            latest = select_unpredictable(leader.is_empty(), latest, leader);
        }
        leaders.saturating_sub(1)
    }

    /// Changes a seat's cash. The timeline counts cash below zero as zero.
    #[inline(always)]
    pub fn add_cash(&mut self, seat: Seat, amount: i64) {
        self.seats[seat].cash += amount;
    }

    /// Adds to a seat's worth, but not to its cash.
    pub fn add_points(&mut self, seat: Seat, points: i64) {
        self.seats[seat].goods += points;
    }

    /// A seat now stands on this space.
    #[inline(always)]
    pub fn move_to(&mut self, seat: Seat, space: usize) {
        self.seats[seat].at = space;
    }

    /// A seat goes to jail, or leaves it.
    #[inline(always)]
    pub fn set_in_jail(&mut self, seat: Seat, is_in_jail: bool) {
        self.seats[seat].is_in_jail = is_in_jail;
    }

    /// A seat draws a card.
    #[inline]
    pub fn draw(&mut self, seat: Seat, deck: usize, card: usize) {
        self.draws.push(Draw { seat, deck, card, round: self.ranks.len() });
    }

    /// Who has a property.
    pub fn owner(&self, space: usize) -> Option<Seat> {
        self.deeds[space].owner
    }

    /// A property goes to a seat, or back to the bank.
    #[inline(always)]
    pub fn set_owner(&mut self, space: usize, owner: Option<Seat>) {
        let deed = &mut self.deeds[space];
        for (seat, change) in [(deed.owner, -deed.value), (owner, deed.value)] {
            seat.inspect(|seat| self.seats[seat.index()].goods += change);
        }
        deed.owner = owner;
        if deed.first_owner.is_empty() {
            deed.first_owner = owner.into_iter().collect();
        }
    }

    /// Changes what a property is worth.
    pub fn set_value(&mut self, space: usize, value: i64) {
        let deed = &mut self.deeds[space];
        deed.owner.inspect(|seat| self.seats[seat.index()].goods += value - deed.value);
        deed.value = value;
    }

    /// Notes what stands on a property, and whether it is mortgaged.
    pub fn set_buildings(&mut self, space: usize, houses: u8, is_mortgaged: bool) {
        let deed = &mut self.deeds[space];
        (deed.houses, deed.is_mortgaged) = (houses, is_mortgaged);
    }

    /// Notes that a seat owns all the properties of a colour.
    pub fn complete_a_colour(&mut self, seat: Seat) {
        if self.first_colour.is_empty() {
            self.first_colour = Set::of(seat);
        }
    }

    /// Takes a seat out of the game.
    pub fn knock_out(&mut self, seat: Seat) {
        self.playing.remove(seat);
    }
}
