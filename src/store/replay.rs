//! Reading one lesson's ledger in order, for the report. Like an export, it holds one page at a time.

use rusqlite::Row;

use super::{ExportError, Page, Reader};
use crate::games::{Card, Guess, Money, Outcome, Rules, Seed, Settings, Tile};
use crate::limits::EXPORT_PAGE_ROWS;

/// Settled rounds and flips, without those of guests and removed players. CROSS JOIN fixes the order of the
/// loops, so the ledger is read by its key.
const ENTRIES: &str = "
    SELECT ledger.id, player, is_bot, game, coalesce(live_tables.seed, games.seed), NULL, live_table, start, step,
           bank, number, balance_before, ledger.stake, card, computer_card, guess, outcome, is_automatic
    FROM ledger CROSS JOIN games ON games.id = game CROSS JOIN players ON players.id = player
         LEFT JOIN live_tables ON live_tables.id = live_table
    WHERE ledger.id >= ?1 AND ledger.id < ?2 AND kind = 'settle' AND NOT is_removed AND NOT is_guest
    UNION ALL
    SELECT ledger.id, player, is_bot, game, seed, tile, NULL, NULL, NULL,
           NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL, NULL
    FROM ledger CROSS JOIN boards ON boards.id = game CROSS JOIN players ON players.id = player
    WHERE ledger.id >= ?1 AND ledger.id < ?2 AND kind = 'flip' AND NOT is_removed AND NOT is_guest
    ORDER BY 1";

/// What a report says of the lesson itself.
pub struct LessonFacts {
    pub id: i64,
    pub started_at: i64,
    pub settings: Settings,
    /// Its entries so far: the first, and the one after the last.
    entries: (i64, i64),
}

/// One thing that a player did.
pub struct Entry {
    pub player: i64,
    pub is_bot: bool,
    /// The game or the board.
    pub game: i64,
    /// Still a secret if the game is running.
    pub seed: Seed,
    pub play: Play,
}

/// What was done.
pub enum Play {
    Round(Settled),
    Flip(Tile),
}

/// A settled round, with the rules of its game.
#[derive(Clone, Copy)]
pub struct Settled {
    pub table: Option<i64>,
    pub rules: Rules,
    pub number: u32,
    pub balance_before: Money,
    pub stake: Money,
    pub card: Card,
    pub computer_card: Card,
    pub guess: Guess,
    pub outcome: Outcome,
    pub is_automatic: bool,
}

impl Settled {
    /// The balance that the round left.
    pub fn balance(&self) -> Money {
        self.balance_before.minus(self.stake).plus(self.outcome.payout(self.stake))
    }
}

/// Reads a row of `ENTRIES`, by position for speed.
fn read_entry(row: &Row<'_>) -> rusqlite::Result<Entry> {
    let play = match row.get(5)? {
        Some(tile) => Play::Flip(tile),
        None => Play::Round(Settled {
            table: row.get(6)?,
            rules: Rules { start: row.get(7)?, step: row.get(8)?, bank: row.get(9)?, round_limit: None },
            number: row.get(10)?,
            balance_before: row.get(11)?,
            stake: row.get(12)?,
            card: row.get(13)?,
            computer_card: row.get(14)?,
            guess: row.get(15)?,
            outcome: row.get(16)?,
            is_automatic: row.get(17)?,
        }),
    };
    Ok(Entry { player: row.get(1)?, is_bot: row.get(2)?, game: row.get(3)?, seed: row.get(4)?, play })
}

impl Reader {
    /// A lesson as it stands now.
    pub fn lesson_facts(&self, id: i64) -> Result<LessonFacts, ExportError> {
        let sql = "SELECT started_at, settings, first_entry, coalesce(last_entry, (SELECT max(id) FROM ledger), 0) + 1
                   FROM lessons WHERE id = ?1";
        Ok(self.connection.query_row(sql, [id], |row| {
            let entries = (row.get(2)?, row.get(3)?);
            Ok(LessonFacts { id, started_at: row.get(0)?, settings: row.get(1)?, entries })
        })?)
    }

    /// Hands over a lesson's rounds and flips, in order. A step is one entry of the ledger.
    pub fn entry_pages(
        &self,
        lesson: &LessonFacts,
        mut take: impl FnMut(Page<Entry>),
    ) -> Result<(), ExportError> {
        let (first, end) = lesson.entries;
        let mut from = first;
        while from < end {
            let to = end.min(from.saturating_add(EXPORT_PAGE_ROWS));
            let rows = self.export_rows(ENTRIES, [from, to], read_entry)?;
            take(Page { rows, done: to.abs_diff(first), total: end.abs_diff(first) });
            from = to;
        }
        Ok(())
    }

    /// A player's name, unless they have been deleted.
    pub fn player_name(&self, player: i64) -> Result<Option<String>, ExportError> {
        Ok(self.export_rows("SELECT name FROM players WHERE id = ?1", [player], |row| row.get(0))?.pop())
    }
}
