//! `cardtable export`: results on standard output.

use std::io::{self, IsTerminal};

use clap::Args;

use super::Outcome;
use super::progress::progress_bar;
use crate::report::{self, Format, Table};
use crate::store::{Folder, Lessons, Reader};

#[derive(Debug, Args)]
pub struct Export {
    /// What to list
    table: Table,
    /// How to write it
    #[arg(long, env = "CARDTABLE_FORMAT", default_value = "csv", ignore_case = true)]
    format: Format,
    /// A lesson's number, all, or current
    #[arg(long, env = "CARDTABLE_LESSON", value_name = "N|all", default_value = "current")]
    lesson: Lessons,
}

/// Writes the export. There is no bar when the rows go to a terminal too, since it would draw over them.
pub fn run(arguments: &Export, folder: &Folder) -> Outcome {
    let reader = Reader::open(folder)?;
    let is_watched = io::stderr().is_terminal() && !io::stdout().is_terminal();
    let mut progress = progress_bar("Exporting", is_watched)?;
    let Export { table, format, lesson } = *arguments;
    report::export(&reader, table, format, lesson, &mut io::stdout().lock(), &mut progress)
}
