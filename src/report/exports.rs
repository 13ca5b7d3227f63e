//! What can be exported, and the two exports that any game has a part in. `docs/exports.md` lists the columns.

use std::io::Write;

use super::Cell::{Blank, Flag, Number, Text, Time};
use super::{Cell, Column, Format, Sheet, Written};
use crate::games::ALL;
use crate::store::{Lessons, PlayRow, PlayerRow, Reader, Records, Solo};

/// Something that can be listed.
pub struct Export {
    pub name: &'static str,
    pub about: &'static str,
    /// Writes its headings, and its rows for some lessons.
    pub write: fn(&Reader, &[i64], &mut Sheet<'_>) -> Written,
}

const PLAYERS: Export =
    Export { name: "players", about: "Each player's results in each lesson", write: players };

/// The columns that come before every game's own.
const PLAYER_COLUMNS: &[Column<PlayerRow>] = &[
    ("lesson", |row| Number(row.lesson)),
    ("student_id", |row| row.person.student_id.as_deref().map_or(Blank, Text)),
    ("name", |row| Text(&row.person.name)),
    ("bot", |row| Flag(row.person.is_bot)),
];

impl Export {
    /// Every export.
    pub fn all() -> impl Iterator<Item = &'static Self> {
        std::iter::once(&PLAYERS).chain(ALL.iter().flat_map(|game| game.exports))
    }

    /// The export of this name.
    pub fn find(name: &str) -> Option<&'static Self> {
        Self::all().find(|export| export.name == name)
    }

    /// A game's plays, under its id.
    pub const fn of_plays<G: Solo>() -> Self {
        Self {
            name: G::ID,
            about: "Every play of this game",
            write: |reader, lessons, sheet| export_plays::<G>(reader, lessons, sheet, "play", "moves"),
        }
    }

    /// Writes the export to `out`, and tells `progress` the steps done and the steps in all. An unknown lesson is
    /// refused before anything is written. A failure of `out` comes back as its own `io::Error`.
    pub fn run(
        &self,
        reader: &Reader,
        format: Format,
        lessons: Lessons,
        out: &mut dyn Write,
        progress: &mut dyn FnMut(u64, u64),
    ) -> Written {
        let lessons = reader.lesson_ids(lessons)?;
        let mut sheet = Sheet::new(format, out, progress);
        (self.write)(reader, &lessons, &mut sheet)?;
        sheet.end()
    }
}

/// A row for each player in each lesson. A student who was not there has blanks, not zeros.
fn players(reader: &Reader, lessons: &[i64], sheet: &mut Sheet<'_>) -> Written {
    let of_games = Records::default().columns();
    let own = PLAYER_COLUMNS.iter().map(|(heading, _)| *heading);
    sheet.begin(own.chain(of_games.iter().map(|(heading, _)| *heading)));
    reader.player_pages(lessons, |page| sheet.add(&page, player_cells))
}

/// One player's cells, with every game's.
fn player_cells<'a>(row: &'a PlayerRow, cells: &mut Vec<Cell<'a>>) {
    cells.extend(PLAYER_COLUMNS.iter().map(|(_, value)| value(row)));
    let numbers = row.records.clone().unwrap_or_default().columns();
    cells.extend(
        numbers.into_iter().map(|(_, number)| number.filter(|_| row.records.is_some()).map_or(Blank, Number)),
    );
}

/// A row for each solo play of a game, with the game's own words for a play and for its moves.
pub fn export_plays<G: Solo>(
    reader: &Reader,
    lessons: &[i64],
    sheet: &mut Sheet<'_>,
    play: &'static str,
    moves: &'static str,
) -> Written {
    let columns: &[Column<PlayRow>] = &[
        ("lesson", |row| Number(row.lesson)),
        ("student_id", |row| row.person.student_id.as_deref().map_or(Blank, Text)),
        ("name", |row| Text(&row.person.name)),
        ("bot", |row| Flag(row.person.is_bot)),
        ("guest", |row| Flag(row.person.is_guest)),
        (play, |row| Number(row.number)),
        (moves, |row| Number(row.moves.into())),
        ("ending", |row| row.ending.as_deref().map_or(Blank, Text)),
        ("started_utc", |row| Time(row.started_at)),
        ("ended_utc", |row| row.ended_at.map_or(Blank, Time)),
    ];
    sheet.begin(columns.iter().map(|(heading, _)| *heading));
    reader.play_pages(G::ID, lessons, |page| sheet.add_columns(columns, &page))
}
