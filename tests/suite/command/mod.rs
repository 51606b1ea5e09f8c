//! The command, run as a user runs it.

mod advise;
mod balance;
mod boards;
mod docs;
mod errors;
mod events;
#[cfg(target_os = "linux")]
mod failures;
mod handicap;
mod inputs;
mod lengths;
mod misreads;
mod output;
mod play;
mod positions;
mod questions;
mod report;
mod rows;
mod rules;
mod saved;
mod scales;
mod sentences;
mod sheets;
#[cfg(unix)]
mod signals;
mod tuning;
mod variants;

use std::collections::HashMap;
use std::fs;
use std::path::PathBuf;
use std::process::{Child, Command, Output};

use tempfile::TempDir;

pub type Record = HashMap<String, String>;

/// An empty folder to run commands in.
pub struct Folder(TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_simulate"));
        command
            .args(shlex::split(line).unwrap())
            .current_dir(self.0.path())
            .env("TMPDIR", self.0.path());
        command
    }

    pub fn run(&self, line: &str) -> Output {
        self.command(line).output().unwrap()
    }

    /// The standard output of a command that must succeed.
    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let output = self.run(line);
        assert!(output.status.success(), "{line}: {}", String::from_utf8_lossy(&output.stderr));
        String::from_utf8(output.stdout).unwrap()
    }

    /// The standard error of a command that must succeed.
    #[track_caller]
    pub fn warnings(&self, line: &str) -> String {
        let output = self.run(line);
        let warnings = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.success(), "{line}: {warnings}");
        warnings
    }

    /// Checks that a command fails with this status and message, and changes no file.
    #[track_caller]
    pub fn fails(&self, line: &str, status: i32, message: &str) {
        let contents = || {
            self.files()
                .into_iter()
                .map(|name| (fs::read(self.path(&name)).ok(), name))
                .collect::<Vec<_>>()
        };
        let (before, output) = (contents(), self.run(line));
        let error = String::from_utf8_lossy(&output.stderr);
        assert!(error.contains(message) && error.matches("error:").count() == 1, "{line}: {error}");
        assert_eq!((output.status.code(), output.stdout.len()), (Some(status), 0), "{line}");
        assert!(contents() == before, "{line} changed a file");
    }

    /// The message of a command that must be refused.
    #[track_caller]
    pub fn refusal(&self, line: &str) -> String {
        let output = self.run(line);
        assert_eq!(output.status.code(), Some(2), "{line}");
        String::from_utf8(output.stderr).unwrap()
    }

    /// The full settings that a command plays.
    #[track_caller]
    pub fn settings(&self, line: &str) -> serde_json::Value {
        self.ok(&format!("{line} --games 1 --out x.csv"));
        self.json("x.meta.json")["settings"].take()
    }

    /// Waits until a running command has written a file.
    pub fn wait_for(&self, name: &str, child: &mut Child) {
        while !self.path(name).exists() {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(5));
        }
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn json(&self, name: &str) -> serde_json::Value {
        serde_json::from_str(&self.read(name)).unwrap()
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.path(name), contents).unwrap();
    }

    pub fn files(&self) -> Vec<String> {
        let mut names: Vec<String> = fs::read_dir(&self.0)
            .unwrap()
            .map(|entry| entry.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }
}

pub fn records(csv: &str) -> Vec<Record> {
    csv::Reader::from_reader(csv.as_bytes()).deserialize().map(Result::unwrap).collect()
}

pub fn number(record: &Record, column: &str) -> f64 {
    record[column].parse().unwrap()
}
