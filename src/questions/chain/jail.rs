//! How the players leave jail. The chain needs one way, which never changes.

use crate::Result;
use crate::error::refuse;
use crate::experiment::Scenario;

pub const STAY: &str = "everyone.stay_in_jail";

/// How all the players leave jail.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum JailHabit {
    Leaves,
    Waits,
    /// The players are as they are by default, and are taken to leave at once.
    Usual,
}

impl JailHabit {
    pub fn of(scenario: &Scenario) -> Result<Self> {
        let game = &scenario.game;
        let of_player = |index: usize| {
            let strategy = game.settings["strategy"][index].as_str()?;
            match game.settings[&format!("player{}", index + 1)]["stay_in_jail"].as_str()? {
                _ if !game.strategies.is_empty() => None,
                "never" => Some(Self::Leaves),
                "always" => Some(Self::Waits),
                _ => (strategy == "standard").then_some(Self::Usual),
            }
        };
        match of_player(0) {
            Some(way) if (1..game.players().len()).all(|it| of_player(it) == Some(way)) => Ok(way),
            _ => Self::refusal(),
        }
    }

    pub fn refusal<T>() -> Result<T> {
        refuse!(
            "there is no exact chain for these players: they must all leave jail in one way, whoever owns what; use the strategy standard, and set {STAY} to never or always"
        )
    }

    pub fn assumption(self) -> String {
        match self {
            Self::Leaves => "A player leaves jail at once.".to_owned(),
            Self::Waits => {
                "A player waits in jail for a double, for as long as the rules allow.".to_owned()
            }
            Self::Usual => format!(
                "A player is taken to leave jail at once, as standard does until an opponent builds. For one who waits, set {STAY} to always."
            ),
        }
    }
}
