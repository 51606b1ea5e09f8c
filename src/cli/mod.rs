//! The command line, for the built-in games or for your own. It parses, calls and prints.

mod advise;
mod balance;
mod batch;
mod checkpoint;
mod compare;
mod completions;
mod help;
mod merge;
mod output_flags;
mod outputs;
mod play;
mod progress;
mod quotes;
mod rules;
mod run;
mod run_flags;
mod setting_flags;
mod signals;
mod sweep;
mod values;
mod watch;

use std::ffi::OsString;
use std::io::Write;
use std::process::ExitCode;

use clap::{ArgMatches, FromArgMatches};

use self::batch::Batch;
use self::signals::Signals;
use crate::any_game::GameKind;
use crate::experiment::Front;
use crate::output::destination::Destination;
use crate::text::harmless;
use crate::{Error, Result, catalogue};

/// Runs `simulate` with this process's arguments.
pub fn main() -> ExitCode {
    Program::default().main()
}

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
    front: Front,
    games: Vec<GameKind>,
    /// The help's examples are about the built-in games.
    has_examples: bool,
}

impl Default for Program {
    fn default() -> Self {
        Self {
            has_examples: true,
            ..Self::new("simulate", env!("CARGO_PKG_VERSION"), catalogue::games())
        }
    }
}

impl Program {
    /// A command with this name and version.
    pub fn new(
        name: &'static str,
        version: &'static str,
        games: impl IntoIterator<Item = GameKind>,
    ) -> Self {
        let games: Vec<_> = games.into_iter().collect();
        let presets = games.iter().flat_map(|game| game.presets).copied().collect();
        Self {
            front: Front { name, version, arguments: None, presets },
            games,
            has_examples: false,
        }
    }

    /// Runs it with this process's arguments.
    pub fn main(self) -> ExitCode {
        self.run(std::env::args_os().skip(1)).into()
    }

    /// Runs it with the arguments that follow its name, and gives its exit status.
    ///
    /// It takes over the process's signals: after Ctrl-C it writes what it has and ends the process.
    pub fn run(mut self, arguments: impl IntoIterator<Item = impl Into<OsString>>) -> u8 {
        let words: Vec<OsString> = [self.front.name.into()]
            .into_iter()
            .chain(quotes::unquoted(arguments.into_iter().map(Into::into).collect()))
            .collect();
        self.front.arguments =
            Some(words[1..].iter().map(|word| word.to_string_lossy().into()).collect());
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
            Err(error) => {
                remark(&format!("error: {error}"));
                if matches!(error, Error::Input(_)) { 2 } else { 1 }
            }
        };
        signals.inspect(Signals::pass_on);
        status
    }

    /// If that is the end, after an error or the help, it gives the exit status.
    fn parse(&self, mut words: Vec<OsString>) -> std::result::Result<ArgMatches, u8> {
        // Some flags take any number of words, and would swallow a game that follows them.
        let is_a_list =
            |word: &OsString| ["--vs", "--vary", "--give", "--get"].iter().any(|flag| word == flag);
        let swallowed = (3..words.len()).find(|&at| {
            let flag = words[..at].iter().rfind(|word| word.as_encoded_bytes().starts_with(b"-"));
            flag.is_some_and(is_a_list) && self.games.iter().any(|game| words[at] == game.name)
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

    fn game(&self, name: &str) -> &GameKind {
        self.games.iter().find(|game| game.name == name).expect("clap has checked it")
    }

    /// A command that writes files catches signals, and leaves them in `signals`.
    fn dispatch(&self, all: &ArgMatches, signals: &mut Option<Signals>) -> Result<()> {
        let (name, matches) = all.subcommand().expect("a subcommand is required");
        match name {
            "play" => parsed::<play::Play>(matches).execute(self),
            "rules" => parsed::<rules::Rules>(matches).execute(self),
            "completions" => parsed::<completions::Completions>(matches).execute(self),
            "merge" => {
                parsed::<merge::Merge>(matches).execute(self, signals.insert(Signals::catch()?))
            }
            _ => self.batch(all)?.execute(signals.insert(Signals::catch()?)),
        }
    }

    /// A command that plays many games.
    fn batch(&self, matches: &ArgMatches) -> Result<Batch<'_>> {
        match matches.subcommand().expect("a subcommand is required") {
            ("compare", matches) => Ok(parsed::<compare::Compare>(matches).batch(self, matches)),
            ("sweep", matches) => parsed::<sweep::Sweep>(matches).batch(self),
            ("advise", matches) => Ok(parsed::<advise::Advise>(matches).batch(self)),
            ("balance", matches) => parsed::<balance::Balance>(matches).batch(self),
            (game, matches) => Ok(parsed::<run::PlainRun>(matches).batch(self, game)),
        }
    }
}

fn parsed<T: FromArgMatches>(matches: &ArgMatches) -> T {
    T::from_arg_matches(matches).unwrap_or_else(|error| error.exit())
}

/// Writes to standard output, where `print!` would panic on a closed pipe.
fn print(text: &str) -> Result<()> {
    Destination::Stdout.write(|out| out.write_all(harmless(text).as_bytes()))
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
fn remark(line: &str) {
    writeln!(std::io::stderr(), "{}", harmless(line)).ok();
}

fn warn(doubt: &str) {
    remark(&format!("warning: {doubt}"));
}
