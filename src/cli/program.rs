//! A command's name and games.

use crate::any_game::GameKind;
use crate::catalogue;
use crate::settings::Preset;

/// A whole command, with every subcommand, for some games. The default is `simulate`.
///
/// ```no_run
/// use simulate::any_game::GameKind;
/// use simulate::cli::Program;
/// use simulate::games::higher_card::HigherCard;
///
/// fn main() -> std::process::ExitCode {
///     Program::new("cards", "1.0.0", [GameKind::of::<HigherCard>()]).main()
/// }
/// ```
#[derive(Debug, Clone)]
pub struct Program {
    pub(super) name: &'static str,
    pub(super) version: &'static str,
    pub(super) games: Vec<GameKind>,
    /// The arguments that followed the program's name.
    pub(super) arguments: Vec<String>,
    /// Whether the help shows its examples, which are about the built-in games.
    pub(super) has_examples: bool,
    pub(super) on_slow_stop: Option<fn()>,
}

impl Default for Program {
    fn default() -> Self {
        let program = Self::new("simulate", env!("CARGO_PKG_VERSION"), catalogue::games());
        Self { has_examples: true, ..program }
    }
}

impl Program {
    /// A command with this name and version.
    pub fn new(
        name: &'static str,
        version: &'static str,
        games: impl IntoIterator<Item = GameKind>,
    ) -> Self {
        let games = games.into_iter().collect();
        Self {
            name,
            version,
            games,
            arguments: Vec::new(),
            has_examples: false,
            on_slow_stop: None,
        }
    }

    /// Adds games, which come before the others where their names are alike.
    pub fn with_games(mut self, games: impl IntoIterator<Item = GameKind>) -> Self {
        self.games.splice(..0, games);
        self
    }

    /// Calls `interrupt`, on a thread of its own, if games are still in play a moment after Ctrl-C.
    pub fn on_slow_stop(self, interrupt: fn()) -> Self {
        Self { on_slow_stop: Some(interrupt), ..self }
    }

    pub(super) fn game(&self, name: &str) -> &GameKind {
        self.games.iter().find(|game| game.word() == name).expect("clap has checked it")
    }

    /// The presets of every game in this program.
    pub(super) fn presets(&self) -> Vec<Preset> {
        self.games.iter().flat_map(|game| game.presets.iter().copied()).collect()
    }
}
