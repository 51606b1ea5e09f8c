//! Everything that is written: figures, charts, tables and files. It knows no game and no question.

pub mod board_sheet;
pub mod bots;
pub mod caveats;
mod cells;
pub mod csv_table;
pub mod destination;
pub mod edge;
pub mod exhibits;
pub mod figures;
mod files;
pub mod match_ups;
#[cfg(feature = "cli")]
pub mod per_game;
pub mod report;
pub mod sentences;
pub mod series;
pub mod sheets;
pub mod summary;
pub mod tags;
pub mod temp_files;
pub mod timeline;
#[cfg(feature = "cli")]
pub mod wide_tables;
