//! One row for each event of the kinds that are wanted.

use std::collections::HashMap;
use std::mem::{discriminant, take};

use serde::Serialize;

use super::EventKind;
use super::flatten::{Cells, Flattener, Stop, Value};
use crate::error::refuse;
use crate::text::{excerpt, near_miss};
use crate::{Column, Error, Result, Table};

/// Rows of turns and of events are handed on so many at a time.
pub const ROWS_AT_A_TIME: usize = 8_192;

/// The columns that come before the fields. A plain run lacks the first.
const KEYS: [&str; 4] = ["scenario", "number", "turn", "event"];

/// The events of some games, in the scenarios of one run.
pub struct EventRows {
    /// The names of the scenarios. A plain run has none.
    scenarios: Vec<String>,
    /// Those that are wanted, and those that begin a turn.
    kinds: Vec<Kind>,
    /// A game that lists no kinds has each event as JSON, in one field.
    is_json: bool,
    fields: Vec<Field>,
    rows: Vec<Row>,
    /// The row that the next event of the game in play would get, but for its kind.
    next: Row,
    failure: Option<Error>,
}

struct Kind {
    name: String,
    is_wanted: bool,
    begins_a_turn: bool,
    /// Places in `EventRows::fields`.
    fields: Vec<usize>,
}

struct Field {
    name: String,
    /// It ends at its last filled cell, so that a row costs nothing in the columns of other kinds.
    cells: Column,
    /// Where each word is among those of `cells`.
    words: HashMap<String, u32>,
}

#[derive(Clone, Copy, Default)]
struct Row {
    scenario: u32,
    number: u64,
    turn: u64,
    kind: usize,
}

impl EventRows {
    /// Rows for the `wanted` kinds among a game's, or for them all if none is named.
    pub fn new(scenarios: Vec<String>, known: Vec<EventKind>, wanted: &[String]) -> Result<Self> {
        let is_json = known.is_empty();
        let known = if is_json { vec![EventKind::new("event").texts(["value"])] } else { known };
        check_kinds(&known, wanted)?;
        let (mut kinds, mut fields) = (Vec::new(), Vec::new());
        for EventKind { name, fields: own, begins_a_turn } in known {
            let is_wanted = wanted.is_empty() || wanted.contains(&name);
            let own = own.into_iter().filter(|_| is_wanted).map(|it| place_of(it, &mut fields));
            let fields = own.collect::<Result<_>>()?;
            kinds.push(Kind { name, is_wanted, begins_a_turn, fields });
        }
        kinds.retain(|kind| kind.is_wanted || kind.begins_a_turn);
        let next = Row::default();
        Ok(Self { scenarios, kinds, is_json, fields, rows: Vec::new(), next, failure: None })
    }

    /// The events that follow are those of this game of a scenario.
    pub fn begin_game(&mut self, scenario: u32, number: u64) {
        self.next = Row { scenario, number, ..Row::default() };
    }

    /// Fails if an event has not been as its game says, or if rows could not be handed on.
    pub fn check(&mut self) -> Result<()> {
        self.failure.take().map_or(Ok(()), Err)
    }

    #[inline]
    pub(super) fn add_event(
        &mut self,
        event: &impl Serialize,
        take: &mut dyn FnMut(Table) -> Result<()>,
    ) {
        // One game may have more events than memory could hold.
        if self.rows.len() >= ROWS_AT_A_TIME {
            let rows = self.take();
            self.failure = self.failure.take().or_else(|| take(rows).err());
        }
        let added =
            if self.is_json { self.add_json(event) } else { Flattener::flatten(event, self) };
        if let Err(Stop::Unfit(problem)) = added {
            let problem = format!("an event does not fit the game's kinds of event: {problem}");
            self.failure.get_or_insert(Error::input(problem));
        }
    }

    fn add_json(&mut self, event: &impl Serialize) -> std::result::Result<(), Stop> {
        let json = serde_json::to_string(event).map_err(|why| Stop::Unfit(why.to_string()))?;
        self.begin_row("event")?;
        self.put("value", Value::Text(&json))
    }

    /// Removes the rows so far, and gives them as a table.
    pub fn take(&mut self) -> Table {
        let rows = take(&mut self.rows);
        let has_turns = self.kinds.iter().any(|kind| kind.begins_a_turn);
        let names = self.kinds.iter().map(|kind| kind.name.clone()).collect();
        let keys = [
            Column::of_words(self.scenarios.clone(), rows.iter().map(|it| Some(it.scenario))),
            Column::Integers(rows.iter().map(|it| Some(it.number as i64)).collect()),
            Column::Integers(rows.iter().map(|it| has_turns.then_some(it.turn as i64)).collect()),
            Column::of_words(names, rows.iter().map(|it| Some(it.kind as u32))),
        ];
        let keys = KEYS.map(String::from).into_iter().zip(keys);
        let fields = self.fields.iter_mut().map(|it| (it.name.clone(), it.take(rows.len())));
        Table::new(keys.skip(self.scenarios.is_empty().into()).chain(fields))
    }
}

impl Cells for EventRows {
    #[inline]
    fn begin_row(&mut self, name: &str) -> std::result::Result<(), Stop> {
        let kind = self.kinds.iter().position(|it| it.name == name).ok_or(Stop::Unwanted)?;
        self.next.turn += u64::from(self.kinds[kind].begins_a_turn);
        if !self.kinds[kind].is_wanted {
            return Err(Stop::Unwanted);
        }
        self.next.kind = kind;
        self.rows.push(self.next);
        Ok(())
    }

    fn has_field(&self, name: &str) -> bool {
        self.kinds[self.next.kind].fields.iter().any(|&place| {
            let rest = self.fields[place].name.strip_prefix(name);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with('_'))
        })
    }

    fn put(&mut self, name: &str, value: Value<'_>) -> std::result::Result<(), Stop> {
        let kind = &self.kinds[self.next.kind];
        let place = kind.fields.iter().find(|&&place| self.fields[place].name == name);
        match place.is_none_or(|&place| self.fields[place].put(self.rows.len() - 1, value)) {
            true => Ok(()),
            false => Err(Stop::Unfit(format!("the {name} of {} has another type", kind.name))),
        }
    }
}

fn check_kinds(known: &[EventKind], wanted: &[String]) -> Result<()> {
    let names: Vec<&str> = known.iter().map(|kind| kind.name.as_str()).collect();
    let Some(unknown) = wanted.iter().find(|it| !names.contains(&it.as_str())) else {
        return Ok(());
    };
    let hint = near_miss(unknown, &names).map(|meant| format!(" (did you mean \"{meant}\"?)"));
    refuse!(
        "kinds" => "\"{}\" is not a kind of event in this game{}; use any of: {}",
        excerpt(unknown), hint.unwrap_or_default(), names.join(", ")
    )
}

/// The place of a field among `fields`, to which it is added unless another kind has it too.
fn place_of((name, cells): (String, Column), fields: &mut Vec<Field>) -> Result<usize> {
    if KEYS.contains(&name.as_str()) {
        refuse!("a table of events has its own column {name}, so no field can have that name");
    }
    let Some(place) = fields.iter().position(|field| field.name == name) else {
        fields.push(Field { name, cells, words: HashMap::new() });
        return Ok(fields.len() - 1);
    };
    if discriminant(&fields[place].cells) != discriminant(&cells) {
        refuse!("the field {name} must have the same type in every kind of event");
    }
    Ok(place)
}

impl Field {
    /// Gives whether the value is of the column's type.
    fn put(&mut self, row: usize, value: Value<'_>) -> bool {
        fn set<T: Clone>(cells: &mut Vec<Option<T>>, row: usize, cell: T) {
            cells.resize(row, None);
            cells.push(Some(cell));
        }
        match (&mut self.cells, value) {
            (Column::Integers(cells), Value::Integer(it)) => set(cells, row, it),
            (Column::Floats(cells), Value::Integer(it)) => set(cells, row, it as f64),
            (Column::Floats(cells), Value::Float(it)) => set(cells, row, it),
            (Column::Flags(cells), Value::Flag(it)) => set(cells, row, it),
            (Column::Lists(cells), Value::List(it)) => set(cells, row, it),
            (Column::Texts(_), Value::Integer(it)) => {
                return self.put(row, Value::Text(itoa::Buffer::new().format(it)));
            }
            (Column::Texts(texts), Value::Text(word)) => {
                let pick = self.words.get(word).copied().unwrap_or_else(|| {
                    let pick = texts.words.len() as u32;
                    texts.words.push(word.to_owned());
                    self.words.insert(word.to_owned(), pick);
                    pick
                });
                set(&mut texts.picks, row, pick);
            }
            _ => return false,
        }
        true
    }

    /// Removes the cells so far, and gives them as a column of so many rows.
    fn take(&mut self, rows: usize) -> Column {
        fn padded<T: Clone>(cells: &mut Vec<Option<T>>, rows: usize) -> Vec<Option<T>> {
            cells.resize(rows, None);
            take(cells)
        }
        self.words.clear();
        match &mut self.cells {
            Column::Integers(cells) => Column::Integers(padded(cells, rows)),
            Column::Floats(cells) => Column::Floats(padded(cells, rows)),
            Column::Flags(cells) => Column::Flags(padded(cells, rows)),
            Column::Lists(cells) => Column::Lists(padded(cells, rows)),
            Column::Texts(it) => Column::of_words(take(&mut it.words), padded(&mut it.picks, rows)),
            Column::Seeds(_) => unreachable!("no field is a seed"),
        }
    }
}
