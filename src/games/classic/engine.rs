//! A game from its start: a turn, moving and the end.

use std::hint::select_unpredictable;

use arrayvec::ArrayVec;

use super::rules::DOUBLES_TO_JAIL;
use super::state::Holdings;
use super::table::{ClassicTable, Players};
use super::{Cause, Event};
use crate::games::board::{Account, BySeat, MAX_SPACES, Money, SpaceId};
use crate::{Luck, Numbered, Observer, Outcome, Seat};

impl<'a, L: Luck, O: Observer<Event>, P: Players<'a>> ClassicTable<'a, L, O, P> {
    /// For a game from GO. In a position, the players have had their handicaps.
    #[inline(always)]
    pub fn give_handicaps(&mut self) {
        for (seat, amount) in self.rules.basics.opening.handicaps(self.starter) {
            self.state.seats[seat].cash += amount;
        }
    }

    /// Not inlined: as an argument, the table is known not to overlap the observer's counters.
    #[inline(never)]
    pub fn play(&mut self) -> Outcome {
        let (players, max_turns) = (self.rules.players(), self.rules.basics.max_turns);
        for seat in Seat::all(players) {
            let player = seat.player(self.starter, players);
            self.tell(Event::Seated { seat, player, cash: self.state.seats[seat].cash });
        }
        if self.rules.deal > 0 && self.state.unowned == self.rules.board.properties {
            self.deal();
        }
        self.fill_pot(self.rules.basics.first_pot - self.state.pot);
        let (mut turn, mut rounds_left) = (0, self.rules.basics.max_rounds.unwrap_or(u32::MAX));
        // A table observer sees the table after the last turn too.
        while P::play_on(self) && turn < max_turns && rounds_left > 0 {
            turn += 1;
            self.tell(Event::TurnBegan { turn, seat: self.me });
            self.take_turn();
            if self.is_over {
                return self.end(true, turn);
            }
            let next = self.state.playing.next_after(self.me).expect("somebody is left");
            self.state.is_paused &= !P::CAN_PAUSE || next > self.me;
            rounds_left -= u32::from(next < self.me);
            self.me = next;
        }
        self.tell(Event::ReachedLimit);
        self.end(self.rules.basics.richest_wins_at_limit, turn)
    }

    /// One deed at a time, round the table.
    #[cold]
    fn deal(&mut self) {
        let mut deeds: ArrayVec<SpaceId, MAX_SPACES> = self.rules.board.properties.iter().collect();
        let (players, count) = (self.rules.players(), self.rules.deal * self.rules.players());
        self.luck.shuffle(&mut deeds, count);
        for (place, &deed) in deeds[..count].iter().enumerate() {
            self.acquire(Seat::at(place % players), deed);
            self.note_completed(Seat::at(place % players), deed);
        }
    }

    #[inline]
    pub fn fill_pot(&mut self, amount: Money) {
        if amount > Money::ZERO {
            self.state.pot += amount;
            self.tell(Event::Paid {
                from: Account::Bank,
                to: Account::Pot,
                amount,
                cause: Cause::FreeParking,
            });
        }
    }

    #[inline(always)]
    pub fn take_turn(&mut self) {
        self.draws_this_turn = 0;
        if self.mine().in_jail && !self.leaves_jail_at_once() {
            self.try_for_a_double();
        } else if self.rules.has_a_speed_die {
            self.roll_with_the_speed_die();
        } else {
            self.roll_and_move(1);
        }
        P::do_business(self);
    }

    /// The rest of a turn, from the roll that has this number.
    #[inline(always)]
    pub fn roll_and_move(&mut self, from: u8) {
        for roll in from..DOUBLES_TO_JAIL + 1 {
            let [first, second] = self.roll();
            self.rolls_again = first == second;
            if roll == DOUBLES_TO_JAIL && self.rolls_again {
                self.go_to_jail();
            } else {
                self.move_by(first + second);
            }
            self.rest();
            if !self.rolls_again {
                break;
            }
        }
    }

    #[inline(always)]
    pub fn roll(&mut self) -> [u8; 2] {
        let dice = self.luck.roll_two(self.rules.basics.die_sides);
        self.tell(Event::Rolled { seat: self.me, dice });
        P::rolled(self, dice);
        self.pips = dice[0] + dice[1];
        dice
    }

    #[inline(always)]
    pub fn rest(&mut self) {
        let Holdings { at, in_jail, .. } = *self.mine();
        self.tell(Event::Rested { seat: self.me, space: at, in_jail });
    }

    /// Moves forward, and lets the space take effect.
    #[inline(always)]
    pub fn move_by(&mut self, steps: u8) {
        let space = self.walk(steps);
        self.on_landing(space);
    }

    /// Moves forward, with the salary if the way passes or reaches GO.
    #[inline(always)]
    pub fn walk(&mut self, steps: u8) -> SpaceId {
        let (space, passed_go) = self.mine().at.forward(steps, self.rules.board.size);
        let (to, amount) = (Account::Seat(self.me), self.rules.basics.salary);
        self.mine().cash += select_unpredictable(passed_go, amount, Money::ZERO);
        self.mine().has_had_a_salary |= passed_go;
        self.tell_if(
            passed_go,
            Event::Paid { from: Account::Bank, to, amount, cause: Cause::Salary },
        );
        self.arrive(space);
        space
    }

    #[inline(always)]
    pub fn arrive(&mut self, space: SpaceId) {
        self.mine().at = space;
        self.tell(Event::Landed { seat: self.me, space });
    }

    /// Those who are left are placed by their worth.
    fn end(&mut self, has_winner: bool, turns: u32) -> Outcome {
        let (playing, mut worth) = (self.state.playing, BySeat::<Money>::default());
        playing.iter().for_each(|seat| worth[seat] = self.state.worth(&self.rules.board, seat));
        for seat in playing.iter() {
            let richer = playing.iter().filter(|&other| worth[other] > worth[seat]);
            self.places[seat] = richer.count() as u8 + 1;
        }
        let winners = playing.iter().filter(|&seat| has_winner && self.places[seat] == 1).collect();
        let outcome = Outcome::new(self.starter, winners, turns);
        self.tell(Event::Ended { winners });
        for seat in Seat::all(self.rules.players()) {
            let Holdings { cash, properties, .. } = self.state.seats[seat];
            let win = outcome.share(seat);
            let place = self.places[seat];
            let completed = self.completed[seat];
            self.tell(Event::Standing { seat, cash, properties, win, place, completed });
        }
        outcome
    }
}
