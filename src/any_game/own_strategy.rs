//! A user's own strategy, under a name that settings can give.

use std::any::Any;
use std::fmt;
use std::marker::PhantomData;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::typed_game::TypedGame;
use super::{AnyGame, Configurable};
use crate::text::excerpt;
use crate::{Player, Result};

/// Identifies a user's strategy. Settings cannot do that, so a saved run stores this beside them.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct StrategyId {
    pub name: String,
    pub version: String,
}

impl fmt::Display for StrategyId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} (version {})", excerpt(&self.name), excerpt(&self.version))
    }
}

/// A strategy of your own, which the setting `strategy` can then name.
///
/// ```
/// use simulate::any_game::{GameKind, OwnStrategy};
/// use simulate::experiment::{Experiment, Variant};
/// use simulate::games::monopoly::{Decision, Monopoly, Strategy};
/// use simulate::Settings;
///
/// #[derive(Debug)]
/// struct Creeping;
///
/// impl Strategy for Creeping {
///     fn steps(&self, _decision: &mut Decision<'_>, _most: u8) -> u8 {
///         1
///     }
/// }
///
/// let seat = |game: Monopoly, player| game.with_strategy(player, Creeping);
/// let kind = GameKind::with_strategies([OwnStrategy::new("creeping", "1", seat)]);
/// let findings = Experiment::new(kind, Settings::new().with("players", 2))
///     .compare([Variant::new().with("strategy", ["creeping", "nearest"])])
///     .games(10_000)
///     .run()?;
/// println!("{}", findings.summary());
/// # Ok::<(), simulate::Error>(())
/// ```
pub struct OwnStrategy<G>(pub(super) AnyStrategy, PhantomData<G>);

/// A function that gives a user's strategy to one player of a game.
type Seating = dyn Fn(Box<dyn AnyGame>, Player) -> Box<dyn AnyGame> + Send + Sync;
/// A function that wraps play, and can report a failure of the user's code as an error.
pub type Guard = Arc<dyn Fn(&mut dyn FnMut()) -> Result<()> + Send + Sync>;

/// An [`OwnStrategy`], whatever its game.
#[derive(Clone)]
pub struct AnyStrategy {
    pub id: StrategyId,
    pub seat: Arc<Seating>,
    pub guard: Option<Guard>,
}

impl<G: Configurable> OwnStrategy<G> {
    /// `seat` gives the strategy to a player. Change the `version` when its choices change, since a
    /// saved run can be resumed only with the same name and version.
    pub fn new(
        name: &str,
        version: &str,
        seat: impl Fn(G, Player) -> G + Send + Sync + 'static,
    ) -> Self {
        let seat = move |game: Box<dyn AnyGame>, player| {
            let game = (game as Box<dyn Any>).downcast::<TypedGame<G>>();
            Box::new(TypedGame(seat(game.expect("a kind has one type of game").0, player))) as _
        };
        let id = StrategyId { name: name.to_owned(), version: version.to_owned() };
        Self(AnyStrategy { id, seat: Arc::new(seat), guard: None }, PhantomData)
    }

    /// Wraps each chunk of games in `guard`, on the thread that plays them. `guard` must call its
    /// argument once. It can take a lock, and return an error if the strategy has failed.
    pub fn guarded(
        self,
        guard: impl Fn(&mut dyn FnMut()) -> Result<()> + Send + Sync + 'static,
    ) -> Self {
        Self(AnyStrategy { guard: Some(Arc::new(guard)), ..self.0 }, PhantomData)
    }
}
