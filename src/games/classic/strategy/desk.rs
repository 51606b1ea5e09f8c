//! Where a strategy does its business.

use super::{Decision, Standard};
use crate::Seat;
use crate::games::board::Money;
use crate::games::classic::{Action, Trade, View};
use crate::{Error, Result};

/// What a desk asks of a table, whatever the types of its luck and its observer.
pub trait AnyTable {
    fn view(&self, seat: Seat) -> View<'_>;
    fn act(&mut self, seat: Seat, action: Action, is_in_debt: bool) -> Result<()>;
    fn quote(&mut self, seat: Seat, deal: &[Trade], part: usize) -> Result<Option<Money>>;
    fn propose(&mut self, seat: Seat, deal: &[Trade]) -> Result<bool>;
    fn may_trade(&mut self, seat: Seat, with: Seat) -> bool;
    fn parameters(&self, seat: Seat) -> Option<Standard>;
    fn random(&mut self, options: usize) -> usize;
}

/// Why a player is at a desk.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Occasion {
    EndOfTurn,
    AfterATrade,
    Debt,
}

/// A player's way to act. Whatever the rules do not allow is an error, and changes nothing.
pub struct Desk<'a> {
    pub(super) table: &'a mut dyn AnyTable,
    me: Seat,
    occasion: Occasion,
}

impl<'a> Desk<'a> {
    pub(in crate::games::classic) fn new(
        table: &'a mut dyn AnyTable,
        me: Seat,
        occasion: Occasion,
    ) -> Self {
        Self { table, me, occasion }
    }

    /// The table as it is now.
    pub fn view(&self) -> View<'_> {
        self.table.view(self.me)
    }

    /// Deals with the bank.
    pub fn act(&mut self, action: Action) -> Result<()> {
        let is_in_debt = self.occasion == Occasion::Debt;
        if is_in_debt && !matches!(action, Action::Sell(_) | Action::Mortgage(_)) {
            self.check_free()?;
        }
        self.table.act(self.me, action, is_in_debt)
    }

    /// The same trades, each at the least cash for which its partner would take it; `None` if one
    /// never would. Nothing changes hands.
    pub fn quote(&mut self, deal: &[Trade]) -> Result<Option<Vec<Trade>>> {
        self.check_free()?;
        let mut priced = deal.to_vec();
        for (part, trade) in priced.iter_mut().enumerate() {
            let Some(least) = self.table.quote(self.me, deal, part)? else { return Ok(None) };
            trade.pays = least;
        }
        Ok(Some(priced))
    }

    /// Proposes trades with one or more players, to be made all or none. Gives whether they were.
    pub fn propose(&mut self, deal: &[Trade]) -> Result<bool> {
        self.check_free()?;
        self.table.propose(self.me, deal)
    }

    /// A number from 0 to `options - 1`, by a chance that does not shift the dice.
    pub fn random(&mut self, options: usize) -> usize {
        self.table.random(options)
    }

    /// Asks a choice of a strategy that uses no chance, with the table as it is now.
    #[doc(hidden)]
    pub fn decide<T>(&self, ask: impl FnOnce(&mut Decision<'_>) -> T) -> T {
        ask(&mut Decision { view: self.view(), choose: &mut |_| 0 })
    }

    fn check_free(&self) -> Result<()> {
        let problem = match self.occasion {
            Occasion::EndOfTurn => return Ok(()),
            Occasion::AfterATrade => "may trade only at the end of their own turn",
            Occasion::Debt => "is raising money, and may only sell and mortgage",
        };
        Err(Error::input(format!("{} {problem}", self.view().name(self.me))))
    }
}
