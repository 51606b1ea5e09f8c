//! The counters, measures and per-game columns that the Monopoly games share.

use super::{Account, Basics, MAX_PLAYERS, Money, Names, SpaceId};
use crate::any_game::{Cell, Exhibit, OwnColumn, Scoreboard};
use crate::{Counters, LengthRule, Measure, Numbered, Seat, Set, WinShare};

const OF_SPACES: &[&str] = &[
    "landing_share",
    "landings_per_game",
    "rent_per_game",
    "return_on_price",
    "win_rate_if_owned",
];

/// Every built-in game writes this file, even with no board, so that a folder keeps no stale one.
pub const LANDINGS_FILE: Exhibit = Exhibit::SpaceFile("landings.csv", OF_SPACES);

pub const BEST_PROPERTY: Exhibit =
    Exhibit::Best("The property that earns most rent in a game is", "rent_per_game");
pub const MOST_VISITED: Exhibit =
    Exhibit::Highest("Most visited (share of landings)", "landing_share");
pub const BEST_EARNING: Exhibit = Exhibit::Highest("Best earning (rent per game)", "rent_per_game");
pub const LANDINGS_MAP: Exhibit = Exhibit::HeatMap("Share of landings", "landing_share");
pub const RENT_MAP: Exhibit = Exhibit::HeatMap("Rent per game", "rent_per_game");
pub const RENT_BY_COLOUR: Exhibit = Exhibit::Bars("Rent per game, by colour", "rent_by_colour");
pub const EARNINGS_OF_VARIED: Exhibit =
    Exhibit::OfVaried("board", &["rent_per_game", "rent_by_colour"]);
pub const ENDINGS: Exhibit =
    Exhibit::Endings("By the last unpaid debt, or at the turn limit", "end_reason");

/// Why a game ended, in the order of the rows of `end_reason`.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Rent,
    Purchase,
    Card,
    JailFee,
    Tax,
    TurnLimit,
}

impl Ending {
    pub const ALL: [Self; 6] =
        [Self::Rent, Self::Purchase, Self::Card, Self::JailFee, Self::Tax, Self::TurnLimit];
}

const END_REASONS: [&str; 6] = ["rent", "purchase", "card", "jail fee", "tax", "turn limit"];

const FIRST_OF_SPACES: usize = END_REASONS.len() + 2 * MAX_PLAYERS;

pub fn ended(ending: Ending) -> usize {
    ending as usize
}

pub fn bankruptcies(seat: Seat) -> usize {
    END_REASONS.len() + 2 * seat.index()
}

pub fn final_cash(seat: Seat) -> usize {
    bankruptcies(seat) + 1
}

pub fn landings(space: SpaceId) -> usize {
    FIRST_OF_SPACES + 4 * space.index()
}

pub fn rent(space: SpaceId) -> usize {
    landings(space) + 1
}

/// The games at whose end the space had an owner.
pub fn owned(space: SpaceId) -> usize {
    landings(space) + 2
}

/// The win shares of those owners.
pub fn owner_wins(space: SpaceId) -> usize {
    landings(space) + 3
}

/// How many counters a board of this size takes.
pub const fn needed(spaces: usize) -> usize {
    FIRST_OF_SPACES + 4 * spaces
}

#[inline(always)]
pub fn count_standing(
    counters: &mut Counters<'_>,
    seat: Seat,
    cash: Money,
    properties: Set<SpaceId>,
    win: WinShare,
) {
    counters.add(final_cash(seat), cash.count());
    for space in properties.iter() {
        counters.add(owned(space), 1);
        counters.add(owner_wins(space), win.units());
    }
}

/// With a limit of at most so many rounds, at which the richest wins, a game is timed: the limit is
/// one of its rules. A higher one only cuts off games that would never end.
const MAX_TIMED_ROUNDS: u32 = 200;

impl Basics {
    /// `exhibited` are the metrics that endless games must not sway.
    pub fn length_rule(&self, exhibited: &'static [&'static str]) -> LengthRule {
        let players = self.players.len() as u32;
        let rounds = self.max_rounds.filter(|rounds| rounds * players == self.max_turns);
        let rule = LengthRule::limited(self.max_turns, ended(Ending::TurnLimit))
            .set_by(if rounds.is_some() { "max_rounds" } else { "max_turns" })
            .won_by("the richest", "at_limit=richest");
        let is_timed = self.richest_wins_at_limit && self.max_turns <= MAX_TIMED_ROUNDS * players;
        LengthRule { rounds, ..rule }.repeating(if is_timed { &[] } else { exhibited })
    }
}

/// The measures of a board game with this many `dice`. `price` is `None` if a space is not for
/// sale.
pub fn measures(
    basics: &Basics,
    names: &Names,
    dice: u32,
    price: impl Fn(SpaceId) -> Option<Money>,
) -> Vec<Measure> {
    let spaces = || names.spaces();
    let properties = || spaces().filter_map(|space| Some((space, price(space)?)));
    let of =
        |space: SpaceId, measure: Measure| measure.labelled(space.number(), names.label(space));
    let players = basics.players.len();
    let steps = f64::from(basics.max_turns * dice) * f64::from(basics.die_sides + 1) / 2.0;
    let salaries = basics.salary.0 as f64 * steps / (names.tiles().len() * players) as f64;

    let currency = basics.currency;
    let mut all = Vec::new();
    for space in spaces() {
        all.push(of(
            space,
            Measure::share("landing_share", landings(space), spaces().map(landings)),
        ));
    }
    for space in spaces() {
        all.push(of(space, Measure::mean("landings_per_game", landings(space))));
    }
    for (space, _) in properties() {
        all.push(of(space, Measure::mean("rent_per_game", rent(space)).in_currency(currency)));
    }
    for (space, price) in properties() {
        let rent = Measure::mean("return_on_price", rent(space));
        all.push(of(space, rent.divided_by(price.0 as f64)));
    }
    for (space, _) in properties() {
        let wins = Measure::share("win_rate_if_owned", owner_wins(space), [owned(space)]);
        all.push(of(space, wins.in_win_shares()));
    }
    for seat in Seat::all(players) {
        all.push(Measure::rate("bankruptcy_rate_by_seat", bankruptcies(seat)).for_seat(seat));
    }
    for seat in Seat::all(players) {
        let cash = Measure::mean("final_cash_by_seat", final_cash(seat)).for_seat(seat);
        all.push(cash.in_currency(currency).at_limit(salaries));
    }
    for (index, name) in END_REASONS.into_iter().enumerate() {
        all.push(Measure::rate("end_reason", index).labelled(index as u32 + 1, name));
    }
    for (first, name, colour) in names.colours() {
        let rent = Measure::mean_of_sum("rent_by_colour", colour.iter().map(rent));
        all.push(rent.in_currency(currency).labelled(first.number(), name));
    }
    all
}

/// Records a payment on the scoreboard of a timeline.
#[inline(always)]
pub fn score_payment(board: &mut Scoreboard, from: Account, to: Account, amount: Money) {
    for (account, change) in [(from, -amount.0), (to, amount.0)] {
        if let Account::Seat(seat) = account {
            board.add_cash(seat, change);
        }
    }
}

pub fn columns(players: usize) -> Vec<OwnColumn> {
    let cash = Seat::all(players).map(|seat| format!("final_cash_seat_{}", seat.number()));
    let numbers = ["bankrupt_seat".to_owned()].into_iter().chain(cash).map(OwnColumn::of_numbers);
    [OwnColumn::of_words("end_reason", END_REASONS)].into_iter().chain(numbers).collect()
}

#[inline]
pub fn record_end(cells: &mut [Cell], ending: Ending, bankrupt: Option<Seat>) {
    cells[0] = Cell::Number(ending as i64);
    cells[1] = bankrupt.map_or(Cell::Empty, |seat| Cell::Number(seat.number().into()));
}

#[inline]
pub fn record_cash(cells: &mut [Cell], seat: Seat, cash: Money) {
    cells[2 + seat.index()] = Cell::Number(cash.0);
}
