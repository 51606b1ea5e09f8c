//! Where output goes. A file appears whole or not at all.

use std::fmt;
use std::fs::{self, File, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::{Error, Result};

#[derive(Debug, Clone)]
pub enum Destination {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    InPlace(PathBuf),
    File {
        typed: PathBuf,
        /// With links followed, so that a link stays a link.
        real: PathBuf,
    },
}

impl Destination {
    /// Makes sure that `path` can be written, and changes nothing.
    pub fn check(path: &Path) -> io::Result<Self> {
        if ["-", "/dev/stdout", "/dev/fd/1", "/proc/self/fd/1"].map(Path::new).contains(&path) {
            return Ok(Self::Stdout);
        }
        let is_descriptor =
            ["/dev/stderr", "/dev/fd", "/proc/self/fd"].iter().any(|start| path.starts_with(start));
        match fs::metadata(path) {
            Ok(found) if found.is_dir() => return Err(io::Error::other("it is a folder")),
            Ok(found) if !found.is_file() || is_descriptor => {
                return Ok(Self::InPlace(path.into()));
            }
            Ok(found) if found.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            Ok(_) => drop(OpenOptions::new().append(true).open(path)?),
            Err(_) if names_a_folder(path) => return Err(io::Error::other("it names a folder")),
            Err(cause) if cause.kind() == io::ErrorKind::NotFound => {}
            Err(cause) => return Err(cause),
        }
        let real = resolve(path)?;
        let folder = folder_of(&real);
        // The superuser could write there, but the folder's owner has asked that nobody does.
        if fs::metadata(folder)?.permissions().readonly() && cfg!(unix) {
            return Err(io::Error::other(format!(
                "the folder {} is read-only",
                folder_of(path).display()
            )));
        }
        temporary(&real)?;
        Ok(Self::File { typed: path.into(), real })
    }

    pub fn real_path(&self) -> Option<&Path> {
        match self {
            Self::File { real, .. } => Some(real),
            _ => None,
        }
    }

    pub fn collides_with(&self, other: &Self) -> bool {
        matches!((self, other), (Self::Stdout, Self::Stdout))
            || self.real_path().is_some_and(|path| other.real_path() == Some(path))
    }

    pub fn open(&self) -> Result<Draft> {
        let open = || -> io::Result<(Box<dyn Write>, _)> {
            Ok(match self {
                Self::Stdout => (Box::new(io::stdout()), None),
                Self::InPlace(path) => {
                    (Box::new(OpenOptions::new().append(true).open(path)?), None)
                }
                Self::File { real, .. } => {
                    let temporary = temporary(real)?;
                    (Box::new(temporary.as_file().try_clone()?), Some(temporary))
                }
            })
        };
        let (writer, temporary) = open().map_err(|cause| Error::writing(self, &cause))?;
        Ok(Draft {
            destination: self.clone(),
            writer: BufWriter::with_capacity(1 << 16, writer),
            temporary,
        })
    }

    /// A draft with all its contents, not yet published.
    pub fn draft(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<Draft> {
        let mut draft = self.open()?;
        draft.write(write)?;
        draft.seal()?;
        Ok(draft)
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdout => f.write_str("standard output"),
            Self::InPlace(path) | Self::File { typed: path, .. } => path.display().fmt(f),
        }
    }
}

/// Output under way. Dropping it leaves any earlier file as it was.
pub struct Draft {
    destination: Destination,
    writer: BufWriter<Box<dyn Write>>,
    temporary: Option<NamedTempFile>,
}

impl Draft {
    pub fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        write(&mut self.writer).map_err(|cause| Error::writing(&self.destination, &cause))
    }

    /// Gets every byte onto the disk, so that a full one shows before anything is replaced.
    pub fn seal(&mut self) -> Result<()> {
        let sync =
            || self.temporary.as_ref().map(NamedTempFile::as_file).map_or(Ok(()), File::sync_data);
        self.writer
            .flush()
            .and_then(|()| sync())
            .map_err(|cause| Error::writing(&self.destination, &cause))
    }

    /// Puts a sealed draft in its place.
    pub fn publish(self) -> Result<()> {
        drop(self.writer);
        match self.temporary.zip(self.destination.real_path()) {
            Some((temporary, real)) => temporary
                .persist(real)
                .map(drop)
                .map_err(|cause| Error::writing(&self.destination, &cause.error)),
            None => Ok(()),
        }
    }
}

pub fn names_a_folder(path: &Path) -> bool {
    path.is_dir() || path.to_string_lossy().ends_with(std::path::is_separator)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// The real path of a file that need not exist yet.
fn resolve(path: &Path) -> io::Result<PathBuf> {
    let folder = folder_of(path);
    if let Ok(target) = fs::read_link(path) {
        return resolve(&folder.join(target));
    }
    if !folder.exists() {
        return Err(io::Error::other(format!("the folder {} does not exist", folder.display())));
    }
    Ok(folder
        .canonicalize()?
        .join(path.file_name().ok_or_else(|| io::Error::other("it has no name"))?))
}

/// A new file beside `real`, with the permissions that `real` has or would get.
fn temporary(real: &Path) -> io::Result<NamedTempFile> {
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let temporary =
        tempfile::Builder::new().prefix(".simulate-").make_in(folder_of(real), create)?;
    if let Ok(earlier) = fs::metadata(real) {
        temporary.as_file().set_permissions(earlier.permissions())?;
    }
    Ok(temporary)
}
