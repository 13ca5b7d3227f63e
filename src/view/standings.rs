//! The wording of `/top` and `/stats`.

use unicode_width::UnicodeWidthStr;

use super::screen::{GOOD, HEADING, PLAIN, Screen};
use crate::games::Record;
use crate::protocol::{Place, Top};

/// Names up to this wide are lined up.
const NAME_COLUMNS: usize = 32;

/// Lists the leaders.
pub fn top(screen: &mut Screen, top: &Top) {
    if top.is_hidden {
        return screen.line("The teacher has hidden the standings. Type /stats for your own record.");
    }
    ranking(screen, "The Guessing Game: best game", &top.people.guessing, guessing_result);
    ranking(screen, "Flip!: fewest clicks", &top.people.flip, flip_result);
    if !top.bots.guessing.is_empty() {
        ranking(screen, "Bots, the Guessing Game", &top.bots.guessing, guessing_result);
    }
    if !top.bots.flip.is_empty() {
        ranking(screen, "Bots, Flip!", &top.bots.flip, flip_result);
    }
    if top.is_unranked {
        screen.line("Guests are not ranked. Join under your own name to get a place.");
    }
}

/// One game's places under a heading.
fn ranking(screen: &mut Screen, heading: &str, places: &[Place], result: fn(&Record) -> String) {
    screen.styled(HEADING, heading);
    if places.is_empty() {
        screen.line("     Nobody yet.");
    }
    let widest = places.iter().map(|place| place.name.as_str().width()).max().unwrap_or(0).min(NAME_COLUMNS);
    for Place { place, name, is_you, record, .. } in places {
        let gap = " ".repeat(widest.saturating_sub(name.as_str().width()));
        let (style, mark) = if *is_you { (GOOD, " (you)") } else { (PLAIN, "") };
        screen.styled(style, format_args!("{place:>3}. {name}{gap}  {}{mark}", result(record)));
    }
}

/// A record's result in the Guessing Game.
fn guessing_result(record: &Record) -> String {
    let best = match record.bank_rounds {
        Some(rounds) => format!("broke the bank in {}", count(rounds, "round")),
        None => record.best_balance.unwrap_or_default().to_string(),
    };
    if record.busts == 0 { best } else { format!("{best}, {}", count(record.busts, "bust")) }
}

/// A record's result in Flip!.
fn flip_result(record: &Record) -> String {
    format!(
        "{} clicks, {} started",
        record.fewest_clicks.unwrap_or_default(),
        count(record.boards_started, "board")
    )
}

/// Gives the player's own record.
pub fn stats(screen: &mut Screen, record: &Record, best_clicks: Option<u32>) {
    let tally = record.tally;
    screen.styled(HEADING, "Your record in this lesson");
    let best = record.best_balance.unwrap_or_default();
    screen.line(format_args!("  Games: {}. Busts: {}. Best game: {best}.", record.games, record.busts));
    screen.line(format_args!(
        "  Rounds: {}. Won: {}. Tied: {}. Lost: {}.",
        tally.rounds,
        tally.wins,
        tally.ties,
        tally.losses()
    ));
    if tally.guesses > 0 {
        let share = (100.0 * f64::from(tally.better_guesses) / f64::from(tally.guesses)).round();
        screen
            .line(format_args!("  Better guess: {} of {} ({share}%).", tally.better_guesses, tally.guesses));
    }
    screen.line(format_args!(
        "  Boards started: {}. Finished: {}.",
        record.boards_started, record.boards_finished
    ));
    if let Some(ever) = best_clicks {
        let here =
            record.fewest_clicks.map(|clicks| format!("Fewest clicks: {clicks}. ")).unwrap_or_default();
        screen.line(format_args!("  {here}Best ever: {ever} clicks."));
    }
}

/// Says `1 round` or `2 rounds`.
pub fn count(number: u32, thing: &str) -> String {
    format!("{number} {thing}{}", if number == 1 { "" } else { "s" })
}
