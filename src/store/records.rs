//! Each player's running totals for a lesson, which the standings are made from.

use rusqlite::{Row, params};

use super::players::read_profile;
use super::{Change, Db, Fault, PlayerId, Profile, Stored};
use crate::games::{Progress, Record, Tally};

/// All that the standings know of one player.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Standing {
    pub profile: Profile,
    /// Their finished games, and their boards.
    pub finished: Record,
    pub current: Option<Progress>,
}

impl Standing {
    /// The record with the game in progress counted as it stands.
    pub fn record(&self) -> Record {
        let mut record = self.finished;
        if let Some(game) = self.current {
            record.add_game(game, None);
        }
        record
    }
}

/// Reads the counts that `games` and `records` both have.
pub(super) fn read_tally(row: &Row<'_>) -> rusqlite::Result<Tally> {
    Ok(Tally {
        rounds: row.get("rounds")?,
        wins: row.get("wins")?,
        ties: row.get("ties")?,
        guesses: row.get("guesses")?,
        better_guesses: row.get("better_guesses")?,
    })
}

/// Reads a row of `records`.
pub(super) fn read_record(row: &Row<'_>) -> rusqlite::Result<Record> {
    Ok(Record {
        games: row.get("games")?,
        busts: row.get("busts")?,
        tally: read_tally(row)?,
        best_balance: row.get("best_balance")?,
        bank_rounds: row.get("bank_rounds")?,
        boards_started: row.get("boards_started")?,
        boards_finished: row.get("boards_finished")?,
        fewest_clicks: row.get("fewest_clicks")?,
    })
}

impl Db {
    /// Every player, with what they have done in the current lesson.
    pub fn standings(&self) -> Stored<Vec<Standing>> {
        // One transaction, so that the file is not locked and unlocked for each player's reads.
        let _snapshot = self.connection.unchecked_transaction()?;
        let lesson = self.lesson_id()?;
        let players = self.all("SELECT id FROM players", [], |row| row.get(0))?;
        players.into_iter().map(|player| self.standing(lesson, player)).collect()
    }

    /// One player's standing in a lesson, which is blank if they have not played in it.
    pub(super) fn standing(&self, lesson: i64, player: PlayerId) -> Stored<Standing> {
        let progress = |row: &Row<'_>| Ok(Progress { balance: row.get("balance")?, tally: read_tally(row)? });
        let open = "SELECT * FROM games INDEXED BY open_games WHERE player = ?2 AND mode = 'solo' AND ending IS NULL AND lesson = ?1";
        let record = "SELECT * FROM records WHERE lesson = ?1 AND player = ?2";
        Ok(Standing {
            profile: self
                .find("SELECT * FROM players WHERE id = ?1", [player], read_profile)?
                .ok_or(Fault::Stale)?,
            finished: self.find(record, params![lesson, player], read_record)?.unwrap_or_default(),
            current: self.find(open, params![lesson, player], progress)?,
        })
    }

    /// Changes a player's record for the current lesson, and reports their new standing.
    pub(super) fn update_record(&mut self, player: PlayerId, change: impl FnOnce(&mut Record)) -> Stored<()> {
        let lesson = self.lesson_id()?;
        let mut standing = self.standing(lesson, player)?;
        change(&mut standing.finished);
        let (record, tally) = (standing.finished, standing.finished.tally);
        self.execute(
            "REPLACE INTO records (lesson, player, games, busts, rounds, wins, ties, guesses, better_guesses,
                                   best_balance, bank_rounds, boards_started, boards_finished, fewest_clicks)
             VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12, ?13, ?14)",
            params![
                lesson,
                player,
                record.games,
                record.busts,
                tally.rounds,
                tally.wins,
                tally.ties,
                tally.guesses,
                tally.better_guesses,
                record.best_balance,
                record.bank_rounds,
                record.boards_started,
                record.boards_finished,
                record.fewest_clicks
            ],
        )?;
        self.changes.push(Change::Standing(Box::new(standing)));
        Ok(())
    }
}
