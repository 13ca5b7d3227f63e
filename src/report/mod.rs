//! Results for the teacher to take away.

mod columns;
mod export;
mod lesson;

pub use export::export;
pub use lesson::{OPENING, report, report_lesson};

/// What an export lists.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Table {
    /// Each player's results in each lesson
    Players,
    /// Every settled round of the Guessing Game
    Rounds,
    /// Every board of Flip!
    Boards,
}

/// How an export is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// For a spreadsheet or a gradebook
    Csv,
    /// An array of objects, one a line
    Json,
}
