//! Who makes the choices at a table.

use super::Event;
use super::engine::ClassicTable;
use super::rules::Rules;
use super::state::State;
use super::strategy::{Desk, Strategy, raise_in_order};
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

    /// Is told of each event, once the state shows it.
    #[inline(always)]
    fn notice(&mut self, _event: &Event, _rules: &Rules, _state: &State) {}
}

/// The plain way: any strategies, each asked at every chance, and each action checked.
pub struct Anyone<'a>(pub BySeat<&'a dyn Strategy>);

impl<'a> Players<'a> for Anyone<'a> {
    type Strategy = dyn Strategy + 'a;
    const CAN_PAUSE: bool = true;

    fn of(&self, seat: Seat) -> &'a Self::Strategy {
        self.0[seat]
    }

    fn do_business<L: Luck, O: Observer<Event>>(table: &mut ClassicTable<'a, L, O, Self>) {
        let me = table.me;
        if table.state.playing.contains(me) && !table.is_over() {
            table.players.of(me).do_business(&mut Desk::new(table, me, false));
        }
    }

    fn raise<L: Luck, O: Observer<Event>>(
        table: &mut ClassicTable<'a, L, O, Self>,
        seat: Seat,
        amount: Money,
    ) {
        let strategy = table.players.of(seat);
        let desk = &mut Desk::new(table, seat, true);
        strategy.raise(desk, amount);
        raise_in_order(desk, amount);
    }
}
