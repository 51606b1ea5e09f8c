//! Which counter or per-game cell each event goes to.

use super::{Cause, Event};
use crate::Counters;
use crate::any_game::{Cell, Exhibit};
use crate::games::board::counters::{self, Ending};

pub const EXHIBITS: &[Exhibit] = &[
    counters::BEST_PROPERTY,
    counters::MOST_VISITED,
    counters::BEST_EARNING,
    counters::LANDINGS_MAP,
    counters::RENT_MAP,
    counters::RENT_BY_COLOUR,
    Exhibit::SpaceTable(
        "Every space, with its margins",
        &["landing_share", "rent_per_game", "return_on_price", "win_rate_if_owned"],
    ),
    counters::EARNINGS_OF_VARIED,
    counters::ENDINGS,
    counters::LANDINGS_FILE,
];

/// The metrics of spaces and colours that the exhibits show.
pub const EXHIBITED: &[&str] =
    &["landing_share", "rent_per_game", "rent_by_colour", "return_on_price", "win_rate_if_owned"];

impl Cause {
    /// How a game ends when this cannot be paid.
    fn ending(self) -> Ending {
        match self {
            Self::Rent(_) => Ending::Rent,
            Self::Purchase(_) => Ending::Purchase,
            Self::Card => Ending::Card,
            Self::JailFee => Ending::JailFee,
            Self::Tax => Ending::Tax,
            Self::Salary | Self::FreeParking => unreachable!("no player pays these"),
        }
    }
}

#[inline(always)]
pub fn count(event: &Event, counts: &mut Counters<'_>) {
    match *event {
        Event::Landed { space, .. } => counts.add(counters::landings(space), 1),
        Event::Paid { amount, cause: Cause::Rent(space), .. } => {
            counts.add(counters::rent(space), amount.count())
        }
        Event::Bankrupt { seat, cause, .. } => {
            counts.add(counters::bankruptcies(seat), 1);
            counts.add(counters::ended(cause.ending()), 1);
        }
        Event::ReachedLimit => counts.add(counters::ended(Ending::TurnLimit), 1),
        Event::Standing { seat, cash, properties, win } => {
            counters::count_standing(counts, seat, cash, properties, win)
        }
        _ => {}
    }
}

#[inline(always)]
pub fn record(event: &Event, cells: &mut [Cell]) {
    match *event {
        Event::Bankrupt { seat, cause, .. } => {
            counters::record_end(cells, cause.ending(), Some(seat))
        }
        Event::ReachedLimit => counters::record_end(cells, Ending::TurnLimit, None),
        Event::Standing { seat, cash, .. } => counters::record_cash(cells, seat, cash),
        _ => {}
    }
}
