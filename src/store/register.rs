//! What the teacher can do to players: rename, remove, delete, and give new codes.

use rusqlite::{Params, params};

use super::db::Millis;
use super::{Change, Db, Fault, PlayerId, Stored};
use crate::names::{Lock, Look, Name};

/// Deletes everything about the player `?1` but their own row. Entries are found by following each play's chain back.
const DELETIONS: [&str; 7] = [
    "WITH RECURSIVE chain (id) AS (
         SELECT last_entry FROM plays WHERE player = ?1
         UNION ALL SELECT previous FROM ledger JOIN chain USING (id))
     DELETE FROM ledger WHERE id IN chain",
    "DELETE FROM plays WHERE player = ?1",
    "DELETE FROM answers WHERE player = ?1",
    "DELETE FROM aliases WHERE player = ?1",
    "DELETE FROM void_passes WHERE player = ?1",
    "DELETE FROM records WHERE player = ?1",
    "DELETE FROM attendance WHERE lesson IN (SELECT id FROM lessons) AND player = ?1",
];

impl Db {
    /// Gives a player a name that nobody else has, or seems to have.
    pub fn rename(&mut self, player: PlayerId, name: &Name) -> Stored<()> {
        self.refuse_for_bot(player, "Rename the student, and it follows.")?;
        if name.asks_for_guest() || self.account(name)?.is_some_and(|other| other.profile.id != player) {
            return Err(Fault::Refused(format!("The name {name} is taken.")));
        }
        if let Some(other) = self.look_alike(name, Some(player))? {
            return Err(Fault::Refused(format!(
                "{name} looks just like {other}, who is in the class. Add an initial."
            )));
        }
        if self.listed_as(name)?.iter().any(|listed| *listed != player) {
            return Err(Fault::Refused(format!(
                "{name} leads to another student on the roster, who would type it for their own. Add an initial."
            )));
        }
        self.set_name(player, name)
    }

    /// Changes a player's name. If they are on the roster, their earlier names still lead to them.
    pub(super) fn set_name(&mut self, player: PlayerId, name: &Name) -> Stored<()> {
        self.add_alias(player, name)?;
        let look = Look::of(name);
        self.edit(
            player,
            "name = ?2, name_key = ?3, look = ?4, look_folded = ?5",
            params![player, name, name.key(), look.written, look.folded],
        )
    }

    /// Takes a player and their bot out of the class, or puts them back. Their games wait, and their tickets lapse.
    pub fn set_removed(&mut self, player: PlayerId, is_removed: bool) -> Stored<()> {
        let owner = self.account_of(player)?.ok_or_else(no_such_player)?.profile.owner;
        if let Some(owner) = owner
            && !is_removed
            && self.profile(owner)?.is_removed
        {
            self.refuse_for_bot(player, "Restore the student, and it follows.")?;
        }
        self.edit(player, "is_removed = ?2, sign_in = sign_in + ?2", params![player, is_removed])?;
        self.bot_of(player)?.map_or(Ok(()), |bot| self.set_removed(bot, is_removed))
    }

    /// Marks a player as a bot or as a person.
    pub fn set_bot(&mut self, player: PlayerId, is_bot: bool) -> Stored<()> {
        if !is_bot {
            self.refuse_for_bot(player, "It cannot be marked as a person.")?;
        }
        self.edit(player, "is_bot = ?2", params![player, is_bot])
    }

    /// Replaces a player's code, which voids their passes too.
    pub fn set_lock(&mut self, player: PlayerId, lock: &Lock) -> Stored<()> {
        self.refuse_for_bot(player, "It signs in with the student's code.")?;
        self.edit(player, "code_salt = ?2, code_hash = ?3", params![player, lock.salt, lock.hash])?;
        self.changes.push(Change::NewCode(player));
        Ok(())
    }

    /// Removes everyone who is not on the roster and came at or after a time, and counts them.
    /// A student's bot goes or stays with the student, and is not counted.
    pub fn remove_since(&mut self, time: Millis) -> Stored<usize> {
        let sql = "SELECT id FROM players
                   WHERE joined_at >= ?1 AND roster_key IS NULL AND owner IS NULL AND NOT is_removed";
        let players: Vec<PlayerId> = self.all(sql, [time], |row| row.get(0))?;
        players.iter().try_for_each(|player| self.set_removed(*player, true)).map(|()| players.len())
    }

    /// Deletes everything about every removed player, and counts them.
    pub fn delete_removed(&mut self) -> Stored<usize> {
        // Bots come first, since a student's bot is no longer there once the student has been deleted.
        let sql = "SELECT id FROM players WHERE is_removed ORDER BY owner IS NULL, id";
        let players: Vec<PlayerId> = self.all(sql, [], |row| row.get(0))?;
        players.iter().try_for_each(|player| self.delete(*player)).map(|()| players.len())
    }

    /// Deletes everything about a player and their bot, for good.
    pub fn delete(&mut self, player: PlayerId) -> Stored<()> {
        if self.execute("DELETE FROM players WHERE id = ?1", [player])? == 0 {
            return Err(no_such_player());
        }
        for sql in DELETIONS {
            self.execute(sql, [player])?;
        }
        self.changes.push(Change::Deleted(player));
        self.ask_for_scrub()?;
        self.bot_of(player)?.map_or(Ok(()), |bot| self.delete(bot))
    }

    /// Changes columns of one player, who is the first parameter, and reports the change. Their bot follows.
    pub(super) fn edit(&mut self, player: PlayerId, assignments: &str, params: impl Params) -> Stored<()> {
        if self.execute(&format!("UPDATE players SET {assignments} WHERE id = ?1"), params)? == 0 {
            return Err(no_such_player());
        }
        self.report_profile(player)?;
        self.update_bot_of(player)
    }
}

/// The refusal for an order about nobody.
fn no_such_player() -> Fault {
    Fault::Refused("There is no such player.".into())
}
