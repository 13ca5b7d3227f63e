//! What the console and the projector read from disk.

use rusqlite::{Connection, OptionalExtension, params};

use super::db::{EntryId, Millis};
use super::{PlayerId, Reader, Stored};
use crate::games::Money;
use crate::limits::{CONSOLE_ROUNDS, HISTORY_ROUNDS};

/// The latest `?2` settlements of the game whose last entry is `?1`, newest first.
const LATEST_ROUNDS: &str = "
    WITH RECURSIVE chain AS (
        SELECT * FROM ledger WHERE id = ?1
        UNION ALL SELECT ledger.* FROM ledger JOIN chain ON ledger.id = chain.previous LIMIT 2 * ?2)
    SELECT * FROM chain WHERE kind = 'settle' ORDER BY id DESC";

/// A game's latest balances: the one after `first_round`, and after each round since.
pub struct History {
    pub first_round: u32,
    pub balances: Vec<Money>,
}

/// One settled round, as the teacher sees it.
#[derive(serde::Serialize)]
pub struct PastRound {
    at: Millis,
    game: i64,
    round: u32,
    balance_before: i64,
    stake: i64,
    card: u8,
    computer_card: u8,
    guess: String,
    outcome: String,
    automatic: bool,
}

/// The recent balances of a player's game in progress, if they have one. An open stake still counts as theirs.
pub(super) fn history(connection: &Connection, player: PlayerId) -> Stored<Option<History>> {
    let sql = "SELECT last_entry, rounds, balance + coalesce(stake, 0) FROM games WHERE player = ?1 AND mode = 'solo' AND ending IS NULL";
    let game: Option<(Option<EntryId>, u32, Money)> =
        connection.prepare_cached(sql)?.query_row([player], |row| row.try_into()).optional()?;
    let Some((last_entry, rounds, balance)) = game else { return Ok(None) };
    let mut query = connection.prepare_cached(LATEST_ROUNDS)?;
    let earlier = query.query_map(params![last_entry, HISTORY_ROUNDS], |row| row.get("balance_before"))?;
    let mut balances = std::iter::once(Ok(balance)).chain(earlier).collect::<Result<Vec<Money>, _>>()?;
    balances.reverse();
    Ok(Some(History { first_round: (rounds + 1).saturating_sub(balances.len() as u32), balances }))
}

impl super::Db {
    /// The recent balances of a player's game in progress.
    pub fn history(&self, player: PlayerId) -> Stored<Option<History>> {
        history(&self.connection, player)
    }
}

impl Reader {
    /// The recent balances of a player's game in progress.
    pub fn history(&self, player: PlayerId) -> Stored<Option<History>> {
        history(&self.connection, player)
    }

    /// Each lesson's number and start.
    pub fn lesson_starts(&self) -> Stored<Vec<(i64, Millis)>> {
        let mut query = self.connection.prepare("SELECT id, started_at FROM lessons ORDER BY id")?;
        Ok(query.query_map([], |row| row.try_into())?.collect::<Result<_, _>>()?)
    }

    /// A player's latest rounds in a lesson, newest first.
    pub fn past_rounds(&self, player: PlayerId, lesson: i64) -> Stored<Vec<PastRound>> {
        let mut games = self.connection.prepare("SELECT last_entry FROM games WHERE player = ?1 AND lesson = ?2 AND rounds > 0 ORDER BY last_entry DESC")?;
        let mut query = self.connection.prepare(LATEST_ROUNDS)?;
        let mut rounds = Vec::new();
        for last_entry in games.query_map(params![player, lesson], |row| row.get::<_, EntryId>(0))? {
            let wanted = CONSOLE_ROUNDS.saturating_sub(rounds.len() as u32);
            if wanted == 0 {
                break;
            }
            for round in query.query_map(params![last_entry?, wanted], read_past_round)? {
                rounds.push(round?);
            }
        }
        rounds.sort_by_key(|round| std::cmp::Reverse(round.at));
        Ok(rounds)
    }
}

/// Reads a settlement.
fn read_past_round(row: &rusqlite::Row<'_>) -> rusqlite::Result<PastRound> {
    Ok(PastRound {
        at: row.get("at")?,
        game: row.get("game")?,
        round: row.get("number")?,
        balance_before: row.get("balance_before")?,
        stake: row.get("stake")?,
        card: row.get("card")?,
        computer_card: row.get("computer_card")?,
        guess: row.get("guess")?,
        outcome: row.get("outcome")?,
        automatic: row.get("is_automatic")?,
    })
}
