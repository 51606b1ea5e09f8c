//! The names that a game counts, visits and tags. Each is checked once, and then looked up.

use std::collections::HashMap;
use std::sync::RwLock;

use super::halt::{Played, misuse};
use crate::stats::Word;
use crate::text::excerpt;
use crate::{Mark, Results};

/// Each name takes memory in every tally, so a game may not make up new ones for ever.
const MAX_NAMES: usize = 1_000;
const MAX_CHARS: usize = 80;
pub const FINAL_SCORE: &str = "final_score";

/// A space that is visited. It is made from a number or a name.
#[derive(Debug, Clone, Copy)]
pub enum Space<'a> {
    /// A space with a number, from 0.
    Numbered(u32),
    /// A space with a name.
    Named(&'a str),
}

impl From<u32> for Space<'_> {
    fn from(number: u32) -> Self {
        Self::Numbered(number)
    }
}

impl<'a> From<&'a str> for Space<'a> {
    fn from(name: &'a str) -> Self {
        Self::Named(name)
    }
}

/// The names of one sort that a scenario's games have used.
struct NameCache<K, V = Mark>(RwLock<HashMap<K, V>>);

impl<K, V> Default for NameCache<K, V> {
    fn default() -> Self {
        Self(RwLock::default())
    }
}

impl<K: std::hash::Hash + Eq, V: Copy> NameCache<K, V> {
    fn get<Q>(&self, name: &Q, sort: &str, new: impl FnOnce() -> Played<V>) -> Played<V>
    where
        Q: std::hash::Hash + Eq + ToOwned<Owned = K> + std::fmt::Debug + ?Sized,
        K: std::borrow::Borrow<Q>,
    {
        if let Some(&mark) = self.0.read().expect("nothing panics with it").get(name) {
            return Ok(mark);
        }
        let mut all = self.0.write().expect("nothing panics with it");
        if all.len() >= MAX_NAMES && !all.contains_key(name) {
            misuse!("a game may have at most 1,000 {sort}, and {name:?} is one more");
        }
        Ok(*all.entry(name.to_owned()).or_insert(new()?))
    }
}

#[derive(Default)]
pub struct Names {
    counts: NameCache<String>,
    named_spaces: NameCache<String>,
    numbered_spaces: NameCache<u32>,
    kinds: NameCache<String, Word>,
    labels: NameCache<String, Word>,
    options: NameCache<String, Word>,
    match_ups: NameCache<[&'static str; 2], ()>,
}

impl Names {
    pub fn count(&self, name: &str) -> Played<Mark> {
        self.counts.get(name, "names to count", || {
            let is_taken = |ending| Results::always_has(&format!("{name}_{ending}"));
            if printable(name)? == FINAL_SCORE || is_taken("per_game") || is_taken("by_seat") {
                misuse!("the name {name:?} is taken; count under another");
            }
            Ok(Mark::count(name))
        })
    }

    pub fn kind_of_tag(&self, kind: &str) -> Played<Word> {
        self.kinds.get(kind, "kinds of tag", || {
            let is_taken = ["seat", "player", "player_and_seat", "label", "round"].contains(&kind);
            if is_taken || kind.ends_with("_against") {
                misuse!("the name {kind:?} is taken; give the tag another kind");
            }
            if !printable(kind)?.chars().all(|c| c.is_alphanumeric() || c == '_') {
                misuse!("a kind of tag is one word, such as faction, unlike {kind:?}");
            }
            Ok(Word::new(kind))
        })
    }

    /// The name of a tag, or the label of a count.
    pub fn label(&self, label: &str) -> Played<Word> {
        self.labels.get(label, "tags and labels", || printable(label).map(Word::new))
    }

    /// The label under which an option is counted.
    pub fn option(&self, label: &str) -> Played<Word> {
        let sort = "sorts of option (tuples with the same first item are one sort)";
        self.options.get(label, sort, || printable(label).map(Word::new))
    }

    pub fn check_match_up(&self, mut names: [Word; 2]) -> Played<()> {
        names.sort();
        self.match_ups.get(&names.map(|it| it.0), "match-ups of tags", || Ok(()))
    }

    pub fn space(&self, space: Space<'_>) -> Played<Mark> {
        match space {
            Space::Numbered(it) => {
                self.numbered_spaces.get(&it, "spaces", || Ok(Mark::numbered_space(it)))
            }
            Space::Named(it) => {
                self.named_spaces.get(it, "spaces", || printable(it).map(Mark::named_space))
            }
        }
    }
}

fn printable(name: &str) -> Played<&str> {
    if name.trim().is_empty() || name.chars().count() > MAX_CHARS || name.contains(char::is_control)
    {
        misuse!(
            "a name has from 1 to {MAX_CHARS} characters on one line, unlike \"{}\"",
            excerpt(name)
        );
    }
    Ok(name)
}
