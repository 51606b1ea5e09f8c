//! The strategy `smart`: it weighs the outlook after each of its options.
//!
//! An outlook is a few dozen features, such as the rent that the player can expect soon and the
//! risk of going bankrupt next turn. The tool `fit_smart` found the weights that best turn them
//! into a chance of winning. Only +, -, * and / are used, so every machine makes the same choices.

mod horizons;
mod outlook;
mod scene;
mod travel;
mod weights;

use std::fmt::Debug;

pub use outlook::Outlook;
pub use weights::{CONTEXTS, FEATURES};

use self::outlook::{Cost, Lookahead, Weights};
use self::scene::Deeds;
use self::travel::Travel;
use super::{Decision, Strategy};
use crate::Set;
use crate::games::board::SpaceId;
use crate::games::monopoly::rules::Rules;

/// Chooses among the outlooks of a decision. `fit_smart` supplies a judge that tries them all.
pub trait Judge: Debug + Send + Sync {
    /// The index of the chosen outlook.
    fn pick(&self, outlooks: impl Iterator<Item = Outlook>) -> usize;
}

/// Picks the outlook that scores highest under the fitted weights.
#[derive(Debug)]
pub struct Fitted;

impl Judge for Fitted {
    fn pick(&self, outlooks: impl Iterator<Item = Outlook>) -> usize {
        let mut weights = None;
        let score =
            |it: Outlook| weights.get_or_insert_with(|| Weights::new(it.contexts)).score(&it);
        let scores = outlooks.map(score).enumerate();
        let best = scores.reduce(|best, next| if next.1 > best.1 { next } else { best });
        best.map_or(0, |(index, _)| index)
    }
}

/// A player who plays `smart`, with what it has worked out from the rules.
#[derive(Debug)]
pub struct Smart<J> {
    travel: Travel,
    deeds: Deeds,
    judge: J,
}

impl<J: Judge> Smart<J> {
    pub fn new(rules: &Rules, judge: J) -> Self {
        Self { travel: Travel::new(rules), deeds: Deeds::new(rules), judge }
    }

    fn best_property(&self, decision: &Decision<'_>, options: Set<SpaceId>, cost: Cost) -> SpaceId {
        if options.len() == 1 {
            return decision.nearest(options);
        }
        let lookahead = Lookahead::new(decision, &self.travel, &self.deeds);
        let outlooks =
            options.iter().map(|space| lookahead.after_move(decision.steps_to(space), cost));
        options.iter().nth(self.judge.pick(outlooks)).expect("the judge picks an option")
    }
}

impl<J: Judge> Strategy for Smart<J> {
    fn free_property(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        self.best_property(decision, options, Cost::Free)
    }

    fn property_to_buy(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        self.best_property(decision, options, Cost::Usual)
    }

    fn booth(&self, decision: &mut Decision<'_>, options: Set<SpaceId>) -> SpaceId {
        let lookahead = Lookahead::new(decision, &self.travel, &self.deeds);
        let pick = self.judge.pick(options.iter().map(|space| lookahead.with_a_booth(space)));
        options.iter().nth(pick).expect("the judge picks an option")
    }

    fn moves_rather_than_draws(&self, decision: &mut Decision<'_>, steps: u8) -> bool {
        let lookahead = Lookahead::new(decision, &self.travel, &self.deeds);
        let outlooks = [lookahead.after_move(steps, Cost::Usual), lookahead.after_a_card()];
        self.judge.pick(outlooks.into_iter()) == 0
    }

    fn steps(&self, decision: &mut Decision<'_>, most: u8) -> u8 {
        let lookahead = Lookahead::new(decision, &self.travel, &self.deeds);
        self.judge.pick((1..=most).map(|steps| lookahead.after_move(steps, Cost::Usual))) as u8 + 1
    }
}
