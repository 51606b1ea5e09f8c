//! Some games of practice. A lesson is sent to wherever games are played, and comes back when it is over.

use serde::{Deserialize, Serialize};

use super::assessment::SeatRewards;
use super::bot::Bot;
use super::decision::Decision;
use super::inputs::Inputs;
use super::learner::{Batch, Learner};
use super::policy::fraction;
use super::survey::{Profile, Reward, Survey};
use crate::{Luck, Numbered, Seat, Stream};

/// A decision with this many features takes about as long as one of the plainest, or as a turn.
const FEATURES_IN_A_UNIT_OF_WORK: usize = 40;
/// Good play never meets most positions of a short game. So this share of them begins at random, at first.
const RANDOM_OPENINGS: f32 = 0.4;
const MAX_DECISIONS_OF_A_SHORT_GAME: f64 = 16.0;
/// The share of games in which a seat is barred from an option, if the lesson has bans.
const BANS: f32 = 0.4;
const MAX_OPTIONS_TO_BAR: usize = 200;

/// Who plays a lesson: a random player that surveys the game, a learner, or a bot under test.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Pupil {
    /// Plays at random, and measures the game.
    Survey(Survey),
    Learner(Box<Learner>, Profile),
    /// Plays as it is, and notes what each game gives one seat.
    Examinee(Bot, SeatRewards),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Lesson {
    pub pupil: Pupil,
    /// If there is one, the pupil has one seat, and this has the others.
    pub rival: Option<Bot>,
    pub has_bans: bool,
    pub seed: u64,
    /// The games and the units of work so far. It is over when either has reached its `most`.
    pub done: [u64; 2],
    pub most: [u64; 2],
    #[serde(skip)]
    game: GameInPlay,
    #[serde(skip)]
    batch: Batch,
    /// The labels of some options that have been taken.
    #[serde(skip)]
    taken: Vec<String>,
}

#[derive(Debug, Default)]
struct GameInPlay {
    /// The seat that meets the rival, is examined, or is barred.
    seat: usize,
    barred: Option<String>,
    random_decisions: usize,
}

/// How a game of practice has ended. The lists go by seat.
pub struct Ending {
    pub shares: Vec<f32>,
    /// Higher is better, and the seats of a team have its mean.
    pub scores: Vec<f32>,
    pub turns: u32,
    pub is_stopped: bool,
}

impl Ending {
    fn rewards(self, profile: &Profile) -> Vec<f32> {
        let is_won = self.shares[0] > 0.0;
        match profile.reward {
            Reward::Wins if profile.is_of_a_team && self.shares.iter().all(|&it| it > 0.0) => {
                vec![1.0; self.shares.len()]
            }
            Reward::Wins => self.shares,
            Reward::Score => self.scores,
            Reward::Speed => {
                let slowest = profile.rewards.mean() - 4.0 * profile.rewards.deviation();
                let reward = -(self.turns as f32);
                vec![if is_won { reward } else { reward.min(slowest as f32) }; self.shares.len()]
            }
        }
    }
}

impl Lesson {
    pub fn new(pupil: Pupil, seed: u64, most: [u64; 2]) -> Self {
        let (game, batch, taken) = Default::default();
        Self { pupil, rival: None, has_bans: false, seed, done: [0; 2], most, game, batch, taken }
    }

    pub fn is_a_survey(&self) -> bool {
        matches!(self.pupil, Pupil::Survey(_))
    }

    pub fn is_over(&self) -> bool {
        self.done.iter().zip(self.most).any(|(&done, most)| done >= most)
    }

    pub fn begin_game(&mut self, players: usize, luck: &mut Stream) {
        self.game = GameInPlay::default();
        // A survey draws no more than the bot `random` does, so that its games can be replayed.
        if self.is_a_survey() {
            return;
        }
        self.game.seat = luck.choose(players);
        let Pupil::Learner(learner, profile) = &self.pupil else { return };
        if profile.decisions_a_game < MAX_DECISIONS_OF_A_SHORT_GAME
            && fraction(luck) < RANDOM_OPENINGS * (1.2 * learner.left - 0.2)
        {
            self.game.random_decisions =
                1 + luck.choose(1 + (0.7 * profile.decisions_a_game) as usize);
        }
        if !self.taken.is_empty() && fraction(luck) < BANS {
            self.game.barred = Some(self.taken[luck.choose(self.taken.len())].clone());
        }
    }

    /// The label of the option that a seat may not take in this game.
    pub fn barred(&self, seat: Seat) -> Option<&str> {
        self.game.barred.as_deref().filter(|_| seat.index() == self.game.seat)
    }

    pub fn choose(&mut self, decision: &Decision<'_>, inputs: &Inputs, luck: &mut Stream) -> usize {
        self.done[1] += 1;
        if self.game.random_decisions > 0 {
            self.game.random_decisions -= 1;
            return luck.choose(decision.options.len());
        }
        match (&mut self.pupil, &self.rival) {
            (_, Some(rival)) if decision.seat.index() != self.game.seat => {
                rival.choose(0, inputs, luck)
            }
            (Pupil::Examinee(bot, _), _) => bot.choose(0, inputs, luck),
            (Pupil::Survey(survey), _) => {
                survey.note_decision(inputs);
                luck.choose(decision.options.len())
            }
            (Pupil::Learner(learner, profile), _) => {
                let (choice, features) = learner.choose(
                    &mut self.batch,
                    (decision.seat, inputs),
                    profile,
                    fraction(luck),
                );
                self.done[1] += (features / FEATURES_IN_A_UNIT_OF_WORK) as u64;
                if self.has_bans && self.taken.len() < MAX_OPTIONS_TO_BAR && luck.choose(16) == 0 {
                    let label = decision.label(&decision.options[choice]);
                    self.taken.extend((!self.taken.contains(&label)).then_some(label));
                }
                choice
            }
        }
    }

    pub fn end_game(&mut self, ending: Ending) {
        self.done[0] += 1;
        self.done[1] += u64::from(ending.turns);
        let is_over = self.is_over();
        match &mut self.pupil {
            Pupil::Survey(survey) => {
                survey.note_game(&ending.shares, &ending.scores, ending.turns, ending.is_stopped)
            }
            Pupil::Examinee(bot, exam) => {
                exam.0.push(ending.rewards(bot.profile())[self.game.seat])
            }
            Pupil::Learner(learner, profile) => {
                learner.end_game(&mut self.batch, &ending.rewards(profile), profile);
                if is_over {
                    learner.learn(&mut self.batch, profile);
                }
            }
        }
    }
}
