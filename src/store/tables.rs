//! Live tables. Each seat that bets is a game of its own, in the mode 'table'.

use rusqlite::params;

use super::db::Millis;
use super::{Db, Fault, Stored};
use crate::games::table::{Move, Plan, SeatId};
use crate::games::{DEAL_VERSION, OpenRound, Tally};

/// Picks a player's game at the running table.
const SEAT: &str = "player = ?1 AND mode = 'table' AND ending IS NULL";

impl Db {
    /// Whether a table is running.
    pub(super) fn has_table(&self) -> Stored<bool> {
        self.value("SELECT EXISTS (SELECT 1 FROM live_tables WHERE ended_at IS NULL)", [])
    }

    /// Starts a table, unless one is running, and returns its number.
    pub fn open_table(&mut self, plan: &Plan) -> Stored<i64> {
        if self.has_table()? {
            return Err(Fault::Refused("A table is running already.".into()));
        }
        self.execute(
            "INSERT INTO live_tables (lesson, seed, rounds, step_seconds, started_at) VALUES (?1, ?2, ?3, ?4, ?5)",
            params![self.lesson_id()?, plan.seed, plan.rounds, plan.step_time.as_secs().cast_signed(), self.now],
        )?;
        Ok(self.connection.last_insert_rowid())
    }

    /// Stores one seat's move. Each statement finds nothing for a deleted player, or for a move that is stored already.
    pub fn record_table_move(&mut self, table: i64, plan: &Plan, player: SeatId, made: &Move) -> Stored<()> {
        let entry = self.new_entry();
        match made {
            Move::Bet(open) => self.record_table_bet(table, plan, player, entry, open),
            Move::Settled { round, is_automatic } => {
                let (open, mut tally) = (round.open, Tally::default());
                tally.count(round, *is_automatic);
                self.execute(
                    &format!(
                        "INSERT INTO ledger (id, at, kind, game, previous, number, balance_before, stake, card,
                                             computer_card, guess, outcome, is_automatic)
                         SELECT ?2, ?3, 'settle', id, last_entry, ?4, ?5, stake, ?6, ?7, ?8, ?9, ?10
                         FROM games WHERE {SEAT} AND stake IS NOT NULL"
                    ),
                    params![player, entry, self.now, open.number, open.balance_before, open.card, round.computer_card, round.guess, round.outcome, is_automatic],
                )?;
                let sql = format!(
                    "UPDATE games SET last_entry = ?2, balance = ?3, stake = NULL, rounds = rounds + 1, wins = wins + ?4,
                                      ties = ties + ?5, guesses = guesses + ?6, better_guesses = better_guesses + ?7
                     WHERE {SEAT} AND stake IS NOT NULL"
                );
                self.execute(
                    &sql,
                    params![
                        player,
                        entry,
                        round.balance,
                        tally.wins,
                        tally.ties,
                        tally.guesses,
                        tally.better_guesses
                    ],
                )
                .map(drop)
            }
        }
    }

    /// Stores a bet, and before a seat's first one, its game.
    fn record_table_bet(
        &self,
        table: i64,
        plan: &Plan,
        player: SeatId,
        entry: i64,
        open: &OpenRound,
    ) -> Stored<()> {
        let rules = plan.rules;
        self.execute(
            &format!(
                "INSERT INTO games (player, lesson, mode, live_table, seed, deal_version, start, step, bank, started_at, balance)
                 SELECT players.id, lesson, 'table', ?2, seed, ?3, ?4, ?5, ?6, ?7, ?4 FROM players, live_tables
                 WHERE players.id = ?1 AND live_tables.id = ?2 AND NOT EXISTS (SELECT 1 FROM games WHERE {SEAT})"
            ),
            params![player, table, DEAL_VERSION, rules.start, rules.step, rules.bank, self.now],
        )?;
        self.execute(
            &format!(
                "INSERT INTO ledger (id, at, kind, game, previous, number, balance_before, stake, card)
                 SELECT ?2, ?3, 'bet', id, last_entry, ?4, balance, ?5, ?6 FROM games WHERE {SEAT} AND stake IS NULL"
            ),
            params![player, entry, self.now, open.number, open.stake, open.card],
        )?;
        let sql = format!(
            "UPDATE games SET last_entry = ?2, balance = balance - ?3, stake = ?3 WHERE {SEAT} AND stake IS NULL"
        );
        self.execute(&sql, params![player, entry, open.stake]).map(drop)
    }

    /// Ends a table that the last server left running. It is called once, before anything else is written.
    pub fn recover(&mut self, now: Millis) -> Stored<()> {
        self.now = now;
        self.execute("BEGIN", [])?;
        let closed = self.close_table(true).and_then(|()| self.execute("COMMIT", []));
        closed.map(drop).inspect_err(|_| drop(self.execute("ROLLBACK", [])))
    }

    /// Ends the running table, if there is one. Only a restart can have cut it short, and then open bets are returned.
    pub fn close_table(&mut self, was_cut_short: bool) -> Stored<()> {
        if !self.has_table()? {
            return Ok(());
        }
        let seats = "games INDEXED BY open_games";
        let sql =
            format!("SELECT id FROM {seats} WHERE mode = 'table' AND ending IS NULL AND stake IS NOT NULL");
        for game in self.all(&sql, [], |row| row.get::<_, i64>(0))? {
            let entry = self.new_entry();
            self.execute(
                "INSERT INTO ledger (id, at, kind, game, previous, number, balance_before, stake, card)
                 SELECT ?2, ?3, 'return', game, id, number, balance_before, stake, card
                 FROM ledger WHERE id = (SELECT last_entry FROM games WHERE id = ?1)",
                [game, entry, self.now],
            )?;
            self.execute(
                "UPDATE games SET last_entry = ?2, balance = balance + stake, stake = NULL WHERE id = ?1",
                [game, entry],
            )?;
        }
        let sql = format!(
            "UPDATE {seats} SET ending = CASE WHEN balance < step THEN 'bust' WHEN balance >= bank THEN 'bank' ELSE 'closed' END,
                                ended_at = ?1, is_untold = ?2
             WHERE mode = 'table' AND ending IS NULL"
        );
        self.execute(&sql, params![self.now, was_cut_short])?;
        self.execute("UPDATE live_tables SET ended_at = ?1 WHERE ended_at IS NULL", [self.now]).map(drop)
    }
}
