//! Giving the scenarios of a question the bots that they name.

use super::planner::Planner;
use super::scenario::Scenario;
use super::training::{MEMBERS, Trainer};
use super::{Experiment, Watcher};
use crate::bots::{Bot, Bots, EXPLOITER, LEARNED, NOVICE, TRAINED};
use crate::error::refuse;
use crate::{Error, Result};

/// What some bots are trained for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    Answers,
    /// The same, where a seat may be barred from an option.
    Bans,
    /// What a search finds with these is confirmed with others.
    Search,
}

impl Planner<'_> {
    /// Trains the bots that some scenarios name, which then play in whatever is played.
    pub fn train(&mut self, scenarios: &[Scenario], purpose: Purpose) -> Result<()> {
        let Experiment { kind, only_game, .. } = self.experiment;
        let is_named = |name| scenarios.iter().any(|it| it.game.bots_to_train.contains(&name));
        self.bots = if purpose == Purpose::Search { Bots::new() } else { kind.bots.clone() };
        self.are_bots_final = purpose != Purpose::Search;
        let is_wanted = |name| is_named(name) || name == LEARNED && is_named(EXPLOITER);
        let wanted = TRAINED.into_iter().filter(|&it| is_wanted(it) && !self.bots.contains_key(it));
        let wanted: Vec<&str> = wanted.collect();
        if wanted.is_empty() {
            return Ok(());
        }
        let games = scenarios.iter().map(|it| &it.game).collect();
        let Some(mut trainer) = Trainer::new(kind, games, self.seed, self.workers, self.watcher)?
        else {
            return Ok(());
        };
        trainer.has_bans = purpose == Purpose::Bans;
        trainer.members.retain(|&it| only_game.is_none_or(|number| number % MEMBERS == it));
        if purpose == Purpose::Search {
            trainer.afresh();
        }
        for name in wanted {
            let bot = match name {
                LEARNED => trainer.learned(),
                NOVICE => trainer.novice(),
                _ => trainer.exploiter(&self.bots[LEARNED]),
            };
            self.bots.insert(name.to_owned(), bot?);
        }
        Ok(())
    }

    pub fn has_bots(&self) -> bool {
        self.bots.contains_key(LEARNED)
    }

    /// A scenario with the bots that have been trained so far.
    pub(super) fn seated(&self, scenario: &Scenario) -> Result<Scenario> {
        let own = |(name, bot): (&String, &Bot)| {
            (
                name.clone(),
                scenario.one_bot.map_or_else(|| bot.clone(), |number| bot.member(number)),
            )
        };
        let bots = self
            .bots
            .iter()
            .filter(|(name, _)| scenario.game.bots_to_train.contains(&name.as_str()));
        let game =
            self.experiment.kind.with_bots_seated(&scenario.game, bots.map(own).collect())?;
        Ok(Scenario { game, ..scenario.clone() })
    }

    /// Gives the scenarios of the answer their bots. A stopped search has no time to train others.
    pub(super) fn seat_bots(&mut self, scenarios: &mut [Scenario]) -> Result<()> {
        if scenarios.iter().all(|it| it.game.bots_to_train.is_empty()) {
            return Ok(());
        }
        if !self.are_bots_final && !self.workers.is_stopped() {
            self.train(scenarios, Purpose::Answers)?;
        }
        scenarios.iter_mut().try_for_each(|it| self.seated(it).map(|seated| *it = seated))
    }
}

/// Until some are trained, these stand in for them.
pub fn untrained(experiment: &Experiment) -> Bots {
    let kind = &experiment.kind;
    TRAINED.map(|name| (name.to_owned(), Bot::untrained(kind.name, &kind.version))).into()
}

impl Experiment {
    /// Trains the bot that `learned` stands for under these settings and this seed. If it is
    /// [cancelled](Self::cancel), the watcher has been given the bot so far.
    pub fn train(&self, watcher: &mut dyn Watcher) -> Result<Bot> {
        let game = self.kind.load(&self.settings, self.engine)?;
        let seed = self.seed.map_or_else(super::start::new_seed, Ok)?;
        let workers = self.workers()?;
        let trainer = Trainer::new(&self.kind, vec![&game], seed, &workers, watcher);
        let Some(mut trainer) = trainer? else {
            refuse!(
                "{} has no decisions to learn; a game of your own makes them with table.decide",
                self.kind.name
            )
        };
        let bot = trainer.learned()?;
        // Code that no seed could reproduce is refused here too, as in any run.
        let seated = self
            .kind
            .with_bots_seated(&game, TRAINED.map(|it| (it.to_owned(), bot.clone())).into())?;
        match super::Fingerprint::take(&seated, seed, 0, &workers) {
            Ok(_) | Err(Error::Interrupted) => Ok(bot),
            Err(why) => Err(why),
        }
    }
}
