//! `decide`, and the table's part in lessons.

use std::cell::Cell;

use super::deciders::Decider;
use super::events::Event;
use super::halt::{Halt, Played, misuse};
use super::table::GameTable;
use crate::any_game::Guest;
use crate::bots::{DECISION, Decision, Ending, Fact, Inputs};
use crate::text::{distinct, excerpt};
use crate::{Luck, Mark, Numbered, Outcome, Seat};

thread_local! {
    /// Its room is used again by each decision.
    static INPUTS: Cell<Inputs> = Cell::default();
}

impl GameTable {
    /// Has the seat whose turn it is choose one of the options, by what it `sees`. The blueprint must be
    /// one [with decisions](super::Blueprint::with_decisions).
    pub fn decide<'a, T: Clone + Into<Fact>>(
        &mut self,
        options: &'a [T],
        sees: &[(&str, Fact)],
    ) -> Played<&'a T> {
        self.decide_for(self.seat()?, DECISION, options, sees)
    }

    /// Like [`decide`](Self::decide), for any seat, and with a name for this sort of decision.
    pub fn decide_for<'a, T: Clone + Into<Fact>>(
        &mut self,
        seat: Seat,
        name: &str,
        options: &'a [T],
        sees: &[(&str, Fact)],
    ) -> Played<&'a T> {
        let facts: Vec<Fact> = options.iter().cloned().map(Into::into).collect();
        let lacking = |_: &mut Decision<'_>| Err(Halt::Misuse("this bot is not at hand".into()));
        Ok(&options[self.place_decided(Decision::new(seat, name, &facts, sees), lacking)?])
    }

    /// The place, from 0, of the option that is taken. `interpret` is called if the seat's bot is a
    /// function in another language, and gives a place among the options that it is offered.
    pub fn place_decided(
        &mut self,
        given: Decision<'_>,
        interpret: impl FnOnce(&mut Decision<'_>) -> Played<usize>,
    ) -> Played<usize> {
        let seat = self.checked(given.seat)?;
        if self.rules.blueprint.aim.is_none() {
            misuse!(
                "the game has decisions, so it must say what its players aim at, as in aim=\"win\""
            );
        }
        given.problem().map_or(Ok(()), |problem| Err(Halt::Misuse(problem)))?;
        self.note_scores();
        let allowed = |barred: &str| {
            let all = given.options.iter().enumerate();
            let left = all.filter(|(_, option)| given.label(option) != barred);
            left.map(|(place, option)| (place, option.clone())).unzip()
        };
        let left: Option<(Vec<usize>, Vec<Fact>)> = self.barred(seat).map(allowed);
        // An option is allowed after all if there is no other.
        let mut decision = match left.as_ref().filter(|(places, _)| !places.is_empty()) {
            Some((places, options)) => Decision { options, places: Some(places), ..given },
            None => given.clone(),
        };
        let choice = match decision.options.len() {
            1 => 0,
            _ => self.choose(&mut decision, interpret)?,
        };
        let Some(option) = decision.options.get(choice) else {
            misuse!(
                "a bot chose the option at {choice}, but there are only {}",
                decision.options.len()
            )
        };
        if let Some(Guest::OptionCounter) = self.guest {
            self.count_options(&decision, option)?;
        }
        self.act(|| Event::Decided {
            seat,
            name: decision.name.to_owned(),
            text: option.to_string(),
        })?;
        Ok(decision.given_place(choice))
    }

    /// The label of the option that a seat may not take.
    fn barred(&self, seat: Seat) -> Option<&str> {
        let by_the_rules =
            self.rules.arguments.barred[seat.player(self.starter(), self.players())].as_deref();
        match &self.guest {
            Some(Guest::Lesson(lesson)) => by_the_rules.or(lesson.barred(seat)),
            _ => by_the_rules,
        }
    }

    fn choose(
        &mut self,
        decision: &mut Decision<'_>,
        interpret: impl FnOnce(&mut Decision<'_>) -> Played<usize>,
    ) -> Played<usize> {
        let (seat, starter) = (decision.seat, self.starter());
        let rules = &*self.rules;
        let decider = match &self.guest {
            Some(Guest::Person(own, ask)) if *own == seat => return Ok(ask(decision)?),
            Some(Guest::Lesson(_)) => None,
            _ => Some(&rules.deciders[seat.player(starter, self.players())]),
        };
        if let Some(Decider::Function(_) | Decider::Interpreted) = decider {
            decision.choices =
                (0..3).fold(0, |all, _| all << 21 | self.luck.choose(1 << 21) as u64);
        }
        let bot = match decider {
            Some(Decider::Random) => return Ok(self.luck.choose(decision.options.len())),
            Some(Decider::Function(function)) => return Ok(function(decision)?),
            Some(Decider::Interpreted) => return interpret(decision),
            Some(Decider::Untrained) => misuse!(
                "the decision \"{}\" is too rare to learn, since none came up in the games of practice; set bot=random",
                excerpt(decision.name)
            ),
            Some(Decider::Trained(bot)) => Some(bot),
            None => None,
        };
        let mut inputs = INPUTS.take();
        let tags = self.tags.of(seat).map(|tag| [tag.kind.0, tag.name.0]);
        inputs.read(decision, &rules.knowledge[starter][seat], tags, self.barred(seat));
        let choice = match (bot, &mut self.guest) {
            (Some(bot), _) => bot.choose(self.game.1, &inputs, &mut self.luck),
            (None, Some(Guest::Lesson(lesson))) => lesson.choose(decision, &inputs, &mut self.luck),
            (None, _) => unreachable!("only a lesson takes the place of a seat's bot"),
        };
        INPUTS.set(inputs);
        Ok(choice)
    }

    /// A decision with one option is no choice, and does not count.
    fn count_options(&mut self, decision: &Decision<'_>, taken: &Fact) -> Played<()> {
        let taken = decision.label(taken);
        let labels = decision.options.iter().filter(|_| decision.options.len() > 1);
        for label in distinct(labels.map(|option| decision.label(option))) {
            let mark = Mark::option(self.rules.names.option(&label)?);
            self.marks.push((mark, f64::from(label == taken)));
        }
        Ok(())
    }

    /// Whether this is a game that bots play to learn, which no seed and number replay.
    pub fn is_practice(&self) -> bool {
        matches!(&self.guest, Some(Guest::Lesson(lesson)) if !lesson.is_a_survey())
    }

    pub(super) fn ending(&self, outcome: &Outcome) -> Ending {
        let sign = if self.rules.blueprint.lowest_leads { -1.0 } else { 1.0 };
        let mut scores: Vec<f32> = self.score.iter().map(|&score| sign * score as f32).collect();
        for team in self.tags.teams().map(|it| it.seats) {
            let mean = team.iter().map(|seat| scores[seat]).sum::<f32>() / team.len() as f32;
            team.iter().for_each(|seat| scores[seat] = mean);
        }
        let shares = Seat::all(self.players()).map(|seat| outcome.share(seat).fraction() as f32);
        Ending {
            shares: shares.collect(),
            scores,
            turns: outcome.length,
            is_stopped: self.is_stopped,
        }
    }
}
