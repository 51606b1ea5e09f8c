//! Finding the moves of one player in a position.

use std::sync::Arc;

use super::{Move, words};
use crate::error::refuse;
use crate::games::board::{Money, SpaceId};
use crate::games::classic::estimate::Estimator;
use crate::games::classic::strategy::{Decision, Expert, Strategy};
use crate::games::classic::{Classic, Position, View};
use crate::{Result, Seat};

/// Thinks of moves for the player who acts in a position.
pub struct MoveFinder {
    pub(super) position: Position,
    pub(super) estimator: Arc<Estimator>,
    pub(super) expert: Expert,
    /// The player's strategy, if it is `expert`.
    usual: Option<Arc<dyn Strategy>>,
}

impl MoveFinder {
    pub fn new(game: &Classic, mut position: Position) -> Self {
        // The printed rules let any real player do so.
        position.state.raise_to_bid = position.state.playing;
        let view = position.view();
        let estimator = Arc::new(Estimator::new(view.rules));
        let usual =
            Some(game.strategies[view.player(view.me)].clone()).filter(|it| it.is_an_expert());
        Self { expert: Expert::new(estimator.clone()), estimator, usual, position }
    }

    pub fn view(&self) -> View<'_> {
        self.position.view()
    }

    /// The move that changes nothing on the table.
    pub fn no_change(&self, name: &str) -> Move {
        Move::new(name, self.position.clone())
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

    /// The least that can be bid, and the rivals who can bid it. Those who would bid most come first.
    pub fn auction(&self, deed: SpaceId) -> Result<(Money, Vec<Seat>)> {
        let view = self.view();
        let (name, opening) = (view.space_name(deed), view.rules.opening_bid);
        let can_bid = |&seat: &Seat| view.purse(seat) >= opening;
        let mut rivals: Vec<Seat> = view.rivals().iter().filter(can_bid).collect();
        let least = view.rules.basics.show(opening);
        match view.owner(deed) {
            Some(owner) => refuse!("{name} cannot be auctioned: {} has it", view.name(owner)),
            _ if !view.rules.auctions => refuse!("these rules have no auctions"),
            _ if !can_bid(&view.me) => {
                refuse!("{} cannot pay the opening bid of {least}", view.name(view.me))
            }
            _ if rivals.is_empty() => refuse!("nobody else can pay the opening bid of {least}"),
            None => {}
        }
        rivals.sort_by_cached_key(|&me| {
            let view = View { me, ..self.view() };
            std::cmp::Reverse(self.expert.limit(&view, deed, view.purse(me)))
        });
        Ok((opening, rivals))
    }

    /// The winner raises the bid as `expert` would.
    pub fn after_an_auction(&self, winner: Seat, deed: SpaceId, bid: Money) -> Result<Move> {
        let (view, mut position) = (self.view(), self.position.clone());
        position.win_auction_as(&self.expert, winner, deed, bid)?;
        let name = format!("{} wins it for {}", view.name(winner), view.currency().show(bid.0));
        Ok(Move::new(name, self.built_by(winner, position)))
    }

    /// The player whose turn it is builds after their roll, which is still before anyone else's.
    /// Building that was open to a player anyway is left to ordinary play, so that the deal does not
    /// get the credit for it.
    pub(super) fn built_by(&self, seat: Seat, position: Position) -> Position {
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
