//! A program's subcommands and flags, as clap parses and explains them.

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::{Arg, Args, Command};

use super::{Program, completions, merge, play, questions, rules, train};
use crate::Settings;
use crate::any_game::{Engine, GameKind};
use crate::settings::BOT;
use crate::text::listed;

const EXAMPLES: &str = "\
Examples:
  simulate monopoly --games 1M --out stats.csv
  simulate play monopoly --seed 1 --game 0
  simulate compare monopoly --vs parking_pot=true --vs salary=1
  simulate sweep monopoly --vary players=2..4 --report players.html
  simulate balance monopoly
  simulate advise classic --rules stopped.toml
  simulate rules junior > house.toml; simulate monopoly --rules house.toml";

/// The flags that stand for `--set`, by their keys.
const SHORTHANDS: [&str; 5] = ["players", "cash", "strategy", "rounds", "max_turns"];

impl Program {
    pub(super) fn command(&self) -> Command {
        let names =
            self.games.iter().map(|game| PossibleValue::new(game.word()).help(game.title.clone()));
        let names = PossibleValuesParser::new(names);
        let with_games =
            |arg: Arg| if arg.get_id() == "entry" { arg.value_parser(names.clone()) } else { arg };
        let command = Command::new(self.name)
            .version(self.version)
            .about(env!("CARGO_PKG_DESCRIPTION"))
            .after_help(EXAMPLES)
            .max_term_width(100)
            .subcommand_required(true)
            .arg_required_else_help(true)
            .propagate_version(true)
            .subcommands(self.games.iter().map(questions::run::command))
            .subcommand(play::Play::augment_args(Command::new("play")))
            .subcommand(rules::Rules::augment_args(Command::new("rules")))
            .subcommands(questions::commands())
            .mut_subcommand("chain", questions::chain::without_games)
            .subcommand(train::Train::augment_args(Command::new("train")))
            .subcommand(merge::Merge::augment_args(Command::new("merge")))
            .subcommand(completions::Completions::augment_args(Command::new("completions")))
            .mut_subcommands(|command| command.mut_args(with_games));
        if self.has_examples { command } else { self.for_own_games(command) }
    }

    /// Rewrites the help for a user's own program, and hides the flags that its games do not use.
    fn for_own_games(&self, command: Command) -> Command {
        let usual = |game: &GameKind| game.load(&Settings::new(), Engine::Reference).ok();
        let games: Vec<_> = self.games.iter().filter_map(usual).collect();
        let reworded = |arg: Arg| {
            let is_of_use = match arg.get_id().as_str() {
                "exact" => games.iter().any(|game| game.exact().is_ok()),
                "timeline" | "per_turn" => games.iter().any(|game| game.course().is_some()),
                key if SHORTHANDS.contains(&key) => {
                    games.iter().any(|game| game.settings.contains_key(key))
                }
                _ => true,
            };
            let help = arg.get_help().map(ToString::to_string).unwrap_or_default();
            arg.hide(!is_of_use).help(help.replace("`simulate ", &format!("`{} ", self.name)))
        };
        let titles = listed(self.games.iter().map(|game| &game.title), "and");
        command
            .about(format!("Plays seeded games of {titles}, and reports who wins"))
            .after_help(None)
            .mut_subcommands(|command| command.after_help(None).mut_args(reworded))
            .mut_subcommand("advise", |command| {
                command.hide(self.games.iter().all(|game| game.name != "classic"))
            })
            .mut_subcommand("chain", |command| {
                command.hide(self.games.iter().all(|game| game.name != "classic"))
            })
            .mut_subcommands(|command| match command.get_name() {
                "skill" | "choices" | "train" => {
                    command.hide(self.games.iter().all(|it| !it.has_bot_setting(BOT)))
                }
                _ => command,
            })
            .mut_subcommand("balance", |command| {
                command.hide(games.iter().all(|game| game.starting_cash().is_err()))
            })
    }
}
