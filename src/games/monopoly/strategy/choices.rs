//! The choices that the rules leave to a player.

use std::fmt::Debug;

use super::Decision;
use crate::Set;
use crate::games::board::SpaceId;

/// Makes a player's choices. Each method's default is what `nearest` does.
///
/// The engine panics on a choice that was not offered.
///
/// ```
/// use simulate::games::board::SpaceId;
/// use simulate::games::monopoly::{Decision, Monopoly, Strategy};
/// use simulate::{Numbered, Player, Runner, Set};
///
/// #[derive(Debug)]
/// struct Thrifty;
///
/// impl Strategy for Thrifty {
///     fn property_to_buy(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
///         options.iter().min_by_key(|&space| decision.price(space)).unwrap()
///     }
/// }
///
/// let game = Monopoly::default().with_strategy(Player::at(0), Thrifty);
/// let results = Runner::new(1).run(&game, 100_000)?;
/// println!("Thrifty wins {:?}", results.get("win_rate_by_player", 1).unwrap().estimate);
/// # Ok::<(), simulate::Error>(())
/// ```
pub trait Strategy: Debug + Send + Sync {
    /// A strategy that has state returns a new instance here. Each player then gets one for each
    /// game, so no result depends on which games a thread played before.
    fn fresh(&self) -> Option<Box<dyn Strategy>> {
        None
    }

    /// Which of these unowned properties to get free. There is at least one.
    fn free_property(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        decision.nearest(options)
    }

    /// Which of these unowned properties to buy with the token card. There is at least one.
    fn property_to_buy(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        decision.nearest(options)
    }

    /// Where to put a free booth: these are all unowned, or all other players'. By default the
    /// richest owner's, and of those the first on the board.
    fn booth(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        let cash = |space| decision.owner(space).map(|owner| decision.cash(owner));
        Set::best(options.iter(), cash).first().expect("there is an option")
    }

    /// Whether to move this many steps, rather than draw another card.
    fn moves_rather_than_draws(&self, _decision: &mut Decision<'_>, _steps: u8) -> bool {
        true
    }

    /// How far to move, from 1 to `most`.
    fn steps(&self, _decision: &mut Decision<'_>, most: u8) -> u8 {
        most
    }
}
