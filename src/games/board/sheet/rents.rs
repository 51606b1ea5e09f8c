//! The rents of one row: all from the sheet, or all from the preset.

use super::spaces::{SpaceReader, amount};
use super::words::{Column, RENT_LEVELS};
use crate::settings::Node;
use crate::text::counted;

impl SpaceReader<'_> {
    /// A row gives all six rents or none. The bare rent alone is allowed if no street has more.
    pub fn street_rents(&mut self) -> Option<Node> {
        let rents: Vec<Node> = self.rents(0..RENT_LEVELS);
        if rents.len() == RENT_LEVELS {
            return self.rising(rents);
        }
        if rents.is_empty() {
            return self.given(Column::Rent(0), "rents");
        }
        if self.refuse_near_headings(Column::Rent(0)) {
            return None;
        }
        match self.usual.map(|it| it.items_of("rents")) {
            Some([_, with_houses @ ..]) if !self.board.gives_house_rents => {
                self.rising([&rents, with_houses].concat())
            }
            _ => {
                let problem =
                    "a street needs six rents: bare, with 1 to 4 houses, and with a hotel";
                self.refuse(None, problem);
                self.refusal.fix.may_need_a_column = true;
                None
            }
        }
    }

    /// A rent for each number owned, starting at the column `rent` or, if that is blank, `rent_1`.
    pub fn company_rents(&mut self) -> Option<Node> {
        let grid = &self.table().grid;
        if let Some(declared) = grid.sheet.options.rents.iter().find(|it| it.key() == self.kind) {
            return Some(grid.list(self.row, "rents", declared.items().to_vec()));
        }
        let amounts: Vec<_> =
            (0..RENT_LEVELS).map(|owned| self.number_in(Column::Rent(owned))).collect();
        let Some(first) = amounts.iter().position(Option::is_some) else {
            return self.given(Column::Rent(0), "rents");
        };
        if self.refuse_near_headings(Column::Rent(0)) {
            return None;
        }
        let usual = self.usual.map_or(&[][..], |it| it.items_of("rents"));
        let (fewest, most) = self.board.rents_needed(self.kind);
        // Rents never fall, so zeros after a rent only fill the columns that do not apply.
        let end = match amounts.iter().rposition(|&rent| rent > Some(0)) {
            Some(last) => last + 1,
            None => RENT_LEVELS.min(first + most),
        };
        let rents = self.rents(first..end);
        if first == 0 && rents.len() == 1 && amounts[0] == usual.first().and_then(amount) {
            return None;
        }
        let has_a_gap = first > 1 || amounts[first..first + rents.len()].contains(&None);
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
            let are_likely = amounts.iter().flatten().all(|it| *it == 0 || usual.contains(it));
            self.refusal.fix.offer_rents(self.kind, &usual, are_likely && !usual.is_empty());
            return None;
        }
        self.rising(rents)
    }

    fn rents(&self, columns: std::ops::Range<usize>) -> Vec<Node> {
        columns.filter_map(|it| self.setting(Column::Rent(it), "rents")).collect()
    }

    fn rising(&mut self, rents: Vec<Node>) -> Option<Node> {
        let amounts: Vec<u64> = rents.iter().filter_map(amount).collect();
        if let Some([one, next]) = amounts.windows(2).find(|pair| pair[1] < pair[0]) {
            let problem = format!(
                "the rent falls from {one} to {next}; each must be at least the one before"
            );
            self.refuse(None, problem);
        }
        Some(self.table().grid.list(self.row, "rents", rents))
    }
}
