//! A connection for long reads, which play never waits for. It works whether or not a server is running.

use rusqlite::Connection;

use super::open::open_read_only;
use super::{Folder, OpenError};

/// A store that is open for reading only. Its calls block, so async code makes them on another thread.
pub struct Reader {
    pub(super) connection: Connection,
}

impl Reader {
    /// Opens a class's store, which must exist.
    pub fn open(folder: &Folder) -> Result<Self, OpenError> {
        if !folder.database().exists() {
            return Err(OpenError::Missing(folder.path().into()));
        }
        Ok(Self { connection: open_read_only(&folder.database())? })
    }
}
