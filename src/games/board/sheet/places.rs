//! Where on the board each row of a sheet belongs.

use super::columns::Column;
use super::refusal::Refusal;
use super::rows::Row;
use super::table::SheetTable;
use super::words::{kind_of, name_of};
use crate::Mistake;
use crate::games::board::MAX_SPACES;
use crate::settings::Node;
use crate::text::{excerpt, listed};

pub struct Places {
    /// Each row's place, counted from 0. `None` if the row does not fit there.
    pub of_rows: Vec<Option<usize>>,
    pub size: usize,
    /// Whether the rows are a board of their own, and not changes to the preset's.
    pub is_whole: bool,
    /// Names the spaces that a whole board takes from the preset.
    pub warning: Option<Mistake>,
}

/// Works out the place on the board of each row of a sheet.
pub struct Placer<'a> {
    pub table: &'a SheetTable<'a>,
    pub rows: &'a [Row<'a>],
    pub preset: &'a [Node],
    pub refusal: &'a mut Refusal,
}

impl Placer<'_> {
    /// `None` if the places cannot be worked out. The reason is then in the refusal.
    pub fn places(mut self) -> Option<Places> {
        let go = self.rows.iter().position(|row| row.kind == Some("go"));
        if !self.table.has(Column::Position) {
            return self.without_positions(go.is_some());
        }
        let positions = self.positions()?;
        match go {
            Some(go) => self.whole_board(&positions, go),
            None => Some(self.changes(self.counted_from_zero(positions))),
        }
    }

    fn without_positions(&mut self, has_go: bool) -> Option<Places> {
        let count = self.rows.len();
        let is_a_street = |&place: &usize| kind_of(&self.preset[place]) == "property";
        let streets: Vec<usize> = (0..self.preset.len()).filter(is_a_street).collect();
        let namesakes: Option<Vec<usize>> = self.rows.iter().map(|row| row.namesake).collect();
        if has_go || count == self.preset.len() {
            let of_rows = (0..count).map(Some).collect();
            Some(Places { of_rows, size: count, is_whole: true, warning: None })
        } else if let Some(places) = namesakes {
            self.are_distinct(&places, Column::Name).then(|| self.changes(places))
        } else if count == streets.len() {
            Some(self.changes(streets))
        } else {
            let problem = "nothing says where these rows go; \
                           list the whole board from GO, or add a column `position`";
            self.refusal.of_sheet(problem);
            self.refusal.fix.may_need_a_column = true;
            None
        }
    }

    /// Each row's position as the sheet has it, which may count from 0 or from 1.
    fn positions(&mut self) -> Option<Vec<usize>> {
        let mut positions = Vec::new();
        for row in self.rows {
            let position = self.table.number_in(row.index, Column::Position);
            if let Some(position) = position.filter(|&position| position <= MAX_SPACES as u64) {
                positions.push(position as usize);
            } else {
                let text =
                    excerpt(self.table.text(row.index, Column::Position).unwrap_or_default());
                let last = MAX_SPACES - 1;
                self.refuse(row, format!("must be a position from 0 to {last}, not \"{text}\""));
            }
        }
        (positions.len() == self.rows.len() && self.are_distinct(&positions, Column::Position))
            .then_some(positions)
    }

    fn are_distinct(&mut self, places: &[usize], column: Column) -> bool {
        let mut are_distinct = true;
        for (later, place) in places.iter().enumerate() {
            if let Some(twin) = places[..later].iter().position(|it| it == place) {
                let twin = self.table.grid.locate(&[self.rows[twin].index], None);
                let problem = format!("{twin} has this {} too", column.heading());
                self.refusal.of_row(self.rows[later].index, self.table.find(column), problem);
                are_distinct = false;
            }
        }
        are_distinct
    }

    fn whole_board(&mut self, positions: &[usize], go: usize) -> Option<Places> {
        let first = positions[go];
        if first > 1 || positions.iter().any(|&position| position < first) {
            self.refuse(&self.rows[go], "GO must come first, at position 0 or 1");
            return None;
        }
        let of_rows: Vec<usize> = positions.iter().map(|position| position - first).collect();
        let end = of_rows.iter().max().map_or(0, |last| last + 1);
        let size = if end == of_rows.len() { end } else { end.max(self.preset.len()) };
        let gaps: Vec<usize> = (0..size).filter(|place| !of_rows.contains(place)).collect();
        if 2 * gaps.len() > size || gaps.last() >= Some(&self.preset.len()) {
            let missing = gaps.iter().filter(|&&gap| gap < end).map(|gap| gap + first);
            let problem = format!(
                "no row has position {}; a sheet with GO is a whole board, \
                 so number its rows without gaps, or leave GO out to change only some spaces",
                listed(missing, "or")
            );
            self.refusal.of_sheet(problem);
            return None;
        }
        let filled = gaps.iter().map(|&gap| format!("{} ({})", gap + first, self.describe(gap)));
        let warning = (!gaps.is_empty()).then(|| {
            let filled = listed(filled, "and");
            let doubt =
                format!("no row has these positions, so they keep the preset's spaces: {filled}");
            self.table.grid.mistake(&[], None, &doubt)
        });
        let of_rows = of_rows.into_iter().map(Some).collect();
        Some(Places { of_rows, size, is_whole: true, warning })
    }

    /// Positions count from 1 only where the rows' names or kinds show that they do.
    fn counted_from_zero(&self, positions: Vec<usize>) -> Vec<usize> {
        let fit = |places: &[usize]| {
            self.rows.iter().zip(places).all(|(row, &place)| self.misfit(row, place).is_none())
        };
        let can_show = self.rows.iter().all(|row| row.kind.is_some())
            || self.rows.iter().any(|row| row.namesake.is_some());
        let lowered: Option<Vec<usize>> = positions.iter().map(|it| it.checked_sub(1)).collect();
        lowered.filter(|lowered| can_show && !fit(&positions) && fit(lowered)).unwrap_or(positions)
    }

    fn changes(&mut self, places: Vec<usize>) -> Places {
        let rows = self.rows;
        let checked = |(row, place)| match self.misfit(row, place) {
            Some(problem) => {
                self.refuse(row, problem);
                None
            }
            None => Some(place),
        };
        let of_rows = rows.iter().zip(places).map(checked).collect();
        Places { of_rows, size: self.preset.len(), is_whole: false, warning: None }
    }

    /// Why a row cannot be a change to the preset's space at a place.
    fn misfit(&self, row: &Row<'_>, place: usize) -> Option<String> {
        let Some(usual) = self.preset.get(place).map(kind_of) else {
            let size = self.preset.len();
            return Some(format!("the preset has only {size} spaces, counted from 0"));
        };
        match (row.namesake, row.kind) {
            (Some(own), _) if own != place => Some(format!(
                "the preset has {} at position {own}, counted from 0; to move a space, list GO too",
                self.describe(own)
            )),
            (namesake, Some(kind))
                if kind != usual && (namesake.is_none() || kind == "property") =>
            {
                Some(format!(
                    "the preset has no space of this kind there: the row is of kind \"{kind}\", \
                     not \"{usual}\"; correct its position or its kind, or list GO too to change kinds"
                ))
            }
            _ => None,
        }
    }

    fn describe(&self, place: usize) -> String {
        excerpt(name_of(&self.preset[place]))
    }

    fn refuse(&mut self, row: &Row<'_>, problem: impl Into<String>) {
        self.refusal.of_row(row.index, self.table.find(Column::Position), problem);
    }
}
