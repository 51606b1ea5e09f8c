//! From a command's words to its exit status.

use std::ffi::OsString;
use std::process::ExitCode;

use clap::ArgMatches;

use super::console::remark;
use super::invocation::flag;
use super::signals::Signals;
use super::values::parsed;
use super::{Program, completions, merge, play, questions, quotes, rules, train};
use crate::text::excerpt;
use crate::{Error, Result};

impl Program {
    /// Runs the command with this process's arguments.
    pub fn main(self) -> ExitCode {
        self.run(std::env::args_os().skip(1)).into()
    }

    /// Runs the command with the arguments that follow its name, and gives its exit status.
    ///
    /// It takes over the process's signals: after Ctrl-C it writes what it has and ends the process.
    pub fn run(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
        let words: Vec<OsString> = [self.name.into()]
            .into_iter()
            .chain(quotes::unquoted(arguments.into_iter().map(Into::into).collect()))
            .collect();
        self.arguments = words[1..].iter().map(|word| word.to_string_lossy().into()).collect();
        let is_unread = |word: &&String| {
            word.ends_with(".py") && self.games.iter().all(|game| game.word() != *word)
        };
        if let Some(file) = self.arguments.iter().take(2).find(is_unread) {
            remark(&format!(
                "error: {}: a game in Python needs the command that the Python package installs",
                excerpt(file)
            ));
            return 2;
        }
        let matches = match self.parse(words) {
            Ok(matches) => matches,
            Err(status) => return status,
        };
        let mut signals = None;
        let status = match self.dispatch(&matches, &mut signals) {
            Ok(()) | Err(Error::ClosedPipe) => 0,
            Err(Error::Interrupted) => {
                remark(&Error::Interrupted.to_string());
                130
            }
            Err(Error::Argument { name, problem }) => {
                remark(&format!("error: {}: {problem}", flag(name)));
                2
            }
            Err(error) => {
                remark(&format!("error: {error}"));
                if matches!(error, Error::Input(_)) { 2 } else { 1 }
            }
        };
        signals.inspect(Signals::pass_on);
        status
    }

    /// Parses the words. After printing an error or the help, it fails with the exit status.
    fn parse(&self, mut words: Vec<OsString>) -> std::result::Result<ArgMatches, u8> {
        // Some flags take any number of words, and would swallow a game that follows them.
        let is_a_list =
            |word: &OsString| ["--vs", "--vary", "--give", "--get"].iter().any(|flag| word == flag);
        let swallowed = (3..words.len()).find(|&at| {
            let flag = words[..at].iter().rfind(|word| word.as_encoded_bytes().starts_with(b"-"));
            flag.is_some_and(is_a_list) && self.games.iter().any(|game| words[at] == game.word())
        });
        if let Some(at) = swallowed {
            words[2..=at].rotate_right(1);
        }
        self.command().try_get_matches_from(&words).map_err(|error| {
            if error.use_stderr()
                && words.iter().any(|word| word.to_string_lossy().contains(char::is_control))
            {
                remark(error.to_string().trim_end());
            } else {
                error.print().ok();
            }
            error.exit_code() as u8
        })
    }

    /// A command that writes files catches signals, and leaves them in `signals`.
    fn dispatch(&self, all: &ArgMatches, signals: &mut Option<Signals>) -> Result<()> {
        let (name, matches) = all.subcommand().expect("a subcommand is required");
        match name {
            "play" => parsed::<play::Play>(matches).execute(self),
            "rules" => parsed::<rules::Rules>(matches).execute(self),
            "completions" => parsed::<completions::Completions>(matches).execute(self.command()),
            "train" => parsed::<train::Train>(matches)
                .execute(self, signals.insert(Signals::catch(self.on_slow_stop)?)),
            "merge" => parsed::<merge::Merge>(matches)
                .execute(self, signals.insert(Signals::catch(self.on_slow_stop)?)),
            _ => questions::batch(self, name, matches)?
                .execute(signals.insert(Signals::catch(self.on_slow_stop)?)),
        }
    }
}
