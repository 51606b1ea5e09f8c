//! Laying later settings over earlier ones.
//!
//! Tables are merged key by key. A table over a list changes the items that its keys select, as in
//! `board.Boardwalk.price`. The keys under `cash` are seats, as in `cash.2`. Any other value
//! replaces the earlier one.

use super::keys::{item_name, split_label};
use super::tree::{Layer, Node, Value};
use crate::Result;
use crate::text::{listed, squash, suggestion};

impl Node {
    /// Lays `top` over this node.
    pub(crate) fn overlay(&mut self, mut top: Self) -> Result<()> {
        match (&mut self.value, &mut top.value) {
            (Value::Table(entries), Value::Table(changes)) => {
                for change in changes.drain(..) {
                    match entries.iter_mut().find(|entry| entry.key == change.key) {
                        Some(entry) => entry.overlay(change)?,
                        None => entries.push(change),
                    }
                }
            }
            (_, Value::Table(changes)) if self.has_seats => {
                for change in changes.drain(..) {
                    let is_same = |it: &&mut Self| it.key == change.key && it.layer == change.layer;
                    match self.by_seat.iter_mut().find(is_same) {
                        Some(earlier) => earlier.overlay(change)?,
                        None => self.by_seat.push(change),
                    }
                }
            }
            (Value::List(items), Value::Table(changes)) => {
                self.is_preset &= top.is_preset;
                for change in changes.drain(..) {
                    for item in change.select(items, &self.key).map_err(|why| change.error(why))? {
                        items[item].overlay(change.clone())?;
                    }
                }
            }
            _ if self.layer == top.layer => return Err(top.already_set(self)),
            _ => {
                let old = self.text().ok().map(str::to_owned);
                top.is_preset |= self.is_preset && old.as_ref().is_some_and(|old| top.is(old));
                top.has_seats = self.has_seats;
                top.by_seat = std::mem::take(&mut self.by_seat);
                top.former = std::mem::take(&mut self.former);
                top.former.extend(old.map(|old| (self.layer, old)));
                *self = top;
            }
        }
        Ok(())
    }

    /// The nodes that a change with this key would reach: an entry of a table, or items of a list.
    pub(super) fn children(&self, key: &str, has_quoted_key: bool) -> Vec<&Self> {
        let Value::List(items) = &self.value else { return Vec::from_iter(self.entry(key)) };
        if self.has_seats {
            let seat = key.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
            return Vec::from_iter(seat.and_then(|seat| items.get(seat)));
        }
        let mut change =
            Self::new(self.origin.clone(), Layer(self.layer.0 + 1), key, Value::List(Vec::new()));
        change.has_quoted_key = has_quoted_key;
        let selected = change.select(items, &self.key).unwrap_or_default();
        selected.into_iter().map(|item| &items[item]).collect()
    }

    fn name(&self) -> Option<&Self> {
        self.entry("name").or(self.entry("player"))
    }

    /// The indices of the items that have this name. It is tried as the name that an item had
    /// before this layer, as any name that it has had, and as its kind.
    fn namesakes(&self, items: &[Self], name: &str) -> Vec<usize> {
        let is_it = |other: &str| item_name(other) == item_name(name);
        let before = self.layer.previous();
        let tests: [Test<'_>; 3] = [
            &|item| item.name()?.text_in(before).map(is_it),
            &|item| Some(item.name()?.history().any(|(_, name)| is_it(name))),
            &|item| item.entry("kind")?.text_in(before).map(is_it),
        ];
        let mut found = tests.into_iter().map(|test| passing(items, test));
        found.find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// The indices of the items that this node's key selects. The key is tried as a number, as a
    /// name, as a colour, which selects several items, and last as a name with a number.
    fn select(&self, items: &[Self], list: &str) -> std::result::Result<Vec<usize>, String> {
        let named = self.namesakes(items, &self.key);
        if let Ok(number) = self.key.parse::<usize>()
            && (!self.has_quoted_key || named.is_empty())
        {
            let problem = || format!("`{list}` has {} items, numbered from 0", items.len());
            return if number < items.len() { Ok(vec![number]) } else { Err(problem()) };
        }
        let coloured = passing(items, &|item| {
            let colour = item.entry("colour")?.text_in(self.layer.previous())?;
            Some(squash(colour) == squash(&self.key))
        });
        let labelled = split_label(&self.key)
            .map(|(name, number)| (self.namesakes(items, name), number))
            .filter(|(namesakes, _)| !namesakes.is_empty());
        match (&named[..], labelled) {
            ([_], _) => Ok(named),
            ([_, ..], _) => Err(format!(
                "several items of `{list}` have this name; use a number: {}",
                listed(named, "or")
            )),
            _ if !coloured.is_empty() => Ok(coloured),
            (_, Some((namesakes, number))) if namesakes.contains(&number) => Ok(vec![number]),
            (_, Some((namesakes, number))) => Err(format!(
                "in `{list}`, this name goes with the number {}, not {number}",
                listed(namesakes, "or")
            )),
            (_, None) => {
                let mut names: Vec<_> =
                    items.iter().filter_map(|item| item.name()?.text().ok()).collect();
                names.extend(items.iter().filter_map(|item| item.entry("colour")?.text().ok()));
                names.dedup();
                Err(format!("no item of `{list}` has this name; {}", suggestion(&self.key, &names)))
            }
        }
    }
}

/// A test of whether an item of a list is the one that a key names.
type Test<'a> = &'a dyn Fn(&Node) -> Option<bool>;

fn passing(items: &[Node], test: Test<'_>) -> Vec<usize> {
    (0..items.len()).filter(|&item| test(&items[item]) == Some(true)).collect()
}
