//! `tabletop_sim._core`. The package's Python half checks arguments, and calls this on a thread of
//! its own so that Ctrl-C is heard.

mod card;
mod classic;
mod code;
mod errors;
mod findings;
mod job;
mod junior;
mod own_game;
mod processes;
mod strategy;
mod table;

use pyo3::prelude::*;

/// Python aligns an object to two words and no more, so a class boxes whatever needs more.
const _: () = assert!(
    align_of::<(
        processes::SlicePlayer,
        classic::ClassicDecision,
        findings::Findings,
        own_game::GameTable,
        own_game::GameDecision,
        job::Job,
        junior::Decision,
        table::Table,
    )>() <= 2 * size_of::<usize>()
);

#[pymodule]
mod _core {
    use std::ffi::OsString;

    use pyo3::prelude::*;
    use simulate::cli::Program;
    use simulate::own_game::CardSheet;

    #[pymodule_export]
    use super::{
        card::Card, classic::ClassicDecision, findings::Findings, job::Job, junior::Decision,
        own_game::Bot, own_game::GameDecision, own_game::GameTable, processes::Inbox,
        processes::SlicePlayer, table::Table,
    };

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs `simulate`, with a game of the user's own if there is code, and gives its exit status.
    #[pyfunction]
    fn command(
        py: Python<'_>,
        arguments: Vec<OsString>,
        code: Option<super::code::UserCode>,
        processes: Option<Py<PyAny>>,
    ) -> PyResult<u8> {
        let interrupt = || {
            Python::attach(|py| {
                py.import("tabletop_sim._processes")?.call_method0("interrupt_all").map(drop)
            })
            .ok();
        };
        py.detach(|| {
            let own = code.map(|code| code.kind(&Default::default(), processes)).transpose();
            let program = Program::default().with_games(own.map_err(super::errors::raised)?);
            Ok(program.on_slow_stop(interrupt).run(arguments))
        })
    }

    /// A sheet of cards, as JSON.
    #[pyfunction]
    fn read_sheet(
        name: &str,
        bytes: &[u8],
        text: Vec<String>,
        encoding: Option<&str>,
    ) -> PyResult<String> {
        let sheet =
            CardSheet::parse(name, bytes, &text, encoding).map_err(super::errors::raised)?;
        Ok(serde_json::json!(sheet).to_string())
    }

    /// The command for a request in JSON.
    #[pyfunction]
    fn command_line(game: &str, request: &str) -> String {
        simulate::command_line(game, None, &serde_json::from_str(request).unwrap_or_default())
    }
}
