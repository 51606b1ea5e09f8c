//! `simulate completions`

use clap::Args;
use clap_complete::Shell;

use super::{Ended, command, print};
use crate::Result;

/// Print a script that completes commands and flags in your shell
#[derive(Debug, Args)]
#[command(after_help = "Example:\n  source <(simulate completions bash)")]
pub struct Completions {
    shell: Shell,
}

impl Completions {
    pub fn execute(self) -> Result<Ended> {
        // clap_complete would panic on a closed pipe.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut command(), "simulate", &mut script);
        print(&String::from_utf8_lossy(&script))
    }
}
