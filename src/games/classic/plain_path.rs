//! The plain way to play: any strategies, each asked at every chance, and each action checked.

use super::cards::Card;
use super::strategy::{Desk, Occasion, Strategy, raise_in_order};
use super::table::{ClassicTable, Players};
use super::{Deck, Event, View};
use crate::games::board::{BySeat, Money};
use crate::{Luck, Observer, Seat};

/// Each seat's strategy, whatever it is.
pub struct PlainPlayers<'a> {
    pub seats: BySeat<&'a dyn Strategy>,
    pub table_observer: Option<&'a mut dyn TableObserver>,
}

/// Sees the whole table, where an observer sees only events.
pub trait TableObserver {
    fn plays_on(&mut self, view: &View<'_>) -> bool;

    /// `next_cards` are the top cards of the decks, where their order is settled.
    fn rolled(&mut self, view: &View<'_>, dice: [u8; 2], next_cards: [Option<Card>; 2]);
}

impl<'a> Players<'a> for PlainPlayers<'a> {
    type Strategy = dyn Strategy + 'a;
    const CAN_PAUSE: bool = true;

    fn of(&self, seat: Seat) -> &'a Self::Strategy {
        self.seats[seat]
    }

    fn do_business(table: &mut ClassicTable<'a, impl Luck, impl Observer<Event>, Self>) {
        let me = table.me;
        if table.state.playing.contains(me) && !table.is_over {
            table.players.of(me).do_business(&mut Desk::new(table, me, Occasion::EndOfTurn));
        }
    }

    fn raise(
        table: &mut ClassicTable<'a, impl Luck, impl Observer<Event>, Self>,
        seat: Seat,
        amount: Money,
    ) {
        let strategy = table.players.of(seat);
        let desk = &mut Desk::new(table, seat, Occasion::Debt);
        strategy.raise(desk, amount);
        raise_in_order(desk, amount);
    }

    fn after_a_trade(
        table: &mut ClassicTable<'a, impl Luck, impl Observer<Event>, Self>,
        seat: Seat,
    ) {
        if table.state.playing.contains(seat) && !table.is_over {
            table.players.of(seat).after_a_trade(&mut Desk::new(
                table,
                seat,
                Occasion::AfterATrade,
            ));
        }
    }

    #[inline(always)]
    fn play_on(table: &mut ClassicTable<'a, impl Luck, impl Observer<Event>, Self>) -> bool {
        let Some(table_observer) = table.players.table_observer.take() else { return true };
        let plays_on = table_observer.plays_on(&table.view(table.me));
        table.players.table_observer = Some(table_observer);
        plays_on
    }

    #[inline(always)]
    fn rolled(table: &mut ClassicTable<'a, impl Luck, impl Observer<Event>, Self>, dice: [u8; 2]) {
        let Some(table_observer) = table.players.table_observer.take() else { return };
        let top = |deck: Deck| Some(table.rules.deck(deck)[table.piles[deck as usize].top()?].card);
        table_observer.rolled(&table.view(table.me), dice, Deck::BOTH.map(top));
        table.players.table_observer = Some(table_observer);
    }
}
