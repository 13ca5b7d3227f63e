//! Reads each row as a student, or says why it is none.

use std::collections::{HashMap, HashSet};

use unicode_segmentation::UnicodeSegmentation;

use super::cells::{self, shown};
use super::layout::Layout;
use super::table::Row;
use super::words::{self, Heading};
use super::{RosterError, Student};
use crate::limits::{NAME_BYTES, ROSTER_ROWS};
use crate::names::{Name, NameError};

/// A cell this long is no name, whatever remarks it has.
const NAME_CELL_BYTES: usize = 4 * NAME_BYTES;

/// The students, each with a name and an ID that no other has.
pub fn collect(
    rows: &[Row],
    layout: &Layout,
    number_duplicates: bool,
    notes: &mut Vec<String>,
) -> Result<Vec<Student>, RosterError> {
    let body = &rows[layout.start..];
    if body.len() > ROSTER_ROWS {
        return Err(RosterError::TooManyRows);
    }
    let are_titles_rare = body.iter().filter(|row| is_remark(row)).count() * 2 < body.len();
    let mut students = Vec::new();
    let mut seen = HashSet::new();
    for row in body {
        let mut skip = |reason: &str| notes.push(format!("Row {} is skipped: {reason}.", row.number));
        if let Some(reason) = reason_to_skip(row, layout, are_titles_rare)? {
            skip(&reason);
            continue;
        }
        let student = student(row, layout, notes)?;
        if student.student_id.as_ref().is_some_and(|id| !seen.insert((student.name.key(), id.clone()))) {
            notes.push(format!(
                "Row {} is skipped: it repeats {}, with the same ID.",
                row.number, student.name
            ));
        } else {
            students.push(student);
        }
    }
    if students.is_empty() {
        return Err(RosterError::Empty);
    }
    drop_shared_ids(&mut students, notes);
    tell_apart(&mut students, number_duplicates, notes)?;
    Ok(students)
}

/// Whether a row is a comment, a subheading or a footer.
fn is_remark(row: &Row) -> bool {
    let first = row.filled().next().unwrap_or_default();
    let is_item =
        cells::without_marker(first).trim_start_matches('#').len() < first.trim_start_matches('#').len();
    first.starts_with("# ") && !is_item
        || (row.filled().count() == 1 && !is_item && !first.contains(',') && words::is_title(first))
}

/// Whether this is a footer such as `28 students`.
fn is_head_count(text: &str) -> bool {
    let rest = cells::without_marker(text);
    rest != text && !rest.contains(' ') && words::is_title(rest)
}

/// Why a row is no student, if it is not.
fn reason_to_skip(row: &Row, layout: &Layout, are_titles_rare: bool) -> Result<Option<String>, RosterError> {
    let parts: Vec<_> =
        layout.name.iter().map(|column| row.cell(*column)).filter(|cell| !cells::is_blank(cell)).collect();
    let text = parts.join(" ");
    let cell = |column: Option<usize>| column.map_or("", |column| row.cell(column));
    let is_heading = |cell: &&str| words::heading(cell).is_some_and(|kind| kind <= Heading::Infix);
    let is_rule = row.filled().all(|cell| !cell.contains(char::is_alphanumeric) && !cell.contains('?'));
    let what = if parts.is_empty() || is_rule {
        return Ok(Some("it has no name".to_owned()));
    } else if parts.iter().all(is_heading) {
        let is_moved = |column: &usize| {
            let kind = words::heading(row.cell(*column));
            matches!(kind, Some(Heading::First | Heading::Last))
                && layout.headings.is_some_and(|top| words::heading(top.cell(*column)) != kind)
        };
        if layout.name.iter().any(is_moved) {
            return Err(RosterError::StrayHeadings(row.number));
        }
        "is a heading"
    } else if words::is_summary(&text) || is_head_count(&text) || (are_titles_rare && is_remark(row)) {
        "is no student"
    } else if words::is_staff(cell(layout.role)) {
        "has a role other than student"
    } else if words::is_gone(cell(layout.status)) {
        "has left the class"
    } else {
        return Ok(None);
    };
    Ok(Some(format!("\"{}\" {what}", shown(&text))))
}

/// Reads a row's name and ID.
fn student(row: &Row, layout: &Layout, notes: &mut Vec<String>) -> Result<Student, RosterError> {
    let parts: Vec<_> =
        layout.name.iter().map(|column| row.cell(*column)).filter(|cell| !cells::is_blank(cell)).collect();
    let (number, text) = (row.number, shown(&parts.join(" ")));
    let bad = |cause| RosterError::BadName { row: number, text: text.clone(), cause };
    let unreadable = || RosterError::NotAName { row: number, text: text.clone() };
    // An unquoted comma in `Lee, Ada` pushes the first name into the next column.
    if let (Some(top), [whole]) = (layout.headings, &parts[..])
        && row.cells.len() > top.cells.len()
        && !whole.contains(',')
        && layout.name.iter().any(|column| cells::looks_like_name(row.cell(column + 1)))
    {
        return Err(RosterError::ExtraCells(number));
    }
    // So does the comma of `Lee, Jr.`
    if layout.headings.is_some_and(|top| row.cells.len() > top.cells.len())
        && layout
            .name
            .iter()
            .any(|column| words::is_suffix(row.cell(*column)) || words::is_suffix(row.cell(column + 1)))
    {
        return Err(RosterError::ExtraCells(number));
    }
    let (mut words, mut id, mut is_altered) = (Vec::new(), None, false);
    for part in &parts {
        if part.len() > NAME_CELL_BYTES {
            return Err(bad(NameError::TooLong));
        }
        // In a column of last names, `Lee, Jr.` is already in order.
        let part = if parts.len() > 1 { part.replace(',', " ") } else { (*part).to_owned() };
        let cell = cells::name(&part)
            .filter(|cell| cell.name.contains(char::is_alphabetic))
            .ok_or_else(unreadable)?;
        (id, is_altered) = (id.or(cell.id), is_altered || cell.is_altered);
        words.push(cell.name);
    }
    let name = Name::parse(&words.join(" ")).map_err(bad)?;
    if name.asks_for_guest() {
        return Err(RosterError::Guest(number));
    }
    if is_altered {
        notes.push(format!("Row {number} (\"{text}\") is read as {name}."));
    }
    if parts.len() == 1 && layout.name.len() > 1 {
        notes.push(format!("Row {number} has only one part of a name: {name}."));
    }
    let id = layout.id.map_or(id.as_deref().unwrap_or_default(), |column| row.cell(column));
    let student_id = cells::id(id).unwrap_or_else(|reason| {
        notes.push(format!("Row {number}'s ID is left out: {reason}."));
        None
    });
    Ok(Student { name, student_id, row: number })
}

/// Forgets an ID that two students have, since it would match the wrong one.
fn drop_shared_ids(students: &mut [Student], notes: &mut Vec<String>) {
    let mut counts = HashMap::<String, usize>::new();
    for id in students.iter().filter_map(|student| student.student_id.clone()) {
        *counts.entry(id).or_default() += 1;
    }
    for student in students {
        if student.student_id.take_if(|id| counts.get(id).is_some_and(|count| *count > 1)).is_some() {
            notes.push(format!("Row {}'s ID is left out: another student has it too.", student.row));
        }
    }
}

/// Refuses two students with one name, or numbers the later ones.
fn tell_apart(
    students: &mut [Student],
    may_number: bool,
    notes: &mut Vec<String>,
) -> Result<(), RosterError> {
    let mut taken: HashSet<_> = students.iter().map(|student| student.name.key()).collect();
    let mut seen = HashMap::new();
    for student in students {
        let (first, count) = seen.entry(student.name.key()).or_insert((student.row, 0));
        if *count == 0 {
            *count = 1;
            continue;
        }
        let (row, text) = (student.row, student.name.to_string());
        if !may_number {
            return Err(RosterError::Duplicate { first: *first, second: row, name: text });
        }
        student.name = loop {
            *count += 1;
            let name = numbered(&text, *count).map_err(|cause| RosterError::BadName {
                row,
                text: text.clone(),
                cause,
            })?;
            if taken.insert(name.key()) {
                break name;
            }
        };
        notes.push(format!("Row {row} is named {}, since row {first} has the same name.", student.name));
    }
    Ok(())
}

/// A name with a number after it, shortened if that makes it too long.
fn numbered(name: &str, number: usize) -> Result<Name, NameError> {
    let mut ends = name.grapheme_indices(true).rev().map(|(at, letter)| at + letter.len());
    ends.find_map(|end| Name::parse(&format!("{} {number}", &name[..end])).ok()).ok_or(NameError::TooLong)
}
