//! How much one roll helped each player.
//!
//! The luck of a roll is what the dice did to the estimated chances, less the mean of that over all
//! dice. Its mean is zero however crude the estimate is, so subtracting it adds no bias. The order of
//! a deck is settled before the dice are rolled, so the next card may count as known.

use arrayvec::ArrayVec;

use super::effects::Effects;
use crate::Numbered;
use crate::games::board::{BySeat, SpaceId};
use crate::games::classic::View;
use crate::games::classic::cards::Card;
use crate::games::classic::estimate::{Chances, Estimator, GroupIncome, IncomeTable, SPARED_ROLLS};
use crate::games::classic::movement::sums;

/// Only so many of the rivals' colours are looked at, the best first.
const MAX_THREATS: usize = 8;

/// Where a roll leads, in the units of the estimate.
struct Landing {
    space: SpaceId,
    rent: f32,
    /// Apart from the rent. The salary counts as earned step by step.
    cash: f32,
    /// The rolls that it adds to the player's, or spares them.
    rolls: f32,
}

/// Adds up the luck of each roll of one game.
pub struct LuckMeter<'a> {
    table: &'a IncomeTable,
    effects: Effects<'a>,
    /// Of all the rolls so far.
    pub total: Chances,
}

impl<'a> LuckMeter<'a> {
    pub fn new(estimator: &'a Estimator, view: &View<'_>) -> Self {
        Self {
            table: &estimator.table,
            effects: Effects::new(estimator, view),
            total: Chances::default(),
        }
    }

    /// Each term is a surprise, whose mean is zero, times an effect that was known before the roll.
    pub fn add_roll(&mut self, view: &View<'_>, dice: [u8; 2], next_cards: [Option<Card>; 2]) {
        let (Self { table, effects, total }, me) = (self, view.me());
        if !effects.next_roll(view) {
            return;
        }
        let mut add = |times: f32, effect: Chances| {
            *total = Chances::new(|seat| total[seat] + times * effect[seat]);
        };
        let built = view.state.built() - view.deeds(me);
        let mut threats: ArrayVec<_, MAX_THREATS> = table
            .groups_of(built)
            .take(MAX_THREATS)
            .map(|it| Threat::new(table, view, it))
            .collect();
        let mut cash = BySeat::<f32>::default();
        for (surprise, landing) in surprises(table, view, dice, next_cards) {
            let Landing { space, rent, .. } = landing;
            cash[me] += surprise * landing.cash;
            threats.iter_mut().for_each(|threat| threat.add(surprise, &landing));
            if view.unowned().contains(space) {
                add(surprise, effects.of_buying(view, space));
            } else if let Some(owner) = view.owner(space).filter(|_| !built.contains(space)) {
                cash[me] -= surprise * rent;
                cash[owner] += surprise * rent;
            }
        }
        for Threat { colour, rent, landings } in threats {
            add(landings, effects.of_rent(view, colour.spaces, rent));
        }
        // Small sums act in proportion to their size.
        view.playing().iter().for_each(|seat| add(cash[seat], effects.of_cash(view, seat)));
    }
}

/// A rival's colour that has buildings.
struct Threat<'a> {
    colour: &'a GroupIncome,
    /// The mean of its rents.
    rent: f32,
    /// How many more times than expected this roll makes the player pay that, now or soon.
    landings: f32,
}

impl<'a> Threat<'a> {
    fn new(table: &IncomeTable, view: &View<'_>, colour: &'a GroupIncome) -> Self {
        let income = |street| table.income[street][1 + usize::from(view.houses(street))];
        let rent = colour.spaces.iter().map(income).sum::<f32>() * colour.per_landing;
        Self { colour, rent: rent.max(1e-6), landings: 0.0 }
    }

    fn add(&mut self, surprise: f32, landing: &Landing) {
        let Self { colour, rent, .. } = *self;
        let soon = (colour.exposure[landing.space] + landing.rolls) / colour.per_landing;
        let now = if colour.spaces.contains(landing.space) { landing.rent / rent } else { 0.0 };
        self.landings += surprise * (now + soon);
    }
}

/// Each landing that the dice could have led to, with whether it came less its chance.
fn surprises(
    table: &IncomeTable,
    view: &View<'_>,
    [first, second]: [u8; 2],
    next_cards: [Option<Card>; 2],
) -> impl Iterator<Item = (f32, Landing)> {
    let mine = &view.state.seats[view.me()];
    let sides = view.die_sides();
    let one_roll = 1.0 / (f32::from(sides) * f32::from(sides));
    let stays = mine.in_jail && !view.rules.is_the_last_try(mine.tries);
    let is_a_double = first == second;
    let moves = sums(sides).filter(move |(sum, _)| !stays || sum.is_multiple_of(2)).map(
        move |(sum, chance)| {
            let came = f32::from(sum == first + second && (is_a_double || !stays));
            (came - if stays { one_roll } else { chance }, landing(table, view, sum, next_cards))
        },
    );
    let doubles = f32::from(is_a_double) - one_roll * f32::from(sides);
    let sheltered = Landing { space: mine.at, rent: 0.0, cash: 0.0, rolls: -1.0 };
    moves.chain(stays.then_some((-doubles, sheltered)))
}

fn landing(
    table: &IncomeTable,
    view: &View<'_>,
    steps: u8,
    next_cards: [Option<Card>; 2],
) -> Landing {
    let trip = view.trip(steps, next_cards);
    let progress = trip.to.index() as f32 - view.at(view.me()).index() as f32;
    Landing {
        space: trip.to,
        rent: trip.rent.0 as f32,
        cash: trip.cash.0 as f32 + progress * table.salary_a_step,
        rolls: if trip.ends_in_jail { -SPARED_ROLLS } else { 0.0 },
    }
}
