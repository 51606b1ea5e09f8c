//! The parts of a summary and a report that depend on the calling program.

/// Only the command knows its flags, so it words these. The defaults suit a caller of the library.
pub trait Invocation: Send + Sync {
    /// The program's name and version.
    fn program(&self) -> String {
        concat!(env!("CARGO_PKG_NAME"), " ", env!("CARGO_PKG_VERSION")).to_owned()
    }

    /// How the program's user writes an argument, such as `--within`.
    fn argument(&self, name: &str) -> String {
        name.to_owned()
    }

    /// Where the program's user finds the tidy table.
    fn table(&self) -> &str {
        "the table"
    }

    /// A sentence on how to play with some amounts as the value of a setting.
    fn how_to_play(&self, key: &str, amounts: &[i64]) -> String {
        format!("To play it, set {key} to {amounts:?}.")
    }

    /// A sentence on how to join the parts of a run.
    fn how_to_join(&self) -> Option<String> {
        None
    }

    /// The command that gives the same results.
    fn again(&self) -> Option<String> {
        None
    }

    /// The command that narrates a game, or else the game's number.
    fn replay(&self, number: u64) -> String {
        format!("number {number}")
    }
}

impl Invocation for () {}
