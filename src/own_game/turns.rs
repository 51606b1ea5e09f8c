//! Whose turn it is.

use std::sync::{Arc, Weak};

use crate::{Numbered, Seat, Set};

/// One loop over the seats. Loops may be nested, as an auction is within a turn.
struct Loop {
    /// It can be upgraded for as long as the game holds the loop.
    handle: Weak<()>,
    /// The seat whose turn it has given last.
    seat: Option<Seat>,
    /// The seat that is to go next, if the game has said.
    next: Option<Seat>,
    goes_again: bool,
    /// How many more times to go round, counting this one, if there is an end.
    rounds_left: Option<u32>,
    /// The seats that have had or missed a turn this time round.
    have_gone: Set<Seat>,
    /// An order that the game has given, and how many of its places have had their turn.
    order: Option<(Vec<Seat>, usize)>,
}

/// What comes next in a loop.
pub enum Step {
    Turn(Seat),
    Missed(Seat),
    End,
}

pub struct TurnOrder {
    seats: usize,
    pub playing: Set<Seat>,
    pub is_reversed: bool,
    /// How many turns each seat has yet to miss.
    pub to_miss: Vec<u32>,
    pub round: u32,
    /// The seats that have had or missed a turn in this round.
    have_gone: Set<Seat>,
    /// The seat that last had or missed a turn, in any loop. A new loop goes on from there.
    latest: Option<Seat>,
    /// Whether that seat has another turn coming, though its loop has been left.
    goes_again: bool,
    /// The loops that have not ended. The one that gave a turn last is at the end.
    loops: Vec<Loop>,
}

impl TurnOrder {
    pub fn new(seats: usize) -> Self {
        Self {
            seats,
            playing: Set::all(seats),
            is_reversed: false,
            to_miss: vec![0; seats],
            round: 1,
            have_gone: Set::EMPTY,
            latest: None,
            goes_again: false,
            loops: Vec::new(),
        }
    }

    fn is_under_way(it: &Loop) -> bool {
        it.handle.strong_count() > 0 && it.seat.is_some()
    }

    /// The seat whose turn it is. Once an inner loop is over, that is the outer loop's again.
    pub fn seat(&self) -> Option<Seat> {
        self.loops.iter().rfind(|it| Self::is_under_way(it)).map_or(self.latest, |it| it.seat)
    }

    pub fn go_again(&mut self) {
        let innermost = self.loops.iter_mut().rfind(|it| Self::is_under_way(it));
        *innermost.map_or(&mut self.goes_again, |it| &mut it.goes_again) = true;
    }

    /// The next seat after this one that is still playing.
    pub fn after(&self, seat: Seat) -> Option<Seat> {
        let step = if self.is_reversed { self.seats - 1 } else { 1 };
        let mut onward =
            (1..=self.seats).map(|steps| Seat::at((seat.index() + steps * step) % self.seats));
        onward.find(|&seat| self.playing.contains(seat))
    }

    /// Begins a loop, which lasts until it has gone round or the handle is dropped.
    pub fn begin(
        &mut self,
        next: Option<Seat>,
        rounds_left: Option<u32>,
        order: Option<Vec<Seat>>,
    ) -> Arc<()> {
        let left = self.loops.extract_if(.., |it| it.handle.strong_count() == 0);
        self.goes_again |= left.last().is_some_and(|it| it.goes_again && it.seat == self.latest);
        let goes_again = std::mem::take(&mut self.goes_again) && next.is_none() && order.is_none();
        let (handle, have_gone) = (Arc::new(()), Set::EMPTY);
        let new = Loop {
            handle: Arc::downgrade(&handle),
            seat: None,
            next,
            goes_again,
            rounds_left,
            have_gone,
            order: order.map(|order| (order, 0)),
        };
        self.loops.push(new);
        handle
    }

    /// Moves a loop on by one seat.
    pub fn step(&mut self, handle: &Arc<()>) -> Step {
        let Some(place) =
            self.loops.iter().rposition(|it| it.handle.as_ptr() == Arc::as_ptr(handle))
        else {
            return Step::End;
        };
        let mut own = self.loops.remove(place);
        let step = self.step_of(&mut own);
        if let Step::Turn(seat) | Step::Missed(seat) = step {
            (own.seat, self.latest) = (Some(seat), Some(seat));
            self.loops.push(own);
        }
        step
    }

    fn step_of(&mut self, own: &mut Loop) -> Step {
        let latest = own.seat.or(self.latest);
        let again = latest.filter(|&seat| self.playing.contains(seat));
        if let Some(seat) = again.filter(|_| std::mem::take(&mut own.goes_again)) {
            return Step::Turn(seat);
        }
        own.goes_again = false;
        let next = match &mut own.order {
            Some((order, gone)) => self.next_in(order, gone, own.rounds_left.unwrap_or(1)),
            None => self.next_round_the_table(own, latest),
        };
        let Some(seat) = next else { return Step::End };
        self.have_gone.insert(seat);
        let Some(fewer) = self.to_miss[seat].checked_sub(1) else { return Step::Turn(seat) };
        self.to_miss[seat] = fewer;
        Step::Missed(seat)
    }

    /// A seat may come twice in an order, as in a snake draft, so each time through it is one round.
    fn next_in(&mut self, order: &[Seat], gone: &mut usize, rounds: u32) -> Option<Seat> {
        let is_playing = |place: &usize| self.playing.contains(order[place % order.len()]);
        let place = (*gone..order.len() * rounds as usize).take(order.len()).find(is_playing)?;
        let begins_a_pass =
            gone.checked_sub(1).is_none_or(|last| last / order.len() < place / order.len());
        if begins_a_pass && order.iter().any(|&seat| self.have_gone.contains(seat)) {
            (self.round, self.have_gone) = (self.round + 1, Set::EMPTY);
        }
        *gone = place + 1;
        Some(order[place % order.len()])
    }

    fn next_round_the_table(&mut self, own: &mut Loop, latest: Option<Seat>) -> Option<Seat> {
        if let Some(left) = &mut own.rounds_left {
            if own.have_gone.includes(self.playing) {
                (*left, own.have_gone) = (left.saturating_sub(1), Set::EMPTY);
            }
            if *left == 0 {
                return None;
            }
        }
        let seat = match (own.next.take(), latest) {
            (Some(seat), _) if self.playing.contains(seat) => Some(seat),
            (Some(seat), _) | (None, Some(seat)) => self.after(seat),
            (None, None) => self.playing.first(),
        }?;
        own.have_gone.insert(seat);
        if self.have_gone.contains(seat) {
            (self.round, self.have_gone) = (self.round + 1, Set::EMPTY);
        }
        Some(seat)
    }
}
