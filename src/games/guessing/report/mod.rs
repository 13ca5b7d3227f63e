//! The Guessing Game's chapter of the lesson report.

mod balances;
mod cards;
mod figures;
mod lines;
mod odds;
mod stakes;

use std::ops::Range;

use rusqlite::params;

pub use self::figures::Figures;
use self::figures::{Entry, Player};
use super::stored::Settled;
use crate::kit::{Money, count, number};
use crate::report::words::{Words, fraction, percent};
use crate::report::{Chapter, Html, Rate};
use crate::store::{PlayerId, Reader, Stored};

/// A heading in the table of players, and how to get its cell.
type Column = (&'static str, fn(&Player, &Words) -> Option<String>);

const COLUMNS: &[Column] = &[
    ("Highest balance", |player, words| (player.rounds > 0).then(|| words.unit.amount(player.peak))),
    ("Rounds", |player, _| Some(number(player.rounds))),
    ("Busts / games", |player, _| fraction(player.busts)),
    ("Average stake", |player, _| (player.rounds > 0).then(|| percent(player.shares / player.rounds as f64))),
    ("Raised / bets after a loss", |player, _| fraction(player.raised)),
    ("Better guesses", |player, _| player.better.share().map(percent)),
];

impl Chapter for Figures {
    /// Counts settled rounds. CROSS JOIN fixes the order of the loops, so the ledger is read by its key.
    fn read(&mut self, reader: &Reader, entries: &Range<i64>, of_bots: bool) -> Stored<()> {
        let sql = format!(
            "SELECT player, play, room, {}
             FROM ledger CROSS JOIN plays ON plays.id = play CROSS JOIN players ON players.id = player
             WHERE ledger.id >= ?1 AND ledger.id < ?2 AND kind = 'settle'
               AND is_bot = ?3 AND NOT is_removed AND NOT is_guest
             ORDER BY ledger.id",
            Settled::COLUMNS
        );
        let read = |row: &rusqlite::Row<'_>| {
            let Settled { round, is_automatic } = Settled::read(row, 3)?;
            Ok(Entry { player: row.get(0)?, game: row.get(1)?, table: row.get(2)?, round, is_automatic })
        };
        let page = reader.all(&sql, params![entries.start, entries.end, of_bots], read)?;
        page.iter().try_for_each(|entry| self.add(entry, reader))
    }

    /// The highest balance comes first.
    fn players(&self) -> Vec<(PlayerId, (u64, u64))> {
        let key = |player: &Player| (Money::MAX.minus(player.peak).dollars(), player.rounds);
        self.players.iter().map(|(id, player)| (*id, key(player))).collect()
    }

    /// The rounds and games, and how often the bank broke.
    fn summary(&self) -> Option<(String, String)> {
        if self.rounds == 0 {
            return Some(("with no round of the Guessing Game".into(), String::new()));
        }
        let (rounds, games) = (count(self.rounds, "round"), count(Rate::total(self.busts).of, "game"));
        let banks = (self.banks > 0).then(|| format!(" The bank broke in {}.", count(self.banks, "game")));
        Some((format!("with {rounds} of the Guessing Game in {games}"), banks.unwrap_or_default()))
    }

    /// Balances, stakes, busts, guesses and the deal.
    fn sections(&self, words: &Words) -> Html {
        if self.rounds == 0 {
            return Ok(String::new());
        }
        let sections = [
            balances::section(self, words)?,
            stakes::sizes(self)?,
            stakes::busts(self, words)?,
            cards::guesses(self)?,
            cards::deal(self)?,
        ];
        Ok(sections.join("\n"))
    }

    /// The headings of `COLUMNS`.
    fn headings(&self) -> Vec<&'static str> {
        COLUMNS.iter().map(|(heading, _)| *heading).collect()
    }

    /// The cells of `COLUMNS`.
    fn cells(&self, player: PlayerId, words: &Words) -> Vec<Option<String>> {
        let absent = Player::default();
        COLUMNS.iter().map(|(_, cell)| cell(self.players.get(&player).unwrap_or(&absent), words)).collect()
    }
}
