//! A board as a spreadsheet: a row for each space.
//!
//! A sheet is read in steps: its columns, each row's kind, each row's place, and then the spaces.
//! Every step notes what is wrong and goes on where it can, so that one refusal names every cause.

mod board;
mod fix;
mod header;
mod places;
mod prices;
mod refusal;
mod rents;
mod rows;
mod spaces;
mod table;
mod words;
mod writing;

use self::board::Board;
use self::places::Placer;
use self::refusal::Refusal;
use self::rows::RowReader;
use self::table::SheetTable;
use self::words::Column;
use crate::Result;
use crate::settings::{FullSettings, Node, Sheet, SheetFormat};

#[derive(Debug)]
pub struct BoardSheet {
    pub has_houses: bool,
}

impl BoardSheet {
    fn kinds(&self) -> &'static [&'static str] {
        const CLASSIC: [&str; 11] = [
            "property",
            "railroad",
            "utility",
            "go",
            "jail",
            "go to jail",
            "free parking",
            "chance",
            "community chest",
            "tax",
            "rest",
        ];
        const JUNIOR: [&str; 10] = [
            "property",
            "go",
            "jail",
            "go to jail",
            "free parking",
            "chance",
            "tax",
            "rest",
            "roll again",
            "send",
        ];
        if self.has_houses { &CLASSIC } else { &JUNIOR }
    }
}

impl SheetFormat for BoardSheet {
    fn preset(&self, sheet: &Sheet) -> Result<Option<Node>> {
        let table = SheetTable::new(sheet, &mut Refusal::new(self.kinds()))?;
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

    fn apply(&self, sheet: &Sheet, settings: &mut Node) -> Result<Vec<String>> {
        let preset = &settings.items_of("board").to_vec();
        let refusal = &mut Refusal::new(self.kinds());
        let table = &SheetTable::new(sheet, refusal)?;
        let reader = RowReader::new(table, self.kinds(), preset, refusal)?;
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
        Ok(places.warning.into_iter().chain(board.unused()).chain(reader.unused_kinds()).collect())
    }

    fn check_money(&self, sheet: &Sheet, preset: &Node, settings: &Node) -> Result<Vec<String>> {
        prices::check(sheet, preset, settings)
    }

    fn write(&self, settings: &FullSettings, preset: Option<&str>) -> Vec<Vec<String>> {
        writing::rows(settings, preset)
    }
}
