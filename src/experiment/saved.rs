//! The file of saved tallies: a line with its format and checksum, then a line of JSON.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, BufWriter, Read, Write};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use flate2::bufread::MultiGzDecoder;
use flate2::{Crc, CrcWriter};
use serde::{Deserialize, Serialize};

use super::{
    Design, Fingerprint, Found, Front, Goal, Kept, Outdated, Question, Run, Sample, Scenario,
    Within,
};
use crate::any_game::{Code, Engine, GameKind};
use crate::error::refuse;
use crate::runner::MAX_GAMES;
use crate::settings::FullSettings;
use crate::text::{excerpt, shown};
use crate::{Error, Result, Settings};

const MAGIC: &str = "simulate-tallies";

/// A change to [`Saved`] or to any game's counters needs a new number, and a migration.
const FORMAT: u32 = 3;

const DAMAGED: &str = "it is truncated or altered";

#[derive(Serialize, Deserialize)]
struct Saved<'a> {
    written_by: Cow<'a, str>,
    game: Cow<'a, str>,
    #[serde(default, skip_serializing_if = "str::is_empty")]
    game_version: Cow<'a, str>,
    question: Question,
    /// Only a command has them.
    flags: Option<Cow<'a, [String]>>,
    /// Format 1 has none.
    #[serde(default)]
    inherited: Cow<'a, [(String, String)]>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    timeline: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    within: Option<Within>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    found: Cow<'a, [Found]>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    outdated: Cow<'a, [Outdated]>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    exact: bool,
    varied: Cow<'a, [String]>,
    seed: u64,
    goal: Goal,
    played: Range<u64>,
    scenarios: Vec<SavedScenario<'a>>,
}

#[derive(Serialize, Deserialize)]
struct SavedScenario<'a> {
    name: Cow<'a, str>,
    values: Cow<'a, [String]>,
    settings: Cow<'a, FullSettings>,
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    strategies: Cow<'a, [Code]>,
    #[serde(default, skip_serializing_if = "Sample::is_the_runs")]
    sample: Sample,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    fingerprint: Option<Fingerprint>,
    tally: Cow<'a, Kept>,
}

impl Run {
    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { design, seed, goal, played, tallies } = self;
        let scenarios =
            design.scenarios.iter().zip(tallies.iter()).map(|(scenario, tally)| SavedScenario {
                name: (&scenario.name).into(),
                values: (&scenario.values).into(),
                settings: Cow::Borrowed(&scenario.game.settings),
                strategies: (&scenario.game.strategies).into(),
                sample: scenario.sample,
                fingerprint: scenario.fingerprint,
                tally: Cow::Borrowed(tally),
            });
        let saved = Saved {
            written_by: env!("CARGO_PKG_VERSION").into(),
            game: design.kind.name.into(),
            question: design.question,
            game_version: design.kind.version.into(),
            flags: design.flags.as_ref().filter(|_| design.answer.is_none()).map(Cow::from),
            inherited: (&design.inherited).into(),
            timeline: design.has_a_timeline,
            within: design.within,
            found: (&design.found).into(),
            outdated: (&design.outdated).into(),
            exact: design.is_exact,
            varied: (&design.varied).into(),
            seed: *seed,
            goal: *goal,
            played: played.clone(),
            scenarios: scenarios.collect(),
        };
        // Written twice, since the checksum comes first and the text may be too large to hold.
        let mut summed = BufWriter::new(CrcWriter::new(io::sink()));
        serde_json::to_writer(&mut summed, &saved)?;
        summed.flush()?;
        writeln!(out, "{MAGIC} {FORMAT} {}", checksum(summed.get_ref().crc()))?;
        serde_json::to_writer(&mut *out, &saved)?;
        writeln!(out)
    }

    /// The bytes that [`save`](Self::save) writes.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.write(&mut bytes).expect("memory takes any write");
        bytes
    }

    /// The run of those bytes, whose game must be one of `kinds`.
    pub fn from_bytes(bytes: &[u8], kinds: &[GameKind]) -> Result<Self> {
        let front = Front::default();
        let (format, saved) = read(bytes, &front)?;
        saved.into_run(format, kinds, Engine::Reference, &front)
    }

    /// The run in a [saved](Self::save) file, whose game must be one of `kinds`. Its findings do not
    /// need the strategies that played it.
    pub fn load(file: impl AsRef<Path>, kinds: &[GameKind]) -> Result<Self> {
        Self::load_for(&Front::default(), file.as_ref(), kinds)
    }

    pub(crate) fn load_for(front: &Front, file: &Path, kinds: &[GameKind]) -> Result<Self> {
        SavedRun::read(file, front)?.open(kinds, Engine::Reference, front)
    }
}

/// A file that is whole, but has not yet been checked against its game.
pub struct SavedRun<'p> {
    path: &'p Path,
    format: u32,
    saved: Saved<'static>,
}

impl<'p> SavedRun<'p> {
    pub fn read(path: &'p Path, front: &Front) -> Result<Self> {
        let file = File::open(path).map_err(|cause| Error::Input(cause.to_string()));
        let (format, saved) =
            file.and_then(|file| read(file, front)).map_err(|why| unusable(path, why))?;
        Ok(Self { path, format, saved })
    }

    /// How its command begins.
    pub fn opening(&self, front: &Front) -> String {
        front.opening(self.saved.question.verb(), &excerpt(&self.saved.game))
    }

    pub fn open(self, kinds: &[GameKind], engine: Engine, front: &Front) -> Result<Run> {
        let mut run = (self.saved.into_run(self.format, kinds, engine, front))
            .map_err(|why| unusable(self.path, why))?;
        let design = Arc::get_mut(&mut run.design).expect("it has just been read");
        design.saved_files.extend(std::path::absolute(self.path));
        Ok(run)
    }
}

fn unusable(path: &Path, why: Error) -> Error {
    Error::Input(format!("cannot use {}: {why}", shown(path)))
}

const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

fn checksum(crc: &Crc) -> String {
    format!("crc32:{:08x}", crc.sum())
}

fn read(file: impl Read, front: &Front) -> Result<(u32, Saved<'static>)> {
    let unreadable = |cause: io::Error| Error::Input(cause.to_string());
    let mut file = BufReader::new(file);
    // Format 1 was never compressed, whatever its file was called.
    let mut file: Box<dyn BufRead> =
        match file.fill_buf().map_err(unreadable)?.starts_with(&GZIP_MAGIC) {
            true => Box::new(BufReader::new(MultiGzDecoder::new(file))),
            false => Box::new(file),
        };
    let (mut header, mut json) = (Vec::new(), Vec::new());
    (&mut file).take(100).read_until(b'\n', &mut header).map_err(unreadable)?;
    let header = String::from_utf8_lossy(&header);
    let header = header.trim_start_matches('\u{feff}');
    let mut words = header.split_whitespace();
    if words.next() != Some(MAGIC) && !MAGIC.starts_with(header) {
        refuse!("it is not a file of tallies, as --save writes them");
    }
    let format = match words.next().and_then(|format| format.parse::<u32>().ok()) {
        Some(known @ 1..=FORMAT) => known,
        Some(newer) if newer > FORMAT => {
            refuse!(
                "it has the newer format {newer}, and this version reads {FORMAT}; update {}",
                front.name
            )
        }
        _ => refuse!("{DAMAGED}"),
    };
    file.read_to_end(&mut json).map_err(unreadable)?;
    let mut crc = Crc::new();
    crc.update(json.trim_ascii());
    if words.next() != Some(&checksum(&crc)) {
        refuse!("{DAMAGED}: its checksum does not match");
    }
    let damaged = |cause| Error::Input(format!("{DAMAGED}: {cause}"));
    Ok((format, serde_json::from_slice(&json).map_err(damaged)?))
}

impl Saved<'_> {
    fn into_run(
        self,
        format: u32,
        kinds: &[GameKind],
        engine: Engine,
        front: &Front,
    ) -> Result<Run> {
        let Some(kind) = kinds.iter().find(|kind| kind.name == self.game) else {
            refuse!(
                "this version has no game \"{}\"; update {}, or use the program that wrote the file",
                excerpt(&self.game),
                front.name
            );
        };
        if kind.version != self.game_version {
            refuse!(
                "it is of version \"{}\" of {}, and this is version \"{}\"",
                excerpt(&self.game_version),
                kind.name,
                kind.version
            );
        }
        if !self.is_coherent() {
            refuse!("{DAMAGED}: its games and scenarios do not agree");
        }
        let Self { question, timeline, within, found, flags, varied, seed, goal, played, .. } =
            self;
        let mut inherited = self.inherited.into_owned();
        if format == 1 {
            inherited.extend(
                kind.format_1_changes.iter().map(|&(key, value)| (key.into(), value.into())),
            );
        }
        let count = self.scenarios.len();
        let mut scenarios = Vec::new();
        let mut tallies = Vec::new();
        let mut outdated = self.outdated.into_owned();
        for SavedScenario { name, values, settings, strategies, sample, fingerprint, tally } in
            self.scenarios
        {
            let mut settings = settings.into_owned();
            for (key, value) in &inherited {
                settings.entry(key).or_insert(value.as_str().into());
            }
            let mut game = kind.load_saved(
                &Settings::from_full("its settings", &settings),
                engine,
                &strategies,
            )?;
            if timeline {
                game.add_timeline()?;
            }
            let mut tally = tally.into_owned().into_tally();
            if timeline && format == 2 {
                tally.widen_to(&game.empty_tally());
            }
            let own = sample.of(played.clone());
            if !tally.is_sound(&game.empty_tally(), own.end - own.start) {
                refuse!("{DAMAGED}: its tallies do not fit its settings");
            }
            // Format 2 counted every draw, which is right only if no game was endless or very long.
            let longest = tally.extremes().map_or(0, |[_, longest]| longest.length as usize);
            let counted_too_many = kind.name == "classic"
                || tally.unfinished() > 0
                || longest > 200 * game.player_names().len();
            if timeline && format == 2 && counted_too_many && outdated.is_empty() {
                outdated.push(Outdated::Cards);
            }
            scenarios.push(Scenario {
                name: name.into(),
                values: values.into(),
                game,
                sample,
                fingerprint,
            });
            tallies.push(Kept::new(tally, count));
        }
        if self.exact {
            scenarios.iter().try_for_each(|it| it.game.exact_rows().map(drop))?;
        }
        let mut design = Design {
            is_exact: self.exact,
            outdated,
            saved_files: Vec::new(),
            within: None,
            found: found.into(),
            kind: kind.clone(),
            question,
            varied: varied.into(),
            scenarios,
            front: front.clone(),
            flags: flags.map(Cow::into_owned),
            inherited,
            only_in: None,
            has_a_timeline: timeline,
            files: Vec::new(),
            answer: None,
        };
        design.set_within(within)?;
        Ok(Run { design: design.into(), seed, goal, played, tallies: tallies.into() })
    }

    fn is_coherent(&self) -> bool {
        let Self { goal, played, scenarios, .. } = self;
        let at_a_time = if self.question == Question::Balance { 2 } else { 1 };
        !scenarios.is_empty()
            && scenarios.len().is_multiple_of(at_a_time)
            && scenarios.iter().all(|it| it.sample.games != Some(0))
            && scenarios.iter().all(|scenario| scenario.values.len() == self.varied.len())
            && goal.games <= Some(MAX_GAMES)
            && goal.shard.is_none_or(|shard| shard.exists())
            && played.start == goal.range().start
            && (played.start + u64::from(!self.exact)..=goal.range().end).contains(&played.end)
    }
}
