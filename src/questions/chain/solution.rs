//! The chain of one scenario, and all that follows from it.

use serde_json::{Value, json};

use super::jail::JailHabit;
use super::markov;
use crate::any_game::Configurable;
use crate::error::refuse;
use crate::experiment::Scenario;
use crate::games::classic::Classic;
use crate::games::classic::token::TokenChain;
use crate::games::monopoly::Monopoly;
use crate::text::counted;
use crate::{Result, Row, Settings};

pub const RESTING: &str = "resting_share";
pub const RESTING_AFTER: &str = "resting_share_after";
pub const PAYBACK: &str = "payback_rolls";

/// One scenario's chain, with its long-run shares.
pub struct Solution {
    pub jail: JailHabit,
    pub may_pay_or_draw: bool,
    pub states: Vec<String>,
    /// The number of each state's space.
    places: Vec<usize>,
    matrix: Vec<Vec<f64>>,
    stationary: Vec<f64>,
    long_run: Vec<Row>,
}

impl Solution {
    pub fn new(scenario: &Scenario) -> Result<Self> {
        match scenario.game.name {
            Classic::NAME if !scenario.game.is_own => {}
            Monopoly::NAME => refuse!(
                "there is no exact chain for Monopoly Junior: its cards move a token by who owns what; only classic has one"
            ),
            other => refuse!("there is no exact chain for {other}: only classic's moves are known"),
        }
        let jail = JailHabit::of(scenario)?;
        let game = Classic::new(&Settings::from_full("", &scenario.game.settings))?;
        let token = TokenChain::new(&game, jail == JailHabit::Waits)?;
        let matrix = token.matrix();
        let stationary = markov::stationary(&matrix);
        Ok(Self {
            jail,
            may_pay_or_draw: token.may_pay_or_draw(),
            states: token.state_names(),
            places: token.places().collect(),
            long_run: token.rows(&stationary),
            matrix,
            stationary,
        })
    }

    /// The long run, and then each space's share after each of these numbers of rolls.
    pub fn rows(&self, after: &[u32]) -> Vec<Row> {
        let shares: Vec<_> =
            after.iter().map(|&rolls| self.by_space(&markov::after(&self.matrix, rolls))).collect();
        let early = self.spaces().flat_map(|space| {
            after.iter().zip(&shares).map(|(&rolls, shares)| {
                let label = format!("{}, {}", space.label, counted(rolls.into(), "roll"));
                Row { metric: RESTING_AFTER, label, ..space.clone() }
                    .exactly(Some(shares[space.label_no as usize]))
            })
        });
        self.long_run.iter().cloned().chain(early).collect()
    }

    pub fn details(&self, after: &[u32]) -> Value {
        let after = after.iter().map(|&rolls| {
            let shares = markov::after(&self.matrix, rolls);
            json!({ "rolls": rolls, "by_space": self.by_space(&shares), "by_state": shares })
        });
        json!({
            "states": self.states,
            "spaces": self.spaces().map(|row| &row.label).collect::<Vec<_>>(),
            "space_of_state": self.places,
            "matrix": self.matrix,
            "stationary": self.stationary,
            "after": after.collect::<Vec<_>>(),
        })
    }

    /// A row for each space, and one for In Jail.
    fn spaces(&self) -> impl Iterator<Item = &Row> {
        self.long_run.iter().filter(|row| row.metric == RESTING)
    }

    fn by_space(&self, shares: &[f64]) -> Vec<f64> {
        let mut sums = vec![0.0; self.spaces().count()];
        self.places.iter().zip(shares).for_each(|(&place, share)| sums[place] += share);
        sums
    }
}
