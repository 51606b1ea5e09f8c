//! Finishing a game that a lane could not.

use crate::games::monopoly::{Cause, Event, Monopoly};
use crate::{Counters, Game, Observer, Tally};

/// A game whose first landings, and the rent on them, are all that the ledger has counted.
#[derive(Debug, Clone, Copy)]
pub struct Outgrown {
    pub number: u64,
    pub landings_counted: u8,
}

impl Outgrown {
    /// Replays the game on the reference engine, and counts the rest of it.
    pub fn finish(self, game: &Monopoly, seed: u64, tally: &mut Tally) {
        let counted = self.landings_counted.into();
        let mut rest =
            TheRest { game, counters: tally.counters(self.number), counted, landings: 0 };
        let outcome = game.replay(seed, self.number, &mut rest);
        tally.record(self.number, &outcome);
    }
}

struct TheRest<'a> {
    game: &'a Monopoly,
    counters: Counters<'a>,
    counted: u32,
    landings: u32,
}

impl Observer<Event> for TheRest<'_> {
    #[inline(always)]
    fn observe(&mut self, event: &Event) {
        self.landings += u32::from(matches!(event, Event::Landed { .. }));
        let is_of_a_step =
            matches!(event, Event::Landed { .. } | Event::Paid { cause: Cause::Rent(_), .. });
        if !is_of_a_step || self.landings > self.counted {
            self.game.count(event, &mut self.counters);
        }
    }
}
