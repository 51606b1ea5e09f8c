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

    /// A sentence on how to play with some amounts as the values of some settings.
    fn how_to_play(&self, changes: &[(&str, Vec<i64>)]) -> String {
        let changes = changes.iter().map(|(key, amounts)| format!("{key} to {amounts:?}"));
        format!("To play it, set {}.", crate::text::listed(changes, "and"))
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
