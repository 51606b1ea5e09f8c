//! A position as the estimate sees it, which can be changed to ask "what if?".

use std::sync::Arc;

use fearless_simd::{Level, dispatch};

use super::IncomeTable;
use super::estate::{Estate, Ownership};
use super::network::{ESTATE, FIRST, MEANS, Network, SECOND, add_layer, dot, exp, rectify, squash};
use super::plan::BuildingPlan;
use crate::games::board::{BySeat, BySpace, MAX_SPACES, SpaceId};
use crate::games::classic::rules::Rules;
use crate::games::classic::{Trade, View};
use crate::{Numbered, Seat, Set};

/// Each seat's chance of winning. They add up to 1. A game that never ends is shared by those who are still in it.
pub type Chances = BySeat<f32>;

/// The rolls that a player who shelters in jail is spared.
pub const SPARED_ROLLS: f32 = 1.5;

/// What the estimate needs for one set of rules.
#[derive(Debug)]
pub struct Estimator {
    pub table: IncomeTable,
    network: Arc<Network>,
    /// The widest vectors that this processor has. They change no result.
    level: Level,
}

impl Estimator {
    pub fn new(rules: &Rules) -> Self {
        Self::with_network(rules, Network::fitted())
    }

    pub fn with_network(rules: &Rules, network: Arc<Network>) -> Self {
        Self { table: IncomeTable::new(rules), network, level: Level::new() }
    }
}

/// The table just before somebody rolls, as the estimate sees it.
#[derive(Clone)]
pub struct Outlook<'a> {
    estimator: &'a Estimator,
    ownership: Ownership,
    estates: BySeat<Estate>,
    /// What each estate adds to the network's first layer.
    sums: BySeat<[f32; FIRST]>,
    /// Less the loans on mortgaged deeds, so that taking a mortgage changes no chance.
    pub cash: BySeat<f32>,
    mortgaged: Set<SpaceId>,
    /// By the rank of the colour, with a hotel as one more than a street's most.
    houses: [u8; MAX_SPACES],
    spare_houses: f32,
    at: BySeat<SpaceId>,
    jailed: Set<Seat>,
    next: Seat,
}

impl<'a> Outlook<'a> {
    /// With `next` about to roll.
    pub fn new(estimator: &'a Estimator, view: &View<'_>, next: Seat) -> Self {
        let mut outlook = Self {
            estimator,
            ownership: Ownership {
                playing: Set::EMPTY,
                deeds: BySeat::default(),
                unowned: Set::EMPTY,
            },
            estates: BySeat::default(),
            sums: BySeat::default(),
            cash: BySeat::default(),
            mortgaged: Set::EMPTY,
            houses: [0; MAX_SPACES],
            spare_houses: 0.0,
            at: BySeat::default(),
            jailed: Set::EMPTY,
            next,
        };
        outlook.follow(view, next);
        outlook
    }

    /// The same as a new one, but quicker while no deed has changed hands.
    pub fn follow(&mut self, view: &View<'_>, next: Seat) {
        let (table, playing) = (&self.estimator.table, view.playing());
        let deeds = BySeat::new(|seat| view.deeds(seat));
        if *deeds != *self.ownership.deeds || playing != self.ownership.playing {
            self.ownership = Ownership { playing, deeds, unowned: view.unowned() };
            self.survey(playing);
        }
        self.next = next;
        self.houses = [0; MAX_SPACES];
        self.mortgaged = view.mortgaged();
        self.spare_houses = view.state.stock.houses as f32;
        self.jailed = playing.iter().filter(|&seat| view.in_jail(seat)).collect();
        for seat in playing.iter() {
            self.cash[seat] = view.cash(seat).0 as f32 - table.loans(deeds[seat] & self.mortgaged);
            self.at[seat] = view.at(seat);
            for &rank in self.estates[seat].whole_colours() {
                let streets = table.groups[usize::from(rank)].spaces.iter();
                self.houses[usize::from(rank)] =
                    streets.fold(0, |sum: u8, it| sum.saturating_add(view.houses(it)));
            }
        }
    }

    fn survey(&mut self, seats: Set<Seat>) {
        let Estimator { table, network, level } = self.estimator;
        dispatch!(*level, _simd => for seat in seats.iter() {
            let (estate, features) = Estate::new(table, &self.ownership, seat);
            self.estates[seat] = estate;
            self.sums[seat] = add_layer([0.0; FIRST], &network.estate, &features);
        });
    }

    /// A seat's cash, and what it could borrow outside its whole colours.
    #[inline(always)]
    pub fn means(&self, seat: Seat) -> f32 {
        self.cash[seat] + self.estates[seat].loose_loans
    }

    /// All that a seat could raise.
    fn assets(&self, seat: Seat) -> f32 {
        let (table, estate) = (&self.estimator.table, &self.estates[seat]);
        let resale = |&rank: &u8| {
            let colour = &table.groups[usize::from(rank)];
            f32::from(self.houses[usize::from(rank)]) * colour.per_space * colour.storey / 2.0
        };
        self.means(seat)
            + estate.colour_loans
            + estate.whole_colours().iter().map(resale).sum::<f32>()
    }

    pub fn pay(&mut self, payer: Seat, payee: Seat, amount: f32) {
        self.cash[payer] -= amount;
        self.cash[payee] += amount;
    }

    /// Gives some seats deeds, whoever has them. A mortgage goes with its deed, and costs interest.
    pub fn give(&mut self, gifts: impl IntoIterator<Item = (Seat, Set<SpaceId>)>) {
        let (table, Ownership { playing, deeds, unowned }) =
            (&self.estimator.table, &mut self.ownership);
        let (before, mut touched) = (*deeds, Set::EMPTY);
        let mut is_from_the_bank = false;
        for (taker, gift) in gifts {
            for giver in playing.iter() {
                self.cash[giver] += table.loans(deeds[giver] & gift & self.mortgaged);
                deeds[giver] = deeds[giver] - gift;
            }
            self.cash[taker] -= 1.1 * table.loans(gift & self.mortgaged);
            deeds[taker] = deeds[taker] | gift;
            touched = gift.iter().fold(touched, |all, deed| all | table.group(deed).spaces);
            is_from_the_bank |= !(gift & *unowned).is_empty();
            *unowned = *unowned - gift;
        }
        let was_touched =
            |&seat: &Seat| is_from_the_bank || !((deeds[seat] | before[seat]) & touched).is_empty();
        let seats = playing.iter().filter(was_touched).collect();
        self.survey(seats);
    }

    /// After `me` has made a deal.
    pub fn after(&self, me: Seat, deal: &[Trade]) -> Self {
        let mut after = self.clone();
        after.give(deal.iter().flat_map(|it| [(me, it.gets), (it.with, it.gives)]));
        deal.iter().for_each(|it| after.pay(me, it.with, it.pays.0 as f32));
        after
    }

    pub fn chances(&self) -> Chances {
        dispatch!(self.estimator.level, _simd => self.softmax(self.scores()))
    }

    pub fn chances_with_more(&mut self, seat: Seat, cash: f32) -> Chances {
        let before = self.cash[seat];
        self.cash[seat] += cash;
        let chances = self.chances();
        self.cash[seat] = before;
        chances
    }

    /// A payer who cannot raise the rent loses their chance to the owner.
    pub fn chances_after_rent(&mut self, payer: Seat, owner: Seat, rent: f32) -> Chances {
        let (cash, assets) = (self.cash, self.assets(payer));
        self.pay(payer, owner, rent.min(assets));
        let mut chances = self.chances();
        self.cash = cash;
        if rent > assets {
            chances[owner] += std::mem::take(&mut chances[payer]);
        }
        chances
    }

    #[inline(always)]
    fn scores(&self) -> BySeat<f32> {
        let (network, playing) = (&*self.estimator.network, self.ownership.playing);
        let features = self.features_of_means();
        let mut first = self.sums;
        let mut field = [0.0; FIRST];
        let share = 1.0 / playing.len() as f32;
        for seat in playing.iter() {
            first[seat] = rectify(add_layer(first[seat], &network.means, &features[seat]));
            field = add_layer(field, &[first[seat]], &[share]);
        }
        let shared = add_layer(network.bias, &network.field, &field);
        // In one loop with the scores, this layer is compiled to vectors a quarter as wide.
        let mut second = BySeat::<[f32; SECOND]>::default();
        for seat in playing.iter() {
            second[seat] = rectify(add_layer(shared, &network.own, &first[seat]));
        }
        let mut scores = BySeat::new(|_| f32::MIN);
        for seat in playing.iter() {
            scores[seat] = dot(&second[seat], &network.score);
        }
        scores
    }

    #[inline(always)]
    fn softmax(&self, scores: BySeat<f32>) -> Chances {
        let best = scores.iter().fold(f32::MIN, |best, &it| if it > best { it } else { best });
        let mut weights = *scores;
        for weight in &mut weights {
            *weight = exp(*weight - best);
        }
        let scale = 1.0 / weights.iter().sum::<f32>();
        Chances::new(|seat| weights[seat.index()] * scale)
    }

    /// The network's inputs for each player who is still in the game.
    pub fn features(&self) -> impl Iterator<Item = ([f32; ESTATE], [f32; MEANS])> {
        let (table, means) = (&self.estimator.table, self.features_of_means());
        let of = move |seat| (Estate::new(table, &self.ownership, seat).1, means[seat]);
        self.ownership.playing.iter().map(of)
    }

    #[inline(always)]
    fn features_of_means(&self) -> BySeat<[f32; MEANS]> {
        let (table, playing) = (&self.estimator.table, self.ownership.playing);
        let mut plans = BySeat::<BuildingPlan>::default();
        // What each will pay and get, beyond the usual, because of where the tokens are.
        let mut owed = BySeat::<f32>::default();
        let mut due = BySeat::<f32>::default();
        let mut all_income = 0.0;
        for owner in playing.iter() {
            let expose = |exposure: &BySpace<f32>, income: f32| {
                for payer in (playing - Set::of(owner)).iter() {
                    let spared = SPARED_ROLLS * f32::from(self.jailed.contains(payer));
                    let excess = (exposure[self.at[payer]] - spared) * income;
                    owed[payer] += excess;
                    due[owner] += excess;
                }
            };
            let estate = &self.estates[owner];
            plans[owner] = BuildingPlan::new(
                table,
                estate,
                self.means(owner),
                &self.houses,
                self.spare_houses,
                expose,
            );
            all_income += plans[owner].income;
        }
        let players = playing.len() as f32;
        let mut all = BySeat::<[f32; MEANS]>::default();
        let (mut seat, mut place) = (self.next, 0.0);
        for _ in playing.iter() {
            let (estate, plan, means) = (&self.estates[seat], &plans[seat], self.means(seat));
            let earned = self.at[seat].index() as f32 * table.salary_a_step;
            let mut hopes = [0.0; 3];
            for (income, rank) in hopes.iter_mut().zip(estate.hopes) {
                if let Some(rank) = rank {
                    *income = table.groups[usize::from(rank)].income_for(plan.spare);
                }
            }
            let mut features = [
                0.4 * means,
                0.06 * (means + earned),
                0.1 * (means + estate.colour_loans + plan.resale),
                0.5 * self.cash[seat],
                0.3 * plan.spare,
                4.0 * plan.income,
                0.3 * plan.dearest_rent,
                2.0 * (plan.income * players - all_income + table.bank_flow),
                4.0 * plan.built_income,
                4.0 * hopes[0],
                4.0 * hopes[1],
                4.0 * hopes[2],
                2.0 * owed[seat],
                2.0 * due[seat],
                earned,
                place * table.unit,
            ];
            for feature in &mut features {
                *feature *= table.per_unit;
            }
            all[seat] = squash(features);
            seat = playing.next_after(seat).unwrap_or(seat);
            place += 1.0 / players;
        }
        all
    }
}
