//! Lessons: their settings, their clock, and closing their games.

use rusqlite::params;

use super::db::Millis;
use super::games::{GAMES, read_game};
use super::{Change, Db, Fault, Stored, Ticket};
use crate::games::{ClosedGame, Ending, Game, Guess, Seed, SettingChanges, Settings};

const MINUTE: Millis = 60_000;

/// The lesson that is running.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub struct Lesson {
    pub id: i64,
    pub started_at: Millis,
    pub paused_at: Option<Millis>,
    /// When the time limit runs out. A resume moves it on by the length of the pause.
    pub closes_at: Option<Millis>,
    pub is_over: bool,
    pub settings: Settings,
}

impl Lesson {
    /// Starts the time limit, if there is one, from now.
    fn start_clock(&mut self, now: Millis) {
        self.closes_at = self
            .settings
            .minutes
            .map(|minutes| self.paused_at.unwrap_or(now) + Millis::from(minutes) * MINUTE);
        self.is_over = false;
    }
}

impl Db {
    /// The lesson that is running.
    pub fn lesson(&self) -> Stored<Lesson> {
        let lesson = self.find("SELECT * FROM lessons ORDER BY id DESC LIMIT 1", [], |row| {
            Ok(Lesson {
                id: row.get("id")?,
                started_at: row.get("started_at")?,
                paused_at: row.get("paused_at")?,
                closes_at: row.get("closes_at")?,
                is_over: row.get("is_over")?,
                settings: row.get("settings")?,
            })
        });
        lesson?.ok_or_else(|| Fault::Failed("there is no lesson".into()))
    }

    /// Pauses or resumes everyone, and the lesson's clock with them.
    pub fn set_paused(&mut self, is_paused: bool) -> Stored<()> {
        let mut lesson = self.lesson()?;
        if is_paused {
            lesson.paused_at.get_or_insert(self.now);
        } else if let Some(paused_at) = lesson.paused_at.take() {
            lesson.closes_at = lesson.closes_at.map(|at| at + (self.now - paused_at));
        }
        self.save_lesson(lesson)
    }

    /// Changes the running lesson's settings. A different time limit starts from now.
    pub fn change_settings(&mut self, changes: &SettingChanges) -> Stored<()> {
        let before = self.lesson()?;
        let mut lesson =
            Lesson { settings: before.settings.with(changes).map_err(Fault::Refused)?, ..before };
        if lesson.settings.minutes != before.settings.minutes {
            lesson.start_clock(self.now);
        }
        self.save_lesson(lesson)
    }

    /// Closes the running lesson and its games, and starts the next. It returns the new lesson's number.
    pub fn new_lesson(&mut self, changes: &SettingChanges) -> Stored<i64> {
        if self.has_table()? {
            return Err(Fault::Refused("End the live table first.".into()));
        }
        let old = self.lesson()?;
        let settings = old.settings.with(changes).map_err(Fault::Refused)?;
        let mut lesson = Lesson { id: old.id + 1, started_at: self.now, settings, ..old };
        lesson.start_clock(self.now);
        self.renew_allowances();
        self.close_games()?;
        self.execute(
            "UPDATE lessons SET ended_at = ?2, last_entry = ?3 WHERE id = ?1",
            [old.id, self.now, self.next_entry - 1],
        )?;
        self.execute(
            "INSERT INTO lessons (id, started_at, first_entry) VALUES (?1, ?2, ?3)",
            [lesson.id, self.now, self.next_entry],
        )?;
        self.save_lesson(lesson).map(|()| lesson.id)
    }

    /// Ends play if the lesson's time has run out. A live table is allowed to finish first.
    pub fn check_time(&mut self) -> Stored<()> {
        let lesson = self.lesson()?;
        if lesson.is_over || lesson.paused_at.is_some() || lesson.closes_at.is_none_or(|at| at > self.now) {
            return Ok(());
        }
        if self.has_table()? {
            return Ok(());
        }
        self.close_games()?;
        self.save_lesson(Lesson { is_over: true, ..lesson })
    }

    /// The player's games and boards that were closed for them. Each is given once, to be shown with its seed.
    pub fn take_untold(&mut self, ticket: Ticket) -> Stored<(Vec<ClosedGame>, Vec<Seed>)> {
        self.check(ticket)?;
        let sql = format!(
            "{GAMES} WHERE games.id IN (SELECT id FROM games INDEXED BY untold_games WHERE player = ?1 AND is_untold)"
        );
        let mut games = Vec::new();
        for (saved, ending, is_table) in self.all(&sql, [ticket.player], |row| {
            Ok((read_game(row)?, row.get("ending")?, row.get::<_, String>("mode")? == "table"))
        })? {
            let last = "SELECT balance_before, stake, guess FROM ledger WHERE id = ?1 AND is_automatic";
            let round = self.find(last, [saved.last_entry], |row| row.try_into())?.and_then(
                |(before, stake, guess)| {
                    let balance = crate::games::Money::minus(before, stake);
                    Game {
                        balance,
                        stake: Some(stake),
                        rounds: saved.game.rounds.saturating_sub(1),
                        ..saved.game
                    }
                    .settle(guess)
                },
            );
            self.execute("UPDATE games SET is_untold = 0 WHERE id = ?1", [saved.id])?;
            games.push(ClosedGame {
                game: saved.game,
                ending,
                is_table,
                automatic_round: round.filter(|_| !is_table),
            });
        }
        let sql = "SELECT id, seed FROM boards INDEXED BY untold_boards WHERE player = ?1 AND is_untold";
        let boards: Vec<(i64, Seed)> = self.all(sql, [ticket.player], |row| row.try_into())?;
        for (id, _) in &boards {
            self.execute("UPDATE boards SET is_untold = 0 WHERE id = ?1", [id])?;
        }
        Ok((games, boards.into_iter().map(|(_, seed)| seed).collect()))
    }

    /// Settles every open round with the better guess, and closes every game and board.
    fn close_games(&mut self) -> Stored<()> {
        let open = format!(
            "{GAMES} WHERE games.id IN (SELECT id FROM games INDEXED BY open_games WHERE mode = 'solo' AND ending IS NULL)"
        );
        for mut saved in self.all(&open, [], read_game)? {
            if let Some(round) =
                saved.game.open_round().and_then(|open| saved.game.settle(Guess::better(open.card)))
            {
                self.append_round(&mut saved, &round, true)?;
            }
            self.end_game(&saved, saved.game.ending().unwrap_or(Ending::Closed))?;
            self.execute("UPDATE games SET is_untold = rounds > 0 WHERE id = ?1", [saved.id])?;
        }
        let sql = "UPDATE boards INDEXED BY open_boards SET ending = 'closed', ended_at = ?1, is_untold = clicks > 0 WHERE ending IS NULL";
        self.execute(sql, [self.now]).map(drop)
    }

    /// Writes a lesson's row, and reports it.
    fn save_lesson(&mut self, lesson: Lesson) -> Stored<()> {
        self.execute(
            "UPDATE lessons SET paused_at = ?2, closes_at = ?3, is_over = ?4, settings = ?5 WHERE id = ?1",
            params![lesson.id, lesson.paused_at, lesson.closes_at, lesson.is_over, lesson.settings],
        )?;
        self.changes.push(Change::Lesson(lesson));
        Ok(())
    }
}
