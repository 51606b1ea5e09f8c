//! Everything that is written: figures, charts, tables and files. It knows no game and no question.

pub mod caveats;
mod cells;
pub mod csv_table;
pub mod destination;
pub mod edge;
pub mod figures;
mod files;
#[cfg(feature = "cli")]
pub mod per_game;
pub mod report;
pub mod sentences;
pub mod series;
pub mod summary;
pub mod temp_files;
pub mod timeline;
#[cfg(feature = "cli")]
pub mod wide_tables;
