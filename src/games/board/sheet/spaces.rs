//! From one row of a sheet to the settings of a space.

use super::board::Board;
use super::refusal::Refusal;
use super::table::Table;
use super::words::{self, COLUMNS, Column};
use crate::Result;
use crate::settings::{Node, number};
use crate::text::{counted, excerpt};

/// Bare, with one to four houses, and with a hotel.
pub const RENTS: usize = 6;

/// Whether a kind of space has any use for a column.
pub fn has_use_for(kind: &str, column: Column, has_houses: bool) -> bool {
    let can_be_owned = ["property", "railroad", "utility"].contains(&kind);
    let takes_an_amount = ["tax", "send"].contains(&kind);
    match column {
        Column::Position | Column::Name | Column::Kind | Column::Preset => true,
        Column::Colour => kind == "property",
        Column::House => kind == "property" && has_houses,
        Column::Price | Column::Rent(0) => can_be_owned || takes_an_amount,
        Column::Rent(_) => can_be_owned && has_houses,
        Column::Amount => takes_an_amount,
        Column::Percent => kind == "tax",
        Column::SendsTo => kind == "send",
    }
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
    /// The row's space, in place of the one that it `replaces`.
    pub fn read(mut self, replaces: Option<&Node>) -> Result<Node> {
        let grid = &self.table().grid;
        let name = self.given(Column::Name, "name");
        // Cards follow the place by the name that it had, whatever is there now.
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
            if is_an_amount(column)
                && has_use_for(self.kind, column, self.board.has_houses)
                && let Some(text) = self.table().text(self.row, column)
                && number::in_a_cell(text).is_none()
            {
                self.refuse(
                    Some(column),
                    format!("must be a whole number, not \"{}\"", excerpt(text)),
                );
                has_only_numbers = false;
            }
        }
        has_only_numbers
    }

    /// A setting from its cell. If that is blank, the preset or a default must supply it.
    fn given(&mut self, column: Column, key: &str) -> Option<Node> {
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
                |&place: &usize| words::holds_something(table.grid.text(self.row, place));
            for place in table.unknown().filter(is_filled) {
                self.refusal.way_out.ask_for_column(table, place);
            }
        }
        setting
    }

    fn setting(&self, column: Column, key: &str) -> Option<Node> {
        let text = match is_an_amount(column) {
            true => self.figure(column)?.to_string(),
            false => self.table().text(self.row, column)?.to_owned(),
        };
        Some(self.table().grid.setting(self.row, self.table().find(column), key, &text))
    }

    /// Refuses unknown columns that may hold what the row seems to lack, and says if there are any.
    fn refuse_near_headings(&mut self, column: Column) -> bool {
        let grid = &self.table().grid;
        let near = self.board.hints.iter().filter(|&&(hinted, place)| {
            hinted == column && words::holds_something(grid.text(self.row, place))
        });
        let has_any = near.clone().next().is_some();
        for &(_, place) in near {
            let (heading, lacked) = (excerpt(&grid.headings[place]), column.heading());
            let problem =
                format!("the column {heading} is not understood, and may hold a {lacked}");
            self.refusal.of_sheet(problem);
            self.refusal.way_out.ask_for_column(self.table(), place);
        }
        has_any
    }

    /// All six or none, or else the bare rent alone if no street has more.
    fn street_rents(&mut self) -> Option<Node> {
        let rents: Vec<Node> = self.rents(0..RENTS);
        if rents.len() == RENTS {
            return self.rising(rents);
        }
        if rents.is_empty() {
            return self.given(Column::Rent(0), "rents");
        }
        if self.refuse_near_headings(Column::Rent(0)) {
            return None;
        }
        match self.usual.and_then(|it| it.entry("rents")).map(Node::items) {
            Some([_, with_houses @ ..]) if !self.board.gives_house_rents => {
                self.rising([&rents, with_houses].concat())
            }
            _ => {
                self.refuse(
                    None,
                    "a street needs six rents: bare, with 1 to 4 houses, and with a hotel",
                );
                self.refusal.way_out.may_need_a_column = true;
                None
            }
        }
    }

    /// A rent for each number owned, from `rent` on or, if that is blank, from `rent_1` on.
    fn company_rents(&mut self) -> Option<Node> {
        let grid = &self.table().grid;
        if let Some(declared) = grid.sheet.options.rents.iter().find(|it| it.key() == self.kind) {
            return Some(grid.list(self.row, "rents", declared.items().to_vec()));
        }
        let figures: Vec<_> = (0..RENTS).map(|owned| self.figure(Column::Rent(owned))).collect();
        let Some(first) = figures.iter().position(Option::is_some) else {
            return self.given(Column::Rent(0), "rents");
        };
        if self.refuse_near_headings(Column::Rent(0)) {
            return None;
        }
        let usual = self.usual.and_then(|it| it.entry("rents")).map_or(&[][..], Node::items);
        let (fewest, most) = self.board.rents_needed(self.kind);
        // Rents never fall, so the noughts after one only fill the columns that do not apply.
        let end = match figures.iter().rposition(|&figure| figure > Some(0)) {
            Some(last) => last + 1,
            None => RENTS.min(first + most),
        };
        let rents = self.rents(first..end);
        if first == 0 && rents.len() == 1 && figures[0] == usual.first().and_then(amount) {
            return None;
        }
        let has_a_gap = first > 1 || figures[first..first + rents.len()].contains(&None);
        if has_a_gap || !(fewest..=most).contains(&rents.len()) {
            let problem = format!(
                "a {0}'s rent grows with how many are owned, so give {1} side by side, not {2}; \
                 or give those of every {0} under [rents]",
                self.kind,
                counted(rents.len().clamp(fewest, most) as u64, "rent"),
                rents.len()
            );
            self.refuse(Some(Column::Rent(first)), problem);
            let usual: Vec<u64> =
                self.board.usual_rents(self.kind).iter().filter_map(amount).collect();
            let are_likely = figures.iter().flatten().all(|it| *it == 0 || usual.contains(it));
            self.refusal.way_out.offer_rents(self.kind, &usual, are_likely && !usual.is_empty());
            return None;
        }
        self.rising(rents)
    }

    fn rents(&self, columns: std::ops::Range<usize>) -> Vec<Node> {
        columns.filter_map(|it| self.setting(Column::Rent(it), "rents")).collect()
    }

    fn rising(&mut self, rents: Vec<Node>) -> Option<Node> {
        let figures: Vec<u64> = rents.iter().filter_map(amount).collect();
        if let Some([one, next]) = figures.windows(2).find(|pair| pair[1] < pair[0]) {
            let problem = format!(
                "the rent falls from {one} to {next}; each must be at least the one before"
            );
            self.refuse(None, problem);
        }
        Some(self.table().grid.list(self.row, "rents", rents))
    }

    /// A tax or a fare may stand under `price` or `rent` too, where a 0 may be only a filler.
    fn amount(&mut self) -> Option<Node> {
        const OTHERS: [Column; 2] = [Column::Price, Column::Rent(0)];
        let table = self.table();
        let is_shared = OTHERS.iter().any(|&it| table.find(it) == table.find(Column::Amount));
        let stated = self.figure(Column::Amount).filter(|&amount| amount > 0 || !is_shared);
        if stated.is_some() && table.is_declared(Column::Amount)
            || OTHERS.iter().all(|&it| self.figure(it).is_none())
        {
            return self.given(Column::Amount, "amount");
        }
        let others = OTHERS.into_iter().filter(|&it| self.figure(it) > Some(0));
        let meant: Vec<Column> = stated.map(|_| Column::Amount).into_iter().chain(others).collect();
        let Some(&first) = meant.first() else {
            let problem = "0 may mean that nothing is paid, or only fill the cell; \
                           give what is paid in a column `amount`, even if that is 0";
            self.refuse(None, problem);
            self.refusal.way_out.may_need_a_column = true;
            return None;
        };
        let amount = self.figure(first)?;
        if let Some(other) = meant.iter().filter_map(|&it| self.figure(it)).find(|&it| it != amount)
        {
            let problem = format!(
                "both {amount} and {other} could be what is paid; the lines below choose {amount}"
            );
            self.refuse(None, problem);
            let mut meanings = vec![first, Column::Amount];
            meanings.dedup();
            self.refusal.way_out.offer_column(self.table(), self.table().find(first)?, &meanings);
        }
        self.setting(first, "amount")
    }

    fn percent(&mut self) -> Option<Node> {
        if self.figure(Column::Percent) == Some(0) {
            let problem = "0 percent would be no tax; leave the cell empty, or make the amount 0";
            self.refuse(Some(Column::Percent), problem);
        }
        self.setting(Column::Percent, "percent")
    }

    fn table(&self) -> &'a Table<'a> {
        self.board.table
    }

    fn figure(&self, column: Column) -> Option<u64> {
        self.table().figure(self.row, column)
    }

    fn refuse(&mut self, column: Option<Column>, problem: impl Into<String>) {
        self.refusal.of_row(self.row, column.and_then(|it| self.table().find(it)), problem);
    }
}

fn is_an_amount(column: Column) -> bool {
    matches!(column, Column::Price | Column::House | Column::Rent(_) | Column::Amount)
}

pub fn amount(node: &Node) -> Option<u64> {
    number::whole(node.text().ok()?)
}
