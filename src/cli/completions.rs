//! `simulate completions`

use clap::{Args, Command};
use clap_complete::Shell;

use crate::Result;
use crate::output::destination::Destination;

/// Print a script that completes commands and flags in your shell
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  source <(simulate completions bash)")]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn execute(self, mut command: Command) -> Result<()> {
        // clap_complete would panic on a closed pipe.
        let mut script = Vec::new();
        let name = command.get_name().to_owned();
        clap_complete::generate(self.shell, &mut command, name, &mut script);
        Destination::Stdout.write(|out| out.write_all(&script))
    }
}
