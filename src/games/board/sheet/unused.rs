//! Warnings about the columns and cells of a sheet that are filled in, but have no effect.

use super::board::{Board, PlacedRow};
use super::columns::Column;
use super::words;
use crate::Mistake;
use crate::text::{excerpt, listed, listed_briefly};

/// The most cells that a warning names.
const MAX_NAMED: usize = 5;

/// `set_multiplier` is the factor by which a whole colour raises a street's rent.
pub fn warnings(board: &Board<'_>, set_multiplier: Option<u64>) -> impl Iterator<Item = Mistake> {
    let table = board.table;
    let is_filled =
        |row: &PlacedRow<'_>, index| words::holds_something(table.grid.text(row.row.index, index));
    let cell = |row: &PlacedRow<'_>, index| {
        format!("({})", table.grid.locate(&[row.row.index], Some(index)))
    };
    let mut columns = Vec::new();
    let mut cells = Vec::new();
    for index in (0..table.grid.headings.len()).filter(|&index| !table.is_ignored(index)) {
        let mut filled = board.rows.iter().filter(|row| is_filled(row, index));
        if board.rows.iter().any(|row| uses(board, row, index)) {
            cells.extend(filled.filter(|row| !uses(board, row, index)).map(|row| cell(row, index)));
        } else if filled.next().is_some() {
            columns.push(excerpt(&table.grid.headings[index]));
        }
    }
    let odd = board.rows.iter().filter(|row| has_an_odd_set_rent(board, row, set_multiplier));
    let set_rents = odd.filter_map(|row| Some(cell(row, table.find(Column::SetRent)?)));
    let warnings = [
        ("these columns were not used", listed(columns, "and")),
        (
            "these cells were not used, as their kinds of space have no such thing",
            listed_briefly(cells, MAX_NAMED),
        ),
        (
            "these cells were not used, as a whole colour's rent is always the same multiple of the bare rent",
            listed_briefly(set_rents, MAX_NAMED),
        ),
    ];
    let due = warnings.into_iter().filter(|(_, list)| !list.is_empty());
    due.map(|(words, list)| table.grid.mistake(&[], None, &format!("{words}: {list}")))
}

fn uses(board: &Board<'_>, placed: &PlacedRow<'_>, index: usize) -> bool {
    let text = board.table.grid.text(placed.row.index, index);
    board.table.meanings_at(index).any(|column| {
        column.applies_to(placed.kind, board.has_houses)
            || column == Column::Colour && (words::kind(text).is_some() || words::is_vague(text))
    })
}

/// Whether a street's row gives another rent for its whole colour than the game will charge.
fn has_an_odd_set_rent(board: &Board<'_>, placed: &PlacedRow<'_>, multiplier: Option<u64>) -> bool {
    let number = |column| board.table.number_in(placed.row.index, column);
    let bare = number(Column::Rent(0)).or(number(Column::Price).filter(|_| !board.has_houses));
    let charged = bare.zip(multiplier).map(|(rent, factor)| rent.saturating_mul(factor));
    let given = number(Column::SetRent);
    placed.kind == "property" && given > Some(0) && given != charged
}
