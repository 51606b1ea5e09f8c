//! From one row of a sheet to the settings of a space.

use super::board::{Board, PlacedRow};
use super::cells::Cells;
use super::columns::{COLUMNS, Column};
use super::refusal::Refusal;
use super::rents;
use super::rows::Row;
use super::words::{self, kind_of};
use crate::Result;
use crate::settings::{Node, number};
use crate::text::excerpt;

/// The settings of every space of the board. Some are missing if the sheet is to be refused.
pub fn read_all(board: &Board<'_>, refusal: &mut Refusal) -> Result<Vec<Node>> {
    let preset = board.preset;
    let mut spaces: Vec<_> = (0..board.size).map(|place| preset.get(place).cloned()).collect();
    for &PlacedRow { row, place, kind } in &board.rows {
        let usual = preset.get(row.namesake.unwrap_or(place)).filter(|it| kind_of(it) == kind);
        let cells = &mut Cells { board, table: board.table, row: row.index, kind, usual, refusal };
        if !row.states_its_kind {
            refuse_other_kinds(cells, row);
        }
        spaces[place] = Some(space(cells, preset.get(place))?);
    }
    Ok(spaces.into_iter().flatten().collect())
}

/// Refuses any unknown column that may give a row another kind than was inferred for it.
fn refuse_other_kinds(cells: &mut Cells<'_>, row: &Row<'_>) {
    for &index in &cells.board.unknown {
        let cell = cells.table.grid.text(row.index, index);
        if words::is_a_colour(cell) && row.kind.is_none() && cells.kind != "property" {
            cells.refuse_unknown(index, Column::Colour);
        }
        let may_be_a_kind = !words::is_blank(cell)
            && !words::is_vague(cell)
            && cells.board.hints.contains(&(Column::Kind, index));
        if words::kind(cell).map_or(may_be_a_kind, |kind| kind != cells.kind) {
            cells.refuse_unknown(index, Column::Kind);
        }
    }
}

/// The settings of a row's space. `replaces` is the preset's space at the same place.
fn space(cells: &mut Cells<'_>, replaces: Option<&Node>) -> Result<Node> {
    let grid = &cells.table.grid;
    let name = cells.given(Column::Name);
    // Cards refer to a place by its old name, whichever space is there now.
    let former_name = if name.is_some() { replaces } else { cells.usual };
    let former_name = former_name.and_then(|space| space.entry("name"));
    let usual = cells.usual.map_or(&[][..], Node::entries).iter();
    let kept = usual.filter(|entry| !["kind", "name"].contains(&entry.key())).chain(former_name);

    let kind = grid.setting(cells.row, cells.table.find(Column::Kind), "kind", cells.kind);
    let rest = if has_only_numbers(cells) { settings_of_its_kind(cells) } else { Vec::new() };
    let own = [Some(kind), name].into_iter().chain(rest).flatten();
    grid.item(cells.row, "board", kept.cloned().collect(), own.collect())
}

fn settings_of_its_kind(cells: &mut Cells<'_>) -> Vec<Option<Node>> {
    use Column::{Colour, House, Price, Rent, SendsTo};
    match cells.kind {
        "property" if cells.board.has_houses => {
            vec![cells.given(Colour), cells.given(Price), cells.given(House), rents::street(cells)]
        }
        "property" => [Colour, Price, Rent(0)].map(|column| cells.given(column)).into(),
        "railroad" | "utility" => vec![cells.given(Price), rents::company(cells)],
        "tax" => vec![amount(cells), percent(cells)],
        "send" => vec![amount(cells), cells.given(SendsTo)],
        _ => Vec::new(),
    }
}

/// Whether each of a row's cells for an amount is blank or holds a whole number.
fn has_only_numbers(cells: &mut Cells<'_>) -> bool {
    let mut has_only_numbers = true;
    for (_, column) in COLUMNS {
        if column.is_an_amount()
            && column.applies_to(cells.kind, cells.board.has_houses)
            && let Some(text) = cells.table.text(cells.row, column)
            && number::in_a_cell(text).is_none()
        {
            let problem = format!("must be a whole number, not \"{}\"", excerpt(text));
            cells.refuse(Some(column), problem);
            has_only_numbers = false;
        }
    }
    has_only_numbers
}

/// A tax or a fare may also be in the column `price` or `rent`, where a 0 may be only a filler.
fn amount(cells: &mut Cells<'_>) -> Option<Node> {
    const OTHERS: [Column; 2] = [Column::Price, Column::Rent(0)];
    let table = cells.table;
    let is_shared = OTHERS.iter().any(|&it| table.find(it) == table.find(Column::Amount));
    let stated = cells.number_in(Column::Amount).filter(|&amount| amount > 0 || !is_shared);
    if stated.is_some() && table.is_declared(Column::Amount)
        || OTHERS.iter().all(|&it| cells.number_in(it).is_none())
    {
        return cells.given(Column::Amount);
    }
    let others = OTHERS.into_iter().filter(|&it| cells.number_in(it) > Some(0));
    let meant: Vec<Column> = stated.map(|_| Column::Amount).into_iter().chain(others).collect();
    let Some(&first) = meant.first() else {
        let problem = "0 may mean that nothing is paid, or only fill the cell; \
                           give what is paid in a column `amount`, even if that is 0";
        cells.refuse(None, problem);
        cells.refusal.fix.may_need_a_column = true;
        return None;
    };
    let amount = cells.number_in(first)?;
    if let Some(other) = meant.iter().filter_map(|&it| cells.number_in(it)).find(|&it| it != amount)
    {
        let problem = format!(
            "both {amount} and {other} could be what is paid; the lines below choose {amount}"
        );
        cells.refuse(None, problem);
        let mut meanings = vec![first, Column::Amount];
        meanings.dedup();
        cells.refusal.fix.offer_column(table, table.find(first)?, &meanings);
    }
    cells.setting(first, "amount")
}

fn percent(cells: &mut Cells<'_>) -> Option<Node> {
    if cells.number_in(Column::Percent) == Some(0) {
        let problem = "0 percent would be no tax; leave the cell empty, or make the amount 0";
        cells.refuse(Some(Column::Percent), problem);
    }
    cells.setting(Column::Percent, "percent")
}
