//! Where the bytes of a named file come from: the disk, or the caller.

use std::fs::File;
use std::io::Read;
use std::path::{Component, Path, PathBuf};

use crate::error::refuse;
use crate::text::{listed, shown};
use crate::{Error, Result};

pub const MAX_FILE_BYTES: u64 = 1 << 20;

pub enum Files {
    OnDisk,
    /// Each file's name and contents.
    InMemory(Vec<(String, Vec<u8>)>),
}

/// The bytes of a file that has been read, and the path that identifies it.
pub struct Contents {
    pub bytes: Vec<u8>,
    /// A path that is the same however the file was named.
    pub identity: PathBuf,
    pub path_on_disk: Option<PathBuf>,
}

impl Files {
    pub fn get(&self, path: &Path) -> Result<Contents> {
        match self {
            Self::OnDisk => from_disk(path),
            Self::InMemory(files) => from_memory(files, path),
        }
    }
}

fn from_disk(path: &Path) -> Result<Contents> {
    let name = shown(path);
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(|cause| Error::input(format!("cannot read the rules file {name}: {cause}")))?;
    if bytes.is_empty() {
        refuse!("the rules file {name} is empty; the `rules` command writes one to start from");
    }
    let identity = path.canonicalize().unwrap_or_else(|_| path.to_owned());
    Ok(Contents { bytes, identity, path_on_disk: std::path::absolute(path).ok() })
}

fn from_memory(files: &[(String, Vec<u8>)], path: &Path) -> Result<Contents> {
    let name = shown(path);
    let identity = normalised(path);
    let mut named = files.iter().filter(|(name, _)| normalised(name.as_ref()) == identity);
    match (named.next(), named.next()) {
        (Some((_, bytes)), None) => {
            Ok(Contents { bytes: bytes.clone(), identity, path_on_disk: None })
        }
        (Some(_), Some(_)) => refuse!("two of the files that were given are called {name}"),
        (None, _) if files.is_empty() => refuse!("{name} was not given, nor was any other file"),
        (None, _) => {
            let given = listed(files.iter().map(|(name, _)| shown(name)), "and");
            refuse!("{name} is not among the files that were given: {given}")
        }
    }
}

/// `a/../b.toml` and `./b.toml` are `b.toml`.
fn normalised(path: &Path) -> PathBuf {
    let mut direct = PathBuf::new();
    for part in path.components() {
        match part {
            Component::CurDir => {}
            Component::ParentDir if direct.file_name().is_some() => drop(direct.pop()),
            part => direct.push(part),
        }
    }
    direct
}
