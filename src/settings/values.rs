//! Reading one node as a number, a word, a name or a list.

use std::fmt::Display;
use std::ops::RangeInclusive;

use unicode_normalization::UnicodeNormalization;

use super::keys::Item;
use super::tree::{Spelling, Value};
use super::{Node, number, thousands};
use crate::Result;
use crate::text::{counted, excerpt, fold, grouped, squash};

const MAX_NAME_CHARS: usize = 80;

impl Node {
    /// The node's text. It is an error if the node is a table, or a list of several values.
    pub fn text(&self) -> Result<&str> {
        match &self.value {
            Value::Text(text, _) => Ok(text),
            Value::List(items) if items.len() == 1 => items[0].text(),
            Value::List(items) => Err(self.error(format!("takes one value, not {}", items.len()))),
            Value::Table(_) => Err(self.error("takes one value, not a table")),
        }
    }

    pub(crate) fn spelling(&self) -> Option<Spelling> {
        match self.items() {
            [Self { value: Value::Text(_, spelling), .. }] => Some(*spelling),
            _ => None,
        }
    }

    /// Whether it was given as text, even if that spells a number.
    pub(crate) fn is_quoted(&self) -> bool {
        matches!(self.spelling(), Some(Spelling::Quoted | Spelling::Saved))
    }

    /// Whether the node is this word, ignoring case and the kind of gap between words.
    pub fn is(&self, word: &str) -> bool {
        self.text().is_ok_and(|text| fold(text) == fold(word))
    }

    /// The items of a list. Anything else is a list of one.
    pub fn items(&self) -> &[Self] {
        match &self.value {
            Value::List(items) => items,
            _ => std::slice::from_ref(self),
        }
    }

    /// The entries of a table. Anything else has none.
    pub(crate) fn entries(&self) -> &[Self] {
        match &self.value {
            Value::Table(entries) => entries,
            _ => &[],
        }
    }

    fn as_item(&self) -> Result<Item<'_>> {
        let is_after_comma = self.spelling() == Some(Spelling::AfterComma);
        Ok(Item { text: self.text()?, is_after_comma })
    }

    /// The node as a list of numbers, rejoining any that were split at a thousands separator.
    /// `fits` says whether a list of some length would make sense.
    pub(crate) fn numbers(&self, fits: impl Fn(usize) -> bool) -> Result<Self> {
        let items: Vec<Item<'_>> = self.items().iter().map(Self::as_item).collect::<Result<_>>()?;
        let numbers = thousands::numbers(&items, fits).map_err(|why| self.error(why))?;
        if numbers.len() == items.len() {
            return Ok(self.clone());
        }
        let node = |number| self.with(Value::Text(number, Spelling::Bare));
        Ok(self.with(Value::List(numbers.into_iter().map(node).collect())))
    }

    /// The items of a list that may be one number with thousands separators.
    pub(crate) fn groups_of_digits(&self) -> Option<Vec<&str>> {
        let is_thousand = |item: &Self| item.as_item().ok().and_then(thousands::thousand).is_some();
        let (_, rest) = self.items().split_first()?;
        (!rest.is_empty() && rest.iter().all(is_thousand)).then_some(())?;
        self.items().iter().map(|item| item.text().ok()).collect()
    }

    /// A whole number, as people type them: `1,500`, `$3`, `2k`.
    pub fn whole(&self, range: RangeInclusive<u32>) -> Result<u32> {
        // One number is wanted, so `100,200` can only be that.
        let text = &match self.groups_of_digits() {
            Some(groups) => groups.join(","),
            None => self.text()?.to_owned(),
        };
        let number = number::whole(text).and_then(|number| u32::try_from(number).ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let range = format!("from {} to {}", range.start(), grouped((*range.end()).into()));
            self.error(format!("must be a whole number {range}, not \"{}\"", excerpt(text)))
        })
    }

    /// A whole number that may be negative.
    pub fn integer(&self, range: RangeInclusive<i64>) -> Result<i64> {
        self.within(range, "a whole number", number::integer)
    }

    /// Any number: `-2`, `0.25`, `25%` or `1/4`.
    pub fn number(&self, range: RangeInclusive<f64>) -> Result<f64> {
        self.within(range, "a number", number::real)
    }

    fn within<T: PartialOrd + Display>(
        &self,
        range: RangeInclusive<T>,
        what: &str,
        read: fn(&str) -> Option<T>,
    ) -> Result<T> {
        let (text, low, high) = (self.text()?, range.start(), range.end());
        read(text).filter(|number| range.contains(number)).ok_or_else(|| {
            self.error(format!("must be {what} from {low} to {high}, not \"{}\"", excerpt(text)))
        })
    }

    /// True or false, which may be written as yes or no.
    pub fn flag(&self) -> Result<bool> {
        match fold(self.text()?).as_str() {
            "true" | "yes" | "y" | "on" | "1" => Ok(true),
            "false" | "no" | "n" | "off" | "0" => Ok(false),
            other => Err(self.error(format!("must be true or false, not \"{}\"", excerpt(other)))),
        }
    }

    /// The index of the node's text among `names`. In an error, `what` completes "is not ...".
    pub fn among(&self, what: &str, names: &[&str]) -> Result<usize> {
        let text = self.text()?;
        let by = |form: fn(&str) -> String| {
            let typed = form(text);
            names.iter().position(|name| form(name) == typed)
        };
        by(fold).or_else(|| by(squash)).ok_or_else(|| {
            self.error(format!("\"{}\" is not {what}", excerpt(text))).not_among(text, names)
        })
    }

    /// The one of `words` that matches the node's text.
    pub fn word(&self, words: &[&'static str]) -> Result<&'static str> {
        Ok(words[self.among("allowed here", words)?])
    }

    /// A name that is fit to print.
    pub fn printable(&self) -> Result<String> {
        let composed: String = self.text()?.nfc().collect();
        let name = composed.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.is_empty() || name.chars().count() > MAX_NAME_CHARS {
            return Err(self.error(format!("a name has from 1 to {MAX_NAME_CHARS} characters")));
        }
        if name.contains(char::is_control) {
            let name = excerpt(&name);
            return Err(self.error(format!("the name \"{name}\" has a control character")));
        }
        Ok(name)
    }

    /// The path of a file that it names. That is in the folder of its own file, if it is in one.
    pub(super) fn beside_its_file(&self, name: &str) -> std::path::PathBuf {
        let folder =
            self.origin.file.as_deref().and_then(|file| std::path::Path::new(file).parent());
        folder.map_or(name.into(), |folder| folder.join(name))
    }

    /// Reads either one value for all `count` seats or players, or one value for each.
    pub fn one_or_each<T: Clone>(
        &self,
        count: usize,
        whom: &str,
        read: impl Fn(&Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        let mut values = self.as_written(count, whom, &read)?;
        self.change_seats(&mut values, self.layer, &[], read).map(|()| values)
    }

    /// The same, without the changes to single seats, such as `cash.2`.
    pub(super) fn as_written<T: Clone>(
        &self,
        count: usize,
        whom: &str,
        read: impl Fn(&Self) -> Result<T>,
    ) -> Result<Vec<T>> {
        match self.items() {
            [one] => Ok(vec![read(one)?; count]),
            each if each.len() == count => each.iter().map(read).collect(),
            each => Err(self.error(format!(
                "{} for {count} {whom}s; give one for all, or one for each {whom}",
                counted(each.len() as u64, "value")
            ))),
        }
    }
}
