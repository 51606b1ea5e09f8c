//! Training bots on some scenarios.
//!
//! A few bots learn apart. In each round, some copies of each have a lesson at the same time, and are
//! then averaged. The lessons are fixed by the seed, so the number of threads changes nothing.

use serde_json::Value;

use super::slice::teach;
use super::watcher::{Progress, Watcher};
use super::workers::Workers;
use crate::any_game::{GameKind, LoadedGame};
use crate::bots::{
    Assessment, Bot, Learner, Lesson, Profile, Pupil, SeatRewards, Survey, hash, join,
};
use crate::error::refuse;
use crate::own_game::knowledge_of;
use crate::settings::{BOT, TRAINING_GAMES};
use crate::{Error, Result};

/// How many bots learn apart. It divides the number of a tally's groups.
pub const MEMBERS: u64 = 4;
const COPIES: u64 = 4;
/// The fewest rounds, and the most.
const ROUNDS: [u64; 2] = [6, 48];
/// A lesson has about this many decisions at least.
const SHORTEST_LESSON: f64 = 1_000.0;
/// Each bot learns until it has played this many games, or has done this much work. A unit of work is
/// a turn, or a plain decision. More gained little in any of the games that we tried.
const BUDGET: [u64; 2] = [400_000, 6_000_000];
/// Bots that must learn several sets of rules get more.
const MORE_FOR_SEVERAL: f64 = 1.5;
/// A novice has this share of the training, and an exploiter this.
const OF_A_NOVICE: f64 = 1.0 / 200.0;
const OF_AN_EXPLOITER: f64 = 1.0 / 2.0;
/// The bot that plays is a mean of the latest rounds, about one in this many of them.
const AVERAGED: f32 = 8.0;
/// The games of a survey, and of one more if those had no decision.
const SURVEYS: [u64; 2] = [300, 3_000];
/// The fewest games of an exam, and the most.
const EXAM: [u64; 2] = [100, 1_000];
const MAX_SCENARIOS_IN_A_LESSON: usize = 16;

pub struct Trainer<'a> {
    /// One game for each set of rules.
    games: Vec<&'a LoadedGame>,
    seed: u64,
    workers: &'a Workers,
    watcher: &'a mut dyn Watcher,
    /// It has what the survey found, and has learned nothing.
    blank: Bot,
    budget: [f64; 2],
    /// The numbers of the bots to train.
    pub members: Vec<u64>,
    pub has_bans: bool,
    progress: Progress,
}

impl<'a> Trainer<'a> {
    /// Surveys the games. There is no trainer if they have no decisions.
    pub fn new(
        kind: &GameKind,
        mut games: Vec<&'a LoadedGame>,
        seed: u64,
        workers: &'a Workers,
        watcher: &'a mut dyn Watcher,
    ) -> Result<Option<Self>> {
        let Some(aim) = kind.blueprint.as_ref().and_then(|it| it.aim) else { return Ok(None) };
        let asked = |game: &LoadedGame| {
            game.settings
                .get(TRAINING_GAMES)
                .filter(|_| kind.has_bot_setting(TRAINING_GAMES))
                .and_then(Value::as_u64)
        };
        let most_games = asked(games[0]);
        if games.iter().any(|game| asked(game) != most_games) {
            refuse!("{TRAINING_GAMES} cannot vary, since the same bots play all the scenarios");
        }
        let mut seen = std::collections::HashSet::new();
        games.retain(|game| {
            let rules =
                game.settings.iter().filter(|(key, _)| *key != BOT || !kind.has_bot_setting(BOT));
            seen.insert(serde_json::json!(rules.collect::<Vec<_>>()).to_string())
        });
        let surveyed = Vec::from_iter(
            games.iter().copied().step_by(games.len().div_ceil(SURVEYS[0] as usize)),
        );
        for count in SURVEYS {
            let lesson = Lesson::new(Pupil::Survey(Survey::default()), seed, [count, BUDGET[1]]);
            let lesson = workers.alone(|| teach(&surveyed, lesson, false))?;
            let Pupil::Survey(survey) = lesson.pupil else {
                unreachable!("a lesson keeps its pupil")
            };
            if !survey.has_decisions() {
                continue;
            }
            let blank = Bot::untrained(kind.name, &kind.version).changed(|it| {
                it.profile = survey.profile(aim);
                it.knowledge = knowledge_of(games[0]);
                it.lowest_leads = kind.blueprint.as_ref().is_some_and(|it| it.lowest_leads);
            });
            let more = if games.len() > 1 { MORE_FOR_SEVERAL } else { 1.0 };
            let budget =
                most_games.map_or(BUDGET.map(|it| more * it as f64), |it| [it as f64, 1e18]);
            return Ok(Some(Self {
                games,
                seed,
                workers,
                watcher,
                blank,
                budget,
                members: (0..MEMBERS).collect(),
                has_bans: false,
                progress: Progress { is_learning: true, ..Progress::default() },
            }));
        }
        Ok(None)
    }

    /// Makes its bots other ones than the seed's usual.
    pub fn afresh(&mut self) {
        self.seed = join(self.seed, hash("afresh"));
    }

    /// A bot that has had the whole training, and then an exam.
    pub fn learned(&mut self) -> Result<Bot> {
        let [earlier, bot] = self.train("learned", 1.0, None)?;
        // One bot alone gives no interval.
        if self.members.len() == 1 {
            return Ok(bot);
        }
        let assessment = self.assess(&bot, &earlier)?;
        let bot = bot.changed(|it| it.assessment = Some(assessment));
        self.watcher.learned(&bot);
        Ok(bot)
    }

    pub fn novice(&mut self) -> Result<Bot> {
        self.train("novice", OF_A_NOVICE, None).map(|[_, bot]| bot)
    }

    /// A bot that starts as another, and learns to beat a table of it.
    pub fn exploiter(&mut self, of: &Bot) -> Result<Bot> {
        self.train("exploiter", OF_AN_EXPLOITER, Some(of)).map(|[_, bot]| bot)
    }

    fn profile(&self) -> &Profile {
        self.blank.profile()
    }

    /// The bot after two thirds of a share of the training, and after all of it.
    fn train(&mut self, name: &str, share: f64, rival: Option<&Bot>) -> Result<[Bot; 2]> {
        let [games, work] = self.budget.map(|it| share * it);
        let decisions = work.min(games * self.profile().decisions_a_game);
        let rounds = ((decisions / SHORTEST_LESSON) as u64 / COPIES).clamp(ROUNDS[0], ROUNDS[1]);
        let most = [games, work].map(|it| (it / (rounds * COPIES) as f64).ceil() as u64);
        let seeds: Vec<u64> =
            self.members.iter().map(|&it| join(join(self.seed, hash(name)), it)).collect();
        let rivals: Vec<Option<Bot>> =
            self.members.iter().map(|&it| Some(rival?.member(it))).collect();
        let start = |(&seed, rival): (&u64, &Option<Bot>)| match rival {
            Some(rival) => Learner::going_on_from(rival.policy(0).clone(), seed, self.profile()),
            None => Learner::new(seed, self.profile()),
        };
        let learners = seeds.iter().zip(&rivals).map(start);
        let mut learners = Vec::from_iter(
            learners.map(|it| it.expecting(decisions / COPIES as f64, self.profile())),
        );
        let (mut earlier, mut bot) = (self.blank.clone(), self.blank.clone());
        let before = self.progress.played;
        for round in 0..rounds {
            let mut lessons = Vec::new();
            for ((learner, &seed), rival) in learners.iter_mut().zip(&seeds).zip(&rivals) {
                learner.left = 1.0 - (round as f32 + 0.5) / rounds as f32;
                for number in round * COPIES..(round + 1) * COPIES {
                    let pupil = Pupil::Learner(learner.clone().into(), self.profile().clone());
                    let mut lesson = Lesson::new(pupil, join(seed, number), most);
                    lesson.rival.clone_from(rival);
                    lesson.has_bans = self.has_bans && rival.is_none();
                    lessons.push((self.games_of_lesson(number), lesson));
                }
            }
            let mut taught = self.teach_all(lessons)?.into_iter().map(|pupil| match pupil {
                Pupil::Learner(learner, _) => *learner,
                _ => unreachable!("a lesson keeps its pupil"),
            });
            for learner in &mut learners {
                *learner = Learner::mean_of(
                    taught.by_ref().take(COPIES as usize).collect(),
                    self.profile(),
                );
            }
            let (played, share) =
                (self.progress.played - before, (AVERAGED / (round + 1) as f32).min(1.0));
            let averaged =
                |(place, it): (u64, &Learner)| it.averaged_with(bot.policy(place), share);
            let policies = (0..).zip(&learners).map(averaged).collect();
            bot = self.blank.changed(|it| {
                it.policies = policies;
                it.games = played / learners.len() as u64;
                it.was_stopped = round + 1 < rounds;
            });
            if round < rounds * 2 / 3 {
                earlier = bot.clone();
            }
            if name == crate::bots::LEARNED {
                self.watcher.learned(&bot);
            }
            self.progress.expected = Some(before + played * rounds / (round + 1));
            self.watcher.progress(self.progress);
        }
        Ok([earlier, bot])
    }

    /// Each lesson has a few of the scenarios, from all over the list.
    fn games_of_lesson(&self, number: u64) -> Vec<&'a LoadedGame> {
        let (all, step) = (self.games.len(), self.games.len().div_ceil(MAX_SCENARIOS_IN_A_LESSON));
        (0..all).step_by(step).map(|place| self.games[(place + number as usize) % all]).collect()
    }

    fn teach_all(&mut self, lessons: Vec<(Vec<&LoadedGame>, Lesson)>) -> Result<Vec<Pupil>> {
        let is_threaded = self.workers.are_threaded();
        let taught =
            self.workers.each(lessons, |(games, lesson)| teach(&games, lesson, is_threaded));
        if self.workers.is_stopped() {
            return Err(Error::Interrupted);
        }
        let taught: Vec<Lesson> = taught.into_iter().collect::<Result<_>>()?;
        self.progress.played += taught.iter().map(|lesson| lesson.done[0]).sum::<u64>();
        Ok(taught.into_iter().map(|lesson| lesson.pupil).collect())
    }

    fn assess(&mut self, bot: &Bot, earlier: &Bot) -> Result<Assessment> {
        let games = (bot.contents().games / 50).clamp(EXAM[0], EXAM[1]);
        let random = self.blank.clone();
        let meetings =
            [(bot, Some(&random)), (&random, None), (bot, Some(earlier)), (earlier, None)];
        let mut lessons = Vec::new();
        for (pupil, rival) in meetings {
            for &member in &self.members {
                let seed = join(join(self.seed, hash("exam")), member);
                let pupil = Pupil::Examinee(pupil.member(member), SeatRewards::default());
                let mut lesson = Lesson::new(pupil, seed, [games, u64::MAX]);
                lesson.rival =
                    rival.filter(|_| !self.profile().is_of_a_team).map(|it| it.member(member));
                lessons.push((vec![self.games[0]], lesson));
            }
        }
        let mut exams = self.teach_all(lessons)?.into_iter().map(|pupil| match pupil {
            Pupil::Examinee(_, exam) => exam,
            _ => unreachable!("a lesson keeps its pupil"),
        });
        Ok(Assessment::new(&[(); 4].map(|()| exams.by_ref().take(self.members.len()).collect())))
    }
}
