//! The document around the sections.

use jiff::Timestamp;

use super::figures::{Figures, Rate};
use super::words::{Words, count};
use super::{Html, balances, cards, flip, players, stakes};
use crate::store::LessonFacts;

/// How every report begins.
pub const OPENING: &str = "<!doctype html>\n<!-- Cardtable report -->\n";
const STYLE: &str = include_str!("report.css");
/// The file may load nothing and run nothing.
const POLICY: &str = "default-src 'none'; style-src 'unsafe-inline'";

/// The whole file. `bots` is how many played, and `is_of_bots` says that the figures are theirs.
pub fn page(lesson: &LessonFacts, figures: &Figures, words: &Words, bots: u64, is_of_bots: bool) -> Html {
    let mut sections = Vec::new();
    if figures.rounds > 0 {
        sections.extend([
            balances::section(figures, words)?,
            stakes::sizes(figures)?,
            stakes::busts(figures, words)?,
            cards::guesses(figures)?,
            cards::deal(figures)?,
        ]);
    }
    if !figures.players.is_empty() {
        sections.extend([flip::section(figures)?, players::section(figures, words)]);
    }
    let title = format!("Cardtable: lesson {}", lesson.id);
    let started = Timestamp::from_millisecond(lesson.started_at)?.strftime("%-d %B %Y, %H:%M UTC");
    let who = match bots {
        0 => String::new(),
        _ if is_of_bots => " Only bots played, so these figures are theirs.".into(),
        1 => " So is 1 bot.".into(),
        _ => format!(" So are {}.", count(bots, "bot")),
    };
    Ok(format!(
        "{OPENING}<html lang=\"en\"><head><meta charset=\"utf-8\">\
         <meta http-equiv=\"Content-Security-Policy\" content=\"{POLICY}\">\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"><title>{title}</title>\n\
         <style>{STYLE}</style></head><body><h1>{title}</h1><p>{}</p>\
         <p class=\"note\">Started {started}. Guests and removed players are left out.{who}</p>\n{}\n</body></html>\n",
        summary(figures),
        sections.join("\n"),
    ))
}

/// How much was played.
fn summary(figures: &Figures) -> String {
    let players = count(figures.players.len() as u64, "player");
    if figures.players.is_empty() {
        return "Nobody has finished a round or flipped a tile in this lesson, so there is nothing to chart. For an \
                earlier lesson, ask for the report by its number."
            .into();
    } else if figures.rounds == 0 {
        return format!("{players} took part, with no round of the Guessing Game.");
    }
    let (rounds, games) = (count(figures.rounds, "round"), count(Rate::total(figures.busts).of, "game"));
    let banks = if figures.banks > 0 {
        format!(" The bank broke in {}.", count(figures.banks, "game"))
    } else {
        String::new()
    };
    format!("{players} took part, with {rounds} of the Guessing Game in {games}.{banks}")
}
