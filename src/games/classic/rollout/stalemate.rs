//! Seeing that a game will never end.

use crate::games::board::SpaceId;
use crate::games::classic::View;
use crate::games::classic::estimate::IncomeTable;
use crate::{Seat, Set};

/// So many rounds must pass in which no deed, building or mortgage changes.
const QUIET_ROUNDS: u32 = 25;
/// Everyone must have so many mean prices in cash, so that nobody is still saving up.
const PLENTY: f32 = 8.0;
/// The chance that a player will ever run out of cash must be under e to the minus this.
const SAFETY: f32 = 8.0;
/// Only this much of the bank's flow is counted on, since jail and cards take some.
const SURE_FLOW: f32 = 0.75;

/// Follows how long the board has stood still, to see that a game will never end.
#[derive(Default)]
pub struct StalemateDetector {
    /// The deeds, the mortgages and the bank's buildings, as they last were.
    seen: (u64, Set<SpaceId>, [u32; 2]),
    quiet_rounds: u32,
    /// Only where the game would end at the turn limit with no winner.
    pub is_reached: bool,
}

impl StalemateDetector {
    /// Whether the board has stood still for long.
    pub fn is_likely(&self) -> bool {
        self.quiet_rounds >= QUIET_ROUNDS
    }

    /// Call it before each turn.
    pub fn follow(&mut self, view: &View<'_>, table: &IncomeTable) {
        if view.playing().first() != Some(view.me()) {
            return;
        }
        let deeds = view
            .playing()
            .iter()
            .fold(0, |all: u64, it| all.rotate_left(7) ^ view.deeds(it).bits());
        let now = (deeds, view.mortgaged(), view.stock());
        self.quiet_rounds =
            if std::mem::replace(&mut self.seen, now) == now { self.quiet_rounds + 1 } else { 0 };
        let basics = &view.rules.basics;
        self.is_reached = self.is_likely()
            && !basics.richest_wins_at_limit
            && basics.max_rounds.is_none()
            && self.quiet_rounds.is_multiple_of(5)
            && view.playing().iter().all(|seat| is_safe(view, table, seat));
    }
}

/// Cash that drifts upwards ever falls by c with a chance of about exp(-2 * drift * c / variance).
fn is_safe(view: &View<'_>, table: &IncomeTable, seat: Seat) -> bool {
    let rivals = view.playing().len() as f32 - 1.0;
    let mut drift = SURE_FLOW * table.bank_flow;
    let mut variance = table.unit * table.unit / 4.0;
    for deed in view.rules.board.properties.iter() {
        let (landings, rent) = table.landings_and_rent(view, deed);
        let times = if view.owner(deed) == Some(seat) { rivals } else { -1.0 };
        drift += times * landings * rent;
        variance += times.abs() * landings * rent * rent;
    }
    let cash = view.cash(seat).0 as f32;
    cash >= PLENTY * table.unit && 2.0 * drift * cash >= SAFETY * variance
}
