//! The games that are built in, by name.

use crate::Result;
use crate::any_game::GameKind;
use crate::error::refuse;
use crate::games::{classic, higher_card, monopoly};
use crate::text::{excerpt, fold, suggestion};

/// Every built-in game. A line here gives a game every command.
pub fn games() -> Vec<GameKind> {
    vec![
        GameKind::of::<monopoly::Monopoly>(),
        GameKind::of::<higher_card::HigherCard>(),
        GameKind::of::<classic::Classic>(),
    ]
}

/// The built-in game with this name: `monopoly`, `higher-card` or `classic`.
pub fn game(name: &str) -> Result<GameKind> {
    let names: Vec<&str> = games().iter().map(GameKind::name).collect();
    match games().into_iter().find(|game| fold(game.name) == fold(name)) {
        Some(game) => Ok(game),
        None => refuse!("there is no game \"{}\"; {}", excerpt(name), suggestion(name, &names)),
    }
}
