//! What the programs in `tools` need to fit and check the estimate. None of it is promised to last.

use std::sync::Arc;

pub use super::estimate::{Chances, network};
use super::estimate::{Estimator, Outlook};
pub use super::rollout::{EachTurn, Rollout};
use super::strategy::{Expert, ideas};
use super::{Classic, Position, Strategy, Trade, View};
use crate::Stream;

/// A player's inputs to the network.
pub type Features = ([f32; network::ESTATE], [f32; network::MEANS]);

/// The estimate with some weights, for one game's rules.
#[derive(Debug, Clone)]
pub struct Estimate(Arc<Estimator>);

impl Estimate {
    /// For the rules of this game.
    pub fn new(game: &Classic, network: Arc<network::Network>) -> Self {
        Self(Estimator::with_network(&game.rules, network).into())
    }

    /// An `expert` that goes by it.
    pub fn expert(&self) -> impl Strategy + use<> {
        Expert::new(self.0.clone())
    }

    /// With the player whose turn it is about to roll.
    pub fn chances(&self, view: &View<'_>) -> Chances {
        Outlook::new(&self.0, view, view.turn).chances()
    }

    /// Those of each player who is still in the game, at the same moment.
    pub fn features(&self, view: &View<'_>) -> Vec<Features> {
        Outlook::new(&self.0, view, view.turn).features().collect()
    }

    /// Plays from a position, or else from the start, for as long as `each_turn` says so.
    pub fn roll_out(
        &self,
        game: &Classic,
        from: Option<&Position>,
        stream: &mut Stream,
        each_turn: EachTurn<'_>,
    ) -> Rollout {
        game.roll_out(&self.0, from, stream, each_turn)
    }

    /// The player of a position makes a deal, for which they mortgage what they must.
    pub fn trade(&self, position: &mut Position, deal: &[Trade]) -> bool {
        let expert = Expert::new(self.0.clone());
        position.do_business(&expert, |desk| expert.fund(desk, deal))
            && position.trade(deal).is_ok()
    }

    /// The player of a position builds as `expert` would.
    pub fn build(&self, position: &mut Position) {
        let expert = Expert::new(self.0.clone());
        position.do_business(&expert, |desk| expert.improve(desk));
    }
}

/// The deals that `expert` would think of, with no cash.
pub fn deals(view: &View<'_>) -> Vec<Vec<Trade>> {
    let mut all = Vec::new();
    ideas(view, |idea| all.push(idea.to_vec()));
    all
}

/// The same position once the turn has passed to the next player.
pub fn next_turn(position: &Position) -> Position {
    let view = position.view();
    View { me: view.next_to_roll(), turn: view.next_to_roll(), ..view }.position()
}
