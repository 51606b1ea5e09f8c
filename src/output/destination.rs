//! Where output goes. A file appears whole or not at all.

use std::fmt;
use std::fs::{self, OpenOptions};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use flate2::Compression;
use flate2::write::GzEncoder;
use tempfile::NamedTempFile;

use super::temp_files::TempFile;
use crate::error::refuse;
use crate::text::shown;
use crate::{Error, Result};

#[derive(Debug, Clone)]
pub enum Destination {
    Stdout,
    /// A device or a pipe, which cannot be replaced.
    InPlace(PathBuf),
    File {
        typed: PathBuf,
        /// The path with links followed, so that writing replaces a link's target and not the link.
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
            let folder = shown(folder_of(path));
            return Err(io::Error::other(format!("the folder {folder} is read-only")));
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
            || other.real_path().is_some_and(|path| self.is_the_file(path))
    }

    /// Compares the files' identities too, since links and disks that ignore case give a file many
    /// names.
    pub fn is_the_file(&self, path: &Path) -> bool {
        // Opening a pipe to learn its identity could wait for ever.
        self.real_path().is_some_and(|real| {
            real == path || path.is_file() && same_file::is_same_file(real, path).unwrap_or(false)
        })
    }

    /// Refuses to replace any of the `inputs`.
    pub fn check_not_among<'a>(&self, inputs: impl IntoIterator<Item = &'a PathBuf>) -> Result<()> {
        if inputs.into_iter().any(|input| self.is_the_file(input)) {
            refuse!("{self} is read by this run, and writing to it would lose it");
        }
        Ok(())
    }

    pub fn exists(&self) -> bool {
        self.real_path().is_some_and(Path::exists)
    }

    /// The file beside it for the results of a run that was stopped: `x.partial.csv` for `x.csv`, and
    /// `x.partial2.csv` for the next.
    pub fn partial(&self, number: u32) -> Self {
        let Self::File { typed, real } = self else { return self.clone() };
        // A link may lead to another disk, to which a draft could not be moved.
        let typed = if typed.is_symlink() { real } else { typed };
        let name = typed.file_name().unwrap_or_default().to_string_lossy();
        let mark = if number == 1 { ".partial".to_owned() } else { format!(".partial{number}") };
        let endings = [".csv.gz", ".meta.json", ".csv", ".html", ".json", ".toml", ".gz"];
        let stem = endings.iter().find_map(|ending| name.strip_suffix(ending)).unwrap_or(&name);
        let typed = typed.with_file_name(format!("{stem}{mark}{}", &name[stem.len()..]));
        Self::File { real: resolve(&typed).unwrap_or_else(|_| typed.clone()), typed }
    }

    /// Begins a draft of the output. It is compressed if the name ends in `.gz`.
    pub fn open(&self) -> Result<Draft> {
        let open = || -> io::Result<(Box<dyn Write>, _)> {
            Ok(match self {
                Self::Stdout => (Box::new(io::stdout()), None),
                Self::InPlace(path) => {
                    (Box::new(OpenOptions::new().append(true).open(path)?), None)
                }
                Self::File { real, .. } => {
                    let temporary = temporary(real)?;
                    (Box::new(temporary.0.as_file().try_clone()?), Some(temporary))
                }
            })
        };
        let (writer, temporary) = open().map_err(|cause| Error::writing(self, &cause))?;
        let sink = match self {
            Self::InPlace(path) | Self::File { typed: path, .. } if is_gzip(path) => {
                Sink::Gzip(GzEncoder::new(writer, Compression::fast()))
            }
            _ => Sink::Plain(writer),
        };
        let writer = BufWriter::with_capacity(1 << 16, sink);
        Ok(Draft { destination: self.clone(), writer, temporary })
    }

    /// Writes all the contents, and puts them in place.
    pub fn write(&self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let mut draft = self.open()?;
        draft.write(write)?;
        draft.publish()
    }
}

impl fmt::Display for Destination {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Stdout => f.write_str("standard output"),
            Self::InPlace(path) | Self::File { typed: path, .. } => shown(path).fmt(f),
        }
    }
}

/// Output under way. Dropping it leaves any earlier file as it was.
pub struct Draft {
    destination: Destination,
    writer: BufWriter<Sink>,
    temporary: Option<(NamedTempFile, TempFile)>,
}

enum Sink {
    Plain(Box<dyn Write>),
    Gzip(GzEncoder<Box<dyn Write>>),
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Plain(out) => out.write(bytes),
            Self::Gzip(out) => out.write(bytes),
        }
    }

    /// Flushing would change gzip's bytes, so compressed output is flushed only at its end.
    fn flush(&mut self) -> io::Result<()> {
        if let Self::Plain(out) = self { out.flush() } else { Ok(()) }
    }
}

impl Draft {
    pub fn write(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        write(&mut self.writer).map_err(|cause| Error::writing(&self.destination, &cause))
    }

    /// Makes the draft go to another file in the same folder.
    pub fn redirect(&mut self, destination: &Destination) {
        self.destination = destination.clone();
    }

    /// Gets every byte onto the disk, so that a full disk is noticed before anything is replaced.
    fn sync(&mut self) -> io::Result<()> {
        self.writer.flush()?;
        if let Sink::Gzip(gzip) = self.writer.get_mut() {
            gzip.try_finish()?;
        }
        self.temporary.as_ref().map_or(Ok(()), |(file, _)| file.as_file().sync_data())
    }

    /// Moves the draft to its destination. If only the move fails, the draft is kept beside it.
    pub fn publish(mut self) -> Result<()> {
        self.sync().map_err(|cause| Error::writing(&self.destination, &cause))?;
        drop(self.writer);
        let Some(((temporary, _registered), real)) =
            self.temporary.zip(self.destination.real_path())
        else {
            return Ok(());
        };
        let Err(failed) = temporary.persist(real) else { return Ok(()) };
        let error = Error::writing(&self.destination, &failed.error);
        let spare = free_draft_name(real);
        let kept = match failed.file.persist_noclobber(&spare) {
            Ok(_) => Some(spare),
            Err(again) => again.file.keep().ok().map(|(_, path)| path).filter(|path| path.exists()),
        };
        Err(kept.map_or(error.clone(), |kept| {
            Error::Failure(format!("{error}; its draft is kept as {}", shown(kept)))
        }))
    }
}

pub fn is_gzip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("gz"))
}

/// `path` with one more extension.
pub fn extended(path: &Path, extension: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(format!(".{extension}"));
    name.into()
}

/// The first of `x.draft`, `x.draft2` and so on that no file has.
fn free_draft_name(path: &Path) -> PathBuf {
    let numbers = [String::new()].into_iter().chain((2..).map(|number: u32| number.to_string()));
    let mut names = numbers.map(|number| extended(path, &format!("draft{number}")));
    names.find(|name| name.symlink_metadata().is_err()).expect("numbers do not run out")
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
        return Err(io::Error::other(format!("the folder {} does not exist", shown(folder))));
    }
    let name = path.file_name().ok_or_else(|| io::Error::other("it has no name"));
    Ok(folder.canonicalize()?.join(name?))
}

/// A new file beside `real`, with the permissions that `real` has or would get.
fn temporary(real: &Path) -> io::Result<(NamedTempFile, TempFile)> {
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let temporary =
        tempfile::Builder::new().prefix(".simulate-").make_in(folder_of(real), create)?;
    if let Ok(earlier) = fs::metadata(real) {
        temporary.as_file().set_permissions(earlier.permissions())?;
    }
    let registered = TempFile::new(temporary.path());
    Ok((temporary, registered))
}
