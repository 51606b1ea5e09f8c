//! The rents of one row: all from the sheet, or all from the preset.

use super::cells::Cells;
use super::columns::{Column, RENT_LEVELS};
use super::words::amount;
use crate::settings::Node;
use crate::text::counted;

/// A row gives all six rents or none. The bare rent alone is allowed if no street has more.
pub fn street(cells: &mut Cells<'_>) -> Option<Node> {
    let rents: Vec<Node> = (0..RENT_LEVELS)
        .filter_map(|houses| cells.setting(Column::Rent(houses), "rents"))
        .collect();
    if rents.len() == RENT_LEVELS {
        return rising(cells, rents);
    }
    if rents.is_empty() {
        return cells.left_out(Column::Rent(0), "rents");
    }
    if cells.refuse_hints(Column::Rent(0)) {
        return None;
    }
    match cells.usual.map(|it| it.items_of("rents")) {
        Some([_, with_houses @ ..]) if !cells.board.gives_house_rents => {
            rising(cells, [&rents, with_houses].concat())
        }
        _ => {
            let problem = "a street needs six rents: bare, with 1 to 4 houses, and with a hotel";
            cells.refuse(None, problem);
            cells.refusal.fix.may_need_a_column = true;
            None
        }
    }
}

/// A rent for each number owned, starting at the column `rent` or, if that is blank, `rent_1`.
pub fn company(cells: &mut Cells<'_>) -> Option<Node> {
    let grid = &cells.table.grid;
    if let Some(declared) = grid.sheet.options.rents.iter().find(|it| it.key() == cells.kind) {
        return Some(grid.list(cells.row, "rents", declared.items().to_vec()));
    }
    let mut columns: Vec<Column> = (0..RENT_LEVELS).map(Column::Rent).collect();
    // A sheet that has a column for a whole colour's rent may run these rents through it.
    if cells.number_in(Column::SetRent) > Some(0) {
        columns.insert(1, Column::SetRent);
    }
    let amounts: Vec<_> = columns.iter().map(|&column| cells.number_in(column)).collect();
    let Some(first) = amounts.iter().position(Option::is_some) else {
        return cells.left_out(Column::Rent(0), "rents");
    };
    if cells.refuse_hints(Column::Rent(0)) {
        return None;
    }
    let usual = cells.usual.map_or(&[][..], |it| it.items_of("rents"));
    let (fewest, most) = cells.board.rents_needed(cells.kind);
    // Rents never fall, so zeros after a rent only fill the columns that do not apply.
    let end = match amounts.iter().rposition(|&rent| rent > Some(0)) {
        Some(last) => last + 1,
        None => RENT_LEVELS.min(first + most),
    };
    let rents: Vec<Node> =
        columns[first..end].iter().filter_map(|&it| cells.setting(it, "rents")).collect();
    if first == 0 && rents.len() == 1 && amounts[0] == usual.first().and_then(amount) {
        return None;
    }
    let has_a_gap = first > 1 || amounts[first..first + rents.len()].contains(&None);
    if has_a_gap || !(fewest..=most).contains(&rents.len()) {
        let problem = format!(
            "a {0}'s rent grows with how many are owned, so give {1} side by side, not {2}",
            cells.kind,
            counted(rents.len().clamp(fewest, most) as u64, "rent"),
            rents.len()
        );
        let ending = format!("; or give those of every {} under [rents]", cells.kind);
        cells.refusal.of_row_ending(cells.row, cells.table.find(columns[first]), problem, ending);
        let usual: Vec<u64> =
            cells.board.usual_rents(cells.kind).iter().filter_map(amount).collect();
        let are_likely = amounts.iter().flatten().all(|it| *it == 0 || usual.contains(it));
        cells.refusal.fix.offer_rents(cells.kind, &usual, are_likely && !usual.is_empty());
        return None;
    }
    rising(cells, rents)
}

fn rising(cells: &mut Cells<'_>, rents: Vec<Node>) -> Option<Node> {
    let amounts: Vec<u64> = rents.iter().filter_map(amount).collect();
    if let Some([one, next]) = amounts.windows(2).find(|pair| pair[1] < pair[0]) {
        let problem =
            format!("the rent falls from {one} to {next}; each must be at least the one before");
        cells.refuse(None, problem);
    }
    Some(cells.table.grid.list(cells.row, "rents", rents))
}
