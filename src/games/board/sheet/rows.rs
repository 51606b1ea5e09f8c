//! What each row of a sheet says of its kind of space.

use super::columns::Column;
use super::refusal::Refusal;
use super::table::SheetTable;
use super::words::{self, BY_NAME, COMPANIES, IGNORE, UNKNOWN, kind_of, name_of};
use crate::settings::{Node, normal_key};
use crate::text::{alphanumeric, excerpt};
use crate::{Mistake, Result};

/// The columns whose words `[kinds]` may explain. The first that it explains in a row decides.
const KIND_COLUMNS: [Column; 3] = [Column::Name, Column::Kind, Column::Colour];

pub struct Row<'a> {
    pub index: usize,
    /// The place of the one space of the preset that has its name.
    pub namesake: Option<usize>,
    /// `None` if only the row's place can tell its kind.
    pub kind: Option<&'static str>,
    /// Whether the column of kinds or `[kinds]` gives its kind, so that nothing was inferred.
    pub states_its_kind: bool,
    /// Its kind as it was written, if that is not understood.
    pub unknown_kind: Option<&'a str>,
}

pub struct RowReader<'a> {
    table: &'a SheetTable<'a>,
    kinds: &'a [&'static str],
    /// The entries of `[kinds]`.
    declared: Vec<(&'a str, &'static str)>,
    /// The plain name and the kind of each of the preset's spaces.
    preset: Vec<(String, &'static str)>,
}

impl<'a> RowReader<'a> {
    pub fn new(
        table: &'a SheetTable<'a>,
        kinds: &'a [&'static str],
        preset: &[Node],
        refusal: &mut Refusal,
    ) -> Result<Self> {
        let allowed = [kinds, &[BY_NAME, IGNORE]].concat();
        let meaning = |entry: &Node| match words::kind(entry.text()?) {
            Some(kind) if kinds.contains(&kind) => Ok(kind),
            _ => Ok(allowed[entry.among("a kind of space", &allowed)?]),
        };
        let entries = table.grid.sheet.options.kinds.iter();
        let declared = entries
            .filter_map(|entry| Some((entry.key(), refusal.mistakes.note(meaning(entry))?)))
            .collect();
        let is_no_company =
            |entry: &&Node| !COMPANIES.contains(&entry.key()) || !kinds.contains(&entry.key());
        let misplaced = table.grid.sheet.options.rents.iter().filter(is_no_company);
        refusal.mistakes.extend(
            misplaced.map(|it| it.error("[rents] is only for classic's `railroad` and `utility`")),
        );
        if refusal.mistakes.count() > 0 {
            refusal.check(table)?;
        }
        let preset = preset.iter().map(|it| (alphanumeric(name_of(it)), kind_of(it))).collect();
        Ok(Self { table, kinds, declared, preset })
    }

    /// All the rows but those that `[kinds]` ignores.
    pub fn rows(&self, refusal: &mut Refusal) -> Vec<Row<'a>> {
        let rows: Vec<Row<'a>> = self.table.grid.rows().filter_map(|row| self.row(row)).collect();
        for row in &rows {
            if let Some(name) = self.table.text(row.index, Column::Name)
                && (row.kind, words::kind(name)) == (Some("jail"), Some("go to jail"))
                && self.declared(row.index, Column::Name).is_none()
            {
                let problem = "its kind says that it is the jail, but its name does not";
                refusal.of_row(row.index, None, problem);
                refusal.fix.offer_kind(name, "go to jail");
            }
        }
        rows
    }

    fn row(&self, index: usize) -> Option<Row<'a>> {
        let declared = KIND_COLUMNS.map(|it| self.declared(index, it));
        if declared.into_iter().flatten().next() == Some(IGNORE) {
            return None;
        }
        let [of_name, of_kind, of_colour] =
            declared.map(|it| it.filter(|it| self.kinds.contains(it)));
        let written = self.table.text(index, Column::Kind);
        let written = written.filter(|text| declared[1].is_none() && !words::is_vague(text));
        let stated = of_kind.or_else(|| self.known(written?));
        let unknown_kind = written.filter(|_| stated.or(of_name).is_none());

        let of_colour = of_colour.or_else(|| self.known(self.table.text(index, Column::Colour)?));
        let company = of_colour.filter(|kind| COMPANIES.contains(kind));
        let kind = match stated {
            _ if of_name.is_some() => of_name,
            Some("property") => company.or(stated),
            Some(_) => stated,
            None if self.has_houses(index) => company.or(Some("property")),
            None if unknown_kind.is_some() => self.kind_by_name(index),
            None => of_colour.or_else(|| self.kind_by_colour_or_name(index)),
        };
        let namesakes = self.namesakes(index);
        let namesake = (namesakes.len() == 1).then(|| namesakes[0]);
        let states_its_kind =
            written.is_some() || declared.iter().any(|it| it.is_some_and(|it| it != BY_NAME));
        Some(Row { index, namesake, kind, states_its_kind, unknown_kind })
    }

    /// Refuses each kind that is not understood, and suggests a line of `[kinds]` for it. `places`
    /// are the rows' places, if the board is as long as the preset's.
    pub fn ask_for_kinds(
        &self,
        rows: &[Row<'_>],
        places: Option<&[Option<usize>]>,
        refusal: &mut Refusal,
    ) {
        let by_place = |at: usize| Some(self.preset.get(places?[at]?)?.1);
        let likely = |(at, row): (usize, &Row<'_>)| {
            row.kind.or(by_place(at)).or_else(|| self.kind_by_colour_or_name(row.index))
        };
        let likely: Vec<_> = rows.iter().enumerate().map(likely).collect();
        for (row, &kind) in rows.iter().zip(&likely) {
            let Some(word) = row.unknown_kind else { continue };
            let problem = format!("\"{}\" is no kind of space", excerpt(word));
            refusal.of_row(row.index, self.table.find(Column::Kind), problem);
            let mut alike =
                rows.iter().zip(&likely).filter(|(it, _)| it.unknown_kind == Some(word));
            let agree = alike.all(|(_, &other)| other == kind);
            refusal.fix.offer_kind(word, if agree { kind.unwrap_or(UNKNOWN) } else { BY_NAME });
        }
    }

    /// Warns of entries of `[kinds]` that no row has.
    pub fn unused_kinds(&self) -> impl Iterator<Item = Mistake> {
        let sheet = self.table.grid.sheet;
        let cells =
            self.table.grid.rows().flat_map(|row| KIND_COLUMNS.map(|it| self.table.text(row, it)));
        let keys: Vec<String> = cells.flatten().map(normal_key).collect();
        let unused =
            sheet.options.kinds.iter().filter(move |it| !keys.iter().any(|key| key == it.key()));
        unused.flat_map(|it| it.error(format!("no row of {} has this word", sheet.name)).mistakes())
    }

    fn declared(&self, row: usize, column: Column) -> Option<&'static str> {
        let key = normal_key(self.table.text(row, column)?);
        self.declared.iter().find(|(word, _)| *word == key).map(|&(_, kind)| kind)
    }

    fn known(&self, word: &str) -> Option<&'static str> {
        words::kind(word).filter(|kind| self.kinds.contains(kind))
    }

    fn namesakes(&self, row: usize) -> Vec<usize> {
        let name = self.table.text(row, Column::Name).map(alphanumeric);
        (0..self.preset.len()).filter(|&it| name.as_ref() == Some(&self.preset[it].0)).collect()
    }

    fn kind_by_name(&self, row: usize) -> Option<&'static str> {
        let of_namesake = self.namesakes(row).first().map(|&place| self.preset[place].1);
        of_namesake.or_else(|| self.known(self.table.text(row, Column::Name)?))
    }

    fn has_houses(&self, row: usize) -> bool {
        [Column::House, Column::Rent(5)].iter().any(|&it| self.table.number_in(row, it) > Some(0))
    }

    /// A colour with a price comes before the name, since a street may be called anything.
    fn kind_by_colour_or_name(&self, row: usize) -> Option<&'static str> {
        let colour = self.table.text(row, Column::Colour);
        let street = colour.filter(|&it| !words::is_vague(it) && it != "0").and(Some("property"));
        let has_a_price = self.table.number_in(row, Column::Price) > Some(0);
        street.filter(|_| has_a_price).or_else(|| self.kind_by_name(row)).or(street)
    }
}
