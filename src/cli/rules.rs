//! `simulate rules`

use clap::Args;

use super::Program;
use super::console::{print, warn};
use super::setting_flags::SettingFlags;
use crate::any_game::{Engine, GameKind};
use crate::error::refuse;
use crate::output::board_sheet::{BoardSheet, board_sheet};
use crate::settings::{FullSettings, as_toml};
use crate::text::{excerpt, fold, listed, shown};
use crate::{Result, Settings};

const EXAMPLES: &str = "\
Examples:
  simulate rules junior > house.toml
  simulate rules classic --csv > board.csv
  simulate rules board.csv
  simulate rules monopoly --rules house.toml --set salary=3";

/// List the presets, print one to edit, or print a file as it was understood
#[derive(Debug, Args)]
#[command(after_help = EXAMPLES)]
pub struct Rules {
    /// A preset, a game for its usual rules, a rules file or a sheet
    #[arg(value_name = "PRESET|GAME|FILE")]
    name: Option<String>,

    /// Print only the board, for a spreadsheet
    #[arg(long)]
    csv: bool,

    #[command(flatten)]
    flags: SettingFlags,
}

impl Rules {
    pub fn execute(mut self, program: &Program) -> Result<()> {
        let is_unchanged = self.flags.are_empty();
        let mut presets = program
            .games
            .iter()
            .flat_map(|game| game.presets.iter().map(move |preset| (game, preset)));
        let Some(name) = self.name.or_else(|| self.flags.rules.take()) else {
            if self.csv || !is_unchanged {
                refuse!("name the preset, the game or the file whose rules you want");
            }
            let lines = presets.map(|(game, preset)| {
                format!("{:15} {:13} {}: {}\n", preset.name, game.name, game.title, preset.about)
            });
            return print(&format!("{:15} GAME\n{}", "PRESET", lines.collect::<String>()));
        };
        let named = presets
            .find(|(game, preset)| [preset.name, game.word()].map(fold).contains(&fold(&name)));
        let game = named.map(|(game, _)| game);
        match named {
            Some((_, preset)) if is_unchanged && !self.csv => return print(preset.text),
            Some((game, _)) if fold(game.word()) == fold(&name) => {}
            _ if self.flags.rules.is_some() => {
                refuse!(
                    "--rules: \"{}\" gives the rules already; name a game in its place",
                    excerpt(&name)
                )
            }
            _ => self.flags.rules = Some(name),
        }
        let settings = self.flags.settings(program)?;
        let game = game.map_or_else(|| game_of(&settings, program), Ok)?;
        let loaded = game.load(&settings, Engine::Reference)?;
        let text = match self.csv {
            true => as_csv(game, &loaded.settings)?,
            false => as_toml(game.name, &loaded.settings),
        };
        loaded.warnings.iter().for_each(|warning| warn(warning));
        print(&text)
    }
}

/// The game that a file names, or else the one that reads it with the fewest warnings.
fn game_of<'p>(settings: &Settings, program: &'p Program) -> Result<&'p GameKind> {
    let games = || program.games.iter();
    let named = games().find(|game| game.is_named_in(settings));
    if let Some(game) = named.or(games().next().filter(|_| games().len() == 1)) {
        return Ok(game);
    }
    let file = shown(settings.rules_name().unwrap_or_default());
    let mut fitting = Vec::new();
    let mut refusals = String::new();
    for game in games() {
        match game.load(settings, Engine::Reference) {
            Ok(loaded) => fitting.push((loaded.warnings.len(), game)),
            Err(error) => refusals += &format!("\n\nAs {}:\n{error}", game.word()),
        }
    }
    let fewest = fitting.iter().map(|&(warnings, _)| warnings).min();
    fitting.retain(|&(warnings, _)| Some(warnings) == fewest);
    match fitting[..] {
        [] => refuse!("{file} does not name its game, and fits none.{refusals}"),
        [(_, game)] => {
            warn(&format!("{file} does not name its game; it fits {} best", game.word()));
            Ok(game)
        }
        [(_, first), ..] => refuse!(
            "{file} does not name its game, and could be for {}; say which, as in `{} rules {} --rules {file}`",
            listed(fitting.iter().map(|(_, game)| game.word()), "or"),
            program.name,
            first.word()
        ),
    }
}

/// The board as a sheet, with a warning of the settings that it cannot hold.
fn as_csv(game: &GameKind, full: &FullSettings) -> Result<String> {
    let BoardSheet { text, lost } =
        board_sheet(game, full, false).map_err(|why| why.at("--csv"))?;
    let lost = lost.map_or("settings that this board needs".to_owned(), |keys| listed(keys, "and"));
    if !lost.is_empty() {
        warn(&format!(
            "a sheet holds only the board, so it lacks {lost}; leave out --csv for all the rules"
        ));
    }
    Ok(text)
}
