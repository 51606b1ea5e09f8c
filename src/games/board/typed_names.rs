//! The spaces that a player's own words mean: "Kings Cross", "Old Kent Rd" or "reds".

use std::fmt;
use std::sync::LazyLock;

use super::presets::{CLASSIC, JUNIOR, Presets};
use super::{Names, SpaceId};
use crate::Set;
use crate::settings::preset;
use crate::text::{excerpt, fold, listed, squash, suggestion};

/// Whether a space's name matches what was typed. Both are given as lists of words.
type NameTest = fn(&[String], &[String]) -> bool;

/// Strictest first: equal; each word abbreviated, as in "Fenchurch St Station"; and any prefix.
const TESTS: [NameTest; 3] = [
    |name, typed| name.concat() == typed.concat(),
    |name, typed| {
        typed.len() <= name.len() && name.iter().zip(typed).all(|(word, it)| word.starts_with(it))
    },
    |name, typed| name.concat().starts_with(&typed.concat()),
];

/// Why the typed words match no space of the board.
pub enum NoSpace {
    /// They name a space of this preset.
    Elsewhere(OtherPreset),
    Other(String),
}

/// A preset that has a space which the board being played lacks.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct OtherPreset {
    preset: &'static str,
    /// The preset's game, unless that is the game being played.
    other_game: Option<&'static str>,
}

impl Names {
    /// The space with this name, or else the only one whose name begins so.
    pub fn find(&self, typed: &str, game: &str) -> Result<SpaceId, NoSpace> {
        let shown = excerpt(typed);
        let matching = self.matching(typed);
        let quoted = |space| format!("\"{}\"", self.label(space));
        match matching.first() {
            Some(only) if matching.len() == 1 => Ok(only),
            Some(_) => Err(NoSpace::Other(format!(
                "several spaces have this name, or begin with \"{shown}\"; write {}",
                listed(matching.iter().map(quoted), "or")
            ))),
            None => Err(preset_with(typed, game).map(NoSpace::Elsewhere).unwrap_or_else(|| {
                let hint = suggestion(typed, &self.labels());
                NoSpace::Other(format!("\"{shown}\" is not a space of the board; {hint}"))
            })),
        }
    }

    /// The spaces with this name, or else those whose names begin so.
    pub fn matching(&self, typed: &str) -> Set<SpaceId> {
        let typed = words(typed);
        let passing = |test: NameTest| -> Set<SpaceId> {
            let passes = |&space: &SpaceId| {
                // "Jail / Just Visiting" also matches either of its halves.
                let names = [self.label(space), self.name(space)].into_iter();
                names.chain(self.name(space).split('/')).any(|name| test(&words(name), &typed))
            };
            self.spaces().filter(|_| !typed.is_empty()).filter(passes).collect()
        };
        TESTS.into_iter().map(passing).find(|spaces| !spaces.is_empty()).unwrap_or(Set::EMPTY)
    }

    /// The streets of a colour, which may be in the plural.
    pub fn of_typed_colour(&self, typed: &str) -> Option<Set<SpaceId>> {
        let typed = squash(typed).replace("gray", "grey");
        let of = |typed: &str| self.colours().find(|(_, colour, _)| squash(colour) == typed);
        of(&typed).or_else(|| of(typed.strip_suffix('s')?)).map(|(_, _, streets)| streets)
    }
}

/// The words of a name, without punctuation or a leading "the". "Rd" is spelled out, since it is
/// not a prefix of "Road".
fn words(name: &str) -> Vec<String> {
    let name = fold(name).replace('\'', "");
    let words = name.strip_prefix("the ").unwrap_or(&name).split(|c: char| !c.is_alphanumeric());
    let spelled_out = |word: &str| if word == "rd" { "road" } else { word }.to_owned();
    words.filter(|word| !word.is_empty()).map(spelled_out).collect()
}

/// A preset that has a space of this name. One of `game` itself is preferred.
fn preset_with(typed: &str, game: &str) -> Option<OtherPreset> {
    /// Each preset's game, its name, and the words of its spaces' names.
    type Board = (&'static str, &'static str, Vec<Vec<String>>);
    static BOARDS: LazyLock<Vec<Board>> = LazyLock::new(|| {
        let mut boards = Vec::new();
        for Presets { game, all } in [JUNIOR, CLASSIC] {
            for name in all.iter().map(|preset| preset.name) {
                let settings = preset::tree(name, game, all).expect("the presets are valid");
                let spaces = settings.items_of("board").iter();
                let names = spaces.filter_map(|space| space.entry("name")?.text().ok());
                boards.push((game, name, names.map(words).collect()));
            }
        }
        boards
    });
    let typed = words(typed);
    let has_it = |(.., names): &&Board| {
        !typed.is_empty() && names.iter().any(|it| TESTS.iter().any(|fits| fits(it, &typed)))
    };
    let &(owner, preset, _) =
        BOARDS.iter().filter(has_it).min_by_key(|(owner, ..)| *owner != game)?;
    Some(OtherPreset { preset, other_game: (owner != game).then_some(owner) })
}

impl fmt::Display for OtherPreset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let preset = self.preset;
        match self.other_game {
            None => write!(f, "{preset}, which is played with base = \"{preset}\""),
            Some(game) => write!(f, "{preset}, which is a preset of the game {game}"),
        }
    }
}

impl NoSpace {
    pub fn explain(self, typed: &str) -> String {
        match self {
            Self::Elsewhere(preset) => format!("{} is in {preset}", excerpt(typed)),
            Self::Other(problem) => problem,
        }
    }
}
