//! A position as the estimate sees it, which can be changed to ask "what if?".

use fearless_simd::{Simd, dispatch};

use super::GroupIncome;
use super::estate::{Estate, Ownership};
use super::network::{ESTATE, FIRST, MEANS, exp, layer};
use super::survey::{Estimator, Survey};
use crate::games::board::{BySeat, MAX_PLAYERS, MAX_SPACES, SpaceId};
use crate::games::classic::{Trade, View};
use crate::network::{add, dot, level, where_active};
use crate::{Numbered, Seat, Set};

/// Each seat's chance of winning. They add up to 1. A game that never ends is shared by those who are still in it.
pub type Chances = BySeat<f32>;

/// The table just before somebody rolls, as the estimate sees it.
#[derive(Clone)]
pub struct Outlook<'a> {
    pub(super) estimator: &'a Estimator,
    pub(super) survey: Survey,
    /// Less the loans on mortgaged deeds, so that taking a mortgage changes no chance.
    pub cash: BySeat<f32>,
    mortgaged: Set<SpaceId>,
    /// By the rank of the colour, with a hotel as one more than a street's most.
    pub(super) houses: [u8; MAX_SPACES],
    pub(super) spare_houses: f32,
    pub(super) at: BySeat<SpaceId>,
    pub(super) jailed: Set<Seat>,
    pub(super) next: Seat,
    /// Those who make less of their chances than `expert` does.
    pub amateurs: Set<Seat>,
}

impl<'a> Outlook<'a> {
    /// With `next` about to roll.
    pub fn new(estimator: &'a Estimator, view: &View<'_>, next: Seat) -> Self {
        Self::from_survey(estimator, Survey::default(), view, next)
    }

    /// The same, but quicker if the survey is up to date.
    pub fn from_survey(
        estimator: &'a Estimator,
        survey: Survey,
        view: &View<'_>,
        next: Seat,
    ) -> Self {
        let mut outlook = Self {
            estimator,
            survey,
            cash: BySeat::default(),
            mortgaged: Set::EMPTY,
            houses: [0; MAX_SPACES],
            spare_houses: 0.0,
            at: BySeat::default(),
            jailed: Set::EMPTY,
            next,
            amateurs: view.state.amateurs,
        };
        outlook.follow(view, next);
        outlook
    }

    /// The same as a new one, but quicker while no deed has changed hands.
    pub fn follow(&mut self, view: &View<'_>, next: Seat) {
        let (table, playing) = (&self.estimator.table, view.playing());
        self.survey.follow(self.estimator, view);
        self.next = next;
        self.houses = [0; MAX_SPACES];
        self.mortgaged = view.mortgaged();
        self.spare_houses = view.state.stock.houses as f32;
        self.jailed = playing.iter().filter(|&seat| view.in_jail(seat)).collect();
        for seat in playing.iter() {
            let loans = table.loans(view.deeds(seat) & self.mortgaged);
            self.cash[seat] = view.cash(seat).0 as f32 - loans;
            self.at[seat] = view.at(seat);
            for colour in self.survey.estates[seat].whole_colours(table) {
                self.houses[usize::from(colour.rank)] =
                    colour.spaces.iter().fold(0, |sum: u8, it| sum.saturating_add(view.houses(it)));
            }
        }
    }

    #[inline(always)]
    pub(super) fn playing(&self) -> Set<Seat> {
        self.survey.ownership.playing
    }

    /// A seat's cash, and what it could borrow outside its whole colours.
    #[inline(always)]
    pub fn means(&self, seat: Seat) -> f32 {
        self.cash[seat] + self.survey.estates[seat].loose_loans
    }

    /// All that a seat could raise.
    fn assets(&self, seat: Seat) -> f32 {
        let (table, estate) = (&self.estimator.table, &self.survey.estates[seat]);
        let resale = |colour: &GroupIncome| {
            f32::from(self.houses[usize::from(colour.rank)]) * colour.per_space * colour.storey
                / 2.0
        };
        self.means(seat)
            + estate.colour_loans
            + estate.whole_colours(table).map(resale).sum::<f32>()
    }

    pub fn pay(&mut self, payer: Seat, payee: Seat, amount: f32) {
        self.cash[payer] -= amount;
        self.cash[payee] += amount;
    }

    /// Gives some seats deeds, whoever has them. A mortgage goes with its deed, and costs interest.
    pub fn give(&mut self, gifts: impl IntoIterator<Item = (Seat, Set<SpaceId>)>) {
        let (table, Ownership { playing, deeds, unowned }) =
            (&self.estimator.table, &mut self.survey.ownership);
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
        self.survey.redo(self.estimator, seats);
    }

    /// After `me` has made a deal.
    pub fn after(&self, me: Seat, deal: &[Trade]) -> Self {
        let mut after = self.clone();
        after.give(deal.iter().flat_map(|it| [(me, it.gets), (it.with, it.gives)]));
        deal.iter().for_each(|it| after.pay(me, it.with, it.pays.0 as f32));
        after
    }

    pub fn chances(&self) -> Chances {
        dispatch!(level(), simd => self.softmax(self.scores(simd)))
    }

    /// A seat's chance against that of all the others, which tells moves apart even in a game that is
    /// nearly won or lost.
    pub fn odds(&self, seat: Seat) -> f32 {
        let mut chances = self.chances();
        (std::mem::take(&mut chances[seat]) + 1e-6) / (chances.iter().sum::<f32>() + 1e-6)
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
    fn scores<S: Simd>(&self, simd: S) -> [f32; MAX_PLAYERS] {
        let (network, playing) = (&*self.estimator.network, self.playing());
        let features = self.features_of_means();
        let (mut first, mut field) = ([[0.0; FIRST]; MAX_PLAYERS], [0.0; FIRST]);
        for seat in playing.iter() {
            let mut sums = layer(simd, &network.means, &features[seat]);
            add(simd, &mut sums, &self.survey.sums[seat], 1.0);
            first[seat] = where_active(simd, sums, &sums);
            add(simd, &mut field, &first[seat], 1.0 / playing.len() as f32);
        }
        let mut shared = layer(simd, &network.field, &field);
        add(simd, &mut shared, &network.bias, 1.0);
        let mut scores = [f32::MIN; MAX_PLAYERS];
        for seat in playing.iter() {
            let mut sums = layer(simd, &network.own, &first[seat]);
            add(simd, &mut sums, &shared, 1.0);
            scores[seat] = dot(simd, &where_active(simd, sums, &sums), &network.score);
        }
        scores
    }

    #[inline(always)]
    fn softmax(&self, scores: [f32; MAX_PLAYERS]) -> Chances {
        let best = scores.iter().fold(f32::MIN, |best, &it| if it > best { it } else { best });
        let mut weights = scores;
        for weight in &mut weights {
            *weight = exp(*weight - best);
        }
        let scale = 1.0 / weights.iter().sum::<f32>();
        Chances::new(|seat| weights[seat.index()] * scale)
    }

    /// The network's inputs for each player who is still in the game.
    pub fn features(&self) -> impl Iterator<Item = ([f32; ESTATE], [f32; MEANS])> {
        let (table, means) = (&self.estimator.table, self.features_of_means());
        let of = move |seat| (Estate::new(table, &self.survey.ownership, seat).1, means[seat]);
        self.playing().iter().map(of)
    }
}
