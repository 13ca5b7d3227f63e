//! `cardtable export`: results on standard output.

use std::io::{self, IsTerminal};

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser};

use super::Outcome;
use super::progress::progress_bar;
use crate::report::{self, Format};
use crate::store::{Folder, Lessons, Reader};

#[derive(Debug, Args)]
pub struct Export {
    /// What to list
    #[arg(value_name = "TABLE", value_parser = names())]
    name: String,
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
    let export = report::Export::find(&arguments.name).ok_or("There is no such export.")?;
    export.run(&reader, arguments.format, arguments.lesson, &mut io::stdout().lock(), &mut progress)
}

/// Every export's name, with what it lists.
fn names() -> PossibleValuesParser {
    PossibleValuesParser::new(
        report::Export::all().map(|export| PossibleValue::new(export.name).help(export.about)),
    )
}
