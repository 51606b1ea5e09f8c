//! Reading a sheet's header: which column holds what.

use super::columns::{self, COLUMNS, Column};
use super::refusal::Refusal;
use super::table::SheetTable;
use super::words::{self, IGNORE, UNKNOWN};
use crate::settings::{Grid, Node, Sheet, normal_key, number};
use crate::text::excerpt;
use crate::{Error, Result};

/// A row with fewer known headings than this may be a title, or match only by chance.
const MIN_HEADINGS: usize = 2;

/// Fails if the rows cannot be read at all. Lesser problems are noted in `refusal`.
pub fn read<'a>(sheet: &'a Sheet, refusal: &mut Refusal) -> Result<SheetTable<'a>> {
    let entries = &sheet.options.columns;
    let is_known = |cell: &&String| {
        let key = normal_key(cell);
        let is_declared = entries.iter().any(|entry| entry.key() == key);
        columns::headed(cell).is_some() || is_declared && number::whole(cell).is_none()
    };
    let is_a_header = |cells: &[String]| cells.iter().filter(is_known).count() >= MIN_HEADINGS;
    let grid = Grid::new(sheet, is_a_header)?;
    if grid.rows().is_empty() {
        return Err(Error::Input(vec![grid.mistake(
            &[],
            None,
            "there is no row under the header",
        )]));
    }
    let mut table = SheetTable { grid, meanings: Vec::new(), declared: Vec::new() };
    for entry in entries {
        refusal.mistakes.note(declare(&mut table, entry));
    }
    if refusal.mistakes.count() > 0 {
        refusal.fix.may_need_a_column = true;
        refusal.check(&table)?;
    }
    recognise_headings(&mut table, refusal);
    if entries.is_empty() && table.meanings.len() < MIN_HEADINGS {
        let problem = "no row has the headings of a board, such as name, colour and price";
        refusal.of_sheet(problem);
        table.unknown().for_each(|index| refusal.fix.ask_for_column(&table, index));
        refusal.check(&table)?;
    }
    Ok(table)
}

/// Applies one entry of `[columns]`.
fn declare(table: &mut SheetTable<'_>, entry: &Node) -> Result<()> {
    let headings = &table.grid.headings;
    let by_heading = headings.iter().position(|heading| normal_key(heading) == entry.key());
    let by_number = entry.key().parse::<usize>().ok().and_then(|number| number.checked_sub(1));
    let Some(index) = by_heading.or(by_number).filter(|&index| index < headings.len()) else {
        return Err(entry.error(format!("{} has no such column", table.grid.sheet.name)));
    };
    table.declared.push(index);
    for meaning in entry.items().iter().filter(|meaning| !meaning.is(IGNORE)) {
        let column = match columns::headed(meaning.text()?) {
            Some(column) => column,
            None if meaning.is(UNKNOWN) => {
                return Err(entry.error("say what this column holds"));
            }
            None => COLUMNS[meaning.among("a column", &COLUMNS.map(|(name, _)| name))?].1,
        };
        if let Some(other) = table.find(column) {
            let other = excerpt(&headings[other]);
            return Err(entry.error(format!("the column {other} is {} too", column.heading())));
        }
        table.meanings.push((column, index));
    }
    Ok(())
}

/// Recognises the headings of the columns that `[columns]` does not mention.
fn recognise_headings(table: &mut SheetTable<'_>, refusal: &mut Refusal) {
    let mut indices: Vec<usize> =
        (0..table.grid.headings.len()).filter(|it| !table.declared.contains(it)).collect();
    indices.sort_by_key(|&index| columns::may_be_a_count(&table.grid.headings[index]));
    for index in indices {
        let Some(column) = meaning_of_heading(table, index) else { continue };
        let Some(other) = table.find(column) else {
            table.meanings.push((column, index));
            continue;
        };
        let [one, another] = [other, index].map(|it| excerpt(&table.grid.headings[it]));
        let yields = columns::may_be_a_count(&another) && !columns::may_be_a_count(&one);
        if !yields && !table.declared.contains(&other) {
            refusal.of_sheet(format!("the columns {one} and {another} mean the same"));
            refusal.fix.ask_for_column(table, index);
        }
    }
}

/// A column headed "Space" may hold kinds, positions or names, so its cells decide.
fn meaning_of_heading(table: &SheetTable<'_>, index: usize) -> Option<Column> {
    let heading = &table.grid.headings[index];
    if !heading.eq_ignore_ascii_case("space") {
        return columns::headed(heading);
    }
    let cells = || table.grid.rows().map(|row| table.grid.text(row, index));
    let has_names = table.has(Column::Name)
        || table.grid.headings.iter().any(|it| columns::headed(it) == Some(Column::Name));
    Some(if cells().all(|cell| number::whole(cell).is_some()) {
        Column::Position
    } else if has_names || cells().all(|cell| words::kind(cell).is_some()) {
        Column::Kind
    } else {
        Column::Name
    })
}
