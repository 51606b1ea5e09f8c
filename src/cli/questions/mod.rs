//! A subcommand for each question. Each file has only the question's own flags.

mod advise;
mod balance;
pub mod chain;
mod choices;
mod compare;
pub mod run;
mod search;
mod sensitivity;
mod skill;
mod sweep;
mod tournament;
mod tune;

use clap::{Arg, ArgMatches, Args, Command, FromArgMatches};

use super::Program;
use super::batch::{Batch, ParsedQuestion};
use super::run_flags::RunFlags;
use super::setting_flags::SettingFlags;
use super::values::parsed;
use crate::Result;
use crate::command_line::flag_words;

const ALL: &[Subcommand] = &[
    Subcommand::of::<compare::Compare>("compare"),
    Subcommand::of::<sweep::Sweep>("sweep"),
    Subcommand::of::<tournament::Tournament>("tournament"),
    Subcommand::of::<sensitivity::Sensitivity>("sensitivity"),
    Subcommand::of::<tune::Tune>("tune"),
    Subcommand::of::<balance::Balance>("balance"),
    Subcommand::of::<skill::Skill>("skill"),
    Subcommand::of::<choices::Choices>("choices"),
    Subcommand::of::<advise::Advise>("advise"),
    Subcommand::of::<chain::Chain>("chain"),
];

trait QuestionFlags: Args + FromArgMatches {
    /// Makes the question. It may take over a flag of the `settings`, as `balance` does
    /// `--players`.
    fn ask(self, matches: &ArgMatches, settings: &mut SettingFlags) -> Result<ParsedQuestion>;
}

struct Subcommand {
    name: &'static str,
    define: fn(Command) -> Command,
    ask: fn(&ArgMatches, &mut SettingFlags) -> Result<ParsedQuestion>,
}

impl Subcommand {
    const fn of<Q: QuestionFlags>(name: &'static str) -> Self {
        Self {
            name,
            define: Q::augment_args,
            ask: |matches, settings| parsed::<Q>(matches).ask(matches, settings),
        }
    }
}

pub fn commands() -> impl Iterator<Item = Command> {
    ALL.iter().map(|question| {
        let game = Arg::new("entry").value_name("GAME").required(true).help("The game to play");
        let own = (question.define)(Command::new(question.name).arg(game));
        RunFlags::augment_args(SettingFlags::augment_args(own))
    })
}

/// What the subcommand of this name is to play. A plain run's subcommand is its game's name.
pub fn batch<'p>(program: &'p Program, name: &str, matches: &ArgMatches) -> Result<Batch<'p>> {
    let mut settings = parsed(matches);
    let (mut words, mut own) = (vec![name.to_owned()], Command::new(""));
    let asked = match ALL.iter().find(|question| question.name == name) {
        Some(question) => {
            words.extend(matches.get_one::<String>("entry").cloned());
            own = (question.define)(own);
            (question.ask)(matches, &mut settings)?
        }
        None => ParsedQuestion::new(Ok),
    };
    let kind = program.game(&words[words.len() - 1]);
    words.extend(typed(&SettingFlags::augment_args(own), matches));
    Ok(Batch { program, kind, words, asked, settings, run: parsed(matches) })
}

/// The words that gave the arguments of a command, but for those that change no finished result.
fn typed(command: &Command, matches: &ArgMatches) -> Vec<String> {
    let mut words = Vec::new();
    for arg in
        command.get_arguments().filter(|arg| !["write", "budget"].contains(&arg.get_id().as_str()))
    {
        for values in matches.get_raw_occurrences(arg.get_id().as_str()).into_iter().flatten() {
            let mut values = values.map(|value| value.to_string_lossy().into_owned());
            words.extend(
                arg.get_long()
                    .into_iter()
                    .flat_map(|name| flag_words(name, &values.next().unwrap_or_default())),
            );
            words.extend(values);
        }
    }
    words
}
