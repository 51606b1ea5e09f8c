//! Opening a saved run, whichever question it is of.

use std::path::Path;

use crate::Result;
use crate::any_game::GameKind;
use crate::experiment::{Registry, Run};
use crate::text::shown;

fn known(kinds: &[GameKind]) -> Registry<'_> {
    Registry { kinds, questions: super::all() }
}

impl Run {
    /// The run in a [saved](Self::save) file, whose game must be one of `kinds`. Its findings do not
    /// need the strategies or trackers that played it.
    pub fn load(file: impl AsRef<Path>, kinds: &[GameKind]) -> Result<Self> {
        known(kinds).load(file.as_ref())
    }

    /// Like [`load`](Self::load), from the file's [bytes](Self::to_bytes).
    pub fn from_bytes(bytes: &[u8], kinds: &[GameKind]) -> Result<Self> {
        known(kinds).read(bytes)
    }

    /// Joins the saved files of all the parts of a run, which may come in any order.
    pub fn join(files: &[impl AsRef<Path>], kinds: &[GameKind]) -> Result<Self> {
        Self::join_parts(files.iter().map(|file| (shown(file), Self::load(file, kinds))))
    }
}
