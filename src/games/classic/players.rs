//! Who makes the choices at a table.

use super::cards::Card;
use super::engine::ClassicTable;
use super::rules::Rules;
use super::state::State;
use super::strategy::{Desk, Occasion, Strategy, raise_in_order};
use super::{Deck, Event, View};
use crate::games::board::{BySeat, Money};
use crate::{Luck, Observer, Seat};

pub trait Players<'a>: Sized {
    type Strategy: Strategy + ?Sized + 'a;
    /// Whether they heed `Rules::pause`.
    const CAN_PAUSE: bool;

    fn of(&self, seat: Seat) -> &'a Self::Strategy;

    /// At the end of a turn.
    fn do_business<L: Luck, O: Observer<Event>>(table: &mut ClassicTable<'a, L, O, Self>);

    /// Brings a seat's cash to `amount`, which can be done.
    fn raise<L: Luck, O: Observer<Event>>(
        table: &mut ClassicTable<'a, L, O, Self>,
        seat: Seat,
        amount: Money,
    );

    /// Straight after a trade, for the player who agreed to it.
    fn after_a_trade<L: Luck, O: Observer<Event>>(
        _table: &mut ClassicTable<'a, L, O, Self>,
        _seat: Seat,
    ) {
    }

    /// Before each turn. A game that does not go on ends as it would at the turn limit.
    #[inline(always)]
    fn play_on<L: Luck, O: Observer<Event>>(_table: &mut ClassicTable<'a, L, O, Self>) -> bool {
        true
    }

    /// After each roll to move, before it takes effect.
    #[inline(always)]
    fn rolled<L: Luck, O: Observer<Event>>(
        _table: &mut ClassicTable<'a, L, O, Self>,
        _dice: [u8; 2],
    ) {
    }

    /// Is told of each event, once the state shows it.
    #[inline(always)]
    fn notice(&mut self, _event: &Event, _rules: &Rules, _state: &State) {}
}

/// The plain way: any strategies, each asked at every chance, and each action checked.
pub struct Anyone<'a> {
    pub seats: BySeat<&'a dyn Strategy>,
    pub onlooker: Option<&'a mut dyn Onlooker>,
}

/// Sees the whole table, where an observer sees only events.
pub trait Onlooker {
    fn plays_on(&mut self, view: &View<'_>) -> bool;

    /// `next_cards` are the top cards of the decks, where their order is settled.
    fn rolled(&mut self, view: &View<'_>, dice: [u8; 2], next_cards: [Option<Card>; 2]);
}

impl<'a> Players<'a> for Anyone<'a> {
    type Strategy = dyn Strategy + 'a;
    const CAN_PAUSE: bool = true;

    fn of(&self, seat: Seat) -> &'a Self::Strategy {
        self.seats[seat]
    }

    fn do_business<L: Luck, O: Observer<Event>>(table: &mut ClassicTable<'a, L, O, Self>) {
        let me = table.me;
        if table.state.playing.contains(me) && !table.is_over() {
            table.players.of(me).do_business(&mut Desk::new(table, me, Occasion::EndOfTurn));
        }
    }

    fn raise<L: Luck, O: Observer<Event>>(
        table: &mut ClassicTable<'a, L, O, Self>,
        seat: Seat,
        amount: Money,
    ) {
        let strategy = table.players.of(seat);
        let desk = &mut Desk::new(table, seat, Occasion::Debt);
        strategy.raise(desk, amount);
        raise_in_order(desk, amount);
    }

    fn after_a_trade<L: Luck, O: Observer<Event>>(
        table: &mut ClassicTable<'a, L, O, Self>,
        seat: Seat,
    ) {
        if table.state.playing.contains(seat) && !table.is_over() {
            table.players.of(seat).after_a_trade(&mut Desk::new(
                table,
                seat,
                Occasion::AfterATrade,
            ));
        }
    }

    #[inline(always)]
    fn play_on<L: Luck, O: Observer<Event>>(table: &mut ClassicTable<'a, L, O, Self>) -> bool {
        let Some(onlooker) = table.players.onlooker.take() else { return true };
        let plays_on = onlooker.plays_on(&table.view(table.me));
        table.players.onlooker = Some(onlooker);
        plays_on
    }

    #[inline(always)]
    fn rolled<L: Luck, O: Observer<Event>>(
        table: &mut ClassicTable<'a, L, O, Self>,
        dice: [u8; 2],
    ) {
        let Some(onlooker) = table.players.onlooker.take() else { return };
        let top = |deck: Deck| Some(table.rules.deck(deck)[table.piles[deck as usize].top()?].card);
        onlooker.rolled(&table.view(table.me), dice, Deck::BOTH.map(top));
        table.players.onlooker = Some(onlooker);
    }
}
