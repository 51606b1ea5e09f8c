//! How a policy learns: proximal policy optimisation (Schulman and others, 2017), in self-play.
//!
//! The policy is also pulled towards a slow average of itself, and that average is what plays in the
//! end. Without the pull, a game of bluff goes round in circles. This is close to magnetic mirror descent
//! (Sokota and others, 2023).

use fearless_simd::{Simd, dispatch};
use serde::{Deserialize, Serialize};

use super::inputs::{Inputs, join};
use super::policy::{BIAS, FIXED_ROWS, Pass, Policy, Row, Span, Terms, VALUE, WIDTH, pick};
use super::scales::Role;
use super::survey::{Moments, Profile, Reward};
use crate::network::{add, descend, dot, level, where_active};
use crate::{Luck, Numbered, Seat, Stream};

/// The size of a step at the start. It falls to nothing by the end.
const RATE: f32 = 7e-3;
/// How often each batch is learned from, and in how many steps each time.
const EPOCHS: usize = 2;
const STEPS_AN_EPOCH: usize = 8;
/// A batch has about as many decisions as this many games, within these bounds.
const GAMES_IN_A_BATCH: f64 = 64.0;
const BATCH: [f64; 2] = [1024.0, 2048.0];
/// A short training has smaller batches, down to this size, so that it still has this many.
const SMALLEST_BATCH: f64 = 48.0;
const FEWEST_BATCHES: f64 = 300.0;
/// A decision whose chance has changed by more than this share teaches no more in that direction.
const CLIP: f32 = 0.2;
/// The reward for trying everything, at the start: the most for one decision, and for a whole game.
const ENTROPY: [f32; 2] = [0.33, 0.55];
const PULL: f32 = 0.35;
/// Where all win or lose together, nothing goes round in circles, and both would only keep the players from
/// agreeing on signals. They then have this share of their strength.
const IN_ONE_TEAM: f32 = 0.3;
/// How far the slow average moves towards the policy after each batch.
const FOLLOW: f32 = 0.14;
const WEIGHT_OF_VALUES: f32 = 3.0;
/// A decision is judged this much by what came of the next one, and the rest by how that then looked.
const LAMBDA: f32 = 0.8;
/// See [`Learner::weigh_in_endings`].
const TRUST_IN_ENDINGS: f32 = 3.0;
/// Further features are ignored, so memory does not grow with the games. Numbers get some more room,
/// which words that never repeat cannot use up.
const MAX_ROWS: [usize; 2] = [4_096, 5_120];

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Learner {
    seed: u64,
    policy: Policy,
    slow: Vec<Row>,
    /// Adam's running means of each weight's slope, and of its square.
    moments: Vec<[Row; 2]>,
    /// See [`Learner::weigh_in_endings`].
    drift: Vec<Row>,
    agreement: [f32; 2],
    /// The mean of the rewards and their deviation, and the rewards since those were taken.
    usual_reward: [f32; 2],
    rewards: Moments,
    /// The share of its training that is still to come.
    pub left: f32,
    full_batch: usize,
}

/// One decision that has been made.
#[derive(Debug, Clone, Copy)]
struct Step {
    span: Span,
    /// Its place in the batch, and that of its first option among those of the batch.
    place: u32,
    first_option: u32,
    choice: u32,
    seat: u8,
    /// The reward that was expected, and the one that should have been.
    value: f32,
    target: f32,
    /// How much better than expected the choice turned out.
    advantage: f32,
    /// How much better still the game ended.
    surprise: f32,
}

/// The decisions that have been made since the policy last changed.
#[derive(Debug, Default)]
pub struct Batch {
    terms: Terms,
    steps: Vec<Step>,
    /// The steps of the games that are over.
    ended: usize,
    second_layers: Vec<Row>,
    chances: Vec<f32>,
    /// How fast each row learns.
    rates: Vec<f32>,
    pass: Pass,
}

fn random_row(seed: u64, size: f32) -> Row {
    let unit = |it: usize| (join(seed, it as u64) >> 40) as f32 / (1 << 23) as f32 - 1.0;
    Row(std::array::from_fn(|it| size * unit(it)))
}

impl Role {
    /// The size of a new row's weights.
    fn first_size(self) -> f32 {
        match self {
            Self::Slope | Self::Knot | Self::Word => 0.25,
            Self::Option => 0.01,
            Self::Setting => 0.0,
        }
    }

    /// Rows that few decisions use can take larger steps.
    fn rate(self) -> f32 {
        match self {
            Self::Knot | Self::Word => 1.4,
            Self::Slope => 1.0,
            Self::Option | Self::Setting => 0.35,
        }
    }
}

impl Learner {
    pub fn new(seed: u64, profile: &Profile) -> Self {
        let mut policy = Policy::blank();
        for (unit, row) in (0..).zip(&mut policy.rows[..WIDTH]) {
            *row = random_row(join(seed, unit), Role::Word.first_size());
        }
        Self::going_on_from(policy, seed, profile)
    }

    pub fn going_on_from(policy: Policy, seed: u64, profile: &Profile) -> Self {
        let deviation = Some(profile.rewards.deviation() as f32).filter(|&it| it > 0.0);
        Self {
            seed,
            slow: policy.rows.clone(),
            moments: vec![[Row::ZERO; 2]; policy.rows.len()],
            drift: vec![Row::ZERO; policy.rows.len()],
            policy,
            agreement: [0.0; 2],
            usual_reward: [profile.rewards.mean() as f32, deviation.unwrap_or(1.0)],
            rewards: Moments::default(),
            left: 1.0,
            full_batch: 0,
        }
    }

    /// Fits its batches to a training of so many decisions.
    pub fn expecting(self, decisions: f64, profile: &Profile) -> Self {
        let usual = (GAMES_IN_A_BATCH * profile.decisions_a_game).clamp(BATCH[0], BATCH[1]);
        Self {
            full_batch: (decisions / FEWEST_BATCHES).clamp(SMALLEST_BATCH, usual) as usize,
            ..self
        }
    }

    fn push(&mut self, key: u64, row: Row) -> u32 {
        self.slow.push(row);
        self.moments.push([Row::ZERO; 2]);
        self.drift.push(Row::ZERO);
        self.policy.push(key, row)
    }

    /// The row of a feature. A new one starts alike in all copies of this learner.
    #[inline(always)]
    fn place(&mut self, key: u64, role: Role) -> Option<u32> {
        self.policy.place(key).or_else(|| {
            let most = MAX_ROWS[usize::from(matches!(role, Role::Slope | Role::Knot))];
            let has_room = self.policy.rows.len() < most;
            has_room.then(|| self.push(key, random_row(join(self.seed, key), role.first_size())))
        })
    }

    /// Makes a decision, where `fraction` is its luck, and notes it. Also gives its number of features.
    pub fn choose(
        &mut self,
        batch: &mut Batch,
        (seat, inputs): (Seat, &Inputs),
        profile: &Profile,
        fraction: f32,
    ) -> (usize, usize) {
        let Batch { terms, pass, rates, .. } = batch;
        let before = terms.len();
        rates.resize(MAX_ROWS[1], Role::Option.rate());
        let span = terms.push(inputs, &profile.scales, |key, role| {
            self.place(key, role).inspect(|&row| rates[row as usize] = role.rate())
        });
        let rows = &self.policy.rows;
        let value = dispatch!(level(), simd => {
            pass.run(simd, rows, terms, span);
            dot(simd, &pass.second.0, &rows[VALUE].0)
        });
        let choice = pick(&pass.chances, fraction);
        batch.steps.push(Step {
            span,
            place: batch.steps.len() as u32,
            first_option: batch.chances.len() as u32,
            choice: choice as u32,
            seat: seat.index() as u8,
            value,
            target: 0.0,
            advantage: 0.0,
            surprise: 0.0,
        });
        batch.second_layers.push(pass.second);
        batch.chances.extend(&pass.chances);
        (choice, terms.len() - before)
    }

    /// Judges the decisions of a game by each seat's reward, and learns if the batch is then full.
    pub fn end_game(&mut self, batch: &mut Batch, rewards: &[f32], profile: &Profile) {
        rewards.iter().for_each(|&reward| self.rewards.add(reward.into()));
        let [mean, deviation] = self.usual_reward;
        let ending = |reward: &f32| ((reward - mean) / (2.0 * deviation)).clamp(-5.0, 5.0);
        // For each seat: its ending, the target of its next decision, and the value of that.
        let mut later: Vec<[f32; 3]> = rewards.iter().map(|it| [ending(it); 3]).collect();
        for step in batch.steps[batch.ended..].iter_mut().rev() {
            let [ending, target, value] = &mut later[usize::from(step.seat)];
            *target = LAMBDA * *target + (1.0 - LAMBDA) * *value;
            *value = step.value;
            step.target = *target;
            step.advantage = *target - step.value;
            step.surprise = *ending - *target;
        }
        batch.ended = batch.steps.len();
        if batch.ended >= self.full_batch {
            self.learn(batch, profile);
        }
    }

    /// Learns from the batch, and empties it.
    pub fn learn(&mut self, batch: &mut Batch, profile: &Profile) {
        if batch.steps.len() >= self.full_batch / 4 {
            dispatch!(level(), simd => self.improve(simd, batch, profile));
        }
        batch.terms.clear();
        batch.steps.clear();
        batch.second_layers.clear();
        batch.chances.clear();
        batch.ended = 0;
    }

    #[inline(always)]
    fn improve<S: Simd>(&mut self, simd: S, batch: &mut Batch, profile: &Profile) {
        self.weigh_in_endings(simd, batch);
        let Batch { terms, steps, chances, rates, pass, .. } = batch;
        let mut slow_logs = Vec::with_capacity(chances.len());
        for step in &*steps {
            pass.run(simd, &self.slow, terms, step.span);
            slow_logs.extend_from_slice(&pass.logs);
        }
        let squares: f32 = steps.iter().map(|it| it.advantage * it.advantage).sum();
        let usual_advantage = (squares / steps.len() as f32).sqrt() + 1e-3;
        let rate = RATE * libm::powf(self.left, 0.8);
        let entropy = ENTROPY[0].min(ENTROPY[1] / profile.decisions_a_seat as f32);
        let strength = if profile.is_of_a_team { IN_ONE_TEAM } else { 1.0 };
        let entropy = strength * entropy * (0.01 + self.left * self.left.sqrt());
        let mut slopes = Gradients::new(self.policy.rows.len());
        let mut luck = Stream::new(self.seed, usual_advantage.to_bits().into());
        for _ in 0..EPOCHS {
            luck.shuffle(steps, usize::MAX);
            for part in steps.chunks(steps.len().div_ceil(STEPS_AN_EPOCH)) {
                for step in part {
                    let (rows, first) = (&self.policy.rows, step.first_option as usize);
                    pass.run(simd, rows, terms, step.span);
                    let (choice, advantage) =
                        (step.choice as usize, step.advantage / usual_advantage);
                    let ratio = pass.chances[choice] / chances[first + choice];
                    let is_clipped = (ratio - 1.0) * advantage.signum() > CLIP;
                    let push = if is_clipped { 0.0 } else { advantage * ratio };
                    // The costs of being sure, and of leaving the slow average. Then come their slopes.
                    let costs = &mut pass.logs;
                    for (cost, slow) in costs.iter_mut().zip(&slow_logs[first..]) {
                        *cost = entropy * *cost + strength * PULL * (*cost - slow);
                    }
                    let mean: f32 = costs.iter().zip(&pass.chances).map(|(a, b)| a * b).sum();
                    for (cost, chance) in costs.iter_mut().zip(&pass.chances) {
                        *cost = chance * (*cost - mean + push);
                    }
                    costs[choice] -= push;
                    slopes.add_step(simd, rows, terms, step, pass);
                }
                slopes.descend(simd, self, rate, rates);
            }
        }
        for (slow, row) in self.slow.iter_mut().zip(&self.policy.rows) {
            move_towards(slow, row, FOLLOW);
        }
    }

    /// Adds a part of each step's surprise to its advantage.
    ///
    /// How a position looks is far less noisy than how the game ends, but it misses whatever a bot is not
    /// shown. So this finds the direction in which the surprises would move the options' rows. They count
    /// for as much as that agrees with the drift, which is the mean direction of the latest batches.
    #[inline(always)]
    fn weigh_in_endings<S: Simd>(&mut self, simd: S, batch: &mut Batch) {
        let mut direction = vec![Row::ZERO; self.drift.len()];
        for step in &batch.steps {
            let second = &batch.second_layers[step.place as usize].0;
            let size = step.surprise / dot(simd, second, second).sqrt();
            let chances =
                &batch.chances[step.first_option as usize..][..step.span.options as usize];
            for (option, chance) in chances.iter().enumerate() {
                let push = size * (f32::from(option == step.choice as usize) - chance);
                for &(row, amount) in batch.terms.option(step.span, option) {
                    add(simd, &mut direction[row as usize].0, second, push * amount);
                }
            }
        }
        let (mut shared, mut of_drift, mut of_batch) = (0.0, 0.0, 1e-9);
        for (drift, new) in self.drift.iter_mut().zip(&direction) {
            shared += dot(simd, &drift.0, &new.0);
            of_drift += dot(simd, &drift.0, &drift.0);
            of_batch += dot(simd, &new.0, &new.0);
            move_towards(drift, new, 0.05);
        }
        for (mean, latest) in self.agreement.iter_mut().zip([shared, of_drift]) {
            *mean += 0.02 * (latest / of_batch - *mean);
        }
        let trust =
            (TRUST_IN_ENDINGS * self.agreement[0] / (self.agreement[1] + 1e-9)).clamp(0.0, 1.0);
        batch.steps.iter_mut().for_each(|step| step.advantage += trust * step.surprise);
    }

    /// The mean of some copies of one learner, which have each had a lesson.
    pub fn mean_of(copies: Vec<Self>, profile: &Profile) -> Self {
        let mut copies = copies.into_iter();
        let mut mean = copies.next().expect("there is a copy");
        let mut counts = vec![1.0_f32; mean.policy.rows.len()];
        for copy in copies {
            mean.rewards.merge(copy.rewards);
            for (theirs, row) in copy.policy.rows.iter().enumerate() {
                let key = theirs.checked_sub(FIXED_ROWS).map(|it| copy.policy.keys()[it]);
                let ours = match key.map(|key| (key, mean.policy.place(key))) {
                    None => theirs,
                    Some((_, Some(place))) => place as usize,
                    Some((key, None)) if counts.len() < MAX_ROWS[1] => {
                        counts.push(0.0);
                        mean.push(key, *row) as usize
                    }
                    Some(_) => continue,
                };
                counts[ours] += 1.0;
                let share = 1.0 / counts[ours];
                move_towards(&mut mean.policy.rows[ours], row, share);
                move_towards(&mut mean.slow[ours], &copy.slow[theirs], share);
                for (mean, own) in mean.moments[ours].iter_mut().zip(&copy.moments[theirs]) {
                    move_towards(mean, own, share);
                }
            }
        }
        let rewards = std::mem::take(&mut mean.rewards);
        if profile.reward != Reward::Wins && rewards.deviation() > 0.0 {
            let least = 0.25 * profile.rewards.deviation();
            mean.usual_reward = [rewards.mean() as f32, rewards.deviation().max(least) as f32];
        }
        mean
    }

    /// The policy to play with: an earlier one, moved by this `share` towards the slow average.
    pub fn averaged_with(&self, earlier: &Policy, share: f32) -> Policy {
        let mut policy = self.policy.clone();
        policy.rows.clone_from(&self.slow);
        for (row, earlier) in policy.rows.iter_mut().zip(&earlier.rows) {
            move_towards(row, earlier, 1.0 - share);
        }
        policy
    }
}

#[inline(always)]
fn move_towards(row: &mut Row, other: &Row, share: f32) {
    row.0.iter_mut().zip(&other.0).for_each(|(ours, theirs)| *ours += share * (theirs - *ours));
}

/// How the loss of some steps changes with each weight.
struct Gradients {
    rows: Vec<Row>,
    is_used: Vec<bool>,
}

impl Gradients {
    fn new(rows: usize) -> Self {
        Self { rows: vec![Row::ZERO; rows], is_used: vec![false; rows] }
    }

    #[inline(always)]
    fn add<S: Simd>(&mut self, simd: S, row: usize, slope: &[f32; WIDTH], times: f32) {
        add(simd, &mut self.rows[row].0, slope, times);
        self.is_used[row] = true;
    }

    /// Backpropagation. The `logs` of the pass hold the slope of each option's score.
    #[inline(always)]
    fn add_step<S: Simd>(
        &mut self,
        simd: S,
        rows: &[Row],
        terms: &Terms,
        step: &Step,
        pass: &Pass,
    ) {
        let second = &pass.second.0;
        let of_value = 2.0 * WEIGHT_OF_VALUES * (dot(simd, second, &rows[VALUE].0) - step.target);
        let mut of_second = [0.0; WIDTH];
        add(simd, &mut of_second, &rows[VALUE].0, of_value);
        self.add(simd, VALUE, second, of_value);
        for (option, &slope) in pass.logs.iter().enumerate() {
            for &(row, amount) in terms.option(step.span, option) {
                add(simd, &mut of_second, &rows[row as usize].0, slope * amount);
                self.add(simd, row as usize, second, slope * amount);
            }
        }
        let mut of_second = where_active(simd, of_second, second);
        of_second[WIDTH - 1] = 0.0;
        self.add(simd, BIAS, &of_second, 1.0);
        let mut of_first = [0.0; WIDTH];
        for unit in pass.active_units() {
            of_first[unit] = dot(simd, &of_second, &rows[unit].0);
            self.add(simd, unit, &of_second, pass.first.0[unit]);
        }
        for &(row, amount) in terms.situation(step.span) {
            self.add(simd, row as usize, &of_first, amount);
        }
    }

    /// Changes the rows that were used, and starts again.
    #[inline(always)]
    fn descend<S: Simd>(&mut self, simd: S, learner: &mut Learner, rate: f32, rates: &[f32]) {
        for (row, slope) in self.rows.iter_mut().enumerate() {
            if std::mem::take(&mut self.is_used[row]) {
                let (weights, [means, squares]) =
                    (&mut learner.policy.rows[row], &mut learner.moments[row]);
                descend(
                    simd,
                    &mut weights.0,
                    [&mut means.0, &mut squares.0],
                    &slope.0,
                    rate * rates[row],
                );
                *slope = Row::ZERO;
            }
        }
    }
}
