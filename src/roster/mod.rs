//! Reads a class list in whatever form a teacher has it. Pure.
//!
//! `decode` and `text`, or `workbook`, turn bytes into rows. `layout` finds the columns, and `students` reads them.

mod cells;
mod decode;
mod error;
mod layout;
mod students;
mod table;
#[cfg(test)]
mod tests;
mod text;
mod words;
mod workbook;

pub use error::RosterError;

use crate::limits::ROSTER_BYTES;
use crate::names::Name;

/// How every zip archive starts, and so every xlsx file.
const ZIP_MARK: &[u8] = b"PK\x03\x04";

/// The teacher's answers to what a file leaves open.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize, clap::Args)]
#[serde(default)]
pub struct Choices {
    /// The column with the names: its heading, number or letter. B+A joins two, first name first
    #[arg(long, env = "CARDTABLE_NAME_COLUMN", value_name = "COLUMN")]
    pub name_column: Option<String>,
    /// Tell students with one name apart by a number: Ada Lee, Ada Lee 2
    #[arg(long, env = "CARDTABLE_NUMBER_DUPLICATES", value_parser = clap::builder::BoolishValueParser::new())]
    pub number_duplicates: bool,
    /// The sheet of a workbook to read: its name or number
    #[arg(long, env = "CARDTABLE_SHEET")]
    pub sheet: Option<String>,
}

/// One student, and the row of the file that names them, counted from 1.
#[derive(Clone, Debug)]
pub struct Student {
    pub name: Name,
    pub student_id: Option<String>,
    pub row: usize,
}

/// The students in the file's order, with sentences on which columns were used and which rows were not.
#[derive(Clone, Debug)]
pub struct Roster {
    pub students: Vec<Student>,
    pub notes: Vec<String>,
}

/// Reads a file by its content, whatever it is called.
pub fn read(bytes: &[u8], choices: &Choices) -> Result<Roster, RosterError> {
    if bytes.len() > ROSTER_BYTES {
        return Err(RosterError::TooLarge);
    }
    let mut notes = Vec::new();
    let rows = if bytes.starts_with(ZIP_MARK) {
        workbook::rows(bytes, given(&choices.sheet), &mut notes)?
    } else {
        text::rows(&decode::decode(bytes, &mut notes)?)?
    };
    let layout = layout::find(&rows, given(&choices.name_column), &mut notes)?;
    let students = students::collect(&rows, &layout, choices.number_duplicates, &mut notes)?;
    Ok(Roster { students, notes })
}

/// A choice, unless it was left blank.
fn given(choice: &Option<String>) -> Option<&str> {
    choice.as_deref().map(str::trim).filter(|text| !text.is_empty())
}
