//! A board's settings as the rows of a sheet.

use serde_json::Value;

use super::columns::{COLUMNS, Column};
use crate::settings::FullSettings;

/// A header, and a row for each space. A column that no space fills is left out.
pub fn rows(settings: &FullSettings, preset: Option<&str>) -> Vec<Vec<String>> {
    let board = settings["board"].as_array().map_or(&[][..], Vec::as_slice);
    let cell = |position: usize, column| {
        let space = &board[position];
        let value = match column {
            Column::Position => &position.into(),
            Column::Preset => &preset.filter(|_| position == 0).into(),
            Column::Rent(0) => space.get("rent").unwrap_or(&space["rents"][0]),
            Column::Rent(houses) => &space["rents"][houses],
            column => &space[column.key()],
        };
        match value {
            Value::Null => String::new(),
            Value::String(text) => text.clone(),
            number => number.to_string(),
        }
    };
    let is_filled =
        |&(_, column): &(_, Column)| (0..board.len()).any(|it| !cell(it, column).is_empty());
    let columns: Vec<_> = COLUMNS.into_iter().filter(is_filled).collect();
    let header = columns.iter().map(|(heading, _)| (*heading).to_owned()).collect();
    let row = |position| columns.iter().map(|&(_, column)| cell(position, column)).collect();
    [header].into_iter().chain((0..board.len()).map(row)).collect()
}
