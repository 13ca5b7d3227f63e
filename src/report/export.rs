//! Writing results as CSV or JSON, a page at a time.

use std::error::Error;
use std::io::Write;

use jiff::Timestamp;

use super::columns::{BOARDS, Cell, Column, PLAYERS, ROUNDS};
use super::{Format, Table};
use crate::store::{Lessons, Page, Reader};

/// Without it, Excel reads UTF-8 as the local code page.
const BYTE_ORDER_MARK: &str = "\u{feff}";
/// What can make a spreadsheet take a cell for a formula, full-width forms included.
const FORMULA_STARTS: [char; 11] = ['=', '+', '-', '@', '\t', '\r', '\n', '＝', '＋', '－', '＠'];
/// Where a spreadsheet that expects another separator would start a new cell, whatever our quotes say.
const CELL_BREAKS: [char; 4] = [';', '\t', '\r', '\n'];

type Written = Result<(), Box<dyn Error + Send + Sync>>;

/// Writes one table to `out`, and tells `progress` the steps done and the steps in all. An unknown lesson is
/// refused before anything is written. A failure of `out` comes back as its own `io::Error`.
pub fn export(
    reader: &Reader,
    table: Table,
    format: Format,
    lessons: Lessons,
    out: &mut dyn Write,
    progress: &mut dyn FnMut(u64, u64),
) -> Result<(), Box<dyn Error + Send + Sync>> {
    let lessons = reader.lesson_ids(lessons)?;
    let mut sheet = Sheet { format, out, progress, buffer: Vec::new(), has_rows: false };
    match table {
        Table::Players => {
            sheet.begin(PLAYERS);
            reader.player_pages(&lessons, |page| sheet.add(PLAYERS, &page))?;
        }
        Table::Rounds => {
            sheet.begin(ROUNDS);
            reader.round_pages(&lessons, |page| sheet.add(ROUNDS, &page))?;
        }
        Table::Boards => {
            sheet.begin(BOARDS);
            reader.board_pages(&lessons, |page| sheet.add(BOARDS, &page))?;
        }
    }
    sheet.end()
}

/// An export on its way out. A page is formatted in memory and sent in one write.
struct Sheet<'a> {
    format: Format,
    out: &'a mut dyn Write,
    progress: &'a mut dyn FnMut(u64, u64),
    buffer: Vec<u8>,
    has_rows: bool,
}

impl Sheet<'_> {
    /// Starts with what comes before the rows.
    fn begin<T>(&mut self, columns: &[Column<T>]) {
        let headings: Vec<_> = columns.iter().map(|(heading, _)| *heading).collect();
        self.buffer = match self.format {
            Format::Csv => format!("{BYTE_ORDER_MARK}{}\r\n", headings.join(",")).into(),
            Format::Json => "[".into(),
        };
    }

    /// Sends a page.
    fn add<T>(&mut self, columns: &[Column<T>], page: &Page<T>) -> Written {
        match self.format {
            Format::Csv => self.add_csv(columns, &page.rows)?,
            Format::Json => self.add_json(columns, &page.rows)?,
        }
        if !self.buffer.is_empty() {
            self.out.write_all(&self.buffer)?;
            self.buffer.clear();
        }
        (self.progress)(page.done, page.total);
        Ok(())
    }

    /// Formats rows as lines of CSV.
    fn add_csv<T>(&mut self, columns: &[Column<T>], rows: &[T]) -> Written {
        let mut csv =
            csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(&mut self.buffer);
        let mut field = Vec::new();
        for row in rows {
            for (_, value) in columns {
                field.clear();
                spell_csv(value(row), &mut field)?;
                csv.write_field(&field)?;
            }
            csv.write_record(None::<&[u8]>)?;
        }
        Ok(csv.flush()?)
    }

    /// Formats rows as objects of the JSON array, one a line.
    fn add_json<T>(&mut self, columns: &[Column<T>], rows: &[T]) -> Written {
        for row in rows {
            let mut lead = if self.has_rows { ",\n{\"" } else { "\n{\"" };
            self.has_rows = true;
            for (heading, value) in columns {
                for part in [lead, heading, "\":"] {
                    self.buffer.extend_from_slice(part.as_bytes());
                }
                spell_json(value(row), &mut self.buffer)?;
                lead = ",\"";
            }
            self.buffer.push(b'}');
        }
        Ok(())
    }

    /// Sends what comes after the rows.
    fn end(mut self) -> Written {
        if self.format == Format::Json {
            self.buffer.extend_from_slice(b"\n]\n");
        }
        self.out.write_all(&self.buffer)?;
        Ok(self.out.flush()?)
    }
}

/// Spells a value so that a spreadsheet gives it the right type.
fn spell_csv(cell: Cell<'_>, field: &mut Vec<u8>) -> Written {
    match cell {
        Cell::Blank => {}
        Cell::Text(text) => defuse(text, field),
        Cell::Number(number) => serde_json::to_writer(field, &number)?,
        Cell::Flag(flag) => field.push(if flag { b'1' } else { b'0' }),
        Cell::Time(at) => {
            // Excel takes a time with a T or a Z for text, and shows one with a fraction as minutes only.
            write!(field, "{:.0}", Timestamp::from_millisecond(at)?)?;
            field.pop();
            field.iter_mut().filter(|byte| **byte == b'T').for_each(|byte| *byte = b' ');
        }
    }
    Ok(())
}

/// Spells a value in JSON. Text is left as it is.
fn spell_json(cell: Cell<'_>, out: &mut Vec<u8>) -> Written {
    match cell {
        Cell::Blank => out.extend_from_slice(b"null"),
        Cell::Text(text) => serde_json::to_writer(out, text)?,
        Cell::Number(number) => serde_json::to_writer(out, &number)?,
        Cell::Flag(flag) => serde_json::to_writer(out, &flag)?,
        Cell::Time(at) => write!(out, "\"{:.3}\"", Timestamp::from_millisecond(at)?)?,
    }
    Ok(())
}

/// Copies text, with an apostrophe wherever a formula could start. Spaces and quotes do not hide one.
fn defuse(text: &str, field: &mut Vec<u8>) {
    let is_padding = |c: char| c == '"' || (c.is_whitespace() && !FORMULA_STARTS.contains(&c));
    for part in text.split_inclusive(CELL_BREAKS) {
        if part.trim_start_matches(is_padding).starts_with(FORMULA_STARTS) {
            field.push(b'\'');
        }
        field.extend_from_slice(part.as_bytes());
    }
}
