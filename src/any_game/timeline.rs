//! The timeline, as a tracker of a game's own events.

use super::timeline_counters::TimelineCounters;
use super::{Configurable, Scoreboard};
use crate::{Counters, Measure, Observer, Outcome, Result, Tracker};

/// The [`Tracker`] of who leads when, and of what cards and properties do for those who get them.
///
/// ```
/// use simulate::Runner;
/// use simulate::any_game::Timeline;
/// use simulate::games::monopoly::Monopoly;
///
/// let game = Monopoly::default();
/// let results = Runner::new(1).track(&game, 10_000, Timeline::new(&game)?)?;
/// assert!(results.get("halfway_leader_win_rate", 0).unwrap().ci_low > Some(0.25));
/// # Ok::<(), simulate::Error>(())
/// ```
#[derive(Debug)]
pub struct Timeline<'g, G> {
    game: &'g G,
    counters: TimelineCounters,
    board: Scoreboard,
}

impl<G> Clone for Timeline<'_, G> {
    fn clone(&self) -> Self {
        Self { game: self.game, counters: self.counters.clone(), board: self.board.clone() }
    }
}

impl<'g, G: Configurable> Timeline<'g, G> {
    /// It is an error if the game has no [`course`](Configurable::course).
    pub fn new(game: &'g G) -> Result<Self> {
        let counters = TimelineCounters::new(game.course(), game.players().len())?;
        Ok(Self { game, board: counters.scoreboard(), counters })
    }
}

impl<G: Configurable> Observer<G::Event> for Timeline<'_, G> {
    #[inline(always)]
    fn observe(&mut self, event: &G::Event) {
        self.game.score(event, &mut self.board);
    }

    fn game_started(&mut self, _number: u64) {
        self.board.clear();
    }
}

impl<G: Configurable> Tracker<G::Event> for Timeline<'_, G> {
    fn counters(&self) -> usize {
        self.counters.counters()
    }

    fn measures(&self) -> Vec<Measure> {
        self.counters.measures()
    }

    fn count(&mut self, outcome: &Outcome, counters: &mut Counters<'_>) {
        self.counters.count(&self.board, outcome, counters);
    }
}
