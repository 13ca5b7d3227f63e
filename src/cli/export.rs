//! `cardtable export`: results on standard output.

use std::io::{self, IsTerminal};

use clap::Args;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};

use super::Outcome;
use crate::report::{self, Format, Table};
use crate::store::{Folder, Lessons, Reader};

/// An export of fewer steps is over before a bar would help.
const LONG_STEPS: u64 = 500_000;
/// What the bar shows. Steps are not rows, so they are not counted out.
const BAR: &str = "Exporting {wide_bar} {percent}%, {eta} left";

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
    let style = ProgressStyle::with_template(BAR)?;
    let new_bar =
        |total| ProgressBar::new(total).with_style(style.clone()).with_finish(ProgressFinish::AndClear);
    let mut bar = None;
    let mut progress = |done, total| {
        if is_watched && total >= LONG_STEPS {
            bar.get_or_insert_with(|| new_bar(total)).set_position(done);
        }
    };
    let Export { table, format, lesson } = *arguments;
    report::export(&reader, table, format, lesson, &mut io::stdout().lock(), &mut progress)
}
