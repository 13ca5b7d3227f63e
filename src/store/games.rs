//! Games of the Guessing Game, and their entries in the ledger.

use rusqlite::{Row, params};

use super::db::EntryId;
use super::records::read_tally;
use super::{Change, Db, Fault, Stored, Ticket};
use crate::games::{DEAL_VERSION, Ending, Game, OpenRound, Progress, Round, Rules, Seed, Tally};

/// A game, with what it takes to write its next entry.
#[derive(Clone, Copy, Debug)]
pub struct SavedGame {
    pub game: Game,
    pub(super) id: i64,
    pub(super) ticket: Ticket,
    pub(super) tally: Tally,
    /// A write is refused unless the game's row still ends here, so no round can settle twice.
    pub(super) last_entry: Option<EntryId>,
}

/// Selects what `read_game` needs.
pub(super) const GAMES: &str = "SELECT games.*, sign_in FROM games JOIN players ON players.id = player";

/// Reads a row of `GAMES`.
pub(super) fn read_game(row: &Row<'_>) -> rusqlite::Result<SavedGame> {
    let rules = Rules {
        start: row.get("start")?,
        step: row.get("step")?,
        bank: row.get("bank")?,
        round_limit: row.get("round_limit")?,
    };
    let tally = read_tally(row)?;
    Ok(SavedGame {
        game: Game {
            rules,
            seed: row.get("seed")?,
            balance: row.get("balance")?,
            rounds: tally.rounds,
            stake: row.get("stake")?,
        },
        id: row.get("id")?,
        ticket: Ticket { player: row.get("player")?, sign_in: row.get("sign_in")? },
        tally,
        last_entry: row.get("last_entry")?,
    })
}

impl SavedGame {
    /// What the standings need of the game.
    pub(super) fn progress(&self) -> Progress {
        Progress { balance: self.game.balance, tally: self.tally }
    }
}

impl Db {
    /// The player's game in progress, if there is one.
    pub fn waiting_game(&self, ticket: Ticket) -> Stored<Option<SavedGame>> {
        self.check(ticket)?;
        self.find(
            &format!("{GAMES} WHERE player = ?1 AND mode = 'solo' AND ending IS NULL"),
            [ticket.player],
            read_game,
        )
    }

    /// The player's game in progress, or else a new one from this seed.
    pub fn open_game(&mut self, ticket: Ticket, seed: Seed) -> Stored<SavedGame> {
        if let Some(saved) = self.waiting_game(ticket)? {
            return Ok(saved);
        }
        let lesson = self.lesson()?;
        if lesson.is_over || !lesson.settings.guessing {
            return Err(Fault::Stale);
        }
        self.spend(ticket.player)?;
        let rules = lesson.settings.rules();
        self.execute(
            "INSERT INTO games (player, lesson, mode, seed, deal_version, start, step, bank, started_at, balance, round_limit)
             VALUES (?1, ?2, 'solo', ?3, ?4, ?5, ?6, ?7, ?8, ?5, ?9)",
            params![ticket.player, lesson.id, seed, DEAL_VERSION, rules.start, rules.step, rules.bank, self.now, rules.round_limit],
        )?;
        self.update_record(ticket.player, |_| {})?;
        self.waiting_game(ticket)?.ok_or(Fault::Stale)
    }

    /// Stores a bet that has just been placed in `saved`.
    pub fn record_bet(&mut self, saved: &mut SavedGame, open: OpenRound) -> Stored<()> {
        self.spend(saved.ticket.player)?;
        let (previous, entry) = self.advance(saved)?;
        self.execute(
            "INSERT INTO ledger (id, at, kind, game, previous, number, balance_before, stake, card)
             VALUES (?1, ?2, 'bet', ?3, ?4, ?5, ?6, ?7, ?8)",
            params![
                entry,
                self.now,
                saved.id,
                previous,
                open.number,
                open.balance_before,
                open.stake,
                open.card
            ],
        )?;
        self.changes.push(Change::Progress(saved.ticket.player, saved.progress()));
        Ok(())
    }

    /// Stores a round that has just been settled in `saved`, and the game's end if the round brought it.
    pub fn record_round(&mut self, saved: &mut SavedGame, round: Round) -> Stored<()> {
        self.append_round(saved, &round, false)?;
        match saved.game.ending() {
            Some(ending) => self.end_game(saved, ending)?,
            None => self.changes.push(Change::Progress(saved.ticket.player, saved.progress())),
        }
        Ok(())
    }

    /// Ends the player's game at their wish, unless a round is open. It returns the game either way.
    pub fn quit_game(&mut self, ticket: Ticket) -> Stored<Option<Game>> {
        let Some(saved) = self.waiting_game(ticket)? else { return Ok(None) };
        if saved.game.open_round().is_none() {
            self.end_game(&saved, Ending::Quit)?;
        }
        Ok(Some(saved.game))
    }

    /// Appends a settlement.
    pub(super) fn append_round(
        &mut self,
        saved: &mut SavedGame,
        round: &Round,
        is_automatic: bool,
    ) -> Stored<()> {
        saved.tally.count(round, is_automatic);
        let (previous, entry) = self.advance(saved)?;
        let Round { open, guess, computer_card, outcome, .. } = round;
        self.execute(
            "INSERT INTO ledger (id, at, kind, game, previous, number, balance_before, stake, card, computer_card,
                                 guess, outcome, is_automatic)
             VALUES (?1, ?2, 'settle', ?3, ?4, ?5, ?6, ?7, ?8, ?9, ?10, ?11, ?12)",
            params![entry, self.now, saved.id, previous, open.number, open.balance_before, open.stake, open.card, computer_card, guess, outcome, is_automatic],
        )?;
        Ok(())
    }

    /// Closes a game's row, and adds it to the player's record.
    pub(super) fn end_game(&mut self, saved: &SavedGame, ending: Ending) -> Stored<()> {
        self.execute(
            "UPDATE games SET ending = ?2, ended_at = ?3 WHERE id = ?1",
            params![saved.id, ending, self.now],
        )?;
        self.update_record(saved.ticket.player, |record| record.add_game(saved.progress(), Some(ending)))
    }

    /// Writes the game's row if the session still has the right to, and returns its previous and new entry.
    fn advance(&mut self, saved: &mut SavedGame) -> Stored<(Option<EntryId>, EntryId)> {
        let entry = self.new_entry();
        let SavedGame { game, id, ticket, tally, last_entry } = *saved;
        let changed = self.execute(
            "UPDATE games SET last_entry = ?4, balance = ?5, stake = ?6, rounds = ?7, wins = ?8, ties = ?9,
                              guesses = ?10, better_guesses = ?11
             WHERE id = ?1 AND last_entry IS ?2 AND ending IS NULL
               AND (SELECT sign_in FROM players WHERE players.id = player) = ?3",
            params![
                id,
                last_entry,
                ticket.sign_in,
                entry,
                game.balance,
                game.stake,
                tally.rounds,
                tally.wins,
                tally.ties,
                tally.guesses,
                tally.better_guesses
            ],
        )?;
        if changed == 0 {
            return Err(self.refusal(ticket));
        }
        saved.last_entry = Some(entry);
        Ok((last_entry, entry))
    }
}
