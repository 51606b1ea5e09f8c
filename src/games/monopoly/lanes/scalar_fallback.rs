//! Games that are counted one at a time: those that a lane cannot rank, or cannot finish.

use crate::any_game::{Cell, GameRows, Scoreboard, TimelineCounters};
use crate::games::board::counters::{self, Ending};
use crate::games::board::{MAX_PLAYERS, Money};
use crate::games::monopoly::rules::Rules;
use crate::games::monopoly::state::Holdings;
use crate::games::monopoly::{Cause, Event, tally};
use crate::lanes::MAX_LANES;
use crate::stop::is_stopped;
use crate::{Counters, Game, Numbered, Observer, Outcome, Player, Seat, Tally};

/// The reference engine, which finishes the games that a lane cannot.
trait Reference {
    fn finish(&self, seed: u64, number: u64, rest: &mut UncountedEvents<'_>) -> Outcome;
}

impl<G: Game<Event = Event>> Reference for G {
    fn finish(&self, seed: u64, number: u64, rest: &mut UncountedEvents<'_>) -> Outcome {
        self.replay(seed, number, rest)
    }
}

/// Where the results of a batch go.
pub struct BatchOutput<'a> {
    reference: &'a dyn Reference,
    rules: &'a Rules,
    pub seed: u64,
    pub tally: Tally,
    pub rows: Option<&'a mut GameRows>,
    timeline: Option<&'a TimelineCounters>,
    /// With a timeline: a scoreboard for each lane, and then one for games that are replayed.
    pub boards: Vec<Scoreboard>,
    /// How many games a lane could not finish, and whether to replay them on the reference engine.
    pub outgrown: u64,
    pub replays: bool,
    /// The numbers of the games that were stopped at the limit.
    pub stopped: Vec<u64>,
    /// The numbers of games that are not to be played, in order.
    pub skipped: &'a [u64],
}

/// A game that ended in a lane, but whose winners are yet to be found.
pub struct UnrankedGame {
    pub number: u64,
    pub starter: Player,
    pub turns: u32,
    pub ending: Ending,
    pub bankrupt: Option<Seat>,
    pub seats: [Holdings; MAX_PLAYERS],
}

/// A game that its lane could not finish. The ledger has counted only its landings and rents so
/// far.
pub struct OutgrownGame {
    pub number: u64,
    /// The turns begun, and the landings modulo 256.
    pub turns: u32,
    pub landings: u8,
}

impl<'a> BatchOutput<'a> {
    pub fn new(
        game: &'a impl Game<Event = Event>,
        rules: &'a Rules,
        seed: u64,
        rows: Option<&'a mut GameRows>,
    ) -> Self {
        Self {
            reference: game,
            rules,
            seed,
            tally: Tally::new(game),
            rows,
            timeline: None,
            boards: Vec::new(),
            outgrown: 0,
            replays: true,
            stopped: Vec::new(),
            skipped: &[],
        }
    }

    /// The counters of the timeline then follow the game's own.
    pub fn with_timeline(self, timeline: &'a TimelineCounters) -> Self {
        let counters = self.tally.own_counters() + timeline.counters();
        Self {
            tally: Tally::empty(counters, self.rules.players()),
            timeline: Some(timeline),
            boards: vec![timeline.scoreboard(); MAX_LANES + 1],
            ..self
        }
    }

    /// Counts the game on a scoreboard, and clears that for the next.
    pub fn count_timeline(&mut self, board: usize, number: u64, outcome: &Outcome) {
        let Some(timeline) = self.timeline else { return };
        let mut counters = self.tally.counters(number);
        let [_, mut added] = counters.split_at(counters::needed(self.rules.board.len()));
        timeline.count(&self.boards[board], outcome, &mut added);
        self.boards[board].clear();
    }

    pub fn rank(&mut self, lane: usize, game: &UnrankedGame) {
        let UnrankedGame { number, starter, turns, ending, bankrupt, .. } = *game;
        let seats = &game.seats[..self.rules.players()];
        let outcome = Outcome::new(starter, self.rules.winners(seats, bankrupt), turns);
        let mut sums = self.tally.counters(number);
        sums.add(counters::ended(ending), 1);
        match bankrupt {
            Some(seat) => sums.add(counters::bankruptcies(seat), 1),
            None => self.stopped.push(number),
        }
        for (seat, it) in Seat::all(seats.len()).zip(seats) {
            counters::count_standing(&mut sums, seat, it.cash, it.properties, outcome.share(seat));
        }
        self.tally.record(number, &outcome);
        self.write_row(number, outcome, ending, bankrupt, |seat| seats[seat].cash);
        self.count_timeline(lane, number, &outcome);
    }

    #[inline(always)]
    pub fn write_row(
        &mut self,
        number: u64,
        outcome: Outcome,
        ending: Ending,
        bankrupt: Option<Seat>,
        cash: impl Fn(Seat) -> Money,
    ) {
        let Some(rows) = &mut self.rows else { return };
        let mut cells = [Cell::Empty; 2 + MAX_PLAYERS];
        counters::record_end(&mut cells, ending, bankrupt);
        for seat in Seat::all(self.rules.players()) {
            counters::record_cash(&mut cells, seat, cash(seat));
        }
        rows.put(number, outcome, &cells);
    }

    /// Replays the game on the reference engine, and counts the rest of it.
    pub fn finish(&mut self, lane: usize, game: OutgrownGame) {
        self.boards.get_mut(lane).into_iter().for_each(Scoreboard::clear);
        self.outgrown += 1;
        if !self.replays || is_stopped() {
            return;
        }
        let number = game.number;
        let counters = self.tally.counters(number);
        let mut rest = UncountedEvents {
            counted: game,
            counters,
            rules: self.rules,
            board: self.boards.get_mut(MAX_LANES),
            cells: [Cell::Empty; _],
            turn: 0,
            landings: 0,
            is_past: false,
            was_stopped: false,
        };
        let outcome = self.reference.finish(self.seed, number, &mut rest);
        self.stopped.extend(rest.was_stopped.then_some(number));
        self.rows.iter_mut().for_each(|rows| rows.put(number, outcome, &rest.cells));
        self.tally.record(number, &outcome);
        self.count_timeline(MAX_LANES, number, &outcome);
    }
}

/// Counts the part of a replayed game that its lane had not counted.
struct UncountedEvents<'a> {
    counted: OutgrownGame,
    counters: Counters<'a>,
    rules: &'a Rules,
    board: Option<&'a mut Scoreboard>,
    cells: [Cell; 2 + MAX_PLAYERS],
    turn: u32,
    landings: u8,
    is_past: bool,
    was_stopped: bool,
}

impl Observer<Event> for UncountedEvents<'_> {
    #[inline(always)]
    fn observe(&mut self, event: &Event) {
        match *event {
            Event::TurnBegan { turn, .. } => self.turn = turn,
            Event::ReachedLimit => self.was_stopped = true,
            Event::Landed { .. } => {
                self.is_past |=
                    self.turn >= self.counted.turns && self.landings == self.counted.landings;
                self.landings = self.landings.wrapping_add(1);
            }
            _ => {}
        }
        let is_of_a_step =
            matches!(event, Event::Landed { .. } | Event::Paid { cause: Cause::Rent(_), .. });
        if !is_of_a_step || self.is_past {
            tally::count(event, &mut self.counters);
        }
        tally::record(event, &mut self.cells);
        if let Some(board) = &mut self.board {
            self.rules.score(event, board);
        }
    }
}
