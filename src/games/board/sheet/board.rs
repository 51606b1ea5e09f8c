//! The rows of a sheet at their places, as the list of a board's spaces.

use super::columns::{COLUMNS, Column, RENT_LEVELS};
use super::places::Places;
use super::refusal::Refusal;
use super::rows::Row;
use super::table::SheetTable;
use super::words::{self, UNKNOWN, kind_of};
use crate::settings::Node;
use crate::text::excerpt;

pub struct Board<'a> {
    pub table: &'a SheetTable<'a>,
    pub has_houses: bool,
    /// Whether any street has a rent beyond the bare one.
    pub gives_house_rents: bool,
    /// The indices of the columns that are not understood.
    pub unknown: Vec<usize>,
    /// What each unknown column may hold, by the words in its heading or its cells.
    pub hints: Vec<(Column, usize)>,
    pub preset: &'a [Node],
    pub size: usize,
    /// The rows whose place and kind are known.
    pub rows: Vec<PlacedRow<'a>>,
}

pub struct PlacedRow<'a> {
    pub row: &'a Row<'a>,
    pub place: usize,
    pub kind: &'static str,
}

impl<'a> Board<'a> {
    pub fn new(
        table: &'a SheetTable<'a>,
        has_houses: bool,
        rows: &'a [Row<'a>],
        places: &Places,
        preset: &'a [Node],
        refusal: &mut Refusal,
    ) -> Self {
        let placed = |(row, &place): (&'a Row<'a>, &Option<usize>)| {
            let place = place?;
            let usual = preset.get(place).filter(|_| places.size == preset.len()).map(kind_of);
            let kind =
                row.kind.or_else(|| kind_by_place(table, row, usual, places.is_whole, refusal))?;
            Some(PlacedRow { row, place, kind })
        };
        let rows: Vec<_> = rows.iter().zip(&places.of_rows).filter_map(placed).collect();
        let gives_house_rents = rows.iter().filter(|it| it.kind == "property").any(|street| {
            (1..RENT_LEVELS)
                .any(|houses| table.text(street.row.index, Column::Rent(houses)).is_some())
        });
        let unknown: Vec<usize> = table.unknown().collect();
        let hints = unknown
            .iter()
            .flat_map(|&index| COLUMNS.map(|(_, column)| (column, index)))
            .filter(|&(column, index)| {
                column.is_hinted_at_by(&table.grid.headings[index])
                    || column == Column::Colour && table.filled_cells(index).any(words::is_a_colour)
            })
            .collect();
        let size = places.size;
        Self { table, has_houses, gives_house_rents, unknown, hints, preset, size, rows }
    }

    /// The fewest and the most rents that a railroad or a utility may have: one for each of its
    /// kind on the board, or as many as the preset gives.
    pub fn rents_needed(&self, kind: &str) -> (usize, usize) {
        let kind_at = |place| match self.rows.iter().find(|it| it.place == place) {
            Some(row) => Some(row.kind),
            None => self.preset.get(place).map(kind_of),
        };
        let count = (0..self.size)
            .filter(|&place| kind_at(place) == Some(kind))
            .count()
            .clamp(1, RENT_LEVELS);
        match self.usual_rents(kind).len() {
            0 => (count, count),
            usual => (count.min(usual), count.max(usual)),
        }
    }

    /// The rents of the preset's first railroad or utility.
    pub fn usual_rents(&self, kind: &str) -> &[Node] {
        let first = self.preset.iter().find(|it| kind_of(it) == kind);
        first.map_or(&[], |it| it.items_of("rents"))
    }
}

/// The kind of a row that states none: the `usual` kind at its place, unless that is doubtful.
fn kind_by_place(
    table: &SheetTable<'_>,
    row: &Row<'_>,
    usual: Option<&'static str>,
    is_a_whole_board: bool,
    refusal: &mut Refusal,
) -> Option<&'static str> {
    if row.unknown_kind.is_some() {
        return usual;
    }
    // If other rows state a kind or a colour, a row with neither may be a total, not a space.
    let may_be_no_space = is_a_whole_board
        && !table.has(Column::Position)
        && (table.has(Column::Kind) || table.has(Column::Colour));
    let is_priced =
        [Column::Price, Column::Rent(0)].iter().any(|&it| table.number_in(row.index, it) > Some(0));
    let name = table.text(row.index, Column::Name);
    let subject = name.map_or("this row".to_owned(), |name| format!("\"{}\"", excerpt(name)));
    let problem = match usual {
        Some("railroad" | "utility") => return usual,
        Some("property") if !may_be_no_space => return usual,
        None | Some("property") => {
            format!("{subject} has no kind and no colour, so nothing says what space it is")
        }
        Some(kind) if is_priced => format!(
            "{subject} has a price or a rent, but the preset's space there is of kind \"{kind}\"; \
             check its position, which counts from 0, or give its kind"
        ),
        Some(_) => return usual,
    };
    refusal.of_row(row.index, None, problem);
    match name {
        Some(name) => refusal.fix.offer_kind(name, UNKNOWN),
        None => refusal.fix.may_need_a_column = true,
    }
    None
}
