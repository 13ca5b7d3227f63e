//! Reading results for export. Each page is read whole before it is handed on, so no transaction stays open
//! while the caller writes, and the write-ahead log can always be folded into the file.

use std::str::FromStr;

use rusqlite::{OptionalExtension, Params, Row, params};

use super::records::{read_record, read_tally};
use super::{PlayerId, Reader};
use crate::games::{Card, Guess, Money, Outcome, Progress, Record};
use crate::limits::EXPORT_PAGE_ROWS;

/// Selects what `read_person` needs, as a row's first columns.
const PERSON: &str = "student_id, name, is_bot, is_guest";
/// The players that have a row in lesson `?1`.
const LISTED: &str = "NOT is_removed AND NOT is_guest AND (roster_key IS NOT NULL
                      OR EXISTS (SELECT 1 FROM records WHERE lesson = ?1 AND player = players.id))";

/// Which lessons an export covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Lessons {
    #[default]
    Current,
    All,
    One(i64),
}

impl FromStr for Lessons {
    type Err = String;

    /// Reads `current`, `all` or a number.
    fn from_str(text: &str) -> Result<Self, String> {
        match text.trim().to_ascii_lowercase().as_str() {
            "current" => Ok(Self::Current),
            "all" => Ok(Self::All),
            other => {
                other.parse().map(Self::One).map_err(|_| "give a lesson's number, all or current".into())
            }
        }
    }
}

/// Why results could not be read, as a sentence for the teacher.
#[derive(Debug, thiserror::Error)]
pub enum ExportError {
    #[error("There is no lesson {asked}. This class has {}.", name_lessons(.known))]
    NoSuchLesson { asked: i64, known: Vec<i64> },
    #[error("The results cannot be read ({0}). Try again, or export from a backup.")]
    Sqlite(#[from] rusqlite::Error),
}

/// Says which lessons there are. They are numbered without gaps.
fn name_lessons(known: &[i64]) -> String {
    match known {
        [] => "no lessons".into(),
        [only] => format!("only lesson {only}"),
        [first, .., last] => format!("lessons {first} to {last}"),
    }
}

/// Whose row it is.
pub struct Person {
    pub student_id: Option<String>,
    pub name: String,
    pub is_bot: bool,
    pub is_guest: bool,
}

/// One player in one lesson.
pub struct PlayerRow {
    pub lesson: i64,
    pub person: Person,
    /// With the game in progress counted. A student who did not play has none.
    pub record: Option<Record>,
    /// The balance of the game in progress.
    pub balance: Option<Money>,
}

/// One settled round.
pub struct RoundRow {
    pub person: Person,
    pub at: i64,
    pub lesson: i64,
    pub game: i64,
    pub mode: String,
    pub number: u32,
    pub balance_before: Money,
    pub stake: Money,
    pub card: Card,
    pub computer_card: Card,
    pub guess: Guess,
    pub outcome: Outcome,
    pub is_automatic: bool,
}

/// One board of Flip!.
pub struct BoardRow {
    pub person: Person,
    pub lesson: i64,
    pub id: i64,
    pub clicks: u32,
    pub ending: Option<String>,
    pub started_at: i64,
    pub ended_at: Option<i64>,
}

/// Some rows, and how far the export has come with them: `done` steps of `total`.
pub struct Page<T> {
    pub rows: Vec<T>,
    pub done: u64,
    pub total: u64,
}

/// Reads the columns of `PERSON`.
fn read_person(row: &Row<'_>) -> rusqlite::Result<Person> {
    Ok(Person { student_id: row.get(0)?, name: row.get(1)?, is_bot: row.get(2)?, is_guest: row.get(3)? })
}

/// Reads a round by position, since finding columns by name would take most of the time.
fn read_round(row: &Row<'_>) -> rusqlite::Result<RoundRow> {
    Ok(RoundRow {
        person: read_person(row)?,
        at: row.get(4)?,
        lesson: row.get(5)?,
        game: row.get(6)?,
        mode: row.get(7)?,
        number: row.get(8)?,
        balance_before: row.get(9)?,
        stake: row.get(10)?,
        card: row.get(11)?,
        computer_card: row.get(12)?,
        guess: row.get(13)?,
        outcome: row.get(14)?,
        is_automatic: row.get(15)?,
    })
}

/// Reads a board.
fn read_board(row: &Row<'_>) -> rusqlite::Result<BoardRow> {
    Ok(BoardRow {
        person: read_person(row)?,
        lesson: row.get(4)?,
        id: row.get(5)?,
        clicks: row.get(6)?,
        ending: row.get(7)?,
        started_at: row.get(8)?,
        ended_at: row.get(9)?,
    })
}

impl Reader {
    /// The numbers of these lessons, oldest first.
    pub fn lesson_ids(&self, lessons: Lessons) -> Result<Vec<i64>, ExportError> {
        let known: Vec<i64> = self.export_rows("SELECT id FROM lessons ORDER BY id", [], |row| row.get(0))?;
        match lessons {
            Lessons::All => Ok(known),
            Lessons::Current => Ok(known.last().copied().into_iter().collect()),
            Lessons::One(asked) if known.contains(&asked) => Ok(vec![asked]),
            Lessons::One(asked) => Err(ExportError::NoSuchLesson { asked, known }),
        }
    }

    /// Hands over each lesson's players and the rest of the roster, in the order that they joined.
    pub fn player_pages<E: From<ExportError>>(
        &self,
        lessons: &[i64],
        mut take: impl FnMut(Page<PlayerRow>) -> Result<(), E>,
    ) -> Result<(), E> {
        let newest = self.export_number("SELECT max(id) FROM players", [])?;
        let total = self.sum_over(lessons, &format!("SELECT count(*) FROM players WHERE {LISTED}"))?;
        let mut done = 0;
        for &lesson in lessons {
            let mut after = 0;
            while let Some((rows, last)) = self.players_after(lesson, after, newest)? {
                after = last;
                done += rows.len() as u64;
                take(Page { rows, done, total: total.max(done) })?;
            }
        }
        Ok(())
    }

    /// Hands over the rounds that were settled before the call, in order. A step is one entry of the ledger.
    pub fn round_pages<E: From<ExportError>>(
        &self,
        lessons: &[i64],
        mut take: impl FnMut(Page<RoundRow>) -> Result<(), E>,
    ) -> Result<(), E> {
        let newest = self.export_number("SELECT max(id) FROM ledger", [])?;
        let range = "SELECT first_entry, min(coalesce(last_entry, ?2), ?2) + 1 FROM lessons WHERE id = ?1";
        let mut ranges: Vec<(i64, i64)> = Vec::new();
        for lesson in lessons {
            ranges.extend(self.export_rows(range, [*lesson, newest], |row| Ok((row.get(0)?, row.get(1)?)))?);
        }
        let total = ranges.iter().map(|&(first, end)| end.max(first).abs_diff(first)).sum();
        // CROSS JOIN fixes the order of the loops, so the ledger is read once, by its key.
        let sql = format!(
            "SELECT {PERSON}, at, lesson, game, mode, number, balance_before, ledger.stake, card, computer_card,
                    guess, outcome, is_automatic
             FROM ledger CROSS JOIN games ON games.id = game CROSS JOIN players ON players.id = player
             WHERE ledger.id >= ?1 AND ledger.id < ?2 AND kind = 'settle' AND NOT is_removed ORDER BY ledger.id"
        );
        let mut done = 0;
        for (mut from, end) in ranges {
            while from < end {
                let to = end.min(from.saturating_add(EXPORT_PAGE_ROWS));
                done += to.abs_diff(from);
                take(Page { rows: self.export_rows(&sql, [from, to], read_round)?, done, total })?;
                from = to;
            }
        }
        Ok(())
    }

    /// Hands over each lesson's boards, player by player, which is the order that an index gives.
    pub fn board_pages<E: From<ExportError>>(
        &self,
        lessons: &[i64],
        mut take: impl FnMut(Page<BoardRow>) -> Result<(), E>,
    ) -> Result<(), E> {
        let newest = self.export_number("SELECT max(id) FROM boards", [])?;
        let owners =
            "FROM records CROSS JOIN players ON players.id = player WHERE lesson = ?1 AND NOT is_removed";
        let total = self.sum_over(lessons, &format!("SELECT sum(boards_started) {owners}"))?;
        let next =
            format!("SELECT player {owners} AND player > ?2 AND boards_started ORDER BY player LIMIT 1");
        let sql = format!(
            "SELECT {PERSON}, lesson, boards.id, clicks, ending, started_at, ended_at
             FROM boards INDEXED BY boards_by_player CROSS JOIN players ON players.id = player
             WHERE lesson = ?1 AND player = ?2 AND boards.id > ?3 AND boards.id <= ?4 ORDER BY boards.id LIMIT ?5"
        );
        let mut done = 0;
        for &lesson in lessons {
            let mut player = 0;
            while let Some(found) = self.export_rows(&next, [lesson, player], |row| row.get(0))?.pop() {
                player = found;
                let mut after = 0;
                loop {
                    let keys = [lesson, player, after, newest, EXPORT_PAGE_ROWS];
                    let rows = self.export_rows(&sql, keys, read_board)?;
                    let Some(last) = rows.last() else { break };
                    after = last.id;
                    done += rows.len() as u64;
                    take(Page { rows, done, total: total.max(done) })?;
                }
            }
        }
        Ok(())
    }

    /// The next page of players, with the key of its last. It is one snapshot, so a game that ends meanwhile
    /// is counted once.
    fn players_after(
        &self,
        lesson: i64,
        after: i64,
        newest: i64,
    ) -> Result<Option<(Vec<PlayerRow>, i64)>, ExportError> {
        let _snapshot = self.connection.unchecked_transaction()?;
        let sql = format!(
            "SELECT {PERSON}, id FROM players WHERE id > ?2 AND id <= ?3 AND {LISTED} ORDER BY id LIMIT ?4"
        );
        let keys = [lesson, after, newest, EXPORT_PAGE_ROWS];
        let people = self.export_rows(&sql, keys, |row| Ok((read_person(row)?, row.get("id")?)))?;
        let Some(&(_, PlayerId(last))) = people.last() else { return Ok(None) };
        let rows = people.into_iter().map(|(person, id)| self.player_row(lesson, id, person));
        Ok(Some((rows.collect::<Result<_, _>>()?, last)))
    }

    /// A player's results, counted as the standings count them.
    fn player_row(&self, lesson: i64, id: PlayerId, person: Person) -> Result<PlayerRow, ExportError> {
        let finished = "SELECT * FROM records WHERE lesson = ?1 AND player = ?2";
        let open = "SELECT * FROM games INDEXED BY open_games
                    WHERE player = ?2 AND mode = 'solo' AND ending IS NULL AND lesson = ?1";
        let progress = |row: &Row<'_>| Ok(Progress { balance: row.get("balance")?, tally: read_tally(row)? });
        let mut record = self.export_rows(finished, params![lesson, id], read_record)?.pop();
        let current = self.export_rows(open, params![lesson, id], progress)?.pop();
        if let Some(game) = current {
            record.get_or_insert_default().add_game(game, None);
        }
        Ok(PlayerRow { lesson, person, record, balance: current.map(|game| game.balance) })
    }

    /// Adds up what a query counts in each lesson.
    fn sum_over(&self, lessons: &[i64], sql: &str) -> Result<u64, ExportError> {
        lessons.iter().map(|&lesson| self.export_number(sql, [lesson]).map(i64::unsigned_abs)).sum()
    }

    /// The number that a query gives, or 0 if it gives none.
    fn export_number(&self, sql: &str, keys: impl Params) -> Result<i64, ExportError> {
        let number = self.connection.prepare_cached(sql)?.query_row(keys, |row| row.get::<_, Option<i64>>(0));
        Ok(number.optional()?.flatten().unwrap_or(0))
    }

    /// Runs a query to its end, which also ends its read of the file.
    pub(super) fn export_rows<T>(
        &self,
        sql: &str,
        keys: impl Params,
        read: impl FnMut(&Row<'_>) -> rusqlite::Result<T>,
    ) -> Result<Vec<T>, ExportError> {
        Ok(self.connection.prepare_cached(sql)?.query_map(keys, read)?.collect::<Result<_, _>>()?)
    }
}
