//! What each event does to the scoreboard of a timeline.

use super::rules::Rules;
use super::{Deck, Event};
use crate::any_game::{Course, Scoreboard};
use crate::games::board::{CardId, SpaceId, counters};
use crate::{Numbered, Seat};

impl Rules {
    pub fn course(&self) -> Course {
        let cards =
            |deck| CardId::all(self.deck(deck).len()).map(move |card| self.card_text(deck, card));
        let course = Course::in_currency(self.basics.currency)
            .deck("Chance", cards(Deck::Chance))
            .deck("Community Chest", cards(Deck::CommunityChest))
            .judging_first_pass()
            .with_colours();
        let board = &self.board;
        board.properties.iter().fold(course, |course, it| {
            course.property(it.index(), board.names.label(it), board.deeds[it].price.0)
        })
    }

    #[inline(always)]
    pub fn score(&self, event: &Event, board: &mut Scoreboard) {
        let mut revalue = |space: SpaceId, houses, is_mortgaged| {
            board.set_value(space.index(), self.board.value(space, houses, is_mortgaged).0);
            board.set_buildings(space.index(), houses, is_mortgaged);
        };
        match *event {
            Event::Built { space, houses, .. } | Event::SoldBuildings { space, houses, .. } => {
                revalue(space, houses, false)
            }
            Event::Mortgaged { space, .. } => revalue(space, 0, true),
            Event::Unmortgaged { space, .. } => revalue(space, 0, false),
            Event::Forfeited { space, .. } => {
                revalue(space, 0, false);
                board.set_owner(space.index(), None);
            }
            Event::Seated { seat, cash, .. } => {
                board.add_cash(seat, cash.0);
                self.score_start(seat, board)
            }
            Event::TurnBegan { seat, .. } => board.begin_turn(seat),
            Event::Rested { seat, space, .. } => board.move_to(seat, space.index()),
            Event::Jailed { seat } => board.set_in_jail(seat, true),
            Event::LeftJail { seat, .. } => board.set_in_jail(seat, false),
            Event::Drew { seat, deck, card } => board.draw(seat, deck as usize, card.index()),
            Event::Paid { from, to, amount, .. } => {
                counters::score_payment(board, from, to, amount)
            }
            Event::Acquired { seat, space } => self.score_deed(seat, space, board),
            Event::Bankrupt { seat, .. } => board.knock_out(seat),
            _ => {}
        }
    }

    fn score_start(&self, seat: Seat, board: &mut Scoreboard) {
        let (start, own) = (&self.start, &self.start.seats[seat]);
        board.move_to(seat, own.at.index());
        board.set_in_jail(seat, own.in_jail);
        for it in own.properties.iter() {
            board.set_value(
                it.index(),
                self.board.value(it, start.houses[it], start.mortgaged.contains(it)).0,
            );
            board.set_buildings(it.index(), start.houses[it], start.mortgaged.contains(it));
            self.score_deed(seat, it, board);
        }
    }

    fn score_deed(&self, seat: Seat, space: SpaceId, board: &mut Scoreboard) {
        board.set_owner(space.index(), Some(seat));
        let mut colour = self.board.deeds[space].group.iter();
        if self.board.streets.contains(space)
            && colour.all(|it| board.owner(it.index()) == Some(seat))
        {
            board.complete_a_colour(seat);
        }
    }
}
