//! The moves of one token as a Markov chain, in which a step is a roll of the dice.

use super::cards::Card;
use super::movement::{Arrival, ways_to_roll};
use super::rules::{DOUBLES_TO_JAIL, Rules};
use super::tally::CounterNumbers;
use super::{Classic, Deck};
use crate::error::refuse;
use crate::games::board::{MAX_DRAWS_A_TURN, SpaceId, counters};
use crate::text::counted;
use crate::{Numbered, Result, Row};

/// The metrics that follow from the moves alone.
const METRICS: [&str; 4] = ["resting_share", "landing_share", "income_per_roll", "payback_rolls"];
/// A game cuts a run of cards short. If that is rarer than this, it changes no figure.
const NEGLIGIBLE: f64 = 1e-9;

/// All that a token's next roll depends on.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum TokenState {
    Free { at: SpaceId, doubles: u8 },
    Jailed { tries: u8 },
}

/// What one pair of dice does to a token.
enum Roll {
    Lands { on: SpaceId, doubles: u8 },
    Becomes(TokenState),
}

/// The states of one token, and the chances of going from each to each.
pub struct TokenChain<'a> {
    rules: &'a Rules,
    waits_in_jail: bool,
    /// By space.
    arrivals: Vec<Arrival>,
    /// Those that can be reached from GO, which is the first.
    states: Vec<TokenState>,
}

impl<'a> TokenChain<'a> {
    /// Every card is drawn from a whole deck, and a player who may pay rather than draw does so.
    pub fn new(game: &'a Classic, waits_in_jail: bool) -> Result<Self> {
        let rules = &*game.rules;
        if rules.has_a_speed_die {
            refuse!(
                "there is no exact chain with the Speed Die: its bus and Mr. Monopoly move a token by who owns what"
            );
        }
        let arrivals: Vec<_> = game.spaces().map(|space| Arrival::on(rules, space)).collect();
        if let Some(first) = game.spaces().find(|&it| arrivals[it].cut_short > NEGLIGIBLE) {
            refuse!(
                "there is no exact chain for these cards: from {}, each may lead to another until the limit of {MAX_DRAWS_A_TURN} in a turn",
                rules.board.names.label(first)
            );
        }
        let states = vec![TokenState::Free { at: SpaceId::GO, doubles: 0 }];
        let mut token = Self { rules, waits_in_jail, arrivals, states };
        let mut explored = 0;
        while let Some(&state) = token.states.get(explored) {
            for (next, _) in token.steps(state) {
                token.states.extend((!token.states.contains(&next)).then_some(next));
            }
            explored += 1;
        }
        token.states.sort();
        Ok(token)
    }

    /// Whether a card offers the choice between paying and drawing another.
    pub fn may_pay_or_draw(&self) -> bool {
        let mut cards = Deck::BOTH.into_iter().flat_map(|deck| self.rules.deck(deck));
        cards.any(|face| matches!(face.card, Card::PayOrDraw(_)))
    }

    /// The chance of a step from each state to each.
    pub fn matrix(&self) -> Vec<Vec<f64>> {
        let row = |&from: &TokenState| {
            let mut row = vec![0.0; self.states.len()];
            for (to, chance) in self.steps(from) {
                row[self.states.binary_search(&to).expect("every step was explored")] += chance;
            }
            row
        };
        self.states.iter().map(row).collect()
    }

    pub fn state_names(&self) -> Vec<String> {
        let label = |at| self.rules.board.names.label(at);
        let name = |&state: &TokenState| match state {
            TokenState::Free { at, doubles: 0 } => label(at).to_owned(),
            TokenState::Free { at, doubles } => {
                format!("{}, after {}", label(at), counted(doubles.into(), "double"))
            }
            TokenState::Jailed { tries } => format!("In Jail, turn {}", tries + 1),
        };
        self.states.iter().map(name).collect()
    }

    /// The number of each state's space. In Jail is one past the last.
    pub fn places(&self) -> impl Iterator<Item = usize> {
        self.states.iter().map(|state| match state {
            TokenState::Free { at, .. } => at.index(),
            TokenState::Jailed { .. } => self.rules.board.size,
        })
    }

    /// The rows that games would give if their rolls were shared among the states like this.
    pub fn rows(&self, shares: &[f64]) -> Vec<Row> {
        let own = CounterNumbers::new(self.rules);
        let mut counts = vec![0.0; own.counters()];
        for ((&state, place), share) in self.states.iter().zip(self.places()).zip(shares) {
            counts[own.rests(place)] += share;
            for (roll, chance) in self.rolls(state) {
                let Roll::Lands { on, .. } = roll else { continue };
                for space in SpaceId::all(self.rules.board.size) {
                    counts[counters::landings(space)] +=
                        share * chance * self.arrivals[on].landings[space];
                }
            }
        }
        let rows: Vec<Row> =
            own.measures(self.rules).iter().map(|it| it.exactly(&counts)).collect();
        let of = |metric| rows.iter().filter(move |row| row.metric == metric).cloned();
        METRICS.into_iter().flat_map(of).collect()
    }

    /// The states that may follow, with their chances. A state may come more than once.
    fn steps(&self, from: TokenState) -> Vec<(TokenState, f64)> {
        let mut steps = Vec::new();
        for (roll, chance) in self.rolls(from) {
            match roll {
                Roll::Becomes(state) => steps.push((state, chance)),
                Roll::Lands { on, doubles } => {
                    let Arrival { rests, jailed, .. } = &self.arrivals[on];
                    let free = |at| (TokenState::Free { at, doubles }, rests[at]);
                    let all = SpaceId::all(self.rules.board.size).map(free);
                    let all = all.chain([(TokenState::Jailed { tries: 0 }, *jailed)]);
                    steps.extend(
                        all.filter(|it| it.1 > 0.0).map(|(to, share)| (to, chance * share)),
                    );
                }
            }
        }
        steps
    }

    /// Each sum of two dice, as a double and as none, with its chance.
    fn rolls(&self, from: TokenState) -> impl Iterator<Item = (Roll, f64)> {
        let sides = self.rules.basics.die_sides;
        (2..=2 * sides).flat_map(move |sum| {
            let doubles = u8::from(sum.is_multiple_of(2));
            let ways = [(true, doubles), (false, ways_to_roll(sum, sides) - doubles)];
            ways.into_iter().filter(|it| it.1 > 0).map(move |(is_double, ways)| {
                let chance = f64::from(ways) / (f64::from(sides) * f64::from(sides));
                (self.roll(from, sum, is_double), chance)
            })
        })
    }

    fn roll(&self, from: TokenState, sum: u8, is_double: bool) -> Roll {
        let board = &self.rules.board;
        let lands =
            |at: SpaceId, doubles| Roll::Lands { on: at.forward(sum, board.size).0, doubles };
        let jail = board.jail.unwrap_or_default();
        match from {
            TokenState::Free { at, .. } if !is_double => lands(at, 0),
            TokenState::Free { at, doubles } if doubles + 1 < DOUBLES_TO_JAIL => {
                lands(at, doubles + 1)
            }
            TokenState::Free { at, .. } => Roll::Becomes(match board.jail {
                Some(_) => TokenState::Jailed { tries: 0 },
                None => TokenState::Free { at, doubles: 0 },
            }),
            _ if !self.waits_in_jail => lands(jail, is_double.into()),
            TokenState::Jailed { tries } if is_double || self.rules.is_the_last_try(tries) => {
                lands(jail, (is_double && self.rules.roll_again_after_jail).into())
            }
            TokenState::Jailed { tries } => Roll::Becomes(TokenState::Jailed { tries: tries + 1 }),
        }
    }
}
