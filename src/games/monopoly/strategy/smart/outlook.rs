//! The features that describe how the game would stand after an option.

use arrayvec::ArrayVec;

use super::horizons::Horizons;
use super::scene::{Deeds, Scene};
use super::travel::{Travel, usual_steps};
use super::weights::{CONTEXTS, FEATURES, WEIGHTS};
use crate::games::board::{CardId, MAX_PLAYERS, MAX_SPACES, SpaceId};
use crate::games::monopoly::Decision;
use crate::games::monopoly::chance::Card;
use crate::games::monopoly::space::Space;
use crate::{Seat, Set};

/// How the game would stand after one option.
#[derive(Debug, Clone, Copy)]
pub struct Outlook {
    /// The features that the weights are applied to.
    pub features: [f32; FEATURES],
    /// Four numbers about the game before the choice, which decide how much each feature matters:
    /// always 1; how near the end is; the player's lead; how close the race is.
    pub contexts: [f32; CONTEXTS],
}

static BY_CONTEXT: [[f32; FEATURES]; CONTEXTS] = {
    let (mut by_context, mut index) = ([[0.0; FEATURES]; CONTEXTS], 0);
    while index < FEATURES * CONTEXTS {
        by_context[index % CONTEXTS][index / CONTEXTS] =
            WEIGHTS[index / CONTEXTS][index % CONTEXTS];
        index += 1;
    }
    by_context
};

/// Each feature's weight in the contexts of one decision.
pub struct Weights([f32; FEATURES]);

impl Weights {
    #[inline(always)]
    pub fn new(contexts: [f32; CONTEXTS]) -> Self {
        let mut sums = [0.0; FEATURES];
        for (weights, strength) in BY_CONTEXT.iter().zip(contexts) {
            sums.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight * strength);
        }
        Self(sums)
    }

    #[inline(always)]
    pub fn score(&self, outlook: &Outlook) -> f32 {
        outlook.features.iter().zip(self.0).map(|(figure, weight)| figure * weight).sum()
    }
}

/// What an unowned property at the end of a move costs.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Cost {
    Usual,
    Free,
}

/// Looks ahead from one decision.
pub struct Lookahead<'a, 'd> {
    decision: &'a Decision<'d>,
    travel: &'a Travel,
    deeds: &'a Deeds,
    now: Scene,
    /// How likely each other seat is to be the one to beat. They sum to 1.
    threat: [f32; MAX_PLAYERS],
    contexts: [f32; CONTEXTS],
}

/// A sigmoid from -1 to 1, which is steepest at 0.
fn squashed(x: f32) -> f32 {
    x / (1.0 + x.abs())
}

impl<'a, 'd> Lookahead<'a, 'd> {
    pub fn new(decision: &'a Decision<'d>, travel: &'a Travel, deeds: &'a Deeds) -> Self {
        let cash = |seat: Seat| decision.cash(seat).0 as f32 / travel.mean_price;
        let others = || decision.me.others(decision.players());
        let richest = others().map(cash).fold(0.0, f32::max);
        let poorest = others().map(cash).fold(cash(decision.me), f32::min);
        let mut threat = [0.0; MAX_PLAYERS];
        others().for_each(|seat| {
            threat[seat] = 1.0 / (2.0 + (richest - cash(seat)) * (richest - cash(seat)))
        });
        let all: f32 = threat.iter().sum();
        let lead = squashed((cash(decision.me) - richest) / 2.0);
        let contexts = [1.0, 1.0 / (1.0 + poorest / 2.0), lead, 1.0 - lead.abs()];
        let now = Scene::new(decision.state, decision.rules, deeds);
        Self { decision, travel, deeds, now, threat: threat.map(|threat| threat / all), contexts }
    }

    pub fn after_move(&self, steps: u8, cost: Cost) -> Outlook {
        let Decision { rules, me, state, .. } = *self.decision;
        let mut scene = self.now.clone();
        let (to, passed_go) = scene.at[me].forward(steps, rules.board.len());
        scene.at[me] = to;
        let mut gain = rules.basics.salary * passed_go.into();
        match (rules.board[to], self.decision.owner(to)) {
            (_, Some(owner)) => {
                gain -= self.decision.rent(to);
                scene.cash[owner] += self.decision.rent(to);
            }
            (Space::Property(property), None) if rules.has_room(&state.seats[me]) => {
                gain -= property.price * (cost == Cost::Usual).into();
                scene.give(to, me, self.deeds);
            }
            (Space::GoToJail(_), _) => {
                gain -= rules.basics.jail_fee;
                scene.at[me] = rules.jail;
            }
            (Space::Tax(tax), _) => {
                gain -= tax.due(|| scene.cash[me] + gain + rules.prices(state.seats[me].properties))
            }
            (Space::Detour(send), _) => {
                gain -= send.fare;
                scene.at[me] = send.to;
            }
            (Space::FreeParking(_), _) => gain += state.pot,
            _ => {}
        }
        scene.cash[me] += gain;
        self.outlook(&scene)
    }

    pub fn with_a_booth(&self, space: SpaceId) -> Outlook {
        let mut scene = self.now.clone();
        scene.take_away(space, self.deeds);
        scene.give(space, self.decision.me, self.deeds);
        self.outlook(&scene)
    }

    /// The mean outlook over the cards that could be drawn, each played as well as it can be.
    pub fn after_a_card(&self) -> Outlook {
        let Decision { rules, state, .. } = *self.decision;
        let drawable = Set::<CardId>::all(rules.deck.len()) - state.held_cards();
        let cards = drawable
            .iter()
            .map(|id| rules.deck[id].card)
            .filter(|card| !matches!(card, Card::Token(_)));
        let weights = Weights::new(self.contexts);
        // Many cards offer the same properties, or do the same as another.
        let mut gifts = Memo::default();
        let mut others = Memo::default();
        let mut sums = [0.0; FEATURES];
        let mut count = 0.0;
        for card in cards {
            let offered = if let Card::FreeProperty(spaces) = card {
                spaces & state.unowned
            } else {
                Set::EMPTY
            };
            let gift = |space| self.after_move(self.decision.steps_to(space), Cost::Free);
            let scored = offered.iter().map(|space| (space, weights.score(gifts.get(space, gift))));
            let outlook = match scored.max_by(|a, b| a.1.total_cmp(&b.1)) {
                Some((best, _)) => gifts.get(best, gift),
                None => others.get(self.as_a_move(card), |card| self.after(card)),
            };
            sums.iter_mut().zip(outlook.features).for_each(|(sum, figure)| *sum += figure);
            count += 1.0;
        }
        Outlook { features: sums.map(|sum| sum / count), contexts: self.contexts }
    }

    /// Turns a card that leads to a space into the plain move that gets there.
    fn as_a_move(&self, card: Card) -> Card {
        let steps = usual_steps(card, self.now.at[self.decision.me], self.decision.spaces());
        steps.map_or(card, Card::Move)
    }

    fn after(&self, card: Card) -> Outlook {
        let Decision { rules, me, .. } = *self.decision;
        if let Card::Move(steps) = card {
            return self.after_move(steps, Cost::Usual);
        }
        let mut scene = self.now.clone();
        match card {
            Card::Collect(amount) => scene.cash[me] += amount,
            Card::CollectFromEach(amount) => {
                scene.cash[me] += amount * (rules.players() as i64 - 1)
            }
            Card::Pay(amount) => scene.cash[me] -= amount,
            Card::Detour(send) => {
                scene.at[me] = send.to;
                scene.cash[me] -= send.fare;
            }
            Card::FreeBooth(spaces) => {
                if let Some(space) = (spaces & self.decision.state.unowned).first() {
                    return self.with_a_booth(space);
                }
            }
            Card::GoToJail => {
                scene.at[me] = rules.jail;
                scene.cash[me] -= rules.basics.jail_fee;
            }
            _ => {}
        }
        self.outlook(&scene)
    }

    /// The features of a scene, in the order of `WEIGHTS`.
    fn outlook(&self, scene: &Scene) -> Outlook {
        let Self { travel, deeds, .. } = *self;
        let (rules, me) = (&**self.decision.rules, self.decision.me);
        let unit = Horizons::all(travel.mean_price);
        let salary = Horizons::all(rules.basics.salary.0 as f32);
        let (flows, set_bonus) = (scene.flows(rules, deeds, travel), scene.set_bonus(deeds));
        let standing = |seat: Seat| {
            let income = flows.rent_in[seat] + travel.from[scene.at[seat]].salaries * salary;
            let net = (income - flows.rent_out[seat] - flows.purchases[seat]) / unit;
            (net, Horizons([scene.cash[seat].0 as f32, set_bonus[seat], 0.0, 0.0]) / unit)
        };

        let (mut rivals_net, mut rivals_have) = (Horizons::default(), Horizons::default());
        let mut best = Horizons::all(f32::MIN);
        let mut others_risk = 0.0;
        for seat in me.others(rules.players()) {
            let (net, has) = standing(seat);
            rivals_net += Horizons::all(self.threat[seat]) * net;
            rivals_have += Horizons::all(self.threat[seat]) * has;
            best = best.with(
                Horizons::all(has.0[0]) + net,
                |best, next| if next > best { next } else { best },
            );
            others_risk += scene.risk(seat, rules, deeds, travel);
        }
        let (net, Horizons([cash, set_bonus, ..])) = standing(me);
        let lead =
            ((Horizons::all(cash) + net - best) / Horizons([1.0, 2.0, 3.0, 4.0])).0.map(squashed);
        let (rent_in, purchases) = (flows.rent_in[me] / unit, flows.purchases[me] / unit);

        let mut features = [0.0; FEATURES];
        let (now, later) = features.split_at_mut(9);
        now.copy_from_slice(&[
            cash,
            rivals_have.0[0],
            f32::from(cash < 0.0),
            scene.risk(me, rules, deeds, travel),
            others_risk,
            others_risk * lead[0],
            set_bonus,
            rivals_have.0[1],
            squashed((cash + net.0[1]) / 2.0),
        ]);
        for (h, features) in later.chunks_mut(5).enumerate() {
            features.copy_from_slice(&[
                net.0[h],
                rent_in.0[h],
                purchases.0[h],
                rivals_net.0[h],
                lead[h],
            ]);
        }
        Outlook { features, contexts: self.contexts }
    }
}

/// Outlooks that have been worked out.
struct Memo<K>(ArrayVec<(K, Outlook), MAX_SPACES>);

impl<K> Default for Memo<K> {
    fn default() -> Self {
        Self(ArrayVec::new())
    }
}

impl<K: Copy + PartialEq> Memo<K> {
    fn get(&mut self, key: K, work_out: impl FnOnce(K) -> Outlook) -> &Outlook {
        let place = self.0.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            self.0.push((key, work_out(key)));
            self.0.len() - 1
        });
        &self.0[place].1
    }
}
