//! A board as a spreadsheet: a row for each space.
//!
//! A sheet is read in steps: its columns, each row's kind, each row's place, and then the spaces.
//! Every step notes what is wrong and goes on where it can, so that one refusal names every cause.

mod board;
mod cells;
mod columns;
mod fix;
mod header;
mod places;
mod prices;
mod refusal;
mod rents;
mod rows;
mod spaces;
mod table;
mod unused;
mod words;
mod writing;

use self::board::Board;
use self::columns::Column;
use self::places::Placer;
use self::refusal::Refusal;
use self::rows::RowReader;
use super::layout::COMMON_KINDS;
use crate::settings::{FullSettings, Node, Sheet, SheetFormat};
use crate::{Mistake, Result};

#[derive(Debug)]
pub struct BoardSheet {
    pub has_houses: bool,
}

impl BoardSheet {
    fn kinds(&self) -> Vec<&'static str> {
        let own: &[&str] = match self.has_houses {
            true => &["railroad", "utility", "community chest"],
            false => &["roll again", "send"],
        };
        [&COMMON_KINDS.map(|(kind, _)| kind), own].concat()
    }
}

impl SheetFormat for BoardSheet {
    fn preset(&self, sheet: &Sheet) -> Result<Option<Node>> {
        let table = header::read(sheet, &mut Refusal::new(&self.kinds()))?;
        let column = table.find(Column::Preset);
        let cell =
            |row| Some(table.grid.setting(row, column, "preset", table.text(row, Column::Preset)?));
        let mut named = table.grid.rows().filter_map(cell);
        let Some(first) = named.next() else { return Ok(None) };
        match named.find(|other| other.text() != first.text()) {
            Some(other) => Err(other.error("an earlier row names another preset")),
            None => Ok(Some(first)),
        }
    }

    fn apply(&self, sheet: &Sheet, settings: &mut Node) -> Result<Vec<Mistake>> {
        let preset = &settings.items_of("board").to_vec();
        let kinds = &self.kinds();
        let refusal = &mut Refusal::new(kinds);
        let table = &header::read(sheet, refusal)?;
        let reader = RowReader::new(table, kinds, preset, refusal)?;
        let rows = &reader.rows(refusal);
        let places = Placer { table, rows, preset, refusal }.places();
        let comparable = places.as_ref().filter(|places| places.size == preset.len());
        reader.ask_for_kinds(rows, comparable.map(|places| &places.of_rows[..]), refusal);
        let Some(places) = places else {
            return Err(refusal.check(table).expect_err("the placer has given a cause"));
        };
        let board = Board::new(table, self.has_houses, rows, &places, preset, refusal);
        let spaces = spaces::read_all(&board, refusal)?;
        refusal.check(table)?;
        table.grid.replace(settings, "board", spaces)?;
        let set_multiplier = settings.entry("set_multiplier").and_then(words::amount);
        let unused = unused::warnings(&board, set_multiplier);
        Ok(places.warning.into_iter().chain(unused).chain(reader.unused_kinds()).collect())
    }

    fn check_money(&self, sheet: &Sheet, preset: &Node, settings: &Node) -> Result<Vec<Mistake>> {
        prices::check(sheet, preset, settings)
    }

    fn understood(&self, sheet: &Sheet) -> Result<String> {
        Ok(header::read(sheet, &mut Refusal::new(&self.kinds()))?.understood())
    }

    fn write(&self, settings: &FullSettings, preset: Option<&str>) -> Vec<Vec<String>> {
        writing::rows(settings, preset)
    }
}
