//! The lesson report: one HTML file with no script. One pass over the ledger gathers `figures`, and each
//! section turns some of them into charts and sentences.

mod balances;
mod cards;
mod chart;
mod figures;
mod flip;
mod lines;
mod memory;
mod odds;
mod page;
mod players;
mod stakes;
mod words;

use std::collections::HashSet;
use std::error::Error;

use self::figures::Figures;
pub use self::page::OPENING;
use crate::store::{Lessons, Reader};

/// Some HTML, or a sentence on why there is none.
type Html = Result<String, Box<dyn Error + Send + Sync>>;

/// The number of the one lesson that a report is asked for.
pub fn report_lesson(reader: &Reader, lessons: Lessons) -> Result<i64, Box<dyn Error + Send + Sync>> {
    match reader.lesson_ids(lessons)?.as_slice() {
        [id] if lessons != Lessons::All => Ok(*id),
        _ => Err("A report covers one lesson. Choose the current lesson, or another by its number.".into()),
    }
}

/// Makes a lesson's report, and tells `progress` the steps done and the steps in all.
pub fn report(reader: &Reader, lesson: i64, with_names: bool, progress: &mut dyn FnMut(u64, u64)) -> Html {
    let lesson = reader.lesson_facts(lesson)?;
    let (mut people, mut bots, mut bot_ids) = (Figures::default(), Figures::default(), HashSet::new());
    reader.entry_pages(&lesson, |page| {
        for entry in &page.rows {
            if !entry.is_bot {
                people.add(entry);
                continue;
            }
            bot_ids.insert(entry.player);
            if people.players.is_empty() {
                bots.add(entry);
            }
        }
        progress(page.done, page.total);
    })?;
    let is_of_bots = people.players.is_empty() && !bots.players.is_empty();
    let figures = if is_of_bots { bots } else { people };
    let words = words::Words::new(&figures, lesson.settings.points, with_names.then_some(reader))?;
    page::page(&lesson, &figures, &words, bot_ids.len() as u64, is_of_bots)
}
