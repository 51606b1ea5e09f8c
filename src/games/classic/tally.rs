//! Which counter or per-game cell each event goes to, and the rows made of them.

use super::rules::Rules;
use super::{Cause, Event};
use crate::any_game::{Cell, Exhibit, OwnColumn};
use crate::games::board::counters::{self, Ending};
use crate::games::board::{MAX_PLAYERS, SpaceId};
use crate::{Counters, Measure, Numbered, Seat};

const COLOURS: &str = "Best colours (wins of the first to complete one)";

pub const EXHIBITS: &[Exhibit] = &[
    counters::BEST_PROPERTY,
    counters::MOST_VISITED,
    counters::BEST_EARNING,
    Exhibit::Highest(COLOURS, "win_rate_if_completed"),
    Exhibit::WinRates(COLOURS, "win_rate_if_completed"),
    counters::LANDINGS_MAP,
    counters::RENT_MAP,
    counters::RENT_BY_COLOUR,
    Exhibit::Levels("Opponents' rolls until a colour has earned its cost", "payback_rolls"),
    Exhibit::SpaceTable("Every space, with its margins", &["landing_share", "rent_per_game"]),
    counters::EARNINGS_OF_VARIED,
    counters::ENDINGS,
    counters::LANDINGS_FILE,
];

/// The metrics of spaces and colours that the exhibits show.
pub const EXHIBITED: &[&str] =
    &["landing_share", "rent_per_game", "rent_by_colour", "payback_rolls", "win_rate_if_completed"];

/// The numbers of classic's own counters, which follow those that all Monopoly games have.
#[derive(Debug, Clone, Copy)]
pub struct CounterNumbers {
    spaces: usize,
    left_at_the_end: u8,
}

impl CounterNumbers {
    #[inline(always)]
    pub fn new(rules: &Rules) -> Self {
        Self { spaces: rules.board.size, left_at_the_end: rules.left_at_the_end }
    }

    /// By space, and then one for In Jail.
    pub fn rests(self, place: usize) -> usize {
        counters::needed(self.spaces) + place
    }

    #[inline(always)]
    pub fn rests_at(self, space: SpaceId, in_jail: bool) -> usize {
        self.rests(if in_jail { self.spaces } else { space.index() })
    }

    fn places(self, seat: usize) -> usize {
        self.rests(self.spaces + 1) + seat
    }

    /// The games in which somebody completed the street's colour. The next has their win shares.
    fn completed(self, street: usize) -> usize {
        self.places(MAX_PLAYERS) + 2 * street
    }

    pub fn counters(self) -> usize {
        self.completed(self.spaces)
    }

    #[inline(always)]
    pub fn count(self, event: &Event, counts: &mut Counters<'_>) {
        match *event {
            Event::Landed { space, .. } => counts.add(counters::landings(space), 1),
            Event::Rested { space, in_jail, .. } => counts.add(self.rests_at(space, in_jail), 1),
            Event::Paid { amount, cause: Cause::Rent(space), .. } => {
                counts.add(counters::rent(space), amount.count());
            }
            Event::Bankrupt { seat, cause, players_left, .. } => {
                counts.add(counters::bankruptcies(seat), 1);
                counts.add(
                    counters::ended(ending(cause)),
                    (players_left == self.left_at_the_end).into(),
                );
            }
            Event::ReachedLimit => counts.add(counters::ended(Ending::TurnLimit), 1),
            Event::Standing { seat, cash, properties, win, place, completed } => {
                counters::count_standing(counts, seat, cash, properties, win);
                counts.add(self.places(seat.index()), place.into());
                for street in completed.iter() {
                    counts.add(self.completed(street.index()), 1);
                    counts.add(self.completed(street.index()) + 1, win.units());
                }
            }
            _ => {}
        }
    }

    pub fn measures(self, rules: &Rules) -> Vec<Measure> {
        let board = &rules.board;
        let price = |space| board.properties.contains(space).then(|| board.deeds[space].price);
        let mut all = counters::measures(&rules.basics, &board.names, 2, price);
        let rests = || (0..=self.spaces).map(|place| self.rests(place));
        let labels = SpaceId::all(self.spaces).map(|space| board.names.label(space).to_owned());
        let mut labels: Vec<String> = labels.collect();
        let mut in_jail = "In Jail".to_owned();
        while labels.contains(&in_jail) {
            in_jail += &format!(" ({})", self.spaces);
        }
        labels.push(in_jail);
        all.extend((0..).zip(rests()).zip(labels).map(|((number, counter), label)| {
            Measure::share("resting_share", counter, rests()).labelled(number, label)
        }));
        all.push(Measure::mean_of_sum("rolls_per_game", rests()));
        all.extend(Seat::all(rules.players()).map(|seat| {
            Measure::mean("finishing_place_by_seat", self.places(seat.index()))
                .for_seat(seat)
                .bounded()
        }));
        all.extend(board.named_colours().filter_map(|(name, colour)| {
            let street = colour.first()?;
            let games = self.completed(street.index());
            let wins = Measure::share("win_rate_if_completed", games + 1, [games]).in_win_shares();
            Some(wins.labelled(street.number(), name))
        }));
        all.extend(super::returns::measures(rules, rests()));
        all
    }
}

/// How a game ends when this cannot be paid.
#[inline]
fn ending(cause: Cause) -> Ending {
    match cause {
        Cause::Rent(_) => Ending::Rent,
        Cause::Interest(_) => Ending::Purchase,
        Cause::Card => Ending::Card,
        Cause::JailFee => Ending::JailFee,
        Cause::Tax => Ending::Tax,
        _ => unreachable!("no player is made to pay this"),
    }
}

pub fn columns(players: usize) -> Vec<OwnColumn> {
    let places = Seat::all(players).map(|seat| format!("place_seat_{}", seat.number()));
    counters::columns(players).into_iter().chain(places.map(OwnColumn::of_numbers)).collect()
}

#[inline(always)]
pub fn record(event: &Event, players: usize, cells: &mut [Cell]) {
    match *event {
        Event::Bankrupt { seat, cause, .. } => {
            counters::record_end(cells, ending(cause), Some(seat))
        }
        Event::ReachedLimit => counters::record_end(cells, Ending::TurnLimit, None),
        Event::Standing { seat, cash, place, .. } => {
            counters::record_cash(cells, seat, cash);
            cells[cells.len() - players + seat.index()] = Cell::Number(place.into());
        }
        _ => {}
    }
}
