//! `cardtable roster`: class lists.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use super::Outcome;
use crate::limits::ROSTER_BYTES;
use crate::roster::{self, Choices};

#[derive(Debug, clap::Subcommand)]
pub enum Roster {
    /// Print the names that a file would import, one a line
    Check {
        /// A CSV, TSV or xlsx file or a plain list, or - for standard input
        file: PathBuf,
        #[command(flatten)]
        choices: Choices,
    },
}

/// Picks the subcommand.
pub fn run(command: Roster) -> Outcome {
    match command {
        Roster::Check { file, choices } => check(&file, &choices),
    }
}

/// Prints the names, and the notes on standard error.
fn check(file: &Path, choices: &Choices) -> Outcome {
    let roster = roster::read(&read_file(file)?, choices)?;
    for note in &roster.notes {
        writeln!(io::stderr(), "{note}")?;
    }
    let mut out = io::stdout().lock();
    for student in &roster.students {
        writeln!(out, "{}", student.name)?;
    }
    Ok(())
}

/// Reads a file, or standard input for `-`, no further than it takes to see that it is too large.
pub fn read_file(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut fill = |source: &mut dyn Read| source.take(ROSTER_BYTES as u64 + 1).read_to_end(&mut bytes);
    if path == Path::new("-") {
        fill(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut file| fill(&mut file))
    }
    .map_err(|error| io::Error::new(error.kind(), format!("Cannot read {}: {error}.", path.display())))?;
    Ok(bytes)
}
