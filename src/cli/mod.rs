//! The command line, for the built-in games or for your own. It parses, calls and prints.

mod batch;
mod checkpoint;
mod completions;
mod console;
mod dispatch;
mod invocation;
mod learning;
mod merge;
mod meta;
mod output_flags;
mod outputs;
mod person;
mod play;
mod program;
mod progress;
mod questions;
mod quotes;
mod rules;
mod run_flags;
mod setting_flags;
mod signals;
mod subcommands;
mod train;
mod values;
mod vary;
mod watch;

pub use program::Program;

/// Runs `simulate` with this process's arguments.
pub fn main() -> std::process::ExitCode {
    Program::default().main()
}
