//! Where a game sends its events.

use serde::Serialize;

use super::{EventRows, Lines};
use crate::Table;

/// Takes the events of one game, for a replay in JSON or for a table.
pub struct EventSink<'a>(Sink<'a>);

enum Sink<'a> {
    Json(Lines<'a>),
    /// With where the rows go when there are many.
    Rows(&'a mut EventRows, &'a mut dyn FnMut(Table) -> crate::Result<()>),
}

impl<'a> EventSink<'a> {
    pub(crate) fn of_json(out: &'a mut dyn std::io::Write) -> Self {
        Self(Sink::Json(Lines::new(out)))
    }

    pub(crate) fn of_rows(
        rows: &'a mut EventRows,
        take: &'a mut dyn FnMut(Table) -> crate::Result<()>,
    ) -> Self {
        Self(Sink::Rows(rows, take))
    }

    /// Whether all its lines could be written.
    pub(crate) fn result(self) -> std::io::Result<()> {
        match self.0 {
            Sink::Json(lines) => lines.result,
            Sink::Rows(..) => Ok(()),
        }
    }

    /// Adds the next event.
    #[inline]
    pub fn add(&mut self, event: &impl Serialize) {
        match &mut self.0 {
            Sink::Json(lines) => lines.write_json(event),
            Sink::Rows(rows, take) => rows.add_event(event, take),
        }
    }
}
