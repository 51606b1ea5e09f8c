//! A classic strategy in Python, and what it may see and do, with seats and spaces as plain numbers.

mod built_in;
mod player;

use std::cell::Cell;
use std::sync::{Arc, Mutex};

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use scoped_tls_hkt::scoped_thread_local;
use simulate::games::board::{Money, SpaceId};
use simulate::games::classic::{Action, Decision, Desk, Offer, Position, Strategy, Trade, View};
use simulate::{Numbered, Seat, Set};

use self::built_in::BuiltIn;
pub use self::player::seat;
use crate::errors::raised;
use crate::strategy::within;

/// What a strategy has while it is choosing.
trait ChoiceContext {
    fn view(&self) -> View<'_>;
    fn random(&mut self, options: usize) -> usize;
    fn decide(&mut self, ask: &mut dyn FnMut(&mut Decision<'_>));
    fn at_the_desk(&mut self, _work: &mut dyn FnMut(&mut Desk<'_>)) {}
}

impl ChoiceContext for Decision<'_> {
    fn view(&self) -> View<'_> {
        **self
    }

    fn random(&mut self, options: usize) -> usize {
        self.random(options)
    }

    fn decide(&mut self, ask: &mut dyn FnMut(&mut Decision<'_>)) {
        ask(self);
    }
}

impl ChoiceContext for Desk<'_> {
    fn view(&self) -> View<'_> {
        self.view()
    }

    fn random(&mut self, options: usize) -> usize {
        self.random(options)
    }

    fn decide(&mut self, ask: &mut dyn FnMut(&mut Decision<'_>)) {
        Desk::decide(self, ask);
    }

    fn at_the_desk(&mut self, work: &mut dyn FnMut(&mut Desk<'_>)) {
        work(self);
    }
}

/// The choice that a strategy is making.
#[derive(Clone)]
struct Choice {
    method: &'static str,
    /// What `super()` stands for.
    built_in: Arc<dyn Strategy>,
    /// The offer that it is pricing, which has more to it than Python is told.
    offer: Option<Offer>,
}

scoped_thread_local!(static mut LENT: for<'a> &'a mut (dyn ChoiceContext + 'a));
scoped_thread_local!(static CHOICE: Choice);

/// The table as a player sees it. In `do_business`, `after_a_trade` and `raise_money` it also acts, and what the
/// rules do not allow raises a ValueError and changes nothing.
///
/// Seats count from 1, and spaces from GO at 0. Future dice and cards are out of reach.
#[pyclass(frozen, module = "tabletop_sim.classic")]
pub struct ClassicDecision(Box<Mutex<Position>>);

fn numbers(spaces: Set<SpaceId>) -> Vec<u32> {
    spaces.iter().map(SpaceId::number).collect()
}

impl ClassicDecision {
    fn read<T>(&self, read: impl FnOnce(View<'_>) -> T) -> T {
        read(self.0.lock().expect("nothing panics with it").view())
    }

    fn seat(&self, seat: i64) -> PyResult<Seat> {
        Ok(Seat::at(within("a seat", seat, 1..=self.players())? - 1))
    }

    fn space(&self, space: i64) -> PyResult<SpaceId> {
        Ok(SpaceId::at(within("a space", space, 0..=self.spaces() - 1)?))
    }

    fn set(&self, spaces: Vec<i64>) -> PyResult<Set<SpaceId>> {
        spaces.into_iter().map(|it| self.space(it)).collect()
    }

    fn trade(&self, seat: i64, gets: Vec<i64>, gives: Vec<i64>) -> PyResult<Trade> {
        Ok(Trade::new(self.seat(seat)?, self.set(gets)?, self.set(gives)?))
    }

    fn at_the_desk<T>(
        &self,
        mut work: impl FnMut(&mut Desk<'_>) -> simulate::Result<T>,
    ) -> PyResult<T> {
        let result = Cell::new(None);
        let work = &mut |desk: &mut Desk<'_>| {
            if desk.view().me() == self.read(|it| it.me()) {
                result.set(Some(work(desk)));
                *self.0.lock().expect("nothing panics with it") = desk.view().position();
            }
        };
        if LENT.is_set() {
            LENT.with(|lent| lent.at_the_desk(work));
        }
        let too_late = || {
            PyRuntimeError::new_err(
                "a strategy acts only in do_business, after_a_trade and raise_money",
            )
        };
        result.take().ok_or_else(too_late)?.map_err(raised)
    }
}

#[pymethods]
impl ClassicDecision {
    /// The seat that is choosing.
    #[getter]
    fn me(&self) -> u32 {
        self.read(|it| it.me().number())
    }

    /// How many began the game.
    #[getter]
    fn players(&self) -> usize {
        self.read(|it| it.players())
    }

    /// How many spaces the board has.
    #[getter]
    fn spaces(&self) -> usize {
        self.read(|it| it.spaces())
    }

    /// The seats that are not bankrupt.
    #[getter]
    fn playing(&self) -> Vec<u32> {
        self.read(|it| it.playing().iter().map(Seat::number).collect())
    }

    /// The properties that the bank has.
    #[getter]
    fn unowned(&self) -> Vec<u32> {
        self.read(|it| numbers(it.unowned()))
    }

    /// The properties that are mortgaged.
    #[getter]
    fn mortgaged(&self) -> Vec<u32> {
        self.read(|it| numbers(it.mortgaged()))
    }

    /// The streets of each colour.
    #[getter]
    fn colours(&self) -> Vec<Vec<u32>> {
        self.read(|it| it.colours().map(numbers).collect())
    }

    /// A seat's cash.
    fn cash(&self, seat: i64) -> PyResult<i64> {
        self.seat(seat).map(|seat| self.read(|it| it.cash(seat).0))
    }

    /// The most that a seat can bid: its cash, and all that it could raise if it `raises_to_bid`.
    fn purse(&self, seat: i64) -> PyResult<i64> {
        self.seat(seat).map(|seat| self.read(|it| it.purse(seat).0))
    }

    /// Where a seat stands.
    fn at(&self, seat: i64) -> PyResult<u32> {
        self.seat(seat).map(|seat| self.read(|it| it.at(seat).number()))
    }

    /// Whether a seat is in jail.
    fn in_jail(&self, seat: i64) -> PyResult<bool> {
        self.seat(seat).map(|seat| self.read(|it| it.in_jail(seat)))
    }

    /// A seat's cash, its deeds at their price less loans, and its buildings at cost.
    fn worth(&self, seat: i64) -> PyResult<i64> {
        self.seat(seat).map(|seat| self.read(|it| it.worth(seat).0))
    }

    /// The name of the player in a seat.
    fn name(&self, seat: i64) -> PyResult<String> {
        self.seat(seat).map(|seat| self.read(|it| it.name(seat).to_owned()))
    }

    /// A seat's deeds.
    fn deeds(&self, seat: i64) -> PyResult<Vec<u32>> {
        self.seat(seat).map(|seat| self.read(|it| numbers(it.deeds(seat))))
    }

    /// The name of a space.
    fn space_name(&self, space: i64) -> PyResult<String> {
        self.space(space).map(|space| self.read(|it| it.space_name(space).to_owned()))
    }

    /// The seat that owns a space, or None.
    fn owner(&self, space: i64) -> PyResult<Option<u32>> {
        self.space(space).map(|space| self.read(|it| it.owner(space).map(Seat::number)))
    }

    /// The streets of its colour, or all the railroads, or all the utilities.
    fn group(&self, space: i64) -> PyResult<Vec<u32>> {
        self.space(space).map(|space| self.read(|it| numbers(it.group(space))))
    }

    /// The price of a space; 0 if it cannot be bought.
    fn price(&self, space: i64) -> PyResult<i64> {
        self.space(space).map(|space| self.read(|it| it.price(space).0))
    }

    /// What the bank lends on a property.
    fn loan(&self, space: i64) -> PyResult<i64> {
        self.space(space).map(|space| self.read(|it| it.loan(space).0))
    }

    /// What lifting a mortgage costs, on top of the loan.
    fn interest(&self, space: i64) -> PyResult<i64> {
        self.space(space).map(|space| self.read(|it| it.interest(space).0))
    }

    /// What a house costs on a street.
    fn house_price(&self, space: i64) -> PyResult<i64> {
        self.space(space).map(|space| self.read(|it| it.house_price(space).0))
    }

    /// The houses on a street. One more than `houses_per_hotel`, so 5 by the book, is a hotel.
    fn houses(&self, space: i64) -> PyResult<u8> {
        self.space(space).map(|space| self.read(|it| it.houses(space)))
    }

    /// The rent that a visitor would now pay. A utility's is for the mean roll.
    fn rent(&self, space: i64) -> PyResult<i64> {
        self.space(space).map(|space| self.read(|it| it.rent(space).0))
    }

    /// Buys a street's next house, or its hotel.
    fn build(&self, space: i64) -> PyResult<()> {
        let action = Action::Build(self.space(space)?);
        self.at_the_desk(|desk| desk.act(action))
    }

    /// Sells one building of a street.
    fn sell(&self, space: i64) -> PyResult<()> {
        let action = Action::Sell(self.space(space)?);
        self.at_the_desk(|desk| desk.act(action))
    }

    /// Takes a loan on a property.
    fn mortgage(&self, space: i64) -> PyResult<()> {
        let action = Action::Mortgage(self.space(space)?);
        self.at_the_desk(|desk| desk.act(action))
    }

    /// Pays a loan back, with interest.
    fn lift(&self, space: i64) -> PyResult<()> {
        let action = Action::Lift(self.space(space)?);
        self.at_the_desk(|desk| desk.act(action))
    }

    /// The least that a seat would take for giving `gets` and getting `gives`; None for never.
    #[pyo3(signature = (seat, gets = Vec::new(), gives = Vec::new()))]
    fn quote(&self, seat: i64, gets: Vec<i64>, gives: Vec<i64>) -> PyResult<Option<i64>> {
        let trade = self.trade(seat, gets, gives)?;
        Ok(self.at_the_desk(|desk| desk.quote(&[trade]))?.map(|deal| deal[0].pays.0))
    }

    /// Offers a seat that trade, paying so much, and gives whether it was made.
    #[pyo3(signature = (seat, gets = Vec::new(), gives = Vec::new(), pays = 0))]
    fn propose(&self, seat: i64, gets: Vec<i64>, gives: Vec<i64>, pays: i64) -> PyResult<bool> {
        let trade = self.trade(seat, gets, gives)?.paying(Money(pays));
        self.at_the_desk(|desk| desk.propose(&[trade]))
    }

    /// A number from 0 to options - 1, by a seeded chance that does not shift the dice.
    fn random(&self, options: i64) -> PyResult<usize> {
        let options = within("options", options, 1..=u32::MAX as usize)?;
        match LENT.is_set() {
            true => Ok(LENT.with(|lent| lent.random(options))),
            false => {
                Err(PyRuntimeError::new_err("random works only while the strategy is choosing"))
            }
        }
    }

    /// For the methods of `Strategy` and `Expert`.
    fn _built_in(decision: Py<Self>, is_expert: bool) -> BuiltIn {
        BuiltIn { decision, is_expert }
    }
}
