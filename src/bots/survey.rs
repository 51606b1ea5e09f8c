//! What some games of random play show of a game. Its training is fitted to that.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::inputs::{Inputs, Kind};
use super::scales::{Scale, Scales};

/// A situation with more facts than this, or more changed settings, counts each for less.
const FACTS_IN_FULL: f64 = 14.0;
const SETTINGS_IN_FULL: f64 = 6.0;

/// What the players of a game with decisions play for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Aim {
    /// To win, alone or with their team.
    Win,
    /// The best score on average, of their own or of their team.
    Score,
}

/// What a bot is rewarded for.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Reward {
    Wins,
    Score,
    /// Few turns, in a game for one that cannot be lost.
    Speed,
}

/// The count, the sum and the sum of squares of some values.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Moments([f64; 3]);

impl Moments {
    pub fn add(&mut self, value: f64) {
        self.merge(Self([1.0, value, value * value]));
    }

    pub fn merge(&mut self, other: Self) {
        self.0.iter_mut().zip(other.0).for_each(|(sum, more)| *sum += more);
    }

    pub fn count(self) -> f64 {
        self.0[0]
    }

    pub fn mean(self) -> f64 {
        self.0[1] / self.count().max(1.0)
    }

    pub fn deviation(self) -> f64 {
        (self.0[2] / self.count().max(1.0) - self.mean() * self.mean()).max(0.0).sqrt()
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Survey {
    /// How each number varies, and whether it is ever a fraction.
    numbers: BTreeMap<u64, (Moments, bool)>,
    facts: Moments,
    settings: Moments,
    seats: u64,
    games: u64,
    lost_by_all: u64,
    won_by_all: u64,
    stopped: u64,
    scores: Moments,
    turns: Moments,
}

/// What a survey has found.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Profile {
    pub scales: Scales,
    pub reward: Reward,
    /// Whether all the players won or lost together.
    pub is_of_a_team: bool,
    pub decisions_a_game: f64,
    pub decisions_a_seat: f64,
    /// How the rewards varied.
    pub rewards: Moments,
}

impl Survey {
    pub fn note_decision(&mut self, inputs: &Inputs) {
        for input in inputs.all() {
            let amount = f64::from(input.amount);
            let values: &[f64] = match input.kind {
                Kind::Word | Kind::Setting => continue,
                // Its mean is then 0, which is the usual value.
                Kind::Change => &[amount, -amount],
                Kind::Number | Kind::Numeral => &[amount],
            };
            let (moments, has_fractions) = self.numbers.entry(input.key).or_default();
            values.iter().for_each(|&value| moments.add(value));
            *has_fractions |= amount.fract() != 0.0;
        }
        let is_a_setting = |kind| matches!(kind, Kind::Setting | Kind::Change);
        let settings = inputs.situation().iter().filter(|it| is_a_setting(it.kind)).count();
        self.settings.add(settings as f64);
        self.facts.add((inputs.situation().len() - settings) as f64);
    }

    /// `shares` and `scores` go by seat.
    pub fn note_game(&mut self, shares: &[f32], scores: &[f32], turns: u32, is_stopped: bool) {
        self.games += 1;
        self.seats += shares.len() as u64;
        self.stopped += u64::from(is_stopped);
        self.lost_by_all += u64::from(!is_stopped && shares.iter().all(|&it| it == 0.0));
        self.won_by_all += u64::from(shares.iter().all(|&it| it > 0.0));
        scores.iter().for_each(|&score| self.scores.add(score.into()));
        self.turns.add(-f64::from(turns));
    }

    pub fn has_decisions(&self) -> bool {
        self.facts.count() > 0.0
    }

    pub fn profile(&self, aim: Aim) -> Profile {
        let scale = |(&key, &(it, has_fractions)): (&u64, &(Moments, bool))| {
            (key, Scale::new(it.mean() as f32, it.deviation() as f32, !has_fractions))
        };
        let weight = |in_full: f64, seen: Moments| (in_full / seen.mean()).sqrt().min(1.0) as f32;
        let is_for_one = self.seats == self.games;
        let is_a_race = is_for_one && self.lost_by_all == 0 && self.won_by_all > self.stopped;
        let (reward, rewards) = match aim {
            Aim::Score => (Reward::Score, self.scores),
            Aim::Win if is_a_race && self.turns.deviation() > 0.0 => (Reward::Speed, self.turns),
            Aim::Win => (Reward::Wins, Moments([2.0, 1.0, 1.0])),
        };
        let is_never_divided = self.lost_by_all + self.won_by_all + self.stopped == self.games;
        Profile {
            scales: Scales {
                by_key: self.numbers.iter().map(scale).collect(),
                weight_of_a_fact: weight(FACTS_IN_FULL, self.facts),
                weight_of_a_setting: weight(SETTINGS_IN_FULL, self.settings),
            },
            reward,
            is_of_a_team: is_for_one || is_never_divided && self.lost_by_all > 0,
            decisions_a_game: self.facts.count() / self.games.max(1) as f64,
            decisions_a_seat: self.facts.count() / self.seats.max(1) as f64,
            rewards,
        }
    }
}
