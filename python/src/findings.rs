//! A run's findings. Whatever may take long lets other threads run.

use std::path::PathBuf;

use pyo3::prelude::*;
use simulate::catalogue;
use simulate::experiment::{self, Run};

use crate::errors::raised;
use crate::table::Table;

#[pyclass(frozen, module = "tabletop_sim._core")]
pub struct Findings(pub experiment::Findings);

#[pymethods]
impl Findings {
    #[staticmethod]
    fn load(py: Python<'_>, files: Vec<PathBuf>) -> PyResult<Self> {
        let load = || match &files[..] {
            [file] => Run::load(file, &catalogue::games()),
            parts => Run::join(parts, &catalogue::games()),
        };
        py.detach(|| Ok(Self(load().map_err(raised)?.findings())))
    }

    #[new]
    fn unpickled(py: Python<'_>, tallies: &[u8]) -> PyResult<Self> {
        let run = py.detach(|| Run::from_bytes(tallies, &catalogue::games())).map_err(raised)?;
        Ok(Self(py.detach(|| run.findings())))
    }

    fn __getnewargs__(&self, py: Python<'_>) -> (Vec<u8>,) {
        (py.detach(|| self.0.run().to_bytes()),)
    }

    fn seed(&self) -> u64 {
        self.0.run().seed()
    }

    fn games(&self) -> u64 {
        self.0.run().games()
    }

    fn warnings(&self) -> Vec<&str> {
        self.0.run().warnings()
    }

    fn details(&self) -> String {
        self.0.details().to_string()
    }

    fn as_json(&self, py: Python<'_>) -> String {
        py.detach(|| serde_json::json!(self.0.list()).to_string())
    }

    fn table(&self, py: Python<'_>) -> Table {
        py.detach(|| self.0.table().into())
    }

    fn verdicts(&self, py: Python<'_>) -> Table {
        py.detach(|| self.0.verdicts().into())
    }

    fn summary(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.summary())
    }

    fn report(&self, py: Python<'_>) -> String {
        py.detach(|| self.0.report())
    }

    fn write_csv(&self, py: Python<'_>, file: PathBuf) -> PyResult<()> {
        py.detach(|| self.0.write_csv(file)).map_err(raised)
    }

    fn write_report(&self, py: Python<'_>, file: PathBuf) -> PyResult<()> {
        py.detach(|| self.0.write_report(file)).map_err(raised)
    }

    fn write_rules(&self, py: Python<'_>, file: PathBuf) -> PyResult<()> {
        py.detach(|| self.0.write_rules(file)).map_err(raised)
    }

    fn write_sheet(&self, py: Python<'_>, file: PathBuf) -> PyResult<Option<String>> {
        py.detach(|| self.0.write_sheet(file)).map_err(raised)
    }

    fn save(&self, py: Python<'_>, file: PathBuf) -> PyResult<()> {
        py.detach(|| self.0.run().save(file)).map_err(raised)
    }
}
