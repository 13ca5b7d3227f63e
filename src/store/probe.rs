//! What the simulation needs of the store: its rows as they are, and a disk that fails on demand.

use super::db::EntryId;
use super::{Db, PlayerId};
use crate::games::{Seed, Tile};

/// How the disk behaves.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Disk {
    Sound,
    ReadOnly,
    /// A write fails at its ledger entry, with other rows already changed.
    FailsMidway,
    /// A batch that adds to the ledger goes well until its commit.
    FailsAtCommit,
}

/// A game or a board.
#[derive(Debug)]
pub struct Deal {
    pub is_board: bool,
    pub id: i64,
    pub player: PlayerId,
    pub lesson: i64,
    pub seed: Seed,
    pub is_table: bool,
    pub is_running: bool,
    pub start: i64,
    pub balance: i64,
    pub stake: Option<i64>,
    /// Its rounds, or its clicks.
    pub count: u32,
    pub last_entry: Option<EntryId>,
}

/// A row of the ledger.
#[derive(Clone, Debug, PartialEq)]
pub struct LedgerRow {
    pub id: EntryId,
    pub kind: String,
    pub game: i64,
    pub previous: Option<EntryId>,
    pub number: u32,
    pub stake: Option<i64>,
    pub card: Option<u8>,
    pub computer_card: Option<u8>,
    pub guess: Option<String>,
    pub tile: Option<Tile>,
    /// The player's latest sign-in at the moment that it was written.
    pub sign_in: i64,
}

impl Db {
    /// A store in memory that notes the sign-in beside each entry.
    pub fn probed() -> Self {
        let db = Self::in_memory().unwrap();
        let sql = "
            PRAGMA foreign_keys = ON;
            CREATE TEMP TABLE broken (id INTEGER PRIMARY KEY, missing REFERENCES broken DEFERRABLE INITIALLY DEFERRED);
            CREATE TEMP TABLE witnessed (entry INTEGER PRIMARY KEY, sign_in);
            CREATE TEMP TRIGGER witness AFTER INSERT ON ledger BEGIN
                INSERT INTO witnessed SELECT new.id, sign_in FROM players WHERE id = iif(new.kind = 'flip',
                    (SELECT player FROM boards WHERE id = new.game), (SELECT player FROM games WHERE id = new.game));
            END";
        db.connection.execute_batch(sql).unwrap();
        db
    }

    /// Breaks or mends the disk.
    pub fn set_disk(&self, disk: Disk) {
        let on_entry =
            |action| format!("CREATE TEMP TRIGGER fault AFTER INSERT ON ledger BEGIN {action}; END");
        let fault = match disk {
            Disk::Sound => String::new(),
            Disk::ReadOnly => "PRAGMA query_only = ON".into(),
            Disk::FailsMidway => on_entry("SELECT raise(ABORT, 'the disk is full')"),
            Disk::FailsAtCommit => on_entry("INSERT INTO broken (missing) VALUES (-1)"),
        };
        let sql = format!("PRAGMA query_only = OFF; DROP TRIGGER IF EXISTS fault; {fault}");
        self.connection.execute_batch(&sql).unwrap();
    }

    /// A number that grows with every write.
    pub fn writes(&self) -> u64 {
        assert!(self.connection.is_autocommit(), "a transaction was left open");
        self.connection.total_changes()
    }

    /// Every game and board.
    pub fn deals(&self) -> Vec<Deal> {
        let sql = "
            SELECT 0, id, player, lesson, seed, mode = 'table', ending IS NULL, start, balance, stake, rounds, last_entry
            FROM games UNION ALL
            SELECT 1, id, player, lesson, seed, 0, ending IS NULL, 0, 0, NULL, clicks, last_entry FROM boards";
        let read = |row: &rusqlite::Row<'_>| {
            Ok(Deal {
                is_board: row.get(0)?,
                id: row.get(1)?,
                player: row.get(2)?,
                lesson: row.get(3)?,
                seed: row.get(4)?,
                is_table: row.get(5)?,
                is_running: row.get(6)?,
                start: row.get(7)?,
                balance: row.get(8)?,
                stake: row.get(9)?,
                count: row.get(10)?,
                last_entry: row.get(11)?,
            })
        };
        self.all(sql, [], read).unwrap()
    }

    /// The seed of the table that is running.
    pub fn table_seed(&self) -> Option<Seed> {
        self.find("SELECT seed FROM live_tables WHERE ended_at IS NULL", [], |row| row.get(0)).unwrap()
    }

    /// The ledger after an entry.
    pub fn ledger_after(&self, entry: EntryId) -> Vec<LedgerRow> {
        let sql = "SELECT id, kind, game, previous, number, stake, card, computer_card, guess, tile, sign_in
                   FROM ledger JOIN witnessed ON entry = id WHERE id > ?1 ORDER BY id";
        let read = |row: &rusqlite::Row<'_>| {
            Ok(LedgerRow {
                id: row.get(0)?,
                kind: row.get(1)?,
                game: row.get(2)?,
                previous: row.get(3)?,
                number: row.get(4)?,
                stake: row.get(5)?,
                card: row.get(6)?,
                computer_card: row.get(7)?,
                guess: row.get(8)?,
                tile: row.get(9)?,
                sign_in: row.get(10)?,
            })
        };
        self.all(sql, [entry], read).unwrap()
    }
}
