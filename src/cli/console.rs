//! Standard output and standard error.

use std::io::Write;

use crate::Result;
use crate::output::destination::Destination;
use crate::text::strip_controls;

/// Writes to standard output, where `print!` would panic on a closed pipe.
pub fn print(text: &str) -> Result<()> {
    Destination::Stdout.write(|out| out.write_all(strip_controls(text).as_bytes()))
}

/// Writes a line to standard error. If that fails, there is nowhere left to say so.
pub fn remark(line: &str) {
    writeln!(std::io::stderr(), "{}", strip_controls(line)).ok();
}

pub fn warn(doubt: &str) {
    remark(&format!("warning: {doubt}"));
}
