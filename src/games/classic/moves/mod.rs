//! The moves that are worth trying in a position, each with a name.
//!
//! `bank` has what a player can do alone, `bargains` has trades, and `words` names them.

mod bank;
mod bargains;
mod words;

use std::sync::Arc;

pub use bargains::Bargain;

use super::estimate::Estimator;
use super::strategy::{Decision, Expert, Strategy};
use super::{Classic, Position, View};
use crate::games::board::{Money, SpaceId};
use crate::{Result, Seat};

#[derive(Debug, Clone)]
pub struct Move {
    pub name: String,
    /// With the same player acting.
    pub position: Position,
}

/// Thinks of moves for the player who acts in a position.
pub struct Coach {
    position: Position,
    estimator: Arc<Estimator>,
    expert: Expert,
    /// The player's strategy, if it is `expert`.
    usual: Option<Arc<dyn Strategy>>,
}

impl Coach {
    pub fn new(game: &Classic, position: Position) -> Self {
        let view = position.view();
        let estimator = Arc::new(Estimator::new(view.rules));
        let usual =
            Some(game.strategies[view.player(view.me)].clone()).filter(|it| it.is_an_expert());
        Self { expert: Expert::new(estimator.clone()), estimator, usual, position }
    }

    pub fn view(&self) -> View<'_> {
        self.position.view()
    }

    pub fn is_their_turn(&self) -> bool {
        self.view().me == self.view().turn
    }

    /// A sum that is small on this board. Prices are tried in steps of it.
    pub fn price_step(&self) -> i64 {
        self.view().rules.basics.scaled(10).0
    }

    /// What the player would build or lift now, or in another position, if they play as `expert`.
    pub fn usual_building(&self, other: Option<&Position>) -> Option<String> {
        let position = other.unwrap_or(&self.position);
        let (strategy, mut after) = (self.usual.as_deref()?, position.clone());
        after.do_business(strategy, |desk| strategy.after_a_trade(desk));
        Some(words::bank_move(&position.view(), &after.view())).filter(|it| !it.is_empty())
    }

    /// The position after leaving jail, if the player has that choice now, and whether `expert`
    /// would stay.
    pub fn jail_choice(&self) -> Option<(Position, bool)> {
        let mut free = self.position.clone();
        (self.is_their_turn() && free.leave_jail().is_ok()).then_some(())?;
        let decision = &mut Decision { view: self.view(), choose: &mut |_| 0 };
        Some((free, self.usual.as_deref().unwrap_or(&self.expert).stays_in_jail(decision)))
    }

    /// The rivals, those who would bid most for a deed first.
    pub fn bidders(&self, deed: SpaceId) -> Vec<Seat> {
        let mut rivals: Vec<Seat> = self.view().rivals().iter().collect();
        rivals.sort_by_cached_key(|&me| {
            let view = View { me, ..self.view() };
            std::cmp::Reverse(self.expert.limit(&view, deed, view.cash(me)))
        });
        rivals
    }

    pub fn after_an_auction(&self, winner: Seat, deed: SpaceId, bid: Money) -> Result<Move> {
        let (view, mut position) = (self.view(), self.position.clone());
        position.win_auction(winner, deed, bid)?;
        let name = format!("{} wins it for {}", view.name(winner), view.currency().show(bid.0));
        Ok(Move { name, position: self.built_by(winner, position) })
    }

    /// The player whose turn it is builds after their roll, which is still before anyone else's.
    /// Building that was open to a player anyway is left to ordinary play, so that the deal does not
    /// get the credit for it.
    fn built_by(&self, seat: Seat, position: Position) -> Position {
        let built = |position: &Position| {
            let mut theirs = position.seen_by(seat);
            theirs.do_business(&self.expert, |desk| self.expert.improve(desk));
            theirs.seen_by(self.view().me)
        };
        let [before, after] =
            [&self.position, &position].map(|it| it.state.seats[seat].whole_colours);
        let could_already = built(&self.position).view().stock() != self.view().stock();
        match seat == position.turn || could_already && before.includes(after) {
            true => position,
            false => built(&position),
        }
    }
}
