//! The writer's connection, and what every write has in common.

use std::ops::Deref;
use std::sync::Arc;

use super::{Claim, Folder, Lesson, PlayerId, Profile, Record, RoomId, Sql, Stage, StoredRoom};
use crate::kit::Seed;
use crate::names::Name;
use crate::polls::Pick;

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
pub enum Change {
    /// A player's record in the game of this id, which is by far the commonest case.
    Record(PlayerId, &'static str, Arc<dyn Record>),
    Profile(Box<Profile>),
    /// A player has signed in on the connection of this number.
    SignedIn(u64, PlayerId, Name),
    /// A player's ticket has been taken back.
    SignedOut(PlayerId),
    /// A player's code has been replaced.
    NewCode(PlayerId),
    Deleted(PlayerId),
    /// The lesson, and the time at which it was so.
    Lesson(Box<Lesson>, Millis),
    Stage(Arc<Stage>),
    /// A player's answer to the poll that is up.
    Answer(PlayerId, Pick),
    RoomOpened(Box<StoredRoom>),
    RoomCleared(RoomId),
    /// A reader kept the log from being emptied of what was deleted.
    ScrubPutOff,
}

/// An open store.
pub struct Db {
    pub(super) sql: Sql,
    /// A seed to deal again, in place of the first that each player would get in each game.
    pub replay: Option<Seed>,
    /// How many rows of doomed players one job deletes.
    pub(super) rows_at_once: usize,
    /// The time of the batch that is being applied.
    pub(super) now: Millis,
    /// Handed out here, so that a game's row can point at its entry before that is inserted.
    pub(super) next_entry: EntryId,
    pub(super) changes: Vec<Change>,
    pub(super) is_scrub_due: bool,
    pub(super) allowance: super::allowance::Allowance,
    /// Holds the folder against a second server. It is declared last, so that it is released last.
    pub(super) claim: Option<Claim>,
}

impl Deref for Db {
    type Target = Sql;

    /// The writer can make any query.
    fn deref(&self) -> &Sql {
        &self.sql
    }
}

impl Db {
    /// Where the store is, unless it is in memory.
    pub fn folder(&self) -> Option<&Folder> {
        self.claim.as_ref().map(Claim::folder)
    }

    /// The time of the latest batch.
    pub fn now(&self) -> Millis {
        self.now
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
}
