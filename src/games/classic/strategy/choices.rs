//! The choices that the rules leave to a player.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use super::landings::LandingValues;
use super::standard::try_to_raise;
use super::{Decision, Desk, Offer, Standard};
use crate::games::board::{Money, SpaceId};
use crate::{Seat, Set};

/// Makes a player's choices. Each method's default is what `standard` does.
///
/// ```
/// use simulate::games::board::SpaceId;
/// use simulate::games::classic::{Classic, Decision, Strategy};
/// use simulate::{Numbered, Player, Runner};
///
/// #[derive(Debug)]
/// struct BuysEverything;
///
/// impl Strategy for BuysEverything {
///     fn buys(&self, _decision: &mut Decision<'_>, _property: SpaceId) -> bool {
///         true
///     }
/// }
///
/// let game = Classic::default().with_strategy(Player::at(0), BuysEverything);
/// let results = Runner::new(1).run(&game, 1_000)?;
/// println!("It wins {:?}", results.get("win_rate_by_player", 1).unwrap().estimate);
/// # Ok::<(), simulate::Error>(())
/// ```
pub trait Strategy: Debug + Send + Sync + RefUnwindSafe {
    /// A strategy that keeps notes returns a new one of itself here. Each player then gets one for
    /// each game, so no result depends on which games a thread played before.
    fn fresh(&self) -> Option<Box<dyn Strategy>> {
        None
    }

    /// Whether to buy the property that the player has landed on. It may [`raise`](Self::raise)
    /// the price; if that cannot be done, the property is declined.
    #[inline(always)]
    fn buys(&self, decision: &mut Decision<'_>, property: SpaceId) -> bool {
        standard(self).buys(decision, property)
    }

    /// How far to go at an auction, if at all. No bid goes past the player's
    /// [purse](crate::games::classic::View::purse).
    #[inline(always)]
    fn bid(&self, decision: &mut Decision<'_>, property: SpaceId) -> Option<Money> {
        standard(self).bid(decision, property)
    }

    /// Whether it may bid more than its cash, and [`raise`](Self::raise) the price if it wins. It is
    /// asked once in a game, and the other players can tell.
    fn raises_to_bid(&self) -> bool {
        false
    }

    /// Whether to try for a double, rather than use a card or pay.
    #[inline(always)]
    fn stays_in_jail(&self, decision: &mut Decision<'_>) -> bool {
        standard(self).shelters_in_jail(decision)
    }

    /// Where to go, of the spaces that the Speed Die allows: by the bus, or after three of a kind.
    /// A space that is not among them counts as the longest move.
    fn destination(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        standard(self).best_space(decision, options)
    }

    /// Whether to pay so much, rather than draw a Chance card.
    fn pays_rather_than_draws(&self, decision: &mut Decision<'_>, amount: Money) -> bool {
        standard(self).is_better_to_pay(decision, amount)
    }

    /// Whether to lift a mortgage on taking it over, which spares the interest a second time.
    /// `cost` is the loan and all the interest that is due.
    #[inline(always)]
    fn lifts_at_once(&self, decision: &mut Decision<'_>, property: SpaceId, cost: Money) -> bool {
        standard(self).lifts_at_once(decision, property, cost)
    }

    /// Whether it deals with a seat at all. If not, neither can quote or propose a trade to the other.
    fn trades_with(&self, _decision: &mut Decision<'_>, _seat: Seat) -> bool {
        true
    }

    /// The least cash for which it takes an offer: negative if it would pay, and `None` for never.
    fn price(&self, decision: &mut Decision<'_>, offer: &Offer) -> Option<Money> {
        standard(self).least_for(decision, offer)
    }

    /// At the end of its turn: trades, builds, sells, mortgages and lifts as it likes.
    fn do_business(&self, desk: &mut Desk<'_>) {
        standard(self).do_business(desk);
    }

    /// Straight after a trade that another player proposed: builds, sells, mortgages and lifts as it
    /// likes. It cannot trade. By default it waits for the end of its own turn.
    fn after_a_trade(&self, _desk: &mut Desk<'_>) {}

    /// Mortgages and sells until its cash is `amount`. What it leaves undone, the default does.
    fn raise(&self, desk: &mut Desk<'_>, amount: Money) {
        try_to_raise(desk, amount);
    }

    /// `expert` players rate each other higher, and work out each other's prices without asking.
    #[doc(hidden)]
    fn is_an_expert(&self) -> bool {
        false
    }

    /// `standard` players know each other's terms without asking.
    #[doc(hidden)]
    fn parameters(&self) -> Option<&Standard> {
        None
    }
}

/// The parameters by which a strategy makes the choices that it leaves to their defaults.
#[inline(always)]
fn standard(strategy: &(impl Strategy + ?Sized)) -> &Standard {
    strategy.parameters().unwrap_or(&Standard::USUAL)
}

impl Strategy for Standard {
    #[inline(always)]
    fn parameters(&self) -> Option<&Standard> {
        Some(self)
    }
}
