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
use crate::games::classic::board::Space;
use crate::games::classic::cards::Card;
use crate::games::classic::estimate::{
    Chances, Estimator, Group, IncomeTable, SPARED_ROLLS, card_destination, sums,
};

/// Only so many of the rivals' colours are looked at, the best first.
const MAX_THREATS: usize = 8;

/// Where a roll leads.
struct Landing {
    space: SpaceId,
    /// How many times the rent is due there.
    rents: f32,
    /// From the bank. The salary counts as earned step by step.
    cash: f32,
    /// The rolls that it adds to the player's, or spares them.
    rolls: f32,
}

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
            let space = landing.space;
            let owner = view.owner(space).filter(|&it| it != me);
            let rent = owner.map_or(0.0, |_| landing.rents * view.rent(space).0 as f32);
            cash[me] += surprise * landing.cash;
            threats.iter_mut().for_each(|threat| threat.add(surprise, &landing, rent));
            if view.unowned().contains(space) {
                add(surprise, effects.of_buying(view, space));
            } else if let Some(owner) = owner.filter(|_| !built.contains(space)) {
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
    colour: &'a Group,
    /// The mean of its rents.
    rent: f32,
    /// How many more times than expected this roll makes the player pay that, now or soon.
    landings: f32,
}

impl<'a> Threat<'a> {
    fn new(table: &IncomeTable, view: &View<'_>, colour: &'a Group) -> Self {
        let income = |street| table.income[street][1 + usize::from(view.houses(street))];
        let rent = colour.spaces.iter().map(income).sum::<f32>() * colour.per_landing;
        Self { colour, rent: rent.max(1e-6), landings: 0.0 }
    }

    fn add(&mut self, surprise: f32, landing: &Landing, rent_there: f32) {
        let Self { colour, rent, .. } = *self;
        let soon = (colour.exposure[landing.space] + landing.rolls) / colour.per_landing;
        let now = if colour.spaces.contains(landing.space) { rent_there / rent } else { 0.0 };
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
    let stays = mine.in_jail && mine.tries + 1 < view.rules.jail_turns;
    let is_a_double = first == second;
    let moves = sums(sides).filter(move |(sum, _)| !stays || sum.is_multiple_of(2)).map(
        move |(sum, chance)| {
            let came = f32::from(sum == first + second && (is_a_double || !stays));
            (came - if stays { one_roll } else { chance }, landing(table, view, sum, next_cards))
        },
    );
    let doubles = f32::from(is_a_double) - one_roll * f32::from(sides);
    let sheltered = Landing { space: mine.at, rents: 0.0, cash: 0.0, rolls: -1.0 };
    moves.chain(stays.then_some((-doubles, sheltered)))
}

fn landing(
    table: &IncomeTable,
    view: &View<'_>,
    steps: u8,
    next_cards: [Option<Card>; 2],
) -> Landing {
    let (rules, from) = (view.rules, view.at(view.me()));
    let board = &rules.board;
    let space = from.forward(steps, board.size).0;
    let mut landing =
        Landing { space, rents: 1.0, cash: f32::from(steps) * table.salary_a_step, rolls: 0.0 };
    let card = match board.spaces[space] {
        Space::Card(deck) => next_cards[deck as usize],
        Space::GoToJail => Some(Card::GoToJail),
        Space::Tax(tax) => Some(Card::Pay(tax.amount)),
        Space::FreeParking => Some(Card::Collect(view.state.pot)),
        _ => None,
    };
    let Some(card) = card else { return landing };
    (landing.space, landing.rents) = card_destination(rules, space, card);
    let steps = landing.space.index() as f32 - space.index() as f32;
    let rivals = view.rivals().len() as f32;
    landing.cash += steps * table.salary_a_step
        + match card {
            Card::Advance(_) | Card::NearestRailroad(_) | Card::NearestUtility(_)
                if steps < 0.0 =>
            {
                rules.basics.salary.0 as f32
            }
            Card::Collect(amount) => amount.0 as f32,
            Card::CollectFromEach(amount) => amount.0 as f32 * rivals,
            Card::Pay(amount) => -amount.0 as f32,
            Card::PayEach(amount) => -amount.0 as f32 * rivals,
            Card::Repairs { house, hotel } => -view.state.repairs(view.me(), house, hotel).0 as f32,
            _ => 0.0,
        };
    if card == Card::GoToJail {
        landing.rolls = -SPARED_ROLLS;
    }
    landing
}
