//! The file of saved tallies: a line with its format and checksum, then a line of JSON.

use std::borrow::Cow;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::ops::Range;
use std::path::Path;

use serde::{Deserialize, Serialize};

use super::{Design, Goal, Question, Scenario, Snapshot, Study};
use crate::error::refuse;
use crate::games::{Engine, Entry};
use crate::runner::MAX_GAMES;
use crate::settings::FullSettings;
use crate::text::excerpt;
use crate::{Error, Result, Settings, Tally};

const MAGIC: &str = "simulate-tallies";

/// A change to [`Saved`] or to any game's counters needs a new number, and a migration.
const FORMAT: u32 = 1;

const DAMAGED: &str = "it is truncated or altered";

#[derive(Serialize, Deserialize)]
struct Saved<'a> {
    written_by: Cow<'a, str>,
    game: Cow<'a, str>,
    question: Question,
    flags: Cow<'a, [String]>,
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
    tally: Cow<'a, Tally>,
}

impl Snapshot<'_> {
    pub fn save(&self, out: &mut dyn Write) -> io::Result<()> {
        let Self { design, seed, goal, played, tallies } = *self;
        let scenarios =
            design.scenarios.iter().zip(tallies).map(|(scenario, tally)| SavedScenario {
                name: (&scenario.name).into(),
                values: (&scenario.values).into(),
                settings: Cow::Borrowed(&scenario.game.settings),
                tally: Cow::Borrowed(tally),
            });
        let json = serde_json::to_string(&Saved {
            written_by: env!("CARGO_PKG_VERSION").into(),
            game: design.entry.name.into(),
            question: design.question,
            flags: (&design.flags).into(),
            varied: (&design.varied).into(),
            seed,
            goal,
            played: played.clone(),
            scenarios: scenarios.collect(),
        })?;
        writeln!(out, "{MAGIC} {FORMAT} {}\n{json}", checksum(json.as_bytes()))
    }
}

impl Study {
    pub fn load(path: &Path, engine: Engine) -> Result<Self> {
        let study = read(path).and_then(|saved| saved.into_study(engine));
        study.map_err(|why| Error::Input(format!("cannot use {}: {why}", path.display())))
    }
}

fn checksum(json: &[u8]) -> String {
    format!("crc32:{:08x}", crc32fast::hash(json))
}

fn read(path: &Path) -> Result<Saved<'static>> {
    let unreadable = |cause: io::Error| Error::Input(cause.to_string());
    let mut file = BufReader::new(File::open(path).map_err(unreadable)?);
    let (mut header, mut json) = (Vec::new(), Vec::new());
    (&mut file).take(100).read_until(b'\n', &mut header).map_err(unreadable)?;
    let header = String::from_utf8_lossy(&header);
    let header = header.trim_start_matches('\u{feff}');
    let mut words = header.split_whitespace();
    if words.next() != Some(MAGIC) && !MAGIC.starts_with(header) {
        refuse!("it is not a file of tallies, as --save writes them");
    }
    match words.next().and_then(|format| format.parse::<u32>().ok()) {
        Some(FORMAT) => {}
        Some(newer) if newer > FORMAT => {
            refuse!(
                "it has the newer format {newer}, and this version reads {FORMAT}; update simulate"
            )
        }
        _ => refuse!("{DAMAGED}"),
    }
    file.read_to_end(&mut json).map_err(unreadable)?;
    if words.next() != Some(&checksum(json.trim_ascii())) {
        refuse!("{DAMAGED}: its checksum does not match");
    }
    serde_json::from_slice(&json).map_err(|cause| Error::Input(format!("{DAMAGED}: {cause}")))
}

impl Saved<'_> {
    fn into_study(self, engine: Engine) -> Result<Study> {
        let Some(entry) = Entry::named(&self.game) else {
            refuse!("this version has no game \"{}\"; update simulate", excerpt(&self.game));
        };
        if !self.is_coherent() {
            refuse!("{DAMAGED}: its games and scenarios do not agree");
        }
        let Self { question, flags, varied, seed, goal, played, .. } = self;
        let (mut scenarios, mut tallies) = (Vec::new(), Vec::new());
        for SavedScenario { name, values, settings, tally } in self.scenarios {
            let game = entry.load(&Settings::from_full("its settings", &settings), engine)?;
            if !tally.is_sound(&game.empty_tally(), played.end - played.start) {
                refuse!("{DAMAGED}: its tallies do not fit its settings");
            }
            scenarios.push(Scenario { name: name.into(), values: values.into(), game });
            tallies.push(tally.into_owned());
        }
        let design =
            Design { entry, question, varied: varied.into(), scenarios, flags: flags.into() };
        Ok(Study { design, seed, goal, played, tallies })
    }

    fn is_coherent(&self) -> bool {
        let Self { goal, played, scenarios, .. } = self;
        let fewest = if self.question == Question::Balance { 2 } else { 1 };
        scenarios.len() >= fewest
            && scenarios.iter().all(|scenario| scenario.values.len() == self.varied.len())
            && goal.games <= Some(MAX_GAMES)
            && goal.shard.is_none_or(|shard| shard.exists())
            && played.start == goal.range().start
            && (played.start + 1..=goal.range().end).contains(&played.end)
    }
}
