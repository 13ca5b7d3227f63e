//! Results for the teacher to take away: exports, and the lesson report. Each game brings its own part of both.

pub mod chart;
mod exports;
mod lesson;
mod marks;
mod page;
mod players;
mod sheet;
pub mod words;

pub use exports::{Asked, Export, export_plays};
pub use lesson::{Chapter, Html, Rate, report, report_lesson};
pub use marks::{Marking, Whose, marks_warning};
pub use page::OPENING;
pub use sheet::{Cell, Column, Format, Sheet, Written};
