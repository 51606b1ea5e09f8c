//! The table as it would be after an option, and the money that would then flow.
//!
//! Sums run over seats and then spaces, in order. Another order would round differently, and so
//! change some choices and the games of a seed. A term that is zero may be left out.

use std::hint::select_unpredictable;

use super::horizons::Horizons;
use super::travel::Travel;
use crate::games::board::{BySeat, BySpace, Money, SpaceId};
use crate::games::monopoly::rules::Rules;
use crate::games::monopoly::state::State;
use crate::{Numbered, Seat, Set};

/// The facts about a board's properties that never change during a game.
#[derive(Debug)]
pub struct Deeds {
    colour: BySpace<Set<SpaceId>>,
    /// The price, the rent, and the rent with the whole colour: first exactly, then as floats.
    amounts: BySpace<[Money; 3]>,
    as_floats: BySpace<[f32; 3]>,
    /// What the whole colour adds to the rent.
    bonus: BySpace<f32>,
    /// For each small amount of cash: the properties at which each of those three amounts is more.
    beyond: Vec<[Set<SpaceId>; 3]>,
}

impl Deeds {
    pub fn new(rules: &Rules) -> Self {
        let property =
            |space: SpaceId| rules.properties.contains(space).then(|| rules.property(space))?;
        let amounts = BySpace::new(|space| {
            property(space).map_or([Money::ZERO; 3], |it| [it.price, it.rent, it.set_rent])
        });
        let mut deeds = Self {
            colour: BySpace::new(|space| property(space).map_or(Set::EMPTY, |it| it.colour)),
            as_floats: BySpace::new(|space| amounts[space].map(|amount| amount.0 as f32)),
            bonus: BySpace::new(|space| (amounts[space][2] - amounts[space][1]).0 as f32),
            beyond: Vec::new(),
            amounts,
        };
        deeds.beyond = (0..64).map(|purse| deeds.beyond(Money(purse), rules)).collect();
        deeds
    }

    #[inline(always)]
    fn beyond(&self, purse: Money, rules: &Rules) -> [Set<SpaceId>; 3] {
        let dearer = |kind: usize| {
            rules.properties.iter().filter(|&space| self.amounts[space][kind] > purse).collect()
        };
        self.beyond.get(purse.0 as usize).copied().unwrap_or_else(|| [0, 1, 2].map(dearer))
    }
}

/// Everyone's cash, place and properties, as they would be after an option.
#[derive(Clone)]
pub struct Scene {
    pub cash: BySeat<Money>,
    pub at: BySeat<SpaceId>,
    own: BySeat<Set<SpaceId>>,
    unowned: Set<SpaceId>,
    /// The properties whose owner has their whole colour, and those whose owner may yet get it.
    whole: Set<SpaceId>,
    begun: Set<SpaceId>,
    owners: BySpace<Seat>,
}

/// The money that each seat can expect to change hands.
#[derive(Default)]
pub struct Flows {
    pub rent_in: BySeat<Horizons>,
    pub rent_out: BySeat<Horizons>,
    pub purchases: BySeat<Horizons>,
}

impl Scene {
    pub fn new(state: &State, rules: &Rules, deeds: &Deeds) -> Self {
        let mut scene = Self {
            cash: BySeat::new(|seat: Seat| state.seats[seat].cash),
            at: BySeat::new(|seat: Seat| state.seats[seat].at),
            own: BySeat::new(|seat: Seat| state.seats[seat].properties),
            unowned: state.unowned,
            whole: Set::EMPTY,
            begun: Set::EMPTY,
            owners: BySpace::new(|space: SpaceId| state.owners[space]),
        };
        scene.review(rules.properties - state.unowned, deeds);
        scene
    }

    #[inline(always)]
    fn review(&mut self, owned: Set<SpaceId>, deeds: &Deeds) {
        self.begun = self.begun - owned;
        for space in owned.iter() {
            let (own, colour) = (self.own[self.owners[space]], deeds.colour[space]);
            let this_if = |holds| select_unpredictable(holds, Set::of(space), Set::EMPTY);
            self.whole = self.whole | this_if(own.includes(colour));
            self.begun =
                self.begun | this_if(!own.includes(colour) & (own | self.unowned).includes(colour));
        }
    }

    /// Makes a property unowned, if it is not.
    pub fn take_away(&mut self, space: SpaceId, deeds: &Deeds) {
        self.own[self.owners[space]].remove(space);
        self.whole = self.whole - deeds.colour[space];
        self.unowned.insert(space);
    }

    /// Gives a seat an unowned property.
    #[inline(always)]
    pub fn give(&mut self, space: SpaceId, seat: Seat, deeds: &Deeds) {
        self.unowned.remove(space);
        self.own[seat].insert(space);
        self.owners[space] = seat;
        self.review((deeds.colour[space] | Set::of(space)) - self.unowned, deeds);
    }

    #[inline(always)]
    pub fn flows(&self, rules: &Rules, deeds: &Deeds, travel: &Travel) -> Flows {
        let mut flows = Flows::default();
        // Four seats at a time, so that each addition need not wait for the one before.
        for first in (0..rules.players()).step_by(4) {
            let seats = [0, 1, 2, 3].map(|seat| Seat::at(first + seat));
            let landings = seats.map(|seat| &travel.from[self.at[seat]].landings);
            let mut sums = [Horizons::default(); 4];
            for space in self.unowned.iter() {
                let price = Horizons::all(deeds.as_floats[space][0]);
                sums.iter_mut()
                    .zip(landings)
                    .for_each(|(sum, landings)| *sum += landings[space] * price);
            }
            seats.into_iter().zip(sums).for_each(|(seat, sum)| flows.purchases[seat] = sum);
        }
        let owned = rules.properties - self.unowned;
        for seat in Seat::all(rules.players()) {
            let landings = &travel.from[self.at[seat]].landings;
            let mut rent_out = Horizons::default();
            for space in (owned - self.own[seat]).iter() {
                let rent = deeds.as_floats[space][1 + usize::from(self.whole.contains(space))];
                let flow = landings[space] * Horizons::all(rent);
                rent_out += flow;
                flows.rent_in[self.owners[space]] += flow;
            }
            flows.rent_out[seat] = rent_out;
        }
        flows
    }

    /// The chance that a seat goes bankrupt next turn.
    #[inline(always)]
    pub fn risk(&self, seat: Seat, rules: &Rules, deeds: &Deeds, travel: &Travel) -> f32 {
        let too_dear = |purse| {
            let [price, rent, set_rent] = deeds.beyond(purse, rules);
            (price & self.unowned) | (rent - self.unowned - self.whole) | (set_rent & self.whole)
        };
        let (cash, at) = (self.cash[seat], self.at[seat]);
        let past_go = Set::all(at.index() + 1);
        let fatal = (too_dear(cash) - past_go) | (too_dear(cash + rules.basics.salary) & past_go);
        (fatal - self.own[seat]).iter().map(|space| travel.from[at].landings[space].0[0]).sum()
    }

    /// For each seat, the extra rent of colours that it has begun and may yet complete.
    #[inline(always)]
    pub fn set_bonus(&self, deeds: &Deeds) -> BySeat<f32> {
        let mut set_bonus = BySeat::default();
        for space in self.begun.iter() {
            set_bonus[self.owners[space]] += deeds.bonus[space];
        }
        set_bonus
    }
}
