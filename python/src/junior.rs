//! A Junior strategy in Python, and what it may see, with seats and spaces as plain numbers.

use pyo3::exceptions::{PyRuntimeError, PyValueError};
use pyo3::prelude::*;
use scoped_tls_hkt::scoped_thread_local;
use simulate::games::board::SpaceId;
use simulate::games::monopoly::{self, Strategy, View};
use simulate::{Numbered, Seat, Set};

use crate::strategy::{Adapter, Method, WrongAnswer, flag, method, offered, whole, within};

scoped_thread_local!(static mut CHANCE: for<'a> &'a mut (dyn FnMut(usize) -> usize + 'a));

/// Gives `ask` a copy of the decision, and lends it the game's chance meanwhile.
fn lend<T>(decision: &mut monopoly::Decision<'_>, ask: impl FnOnce(Decision) -> T) -> T {
    let copy = Decision(decision.view());
    CHANCE.set(&mut |options| decision.random(options), || ask(copy))
}

/// The table as a player sees it when making a choice.
///
/// Seats count from 1, and spaces from GO at 0. Future dice and cards are out of reach.
#[pyclass(frozen, module = "tabletop_sim.monopoly")]
pub struct Decision(View);

impl Decision {
    fn read<T>(&self, read: impl FnOnce(&monopoly::Decision<'_>) -> T) -> T {
        read(&self.0.decision(&mut |_| unreachable!("reading takes no chance")))
    }

    fn seat(&self, seat: i64) -> PyResult<Seat> {
        Ok(Seat::at(within("a seat", seat, 1..=self.players())? - 1))
    }

    fn space(&self, space: i64) -> PyResult<SpaceId> {
        Ok(SpaceId::at(within("a space", space, 0..=self.spaces() - 1)?))
    }

    fn of_space<T>(
        &self,
        space: i64,
        read: impl FnOnce(&monopoly::Decision<'_>, SpaceId) -> T,
    ) -> PyResult<T> {
        self.space(space).map(|space| self.read(|it| read(it, space)))
    }
}

#[pymethods]
impl Decision {
    /// The seat that is choosing.
    #[getter]
    fn me(&self) -> u32 {
        self.read(|it| it.me().number())
    }

    /// How many are playing.
    #[getter]
    fn players(&self) -> usize {
        self.read(|it| it.players())
    }

    /// How many spaces the board has.
    #[getter]
    fn spaces(&self) -> usize {
        self.read(|it| it.spaces())
    }

    /// A seat's cash.
    fn cash(&self, seat: i64) -> PyResult<i64> {
        self.seat(seat).map(|seat| self.read(|it| it.cash(seat).0))
    }

    /// Where a seat stands.
    fn at(&self, seat: i64) -> PyResult<u32> {
        self.seat(seat).map(|seat| self.read(|it| it.at(seat).number()))
    }

    /// The name of a space.
    fn space_name(&self, space: i64) -> PyResult<String> {
        self.of_space(space, |it, space| it.space_name(space).to_owned())
    }

    /// The seat that owns a space, or None.
    fn owner(&self, space: i64) -> PyResult<Option<u32>> {
        self.of_space(space, |it, space| it.owner(space).map(Seat::number))
    }

    /// The price of a space; 0 if it cannot be bought.
    fn price(&self, space: i64) -> PyResult<i64> {
        self.of_space(space, |it, space| it.price(space).0)
    }

    /// The rent that a visitor would now pay on a space; 0 if it has no owner.
    fn rent(&self, space: i64) -> PyResult<i64> {
        self.of_space(space, |it, space| it.rent(space).0)
    }

    /// All the properties of the colour of this space.
    fn same_colour(&self, space: i64) -> PyResult<Vec<u32>> {
        self.of_space(space, |it, space| {
            it.same_colour(space).iter().map(SpaceId::number).collect()
        })
    }

    /// The space so many steps ahead.
    fn ahead(&self, steps: i64) -> PyResult<u32> {
        let steps = within("steps", steps, 0..=u8::MAX.into())? as u8;
        Ok(self.read(|it| it.ahead(steps).number()))
    }

    /// The steps forward to a space; a full lap to the one that the player stands on.
    fn steps_to(&self, space: i64) -> PyResult<u8> {
        self.of_space(space, |it, space| it.steps_to(space))
    }

    /// The player's cash on arriving at a space, with any salary on the way.
    fn cash_at(&self, space: i64) -> PyResult<i64> {
        self.of_space(space, |it, space| it.cash_at(space).0)
    }

    /// The one of some spaces that is fewest steps ahead.
    fn nearest(&self, options: &Bound<'_, PyAny>) -> PyResult<u32> {
        let spaces = options.try_iter()?.map(|space| self.space(space?.extract()?));
        match spaces.collect::<PyResult<Set<SpaceId>>>()? {
            none if none.is_empty() => {
                Err(PyValueError::new_err("nearest needs at least one space"))
            }
            options => Ok(self.read(|it| it.nearest(options).number())),
        }
    }

    /// A number from 0 to options - 1, by a seeded chance that does not shift the dice.
    fn random(&self, options: i64) -> PyResult<usize> {
        let options = within("options", options, 1..=u32::MAX as usize)?;
        match CHANCE.is_set() {
            true => Ok(CHANCE.with(|choose| choose(options))),
            false => {
                Err(PyRuntimeError::new_err("random works only while the strategy is choosing"))
            }
        }
    }
}

impl Adapter {
    fn pick(
        &self,
        method: Method,
        decision: &mut monopoly::Decision<'_>,
        options: Set<SpaceId>,
    ) -> Option<SpaceId> {
        let numbers = || options.iter().map(SpaceId::number).collect::<Vec<_>>();
        self.ask(
            method,
            |it| lend(decision, |view| it.call1((view, numbers()))),
            |answer| offered(answer, options),
        )
    }
}

/// The strategy that makes every choice by its default.
#[derive(Debug)]
struct Defaults;

impl Strategy for Defaults {}

impl Strategy for Adapter {
    fn fresh(&self) -> Option<Box<dyn Strategy>> {
        Some(Box::new(self.for_a_new_game()))
    }

    fn free_property(
        &self,
        decision: &mut monopoly::Decision<'_>,
        options: Set<SpaceId>,
    ) -> SpaceId {
        self.pick(method!("free_property"), decision, options)
            .unwrap_or_else(|| decision.nearest(options))
    }

    fn property_to_buy(
        &self,
        decision: &mut monopoly::Decision<'_>,
        options: Set<SpaceId>,
    ) -> SpaceId {
        self.pick(method!("property_to_buy"), decision, options)
            .unwrap_or_else(|| decision.nearest(options))
    }

    fn booth(&self, decision: &mut monopoly::Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        self.pick(method!("booth"), decision, options)
            .unwrap_or_else(|| Defaults.booth(decision, options))
    }

    fn moves_rather_than_draws(&self, decision: &mut monopoly::Decision<'_>, steps: u8) -> bool {
        self.ask(
            method!("moves_rather_than_draws"),
            |it| lend(decision, |view| it.call1((view, steps))),
            flag,
        )
        .unwrap_or(true)
    }

    fn steps(&self, decision: &mut monopoly::Decision<'_>, most: u8) -> u8 {
        let allowed = |answer: &Bound<'_, PyAny>| {
            let wanted = || format!("a whole number from 1 to {most}");
            let steps = whole(answer).ok_or_else(|| WrongAnswer::Type(wanted()))?;
            (1..=most.into())
                .contains(&steps)
                .then_some(steps as u8)
                .ok_or_else(|| WrongAnswer::Choice(wanted()))
        };
        self.ask(method!("steps"), |it| lend(decision, |view| it.call1((view, most))), allowed)
            .unwrap_or(most)
    }
}
