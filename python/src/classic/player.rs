//! A player of classic who asks a Python strategy, and leaves the rest to a built-in one.

use std::sync::Arc;

use pyo3::prelude::*;
use simulate::games::board::{Money, SpaceId};
use simulate::games::classic::{Classic, Decision, Desk, Offer, Strategy};
use simulate::{Player, Seat, Set};

use super::{CHOICE, Choice, ChoiceContext, ClassicDecision, LENT, numbers};
use crate::strategy::{Adapter, Method, WrongAnswer, flag, method, offered, whole};

/// Gives a player of the game a Python strategy.
pub fn seat(game: Classic, player: Player, own: Adapter) -> Classic {
    let built_in: Arc<dyn Strategy> =
        if own.is_expert() { Arc::new(game.expert()) } else { Arc::new(Standard) };
    game.with_strategy(player, PythonPlayer { own, built_in })
}

/// Every choice by its default.
#[derive(Debug)]
struct Standard;

impl Strategy for Standard {}

#[derive(Debug)]
struct PythonPlayer {
    own: Adapter,
    built_in: Arc<dyn Strategy>,
}

impl PythonPlayer {
    /// Like [`Adapter::ask`], with a decision for `call` to pass on.
    fn ask<T>(
        &self,
        method: Method,
        lent: &mut dyn ChoiceContext,
        offer: Option<Offer>,
        call: impl for<'py> FnOnce(&Bound<'py, PyAny>, ClassicDecision) -> PyResult<Bound<'py, PyAny>>,
        check: impl FnOnce(&Bound<'_, PyAny>) -> Result<T, WrongAnswer>,
    ) -> Option<T> {
        let name = method.name;
        self.own.ask(
            method,
            |it| {
                let choice = Choice { method: name, built_in: self.built_in.clone(), offer };
                let decision = ClassicDecision(Box::new(lent.view().position().into()));
                CHOICE.set(&choice, || LENT.set(lent, || call(it, decision)))
            },
            check,
        )
    }
}

/// Asks a player's Python method, with these arguments after the decision.
macro_rules! ask {
    ($player:ident.$method:literal($lent:ident $(, $argument:expr)*), $check:expr) => {
        $player.ask(method!($method), $lent, None, |it, view| it.call1((view, $($argument),*)), $check)
    };
}

fn amount(answer: &Bound<'_, PyAny>) -> Result<Option<Money>, WrongAnswer> {
    match whole(answer) {
        None if !answer.is_none() => Err(WrongAnswer::Type("a whole number or None".into())),
        amount => Ok(amount.map(Money)),
    }
}

fn anything(_answer: &Bound<'_, PyAny>) -> Result<(), WrongAnswer> {
    Ok(())
}

impl Strategy for PythonPlayer {
    fn fresh(&self) -> Option<Box<dyn Strategy>> {
        let built_in = self.built_in.fresh().map_or_else(|| self.built_in.clone(), Arc::from);
        Some(Box::new(Self { own: self.own.for_a_new_game(), built_in }))
    }

    fn buys(&self, decision: &mut Decision<'_>, property: SpaceId) -> bool {
        ask!(self."buys"(decision, property.number()), flag)
            .unwrap_or_else(|| self.built_in.buys(decision, property))
    }

    fn bid(&self, decision: &mut Decision<'_>, property: SpaceId) -> Option<Money> {
        ask!(self."bid"(decision, property.number()), amount)
            .unwrap_or_else(|| self.built_in.bid(decision, property))
    }

    fn raises_to_bid(&self) -> bool {
        (self.own.ask(method!("raises_to_bid"), |it| it.call0(), flag))
            .unwrap_or_else(|| self.built_in.raises_to_bid())
    }

    fn stays_in_jail(&self, decision: &mut Decision<'_>) -> bool {
        ask!(self."stays_in_jail"(decision), flag)
            .unwrap_or_else(|| self.built_in.stays_in_jail(decision))
    }

    fn destination(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        ask!(self."destination"(decision, numbers(options)), |answer| offered(answer, options))
            .unwrap_or_else(|| self.built_in.destination(decision, options))
    }

    fn pays_rather_than_draws(&self, decision: &mut Decision<'_>, amount: Money) -> bool {
        ask!(self."pays_rather_than_draws"(decision, amount.0), flag)
            .unwrap_or_else(|| self.built_in.pays_rather_than_draws(decision, amount))
    }

    fn lifts_at_once(&self, decision: &mut Decision<'_>, property: SpaceId, cost: Money) -> bool {
        ask!(self."lifts_at_once"(decision, property.number(), cost.0), flag)
            .unwrap_or_else(|| self.built_in.lifts_at_once(decision, property, cost))
    }

    fn trades_with(&self, decision: &mut Decision<'_>, seat: Seat) -> bool {
        ask!(self."trades_with"(decision, seat.number()), flag)
            .unwrap_or_else(|| self.built_in.trades_with(decision, seat))
    }

    fn price(&self, decision: &mut Decision<'_>, offer: &Offer) -> Option<Money> {
        let terms = |view| (view, offer.from.number(), numbers(offer.gives), numbers(offer.gets));
        self.ask(method!("price"), decision, Some(*offer), |it, view| it.call1(terms(view)), amount)
            .unwrap_or_else(|| self.built_in.price(decision, offer))
    }

    fn do_business(&self, desk: &mut Desk<'_>) {
        ask!(self."do_business"(desk), anything).unwrap_or_else(|| self.built_in.do_business(desk));
    }

    fn after_a_trade(&self, desk: &mut Desk<'_>) {
        ask!(self."after_a_trade"(desk), anything)
            .unwrap_or_else(|| self.built_in.after_a_trade(desk));
    }

    fn raise(&self, desk: &mut Desk<'_>, amount: Money) {
        ask!(self."raise_money"(desk, amount.0), anything)
            .unwrap_or_else(|| self.built_in.raise(desk, amount));
    }

    /// Experts deal with each other in a way of their own, and a subclass must keep its place in that.
    fn is_an_expert(&self) -> bool {
        self.built_in.is_an_expert()
    }
}
