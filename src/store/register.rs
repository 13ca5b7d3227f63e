//! What the teacher can do to players: rename, remove, delete, give new codes and enrol a roster.

use rusqlite::{Params, params};

use super::db::Millis;
use super::{Change, Db, Fault, NewPlayer, PlayerId, Stored};
use crate::names::{Lock, Look, Name};

/// A student from a roster, with a code in case they need one.
#[derive(Clone)]
pub struct Enrolment {
    pub name: Name,
    pub student_id: Option<String>,
    pub lock: Lock,
}

/// What enrolling did for one student.
pub enum Enrolled {
    /// They are a new player, with the new code.
    New,
    /// A player of their name was there, and is now theirs, with the new code.
    Adopted,
    /// They were on the roster already, and keep this name and their code.
    Already(Name),
}

/// Deletes everything about the player `?1` but their own row. Entries are found by following each play's chain back.
const DELETIONS: [&str; 4] = [
    "WITH RECURSIVE chain (id) AS (
         SELECT last_entry FROM plays WHERE player = ?1
         UNION ALL SELECT previous FROM ledger JOIN chain USING (id))
     DELETE FROM ledger WHERE id IN chain",
    "DELETE FROM plays WHERE player = ?1",
    "DELETE FROM records WHERE player = ?1",
    "DELETE FROM attendance WHERE lesson IN (SELECT id FROM lessons) AND player = ?1",
];

impl Db {
    /// Gives a player a name that nobody else has.
    pub fn rename(&mut self, player: PlayerId, name: &Name) -> Stored<()> {
        if name.asks_for_guest() || self.account(name)?.is_some_and(|other| other.profile.id != player) {
            return Err(Fault::Refused(format!("The name {name} is taken.")));
        }
        let look = Look::of(name);
        self.edit(
            player,
            "name = ?2, name_key = ?3, look = ?4, look_folded = ?5",
            params![player, name, name.key(), look.written, look.folded],
        )
    }

    /// Takes a player out of the class, or puts them back. Their games wait, and their ticket lapses.
    pub fn set_removed(&mut self, player: PlayerId, is_removed: bool) -> Stored<()> {
        self.edit(player, "is_removed = ?2, sign_in = sign_in + ?2", params![player, is_removed])
    }

    /// Marks a player as a bot or as a person.
    pub fn set_bot(&mut self, player: PlayerId, is_bot: bool) -> Stored<()> {
        self.edit(player, "is_bot = ?2", params![player, is_bot])
    }

    /// Replaces a player's code, which voids their passes too.
    pub fn set_lock(&mut self, player: PlayerId, lock: &Lock) -> Stored<()> {
        self.edit(player, "code_salt = ?2, code_hash = ?3", params![player, lock.salt, lock.hash])
    }

    /// Removes everyone who made their own name at or after a time, and counts them.
    pub fn remove_since(&mut self, time: Millis) -> Stored<usize> {
        let sql = "SELECT id FROM players WHERE joined_at >= ?1 AND roster_key IS NULL AND NOT is_removed";
        let players: Vec<PlayerId> = self.all(sql, [time], |row| row.get(0))?;
        players.iter().try_for_each(|player| self.set_removed(*player, true)).map(|()| players.len())
    }

    /// Deletes everything about every removed player, and counts them.
    pub fn delete_removed(&mut self) -> Stored<usize> {
        let players: Vec<PlayerId> =
            self.all("SELECT id FROM players WHERE is_removed", [], |row| row.get(0))?;
        players.iter().try_for_each(|player| self.delete(*player)).map(|()| players.len())
    }

    /// Deletes everything about a player, for good.
    pub fn delete(&mut self, player: PlayerId) -> Stored<()> {
        if self.execute("DELETE FROM players WHERE id = ?1", [player])? == 0 {
            return Err(no_such_player());
        }
        for sql in DELETIONS {
            self.execute(sql, [player])?;
        }
        self.changes.push(Change::Deleted(player));
        Ok(())
    }

    /// Puts a student on the roster, unless they are on it.
    ///
    /// They are looked for by ID, then by the name that a roster gave them before, then by the name that they have.
    pub fn enrol(&mut self, student: &Enrolment) -> Stored<Enrolled> {
        let Enrolment { name, student_id, lock } = student;
        let sql = "SELECT id, student_id, roster_key IS NOT NULL, name FROM players
                   WHERE student_id = ?1 OR roster_key = ?2 OR name_key = ?2
                   ORDER BY student_id IS ?1 AND ?1 IS NOT NULL DESC, roster_key IS ?2 DESC";
        let found = self.find(sql, params![student_id, name.key()], |row| row.try_into())?;
        let (player, enrolled) = match found {
            Some((_, Some::<String>(known), _, _)) if student_id.as_ref().is_some_and(|id| *id != known) => {
                return Err(Fault::Refused(format!(
                    "{name} is in the class already, with another student ID. If they are two people, add an initial in \
                     the file. If not, correct the ID, or delete the player in the console. Nothing was imported."
                )));
            }
            Some((player, _, true, known)) => (player, Enrolled::Already(known)),
            Some((player, _, false, _)) => (player, Enrolled::Adopted),
            None => (
                self.add_player(&NewPlayer {
                    name: name.clone(),
                    lock: *lock,
                    is_guest: false,
                    is_bot: false,
                })?
                .profile
                .id,
                Enrolled::New,
            ),
        };
        let sql =
            "roster_key = coalesce(roster_key, ?2), student_id = coalesce(?3, student_id), is_guest = 0";
        self.edit(player, sql, params![player, name.key(), student_id])?;
        if matches!(enrolled, Enrolled::Adopted) {
            self.set_lock(player, lock)?;
        }
        Ok(enrolled)
    }

    /// Changes columns of one player, who is the first parameter, and reports the change.
    fn edit(&mut self, player: PlayerId, assignments: &str, params: impl Params) -> Stored<()> {
        if self.execute(&format!("UPDATE players SET {assignments} WHERE id = ?1"), params)? == 0 {
            return Err(no_such_player());
        }
        self.report_profile(player)
    }
}

/// The refusal for an order about nobody.
fn no_such_player() -> Fault {
    Fault::Refused("There is no such player.".into())
}
