//! Boards of Flip!, and their entries in the ledger.

use rusqlite::params;

use super::db::EntryId;
use super::{Db, Fault, Stored, Ticket};
use crate::games::{Board, DEAL_VERSION, Flip, Seed};

/// A board, with what it takes to write its next entry.
#[derive(Clone, Copy, Debug)]
pub struct SavedBoard {
    pub board: Board,
    /// The player's fewest clicks ever, this board included once it is finished.
    pub best_clicks: Option<u32>,
    id: i64,
    ticket: Ticket,
    last_entry: Option<EntryId>,
}

impl Db {
    /// The player's unfinished board, or else a new one from this seed.
    pub fn open_board(&mut self, ticket: Ticket, seed: Seed) -> Stored<SavedBoard> {
        if let Some(saved) = self.waiting_board(ticket)? {
            return Ok(saved);
        }
        let lesson = self.lesson()?;
        if lesson.is_over || !lesson.settings.flip {
            return Err(Fault::Stale);
        }
        self.spend(ticket.player)?;
        self.execute(
            "INSERT INTO boards (player, lesson, seed, deal_version, started_at) VALUES (?1, ?2, ?3, ?4, ?5)",
            params![ticket.player, lesson.id, seed, DEAL_VERSION, self.now],
        )?;
        self.update_record(ticket.player, |record| {
            record.boards_started = record.boards_started.saturating_add(1)
        })?;
        self.waiting_board(ticket)?.ok_or(Fault::Stale)
    }

    /// Stores a flip that has just been made in `saved`, and the score if it finished the board.
    pub fn record_flip(&mut self, saved: &mut SavedBoard, flip: Flip) -> Stored<()> {
        self.spend(saved.ticket.player)?;
        let entry = self.new_entry();
        let SavedBoard { board, id, ticket, last_entry, .. } = *saved;
        let changed = self.execute(
            "UPDATE boards SET last_entry = ?4, matched = ?5, showing = ?6, clicks = ?7
             WHERE id = ?1 AND last_entry IS ?2 AND ending IS NULL
               AND (SELECT sign_in FROM players WHERE players.id = player) = ?3",
            params![id, last_entry, ticket.sign_in, entry, board.matched, board.showing, board.clicks],
        )?;
        if changed == 0 {
            return Err(self.refusal(ticket));
        }
        self.execute(
            "INSERT INTO ledger (id, at, kind, game, previous, number, tile, outcome)
             VALUES (?1, ?2, 'flip', ?3, ?4, ?5, ?6, ?7)",
            params![entry, self.now, id, last_entry, board.clicks, flip.tile, flip.result],
        )?;
        saved.last_entry = Some(entry);
        if board.is_finished() {
            saved.best_clicks = Some(saved.best_clicks.map_or(board.clicks, |best| best.min(board.clicks)));
            self.end_board(id, "finished")?;
            self.execute(
                "UPDATE players SET best_clicks = ?2 WHERE id = ?1",
                params![ticket.player, saved.best_clicks],
            )?;
            self.update_record(ticket.player, |record| record.add_board(board.clicks))?;
        }
        Ok(())
    }

    /// Gives up the player's unfinished board, if there is one, and returns its seed, which is now no secret.
    pub fn abandon_board(&mut self, ticket: Ticket) -> Stored<Option<Seed>> {
        let Some(saved) = self.waiting_board(ticket)? else { return Ok(None) };
        self.end_board(saved.id, "abandoned")?;
        Ok(Some(saved.board.seed))
    }

    /// The player's unfinished board, if there is one.
    fn waiting_board(&self, ticket: Ticket) -> Stored<Option<SavedBoard>> {
        self.check(ticket)?;
        let sql = "SELECT boards.*, best_clicks FROM boards JOIN players ON players.id = player
                   WHERE player = ?1 AND ending IS NULL";
        self.find(sql, [ticket.player], |row| {
            let (matched, showing) = (row.get("matched")?, row.get("showing")?);
            let board = Board { seed: row.get("seed")?, matched, showing, clicks: row.get("clicks")? };
            Ok(SavedBoard {
                board,
                best_clicks: row.get("best_clicks")?,
                id: row.get("id")?,
                ticket,
                last_entry: row.get("last_entry")?,
            })
        })
    }

    /// Closes a board's row.
    fn end_board(&self, id: i64, ending: &str) -> Stored<()> {
        self.execute(
            "UPDATE boards SET ending = ?2, ended_at = ?3 WHERE id = ?1",
            params![id, ending, self.now],
        )
        .map(drop)
    }
}
