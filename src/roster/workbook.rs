//! Reads the class's sheet out of an xlsx file.

use std::io::{self, Cursor, Read};

use calamine::{DataRef, Reader, SheetType, SheetVisible, Xlsx};

use super::cells::shown;
use super::table::{Row, Table};
use super::{RosterError, layout};
use crate::limits::{ROSTER_BYTES, ROSTER_SHEETS};

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The rows of the chosen sheet, or else of the only one with a name heading, or with anything.
pub fn rows(bytes: &[u8], choice: Option<&str>, notes: &mut Vec<String>) -> Result<Vec<Row>, RosterError> {
    check_inflated_size(bytes)?;
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| RosterError::Format)?;
    let names: Vec<String> = (workbook.sheets_metadata().iter())
        .filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet)
        .map(|sheet| sheet.name.clone())
        .collect();
    let unclear = || RosterError::Sheet(names.iter().take(ROSTER_SHEETS).map(|name| shown(name)).collect());
    let name = match (choice, names.as_slice()) {
        (_, []) => return Err(RosterError::Empty),
        (Some(choice), _) => (names.iter().find(|name| name.to_lowercase() == choice.to_lowercase()))
            .or_else(|| names.get(choice.parse::<usize>().ok()?.checked_sub(1)?))
            .ok_or_else(unclear)?,
        (None, [only]) => only,
        (None, _) if names.len() > ROSTER_SHEETS => return Err(unclear()),
        (None, _) => {
            let (mut filled, mut headed) = (Vec::new(), Vec::new());
            for name in &names {
                let rows = sheet(&mut workbook, name)?;
                filled.extend(rows.first().map(|_| name));
                headed.extend(layout::heading_row(&rows).map(|_| name));
            }
            match (headed.as_slice(), filled.as_slice()) {
                ([only], _) | (_, [only]) => *only,
                (_, []) => return Err(RosterError::Empty),
                _ => return Err(unclear()),
            }
        }
    };
    if names.len() > 1 {
        notes.push(format!("Only the sheet \"{}\" was read.", shown(name)));
    }
    sheet(&mut workbook, name)
}

/// Inflates the archive into nothing, since the sizes that it declares may be false.
fn check_inflated_size(bytes: &[u8]) -> Result<(), RosterError> {
    let mut archive = zip::ZipArchive::new(Cursor::new(bytes)).map_err(|_| RosterError::Format)?;
    let mut left = ROSTER_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| RosterError::Format)?;
        let size = io::copy(&mut part.take(left + 1), &mut io::sink()).map_err(|_| RosterError::Format)?;
        left = left.checked_sub(size).ok_or(RosterError::TooLarge)?;
    }
    Ok(())
}

/// Streams a sheet's cells, so the size that it claims costs nothing.
fn sheet(workbook: &mut Workbook, name: &str) -> Result<Vec<Row>, RosterError> {
    let mut cells = workbook.worksheet_cells_reader(name).map_err(|_| RosterError::Format)?;
    let mut table = Table::default();
    while let Some(cell) = cells.next_cell().map_err(|_| RosterError::Format)? {
        let (row, column) = cell.get_position();
        let mut put = |text: &str| table.put(row as usize + 1, column as usize, text);
        match cell.get_value() {
            DataRef::Empty => Ok(()),
            DataRef::SharedString(text) => put(text),
            DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => put(text),
            DataRef::Int(number) => put(&number.to_string()),
            DataRef::Float(number) => put(&number.to_string()),
            DataRef::DateTime(date) => put(&date.as_f64().to_string()),
            DataRef::Bool(value) => put(&value.to_string()),
            DataRef::Error(error) => put(&error.to_string()),
        }?;
    }
    Ok(table.rows)
}
