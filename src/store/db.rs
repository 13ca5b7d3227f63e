//! The writer's connection, and what every write has in common.

use std::fs::File;

use rusqlite::{Connection, OptionalExtension, Params, Row};

use super::{Lesson, PlayerId, Standing};
use crate::games::Progress;

/// Milliseconds since 1970, UTC.
pub type Millis = i64;
/// The number of a ledger entry.
pub type EntryId = i64;
/// The result of anything that the store does.
pub type Stored<T> = Result<T, Fault>;

/// Why a write did not happen.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Fault {
    /// The player has signed in again since, so this session may write nothing more.
    #[error("The player has signed in somewhere else.")]
    SignedOut,
    /// The stored game is no longer the one that the session holds.
    #[error("The game has changed in the meantime.")]
    Stale,
    /// The teacher asked for something that cannot be, and this says why.
    #[error("{0}")]
    Refused(String),
    /// The store is very large, and this player has used their share of it.
    #[error("The player has no moves left in this lesson.")]
    OutOfMoves,
    /// The disk is full or the like. The same write may work later.
    #[error("The data could not be read or saved: {0}.")]
    Failed(String),
}

impl From<rusqlite::Error> for Fault {
    /// Keeps SQLite's own words for the cause.
    fn from(error: rusqlite::Error) -> Self {
        Self::Failed(error.to_string())
    }
}

/// Something that a commit changed. The class hears of these in the order of their commits.
#[derive(Clone, Debug)]
pub enum Change {
    Standing(Box<Standing>),
    /// Only the game in progress changed, which is by far the commonest case.
    Progress(PlayerId, Progress),
    Deleted(PlayerId),
    Lesson(Lesson),
}

/// An open store.
pub struct Db {
    pub(super) connection: Connection,
    /// The time of the batch that is being applied.
    pub(super) now: Millis,
    /// Handed out here, so that a game's row can point at its entry before that is inserted.
    pub(super) next_entry: EntryId,
    pub(super) changes: Vec<Change>,
    pub(super) allowance: super::allowance::Allowance,
    /// Holds the folder against a second server. It is declared last, so that it is released last.
    pub(super) _lock: Option<File>,
}

impl Db {
    /// Runs a statement, and returns how many rows it changed.
    pub(super) fn execute(&self, sql: &str, params: impl Params) -> Stored<usize> {
        Ok(self.connection.prepare_cached(sql)?.execute(params)?)
    }

    /// Reads one row that may be missing.
    pub(super) fn find<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Stored<Option<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    /// Reads one value that must be there.
    pub(super) fn value<T: rusqlite::types::FromSql>(&self, sql: &str, params: impl Params) -> Stored<T> {
        Ok(self.connection.prepare_cached(sql)?.query_row(params, |row| row.get(0))?)
    }

    /// Reads every row.
    pub(super) fn all<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Stored<Vec<T>> {
        Ok(self.connection.prepare_cached(sql)?.query_map(params, read)?.collect::<Result<_, _>>()?)
    }

    /// The number for a new ledger entry. One that is rolled back just leaves a gap.
    pub(super) fn new_entry(&mut self) -> EntryId {
        self.next_entry += 1;
        self.next_entry - 1
    }

    /// Makes one small read, to show that the store answers.
    pub fn probe(&self) -> Stored<()> {
        self.lesson_id().map(drop)
    }

    /// The number of the lesson that is running.
    pub(super) fn lesson_id(&self) -> Stored<i64> {
        self.value("SELECT max(id) FROM lessons", [])
    }
}
