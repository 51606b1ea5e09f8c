//! From one row of a sheet to the settings of a space.

use super::board::{Board, PlacedRow};
use super::refusal::Refusal;
use super::table::SheetTable;
use super::words::{self, COLUMNS, Column, kind_of};
use crate::Result;
use crate::settings::{Node, number};
use crate::text::excerpt;

/// The settings of every space of the board. Some are missing if the sheet is to be refused.
pub fn read_all(board: &Board<'_>, refusal: &mut Refusal) -> Result<Vec<Node>> {
    let preset = board.preset;
    let mut spaces: Vec<_> = (0..board.size).map(|place| preset.get(place).cloned()).collect();
    for &PlacedRow { row, place, kind } in &board.rows {
        let usual = preset.get(row.namesake.unwrap_or(place)).filter(|it| kind_of(it) == kind);
        let reader = SpaceReader { board, row: row.index, kind, usual, refusal };
        spaces[place] = Some(reader.read(preset.get(place))?);
    }
    Ok(spaces.into_iter().flatten().collect())
}

pub struct SpaceReader<'a> {
    pub board: &'a Board<'a>,
    pub row: usize,
    pub kind: &'static str,
    /// The preset's space that supplies what the row does not give.
    pub usual: Option<&'a Node>,
    pub refusal: &'a mut Refusal,
}

impl<'a> SpaceReader<'a> {
    /// The settings of the row's space. `replaces` is the preset's space at the same place.
    fn read(mut self, replaces: Option<&Node>) -> Result<Node> {
        let grid = &self.table().grid;
        let name = self.given(Column::Name, "name");
        // Cards refer to a place by its old name, whichever space is there now.
        let former_name = if name.is_some() { replaces } else { self.usual };
        let former_name = former_name.and_then(|space| space.entry("name"));
        let usual = self.usual.map_or(&[][..], Node::entries).iter();
        let kept =
            usual.filter(|entry| !["kind", "name"].contains(&entry.key())).chain(former_name);

        let kind = grid.setting(self.row, self.table().find(Column::Kind), "kind", self.kind);
        let rest = if self.has_only_numbers() { self.settings_of_its_kind() } else { Vec::new() };
        let own = [Some(kind), name].into_iter().chain(rest).flatten();
        grid.item(self.row, "board", kept.cloned().collect(), own.collect())
    }

    fn settings_of_its_kind(&mut self) -> Vec<Option<Node>> {
        match self.kind {
            "property" if self.board.has_houses => vec![
                self.given(Column::Colour, "colour"),
                self.given(Column::Price, "price"),
                self.given(Column::House, "house"),
                self.street_rents(),
            ],
            "property" => vec![
                self.given(Column::Colour, "colour"),
                self.given(Column::Price, "price"),
                self.given(Column::Rent(0), "rent"),
            ],
            "railroad" | "utility" => {
                vec![self.given(Column::Price, "price"), self.company_rents()]
            }
            "tax" => vec![self.amount(), self.percent()],
            "send" => vec![self.amount(), self.given(Column::SendsTo, "space")],
            _ => Vec::new(),
        }
    }

    /// Whether each of its cells for an amount is blank or holds a whole number.
    fn has_only_numbers(&mut self) -> bool {
        let mut has_only_numbers = true;
        for (_, column) in COLUMNS {
            if column.is_an_amount()
                && column.applies_to(self.kind, self.board.has_houses)
                && let Some(text) = self.table().text(self.row, column)
                && number::in_a_cell(text).is_none()
            {
                let problem = format!("must be a whole number, not \"{}\"", excerpt(text));
                self.refuse(Some(column), problem);
                has_only_numbers = false;
            }
        }
        has_only_numbers
    }

    /// A setting from its cell. If that is blank, the preset or a default must supply it.
    pub fn given(&mut self, column: Column, key: &str) -> Option<Node> {
        let setting = self.setting(column, key);
        let has_a_default = match column {
            Column::Name => !["property", "railroad", "utility"].contains(&self.kind),
            Column::Rent(_) => key == "rent",
            Column::Amount => self.kind == "send",
            _ => false,
        };
        let is_supplied = has_a_default || self.usual.is_some_and(|it| it.entry(key).is_some());
        if setting.is_none() && !self.refuse_near_headings(column) && !is_supplied {
            let heading = column.heading();
            self.refuse(None, format!("`{heading}` is missing, and the preset has none to supply"));
            let table = self.table();
            let is_filled =
                |&index: &usize| words::holds_something(table.grid.text(self.row, index));
            for index in self.board.unknown.iter().copied().filter(is_filled) {
                self.refusal.fix.ask_for_column(table, index);
            }
        }
        setting
    }

    pub fn setting(&self, column: Column, key: &str) -> Option<Node> {
        let text = match column.is_an_amount() {
            true => self.number_in(column)?.to_string(),
            false => self.table().text(self.row, column)?.to_owned(),
        };
        Some(self.table().grid.setting(self.row, self.table().find(column), key, &text))
    }

    /// Refuses any unknown column that may hold this missing value. Returns whether there was one.
    pub fn refuse_near_headings(&mut self, column: Column) -> bool {
        let grid = &self.table().grid;
        let near = self.board.hints.iter().filter(|&&(hinted, index)| {
            hinted == column && !words::is_blank(grid.text(self.row, index))
        });
        let has_any = near.clone().next().is_some();
        for &(_, index) in near {
            let (heading, lacked) = (excerpt(&grid.headings[index]), column.heading());
            let problem =
                format!("the column {heading} is not understood, and may hold the {lacked}");
            self.refusal.of_sheet(problem);
            self.refusal.fix.ask_for_column(self.table(), index);
        }
        has_any
    }

    /// A tax or a fare may also be in the column `price` or `rent`, where a 0 may be only a filler.
    fn amount(&mut self) -> Option<Node> {
        const OTHERS: [Column; 2] = [Column::Price, Column::Rent(0)];
        let table = self.table();
        let is_shared = OTHERS.iter().any(|&it| table.find(it) == table.find(Column::Amount));
        let stated = self.number_in(Column::Amount).filter(|&amount| amount > 0 || !is_shared);
        if stated.is_some() && table.is_declared(Column::Amount)
            || OTHERS.iter().all(|&it| self.number_in(it).is_none())
        {
            return self.given(Column::Amount, "amount");
        }
        let others = OTHERS.into_iter().filter(|&it| self.number_in(it) > Some(0));
        let meant: Vec<Column> = stated.map(|_| Column::Amount).into_iter().chain(others).collect();
        let Some(&first) = meant.first() else {
            let problem = "0 may mean that nothing is paid, or only fill the cell; \
                           give what is paid in a column `amount`, even if that is 0";
            self.refuse(None, problem);
            self.refusal.fix.may_need_a_column = true;
            return None;
        };
        let amount = self.number_in(first)?;
        if let Some(other) =
            meant.iter().filter_map(|&it| self.number_in(it)).find(|&it| it != amount)
        {
            let problem = format!(
                "both {amount} and {other} could be what is paid; the lines below choose {amount}"
            );
            self.refuse(None, problem);
            let mut meanings = vec![first, Column::Amount];
            meanings.dedup();
            self.refusal.fix.offer_column(self.table(), self.table().find(first)?, &meanings);
        }
        self.setting(first, "amount")
    }

    fn percent(&mut self) -> Option<Node> {
        if self.number_in(Column::Percent) == Some(0) {
            let problem = "0 percent would be no tax; leave the cell empty, or make the amount 0";
            self.refuse(Some(Column::Percent), problem);
        }
        self.setting(Column::Percent, "percent")
    }

    pub fn table(&self) -> &'a SheetTable<'a> {
        self.board.table
    }

    pub fn number_in(&self, column: Column) -> Option<u64> {
        self.table().number_in(self.row, column)
    }

    pub fn refuse(&mut self, column: Option<Column>, problem: impl Into<String>) {
        self.refusal.of_row(self.row, column.and_then(|it| self.table().find(it)), problem);
    }
}

pub fn amount(node: &Node) -> Option<u64> {
    number::whole(node.text().ok()?)
}
