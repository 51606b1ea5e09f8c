//! Games that are played out to learn a position's chances from as few of them as can be.
//!
//! They are the games of a plain run. `luck` works out how much each roll helped each player, from the
//! `effects` that it could have had. `stalemate` calls off a game that will never end, and `tracker` counts
//! them in an experiment.

mod effects;
mod luck;
mod stalemate;
mod tracker;

pub use tracker::{CHANCE, chance_tracker};

use self::luck::LuckMeter;
use self::stalemate::StalemateDetector;
use super::cards::Card;
use super::estimate::{Chances, Estimator};
use super::plain_path::TableObserver;
use super::{Classic, Position, View};
use crate::{Outcome, Seat, Set, Stream};

/// One game, played out.
#[derive(Debug)]
pub struct Rollout {
    /// A game that was called off has the length that it would have reached, which is the limit.
    pub outcome: Outcome,
    /// Each seat's share of the win. A draw is shared by those who are still in the game.
    pub result: Chances,
    /// What the dice added to each seat's chance. Over many games its mean is zero.
    pub luck: Chances,
}

/// Is shown the table before each turn, with the luck so far, and says whether to play on.
pub type EachTurn<'a> = &'a mut dyn FnMut(&View<'_>, &Chances) -> bool;

/// Follows a rollout, to measure its luck and to call it off.
struct RolloutObserver<'a> {
    estimator: &'a Estimator,
    meter: Option<LuckMeter<'a>>,
    stalemate: StalemateDetector,
    playing: Set<Seat>,
    each_turn: EachTurn<'a>,
}

impl Classic {
    /// Plays from a position, or else from the start.
    pub(super) fn roll_out(
        &self,
        estimator: &Estimator,
        from: Option<&Position>,
        stream: &mut Stream,
        each_turn: EachTurn<'_>,
    ) -> Rollout {
        let stalemate = StalemateDetector::default();
        let mut observer =
            RolloutObserver { estimator, meter: None, stalemate, playing: Set::EMPTY, each_turn };
        let mut outcome = self.play_plainly(from, stream, &mut (), Some(&mut observer));
        if observer.stalemate.is_reached {
            outcome.length = self.rules.basics.max_turns;
        }
        let sharers = if outcome.winners.is_empty() { observer.playing } else { outcome.winners };
        let result = Chances::new(|seat| f32::from(sharers.contains(seat)) / sharers.len() as f32);
        Rollout { outcome, result, luck: observer.luck() }
    }
}

impl RolloutObserver<'_> {
    fn luck(&self) -> Chances {
        self.meter.as_ref().map(|meter| meter.total).unwrap_or_default()
    }
}

impl TableObserver for RolloutObserver<'_> {
    fn plays_on(&mut self, view: &View<'_>) -> bool {
        self.playing = view.playing();
        self.stalemate.follow(view, &self.estimator.table);
        let luck = self.luck();
        (self.each_turn)(view, &luck) && !self.stalemate.is_reached
    }

    fn rolled(&mut self, view: &View<'_>, dice: [u8; 2], next_cards: [Option<Card>; 2]) {
        if !self.stalemate.is_likely() {
            let meter = self.meter.get_or_insert_with(|| LuckMeter::new(self.estimator, view));
            meter.add_roll(view, dice, next_cards);
        }
    }
}
