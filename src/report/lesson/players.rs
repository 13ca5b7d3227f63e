//! The table of players.

use super::figures::{Figures, Player, Rate};
use super::words::{NONE, Words, count, number, percent};
use crate::limits::REPORT_PLAYERS;

/// A heading, and how to get its cell.
type Column = (&'static str, fn(&Player, &Words) -> Option<String>);

const COLUMNS: &[Column] = &[
    ("Highest balance", |player, words| (player.rounds > 0).then(|| words.amount(player.peak))),
    ("Rounds", |player, _| Some(number(player.rounds))),
    ("Busts / games", |player, _| fraction(player.busts)),
    ("Average stake", |player, _| (player.rounds > 0).then(|| percent(player.shares / player.rounds as f64))),
    ("Raised / bets after a loss", |player, _| fraction(player.raised)),
    ("Better guesses", |player, _| player.better.share().map(percent)),
    ("Fewest clicks", |player, _| player.fewest_clicks.map(number)),
    ("Ignored / flips", |player, _| fraction(player.ignored)),
];

/// `1 / 3`.
fn fraction(rate: Rate) -> Option<String> {
    (rate.of > 0).then(|| format!("{} / {}", number(rate.hits), number(rate.of)))
}

/// One row a player, by highest balance.
pub fn section(figures: &Figures, words: &Words) -> String {
    let mut html = String::from("<section class=\"players\"><h2>Players</h2><table><thead><tr><th>Player");
    html.extend(COLUMNS.iter().map(|(heading, _)| format!("<th>{heading}")));
    html += "<tbody>\n";
    for (id, player) in
        words.order.iter().take(REPORT_PLAYERS).filter_map(|id| figures.players.get_key_value(id))
    {
        html += &format!("<tr><td>{}", words.name(*id));
        html.extend(
            COLUMNS.iter().map(|(_, cell)| format!("<td>{}", cell(player, words).as_deref().unwrap_or(NONE))),
        );
        html += "\n";
    }
    html += "</table>";
    if let rest @ 1.. = words.order.len().saturating_sub(REPORT_PLAYERS) {
        html += &format!(
            "<p class=\"note\">Not listed: {}. An export has them all.</p>",
            count(rest as u64, "more player")
        );
    }
    html + "</section>"
}
