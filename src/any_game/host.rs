//! The interpreter that runs a user's code, such as Python.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::Result;

/// What the library needs of an interpreter. Slices and replies are those of a
/// [`SlicePlayer`](crate::experiment::SlicePlayer).
pub trait Host: Send + Sync {
    /// Whether each of several threads should have another process play its slices, since the code
    /// cannot run on several threads at once.
    fn relays(&self) -> bool;

    /// Has another process play a slice, and gives its reply.
    fn relay(&self, slice: &[u8]) -> Result<Vec<u8>>;

    /// The replies of all the other processes that should play a slice just as this one does.
    fn witnesses(&self, slice: &[u8], is_relayed: bool) -> Result<Vec<Vec<u8>>>;

    /// What the code is known to depend on so far.
    fn dependencies(&self) -> Result<Vec<Dependency>>;
}

/// A file, a class or a value that a user's code depends on.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Dependency {
    /// Its name, without any folder. One with no name is not saved.
    pub name: String,
    /// A run goes on, or is joined to another, only while this stays the same.
    pub digest: Option<String>,
    /// Whether it is a file, which no output may then replace.
    pub is_a_file: bool,
    /// Where that file is. A saved run does not say.
    #[serde(skip)]
    pub path: Option<PathBuf>,
}

impl Dependency {
    /// A file whose contents are all in the settings, so that it need only be kept from harm.
    pub(crate) fn of_a_file(path: &Path) -> Self {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into();
        Self { name, digest: None, is_a_file: true, path: std::path::absolute(path).ok() }
    }

    /// The name of the first of `these` that is different among `those`.
    pub(crate) fn first_changed<'a>(these: &'a [Self], those: &[Self]) -> Option<&'a str> {
        let has_changed = |it: &&Self| {
            let mut namesakes = those.iter().filter(|other| other.name == it.name).peekable();
            !it.name.is_empty()
                && namesakes.peek().is_some()
                && namesakes.all(|other| other.digest != it.digest)
        };
        these.iter().find(has_changed).map(|it| it.name.as_str())
    }
}
