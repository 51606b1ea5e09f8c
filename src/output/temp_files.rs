//! A list of the drafts and empty folders to remove if the process has to end at once.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

static ALL: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn all() -> MutexGuard<'static, Vec<PathBuf>> {
    ALL.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A path that is on the list for as long as this lives.
pub struct TempFile(PathBuf);

impl TempFile {
    pub fn new(path: &Path) -> Self {
        all().push(path.into());
        Self(path.into())
    }

    pub fn path(&self) -> &Path {
        &self.0
    }

    /// Removes every listed path, newest first, and then calls `end`. None can be added meanwhile.
    pub fn clear_and(end: impl FnOnce()) {
        let all = all();
        for path in all.iter().rev() {
            fs::remove_file(path).or_else(|_| fs::remove_dir(path)).ok();
        }
        end();
    }
}

impl Drop for TempFile {
    fn drop(&mut self) {
        all().retain(|path| *path != self.0);
    }
}
