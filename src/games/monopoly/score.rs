//! What each event does to the scoreboard of a timeline.

use super::Event;
use super::rules::Rules;
use crate::Numbered;
use crate::any_game::{Course, Scoreboard};
use crate::games::board::{CardId, counters};

impl Rules {
    pub fn course(&self) -> Course {
        let cards = CardId::all(self.deck.len()).map(|card| self.card_text(card));
        let course = Course::in_currency(self.basics.currency).deck("Chance", cards);
        self.properties.iter().fold(course, |course, it| {
            course.property(it.index(), self.names.label(it), self.price(it).0)
        })
    }

    #[inline(always)]
    pub fn score(&self, event: &Event, board: &mut Scoreboard) {
        match *event {
            Event::Seated { seat, cash, .. } => {
                let start = &self.start.seats[seat];
                board.add_cash(seat, cash.0);
                board.move_to(seat, start.at.index());
                board.set_in_jail(seat, start.in_jail);
                start.properties.iter().for_each(|it| board.set_owner(it.index(), Some(seat)));
            }
            Event::TurnBegan { seat, .. } => board.begin_turn(seat),
            Event::Landed { seat, space } | Event::Sent { seat, space } => {
                board.move_to(seat, space.index())
            }
            Event::Jailed { seat } => {
                board.move_to(seat, self.jail.index());
                board.set_in_jail(seat, true);
            }
            Event::LeftJail { seat, .. } => board.set_in_jail(seat, false),
            Event::Bankrupt { seat, .. } => board.knock_out(seat),
            Event::Drew { seat, card } => board.draw(seat, 0, card.index()),
            Event::Paid { from, to, amount, .. } => {
                counters::score_payment(board, from, to, amount)
            }
            Event::Acquired { seat, space } => board.set_owner(space.index(), Some(seat)),
            _ => {}
        }
    }
}
