//! A trained player, and its file.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::fmt;
use std::path::Path;
use std::sync::{Arc, OnceLock};

use fearless_simd::dispatch;
use serde::{Deserialize, Serialize};

use super::assessment::Assessment;
use super::decision::Decision;
use super::inputs::{Inputs, Knowledge};
use super::policy::{Pass, Policy, Terms, fraction, pick};
use super::survey::{Aim, Profile, Survey};
use crate::container::{self, FileFormat};
use crate::error::refuse;
use crate::network::level;
use crate::text::shown;
use crate::{Error, Numbered, Result, Stream};

/// A change to the file, or to how a bot reads a decision, needs a new number and a migration.
const FILE: FileFormat = FileFormat { magic: "simulate-bot", format: 1, what: "the file of a bot" };

/// An option is never taken if its chance is under this share of the best's. What is left of trying
/// everything would only be mistakes.
const LEAST_CHANCE: f32 = 0.1;

/// Some bots, by the names that the setting `bot` gives them.
pub type Bots = BTreeMap<String, Bot>;

/// A player that has taught itself a game. It is really several, which were trained apart, and which
/// take the games of a run by turns.
#[derive(Clone, Serialize, Deserialize)]
#[serde(try_from = "BotContents")]
pub struct Bot(Arc<BotContents>);

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct BotContents {
    pub game: String,
    pub game_version: String,
    pub lowest_leads: bool,
    pub profile: Profile,
    /// What each seat knows under the first settings that it was trained on.
    pub knowledge: Vec<Knowledge>,
    /// How many games each policy has learned from, on average.
    pub games: u64,
    pub was_stopped: bool,
    pub assessment: Option<Assessment>,
    pub policies: Vec<Policy>,
    #[serde(skip)]
    pub checksum: OnceLock<u32>,
}

impl TryFrom<BotContents> for Bot {
    type Error = &'static str;

    fn try_from(contents: BotContents) -> std::result::Result<Self, Self::Error> {
        let is_whole = (1..=64).contains(&contents.policies.len());
        is_whole.then(|| Self(contents.into())).ok_or("it has no policy")
    }
}

thread_local! {
    static SCRATCH: RefCell<(Terms, Pass)> = RefCell::default();
}

impl Bot {
    /// A bot that plays a game at random.
    pub(crate) fn untrained(game: &str, game_version: &str) -> Self {
        Self(Arc::new(BotContents {
            game: game.to_owned(),
            game_version: game_version.to_owned(),
            profile: Survey::default().profile(Aim::Win),
            lowest_leads: false,
            knowledge: Vec::new(),
            games: 0,
            was_stopped: false,
            assessment: None,
            policies: vec![Policy::blank()],
            checksum: OnceLock::new(),
        }))
    }

    pub(crate) fn contents(&self) -> &BotContents {
        &self.0
    }

    pub(crate) fn profile(&self) -> &Profile {
        &self.0.profile
    }

    pub(crate) fn changed(&self, change: impl FnOnce(&mut BotContents)) -> Self {
        let mut contents = BotContents { checksum: OnceLock::new(), ..(*self.0).clone() };
        change(&mut contents);
        Self(contents.into())
    }

    /// How many were trained apart.
    pub(crate) fn members(&self) -> usize {
        self.0.policies.len()
    }

    /// The one that plays the game of this number, alone.
    pub(crate) fn member(&self, number: u64) -> Self {
        self.changed(|it| it.policies = vec![self.policy(number).clone()])
    }

    pub(crate) fn policy(&self, number: u64) -> &Policy {
        &self.0.policies[(number % self.members() as u64) as usize]
    }

    /// Two bots that have the same checksum play alike.
    pub fn checksum(&self) -> u32 {
        *self
            .0
            .checksum
            .get_or_init(|| container::checksum_of(&(&self.0.profile, &self.0.policies)))
    }

    /// The name of the game that it plays.
    pub fn game(&self) -> &str {
        &self.0.game
    }

    /// Gives `read` the options' weights in the game of this number.
    fn weigh<T>(&self, number: u64, inputs: &Inputs, read: impl FnOnce(&[f32]) -> T) -> T {
        let policy = self.policy(number);
        SCRATCH.with_borrow_mut(|(terms, pass)| {
            terms.clear();
            let span = terms.push(inputs, &self.0.profile.scales, |key, _| policy.place(key));
            dispatch!(level(), simd => pass.run(simd, &policy.rows, terms, span));
            let least = LEAST_CHANCE * pass.chances.iter().copied().fold(0.0, f32::max);
            pass.chances.iter_mut().filter(|it| **it < least).for_each(|it| *it = 0.0);
            read(&pass.chances)
        })
    }

    pub(crate) fn choose(&self, number: u64, inputs: &Inputs, luck: &mut Stream) -> usize {
        self.weigh(number, inputs, |weights| pick(weights, fraction(luck)))
    }

    /// How often it takes each option, under the settings that it was trained on. `tags` are the seat's,
    /// each a kind and a name.
    pub fn chances(&self, decision: &Decision<'_>, tags: &[[&str; 2]]) -> Result<Vec<f64>> {
        decision.problem().map_or(Ok(()), |problem| Err(Error::input(problem)))?;
        let Some(knowledge) = self.0.knowledge.get(decision.seat.index()) else {
            refuse!(
                "a seat must be from 1 to {}, not {}",
                self.0.knowledge.len(),
                decision.seat.number()
            )
        };
        let mut inputs = Inputs::default();
        inputs.read(decision, knowledge, tags.iter().copied(), None);
        let mut chances = vec![0.0; decision.options.len()];
        for number in 0..self.members() as u64 {
            self.weigh(number, &inputs, |weights| {
                let total =
                    self.members() as f64 * weights.iter().map(|&it| f64::from(it)).sum::<f64>();
                chances
                    .iter_mut()
                    .zip(weights)
                    .for_each(|(sum, &it)| *sum += f64::from(it) / total);
            });
        }
        Ok(chances)
    }

    /// The bytes that [`save`](Self::save) writes. They are numbers and names, and no code.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        FILE.write(&mut bytes, self).expect("memory takes any write");
        bytes
    }

    /// Reads what [`to_bytes`](Self::to_bytes) gave.
    pub fn from_bytes(bytes: impl std::io::Read) -> Result<Self> {
        serde_json::from_slice(&FILE.read(bytes)?.1).map_err(container::damaged)
    }

    /// Reads a file that [`save`](Self::save) wrote.
    pub fn load(file: impl AsRef<Path>) -> Result<Self> {
        let opened = std::fs::File::open(&file).map_err(Error::input);
        opened
            .and_then(Self::from_bytes)
            .map_err(|why| why.at(format!("cannot use {}", shown(file))))
    }
}

impl PartialEq for Bot {
    fn eq(&self, other: &Self) -> bool {
        self.checksum() == other.checksum()
    }
}

impl fmt::Debug for Bot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Bot({} {:08x})", self.0.game, self.checksum())
    }
}
