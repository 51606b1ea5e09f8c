//! A [`Tracker`] of one game's events, as a tracker that any experiment can take.

use std::any::Any;
use std::marker::PhantomData;
use std::ops::Range;
use std::sync::Arc;

use super::typed_game::TypedGame;
use super::{AnyGame, AnyTracker, Configurable, TrackerKind};
use crate::error::refuse;
use crate::stats::Tracked;
use crate::{Game, Measure, Result, Tally, Tracker};

impl TrackerKind {
    pub fn of<G: Configurable, T: Tracker<G::Event> + Send + 'static>(
        name: &str,
        make: impl Fn(&G) -> T + Send + Sync + 'static,
    ) -> Self {
        let fit = move |game: &dyn AnyGame| {
            Ok(Arc::new(TypedTracker::<G, T>(make(typed(game)?), PhantomData)) as _)
        };
        Self { name: name.to_owned(), is_built_in: false, fit: Arc::new(fit) }
    }
}

/// The game as the type that it was made from.
pub fn typed<G: Configurable>(game: &dyn AnyGame) -> Result<&G> {
    match (game as &dyn Any).downcast_ref() {
        Some(TypedGame(game)) => Ok(game),
        None => refuse!("this tracker is for {} alone", G::NAME),
    }
}

struct TypedTracker<G, T>(T, PhantomData<G>);

impl<G: Configurable, T: Tracker<G::Event> + Send> AnyTracker for TypedTracker<G, T> {
    fn counters(&self) -> usize {
        self.0.counters()
    }

    fn measures(&self) -> Vec<Measure> {
        self.0.measures()
    }

    fn tally(&self, game: &dyn AnyGame, seed: u64, games: Range<u64>) -> Result<Tally> {
        Ok(Tracked { game: typed::<G>(game)?, tracker: self.0.clone() }.tally(seed, games))
    }
}
