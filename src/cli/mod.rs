//! The command line. It is not part of the library's API.

mod balance;
mod batch;
mod compare;
mod completions;
mod merge;
mod outputs;
mod play;
mod progress;
mod rules;
mod run;
mod run_flags;
mod setting_flags;
mod sweep;
mod values;
mod variant;
mod watch;

use std::io::Write;
use std::process::ExitCode;

use clap::{ArgMatches, Args, Command, FromArgMatches};

use crate::games::CATALOGUE;
use crate::output::destination::Destination;
use crate::{Error, Result};

const EXAMPLES: &str = "\
Examples:
  simulate monopoly --games 1M --out stats.csv
  simulate play monopoly --seed 1 --game 0
  simulate compare monopoly --vs parking_pot=true --vs salary=1
  simulate sweep monopoly --vary players=2..4 --report players.html
  simulate balance monopoly
  simulate rules junior > house.toml; simulate monopoly --rules house.toml";

/// How a command that did not fail has ended.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Ended {
    Finished,
    Interrupted,
}

/// Runs the command in this process's arguments.
pub fn main() -> ExitCode {
    let matches = command().get_matches();
    match dispatch(&matches) {
        Ok(Ended::Finished) | Err(Error::ClosedPipe) => ExitCode::SUCCESS,
        Ok(Ended::Interrupted) => ExitCode::from(130),
        Err(Error::Interrupted) => {
            remark(&Error::Interrupted.to_string());
            ExitCode::from(130)
        }
        Err(error) => {
            remark(&format!("error: {error}"));
            ExitCode::from(if matches!(error, Error::Input(_)) { 2 } else { 1 })
        }
    }
}

fn command() -> Command {
    let games = CATALOGUE.iter().map(run::command);
    Command::new("simulate")
        .version(env!("CARGO_PKG_VERSION"))
        .about(env!("CARGO_PKG_DESCRIPTION"))
        .after_help(EXAMPLES)
        .max_term_width(100)
        .subcommand_required(true)
        .arg_required_else_help(true)
        .propagate_version(true)
        .subcommands(games)
        .subcommand(play::Play::augment_args(Command::new("play")))
        .subcommand(rules::Rules::augment_args(Command::new("rules")))
        .subcommand(compare::Compare::augment_args(Command::new("compare")))
        .subcommand(sweep::Sweep::augment_args(Command::new("sweep")))
        .subcommand(balance::Balance::augment_args(Command::new("balance")))
        .subcommand(merge::Merge::augment_args(Command::new("merge")))
        .subcommand(completions::Completions::augment_args(Command::new("completions")))
}

fn dispatch(matches: &ArgMatches) -> Result<Ended> {
    let (name, matches) = matches.subcommand().expect("a subcommand is required");
    match name {
        "play" => parsed::<play::Play>(matches).execute(),
        "rules" => parsed::<rules::Rules>(matches).execute(),
        "compare" => parsed::<compare::Compare>(matches).execute(matches),
        "sweep" => parsed::<sweep::Sweep>(matches).execute(),
        "balance" => parsed::<balance::Balance>(matches).execute(),
        "merge" => parsed::<merge::Merge>(matches).execute(),
        "completions" => parsed::<completions::Completions>(matches).execute(),
        game => parsed::<run::Run>(matches).execute(game),
    }
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> T {
    T::from_arg_matches(matches).unwrap_or_else(|error| error.exit())
}

/// Writes to standard output, where `print!` would panic on a closed pipe.
fn print(text: &str) -> Result<Ended> {
    Destination::Stdout.draft(|out| out.write_all(text.as_bytes()))?;
    Ok(Ended::Finished)
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
fn remark(line: &str) {
    writeln!(std::io::stderr(), "{line}").ok();
}
