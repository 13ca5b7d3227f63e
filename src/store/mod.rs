//! What must last: players, lessons, games and the ledger, in SQLite. All SQL is here.
//!
//! A write is a method of [`Db`]. [`Store::run`] hands it to the one writer, and returns once it is on disk.

mod allowance;
mod backup;
mod boards;
mod columns;
mod db;
mod export;
mod folder;
mod games;
mod lessons;
mod open;
mod players;
#[cfg(test)]
pub mod probe;
mod reader;
mod records;
mod register;
mod replay;
mod tables;
mod watching;
mod writer;

pub use backup::backup;
pub use db::{Change, Db, Fault, Stored};
pub use export::{BoardRow, ExportError, Lessons, Page, PlayerRow, RoundRow};
pub use folder::{Folder, SideFile};
pub use games::SavedGame;
pub use lessons::Lesson;
pub use open::OpenError;
pub use players::{Account, Arrival, NewPlayer, PlayerId, Profile, Ticket};
pub use reader::Reader;
pub use records::Standing;
pub use register::{Enrolled, Enrolment};
pub use replay::{Entry, LessonFacts, Play, Settled};
pub use writer::{Queue, Store, wall_clock};
