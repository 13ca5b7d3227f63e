//! Rooms. Each player in one has a play of their own, which the room's task writes for them.

use rusqlite::params;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::plays::{read_play, select_plays};
use super::{AnyPlay, Db, Fault, Json, Millis, Move, PlayerId, Solo, Sql, Stored};
use crate::kit::{DEAL_VERSION, Seed};

/// A room's number.
pub type RoomId = i64;

/// A room as the store has it.
pub struct StoredRoom {
    pub id: RoomId,
    pub game: String,
    pub seed: Seed,
    pub is_cut_short: bool,
    pub plays: Vec<AnyPlay>,
    state: String,
}

impl StoredRoom {
    /// What the room last stored of itself.
    pub fn state<T: DeserializeOwned>(&self) -> Stored<T> {
        serde_json::from_str(&self.state).map_err(|error| Fault::Failed(error.to_string()))
    }
}

impl Sql {
    /// The kind of room that is running, if one is.
    pub(super) fn running_room(&self) -> Stored<Option<String>> {
        self.find("SELECT mode FROM rooms WHERE NOT is_cleared AND ended_at IS NULL", [], |row| row.get(0))
    }

    /// The number of a player's play in a room that has ended, if they have not seen that end.
    pub fn unseen_in_room(&self, player: PlayerId, room: RoomId) -> Stored<Option<i64>> {
        let sql =
            "SELECT id FROM plays INDEXED BY unseen_plays WHERE player = ?1 AND is_unseen AND room = ?2";
        self.find(sql, params![player, room], |row| row.get(0))
    }

    /// The room that is on the screens, if one is.
    pub fn shown_room(&self) -> Stored<Option<StoredRoom>> {
        let sql = "SELECT id, game, seed, is_cut_short, state FROM rooms WHERE NOT is_cleared";
        let Some((id, game, seed, is_cut_short, state)) = self.find(sql, [], |row| row.try_into())? else {
            return Ok(None);
        };
        let plays = self.all(select_plays!("WHERE room = ?1"), [id], read_play)?;
        Ok(Some(StoredRoom { id, game, seed, is_cut_short, plays, state }))
    }
}

impl Db {
    /// Opens a room for the whole class, unless one is running. It returns the room's number and its seed.
    pub fn open_room(
        &mut self,
        game: &str,
        mode: &str,
        seed: Seed,
        state: &impl Serialize,
    ) -> Stored<(RoomId, Seed)> {
        if let Some(running) = self.running_room()? {
            return Err(Fault::Refused(format!("A {running} is running already.")));
        }
        self.clear_room()?;
        let seed = self.replay.unwrap_or(seed);
        self.execute(
            "INSERT INTO rooms (game, mode, lesson, seed, state, started_at) VALUES (?1, ?2, ?3, ?4, ?5, ?6)",
            params![game, mode, self.lesson_id()?, seed, Json(state), self.now],
        )?;
        Ok((self.connection.last_insert_rowid(), seed))
    }

    /// Stores what a room needs to be shown again after a restart.
    pub fn save_room(&mut self, room: RoomId, state: &impl Serialize) -> Stored<()> {
        self.execute("UPDATE rooms SET state = ?2 WHERE id = ?1", params![room, Json(state)]).map(drop)
    }

    /// Gives a player a play in a room, unless they have one or have been deleted.
    pub fn join_room<G: Solo>(&mut self, room: RoomId, player: PlayerId, state: &G) -> Stored<()> {
        self.execute(
            "INSERT OR IGNORE INTO plays (player, lesson, game, mode, room, seed, deal_version, started_at, state)
             SELECT players.id, lesson, game, mode, rooms.id, seed, ?3, ?4, ?5 FROM players, rooms
             WHERE players.id = ?1 AND rooms.id = ?2",
            params![player, room, DEAL_VERSION, self.now, Json(state)],
        )
        .map(drop)
    }

    /// Makes a move in a player's play in a room. A player who has been deleted has none, and that is no fault.
    pub fn make_room_move<M: Move>(&mut self, room: RoomId, player: PlayerId, made: M) -> Stored<()> {
        let sql = select_plays!("INDEXED BY open_plays WHERE player = ?1 AND room = ?2 AND ending IS NULL");
        match self.find(sql, params![player, room], read_play)? {
            Some(play) => self.make_move(&mut self.typed(&play)?, made).map(drop),
            None => Ok(()),
        }
    }

    /// Ends a room and its plays. If it is cut short, its players are not there to see that, and are told later.
    pub fn close_room(&mut self, room: RoomId, is_cut_short: bool) -> Stored<()> {
        let sql = select_plays!("WHERE room = ?1 AND ending IS NULL");
        self.all(sql, [room], read_play)?.iter().try_for_each(|play| self.close_play(play, is_cut_short))?;
        let sql = "UPDATE rooms SET ended_at = ?2, is_cut_short = ?3 WHERE id = ?1 AND ended_at IS NULL";
        self.execute(sql, params![room, self.now, is_cut_short]).map(drop)
    }

    /// Takes a room that has ended off the screens.
    pub fn clear_room(&mut self) -> Stored<()> {
        let sql =
            "UPDATE rooms SET is_cleared = 1 WHERE NOT is_cleared AND ended_at IS NOT NULL RETURNING id";
        let cleared = self.all(sql, [], |row| row.get(0))?;
        self.changes.extend(cleared.into_iter().map(super::Change::RoomCleared));
        Ok(())
    }

    /// Ends a room that the last server left running. It is called once, before anything else is written.
    pub fn recover(&mut self, now: Millis) -> Stored<()> {
        self.now = now;
        let sql = "SELECT id FROM rooms WHERE NOT is_cleared AND ended_at IS NULL";
        let Some(room) = self.find(sql, [], |row| row.get(0))? else { return Ok(()) };
        self.execute("BEGIN IMMEDIATE", [])?;
        let closed = self.close_room(room, true).and_then(|()| self.execute("COMMIT", []));
        closed.map(drop).inspect_err(|_| drop(self.execute("ROLLBACK", [])))
    }
}
