//! The table of players.

use super::Chapter;
use super::words::{NONE, Words};
use crate::kit::count;
use crate::limits::REPORT_PLAYERS;

/// One row a player, the best first, with every chapter's columns.
pub fn section(chapters: &[Box<dyn Chapter>], words: &Words) -> String {
    let mut html = String::from("<section class=\"players\"><h2>Players</h2><table><thead><tr><th>Player");
    html.extend(
        chapters.iter().flat_map(|chapter| chapter.headings()).map(|heading| format!("<th>{heading}")),
    );
    html += "<tbody>\n";
    for player in words.order.iter().take(REPORT_PLAYERS) {
        html += &format!("<tr><td>{}", words.name(*player));
        let cells = chapters.iter().flat_map(|chapter| chapter.cells(*player, words));
        html.extend(cells.map(|cell| format!("<td>{}", cell.as_deref().unwrap_or(NONE))));
        html += "\n";
    }
    html += "</table>";
    if let rest @ 1.. = words.order.len().saturating_sub(REPORT_PLAYERS) {
        let rest = count(rest as u64, "more player");
        html += &format!("<p class=\"note\">Not listed: {rest}. An export has them all.</p>");
    }
    html + "</section>"
}
