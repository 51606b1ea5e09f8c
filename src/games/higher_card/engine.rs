//! One game of Higher Card, on the card library.

use arrayvec::ArrayVec;
use serde::Serialize;

use super::player::Contestant;
use super::rules::{CARDS, Rules};
use crate::any_game::EventKind;
use crate::cards::{Card, CardError, CardGame, CardPlayer, Deck};
use crate::{Luck, Numbered, Observer, Outcome, Player, Seat, Set};

/// One thing that happens in Higher Card.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
#[non_exhaustive]
#[expect(missing_docs, reason = "each variant's text covers its fields")]
pub enum Event {
    /// Before the deal, for each seat in order: who sits there.
    Seated { seat: Seat, player: Player },
    /// A seat is dealt a card.
    Dealt { seat: Seat, card: Card },
    /// A round begins. Rounds count from 1.
    RoundBegan { round: u8 },
    /// A seat plays a card face up.
    Played { seat: Seat, card: Card },
    /// A seat's card is the highest of the round.
    WonRound { seat: Seat },
    /// The game is over.
    Ended { winners: Set<Seat> },
    /// After the end, for each seat in order: the rounds that it won.
    Standing { seat: Seat, rounds_won: u8 },
}

/// The same, for a table of events.
pub fn kinds() -> Vec<EventKind> {
    let of_a_seat = |name| EventKind::new(name).integers(["seat"]);
    vec![
        of_a_seat("seated").integers(["player"]),
        of_a_seat("dealt").texts(["card"]),
        EventKind::new("round_began").integers(["round"]),
        of_a_seat("played").texts(["card"]).beginning_a_turn(),
        of_a_seat("won_round"),
        EventKind::new("ended").lists(["winners"]),
        of_a_seat("standing").integers(["rounds_won"]),
    ]
}

#[inline(always)]
pub fn play(rules: &Rules, luck: &mut impl Luck, observer: &mut impl Observer<Event>) -> Outcome {
    let players = rules.players.len();
    let starter = rules.starter.pick(players, luck);
    let mut seats = ArrayVec::<_, CARDS>::new();
    for seat in Seat::all(players) {
        let player = seat.player(starter, players);
        seats.push(Contestant::new(&rules.players[player], rules.strategies[player], rules.rounds));
        observer.observe(&Event::Seated { seat, player });
    }
    let mut table = CardTable { seats: &mut seats, rounds: rules.rounds };
    table.play(luck, observer).expect("the settings leave enough cards");
    let winners = table.winners();
    observer.observe(&Event::Ended { winners });
    for seat in Seat::all(players) {
        observer.observe(&Event::Standing { seat, rounds_won: table.seats[seat].rounds_won });
    }
    Outcome::new(starter, winners, (players * rules.rounds) as u32)
}

/// The players of one game, in the order of their seats.
struct CardTable<'a, 'g> {
    seats: &'a mut [Contestant<'g>],
    rounds: usize,
}

impl CardTable<'_, '_> {
    #[inline(always)]
    fn deal(
        &mut self,
        luck: &mut impl Luck,
        observer: &mut impl Observer<Event>,
    ) -> Result<(), CardError> {
        let mut deck = Deck::new();
        deck.shuffle_top(self.seats.len() * self.rounds, luck);
        for _ in 0..self.rounds {
            for seat in Seat::all(self.seats.len()) {
                let card = deck.deal()?;
                self.seats[seat].receive(card)?;
                observer.observe(&Event::Dealt { seat, card });
            }
        }
        Ok(())
    }

    #[inline(always)]
    fn play_round(&mut self, observer: &mut impl Observer<Event>) -> Result<(), CardError> {
        let mut face_up = ArrayVec::<Card, CARDS>::new();
        for seat in Seat::all(self.seats.len()) {
            let card = self.seats[seat].take_turn(&face_up)?;
            face_up.push(card);
            observer.observe(&Event::Played { seat, card });
        }
        let seat =
            Seat::all(face_up.len()).max_by_key(|&seat| face_up[seat]).expect("there are players");
        self.seats[seat].rounds_won += 1;
        observer.observe(&Event::WonRound { seat });
        Ok(())
    }
}

impl CardGame for CardTable<'_, '_> {
    type Event = Event;

    #[inline(always)]
    fn play(
        &mut self,
        luck: &mut impl Luck,
        observer: &mut impl Observer<Event>,
    ) -> Result<(), CardError> {
        self.deal(luck, observer)?;
        for round in 1..self.rounds as u8 + 1 {
            observer.observe(&Event::RoundBegan { round });
            self.play_round(observer)?;
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.seats.iter().map(|seat| usize::from(seat.rounds_won)).sum::<usize>() == self.rounds
    }

    #[inline(always)]
    fn winners(&self) -> Set<Seat> {
        let contenders = Seat::all(if self.is_over() { self.seats.len() } else { 0 });
        Set::best(contenders, |seat| self.seats[seat].rounds_won)
    }
}
