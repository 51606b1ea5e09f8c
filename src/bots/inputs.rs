//! Reading a decision as the inputs of a network.
//!
//! An input is known by a hash of where it stands, such as "the second part of `card`", so a game need
//! declare nothing. Saved bots hold these hashes, so they must never change.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::decision::Decision;
use super::fact::Fact;
use crate::random::stream::split_mix;
use crate::{Numbered, Seat};

/// A longer tuple has too many values to be learned as one word.
const MAX_PARTS_OF_A_WORD: usize = 3;

// The roots of the keys.
const NAME: u64 = 1;
const SEAT: u64 = 2;
const PLAYERS: u64 = 3;
const SEEN: u64 = 4;
const OPTION: u64 = 5;
const TAG: u64 = 6;
const SETTING: u64 = 7;
const BARRED: u64 = 8;
// The steps from a key to what lies within it, beside the places of a tuple's parts.
const WHOLE: u64 = u64::MAX;
const ITEM: u64 = u64::MAX - 1;
const SIZE: u64 = u64::MAX - 2;

/// FNV-1a.
pub fn hash(text: &str) -> u64 {
    let step = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3);
    text.bytes().fold(0xcbf2_9ce4_8422_2325, step)
}

#[inline(always)]
pub fn join(key: u64, step: u64) -> u64 {
    split_mix(key.rotate_left(17).wrapping_add(step).wrapping_add(0x9e37_79b9_7f4a_7c15))
}

#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Input {
    pub key: u64,
    pub amount: f32,
    pub kind: Kind,
}

/// Whether an input of the network is a word, a number or a setting.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Kind {
    /// The amount is how often it is there.
    Word,
    Number,
    /// A number that may also be a name, as that of a card or a space is.
    Numeral,
    /// A word that holds for a whole game, such as the seat or the value of a setting. It counts for
    /// nothing at first, so that a bot plays alike in all seats and under all rules until it knows better.
    Setting,
    /// How far a setting is from its usual value.
    Change,
}

fn word(key: u64, word: u64) -> Input {
    Input { key: join(key, word), amount: 1.0, kind: Kind::Word }
}

fn setting(key: u64, value: u64) -> Input {
    Input { kind: Kind::Setting, ..word(key, value) }
}

/// What a seat knows beside what it is shown.
#[derive(Debug, Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Knowledge(Vec<Input>);

impl Knowledge {
    pub fn new(seat: Seat, players: usize) -> Self {
        Self(vec![setting(SEAT, seat.index() as u64), setting(PLAYERS, players as u64)])
    }

    /// Adds a setting, if it differs from the usual. A list is as many settings as it has items.
    pub fn add_setting(&mut self, key: u64, value: &Value, usual: &Value) {
        match (value, usual) {
            _ if value == usual => {}
            (Value::Array(items), Value::Array(usual)) if items.len() == usual.len() => {
                for (place, (item, usual)) in (0..).zip(items.iter().zip(usual)) {
                    self.add_setting(join(key, place), item, usual);
                }
            }
            _ => {
                let key = join(SETTING, key);
                let change = value.as_f64().zip(usual.as_f64()).map(|(now, usual)| now - usual);
                self.0.extend(change.map(|it| Input {
                    key,
                    amount: it as f32,
                    kind: Kind::Change,
                }));
                self.0.push(setting(key, hash(&value.to_string())));
            }
        }
    }

    /// The usual rules get an input too, or a bot would learn faster under any others.
    pub fn completed(mut self) -> Self {
        if self.0.len() == Self::new(Seat::FIRST, 1).0.len() {
            self.0.push(setting(SETTING, WHOLE));
        }
        self
    }
}

/// The inputs of one decision: those of the situation, and then those of each option.
#[derive(Debug, Default)]
pub struct Inputs {
    all: Vec<Input>,
    ends: Vec<usize>,
}

impl Inputs {
    /// `tags` are the seat's, by kind and name, and `barred` is the option that it may never take.
    pub fn read<'a>(
        &mut self,
        decision: &Decision<'_>,
        knowledge: &Knowledge,
        tags: impl Iterator<Item = [&'a str; 2]>,
        barred: Option<&str>,
    ) {
        self.all.clone_from(&knowledge.0);
        self.ends.clear();
        let name = hash(decision.name);
        self.all.push(word(NAME, name));
        self.all.extend(tags.map(|[kind, name]| word(join(TAG, hash(kind)), hash(name))));
        self.all.extend(barred.map(|it| setting(BARRED, hash(it))));
        for (key, fact) in decision.sees {
            self.add(join(SEEN, hash(key)), fact, Kind::Number);
        }
        self.ends.push(self.all.len());
        let key = join(OPTION, name);
        for option in decision.options {
            self.add(key, option, Kind::Numeral);
            self.ends.push(self.all.len());
        }
    }

    fn add(&mut self, key: u64, fact: &Fact, numbers: Kind) {
        match fact {
            Fact::Number(number) => {
                self.all.push(Input { key, amount: *number as f32, kind: numbers })
            }
            Fact::Word(text) => self.all.push(word(key, hash(text))),
            Fact::Named(name, parts) => {
                self.all.push(word(key, hash(name)));
                self.add_parts(key, parts, Kind::Number);
            }
            Fact::Tuple(parts) => {
                if parts.len() <= MAX_PARTS_OF_A_WORD {
                    self.all.extend(as_a_word(fact).map(|whole| word(join(key, WHOLE), whole)));
                }
                // The 3 of ("bid", 3) is not that of ("draw", 3).
                match parts.split_first() {
                    Some((verb @ Fact::Word(text), rest)) if numbers == Kind::Numeral => {
                        self.add(key, verb, numbers);
                        self.add_parts(join(key, hash(text)), rest, numbers);
                    }
                    _ => self.add_parts(key, parts, numbers),
                }
            }
            Fact::Pile(items) => {
                self.add(join(key, SIZE), &items.len().into(), Kind::Number);
                let (first, key) = (self.all.len(), join(key, ITEM));
                items.iter().for_each(|item| self.add(key, item, Kind::Numeral));
                // A sum of floats depends on its order.
                self.all[first..].sort_unstable_by_key(|it| (it.key, it.amount.to_bits()));
            }
        }
    }

    fn add_parts(&mut self, key: u64, parts: &[Fact], numbers: Kind) {
        (0..).zip(parts).for_each(|(place, part)| self.add(join(key, place), part, numbers));
    }

    pub fn situation(&self) -> &[Input] {
        &self.all[..self.ends[0]]
    }

    pub fn options(&self) -> impl ExactSizeIterator<Item = &[Input]> {
        self.ends.windows(2).map(|it| &self.all[it[0]..it[1]])
    }

    pub fn all(&self) -> &[Input] {
        &self.all
    }
}

/// A hash of the whole of a fact, unless it has a part whose values seldom repeat.
fn as_a_word(fact: &Fact) -> Option<u64> {
    match fact {
        Fact::Number(number) => (number.fract() == 0.0).then_some(*number as i64 as u64),
        Fact::Word(text) | Fact::Named(text, _) => Some(hash(text)),
        Fact::Tuple(parts) => parts.iter().try_fold(0, |all, it| Some(join(all, as_a_word(it)?))),
        Fact::Pile(_) => None,
    }
}
