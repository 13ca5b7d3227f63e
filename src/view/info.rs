//! The answers to commands that belong to no one game.

use super::screen::{HEADING, PLAIN, Screen};
use crate::games::SeedHash;
use crate::names::Name;

const COMMANDS: &[(&str, &str)] = &[
    ("/rules", "how to play this game"),
    ("/flip", "go to Flip!, the memory game"),
    ("/guess", "go to the Guessing Game"),
    ("/new", "shuffle a new board, in Flip!"),
    ("/top", "the class's leaders, and your place"),
    ("/stats", "your own record"),
    ("/who", "who is here"),
    ("/fair", "how to check that the deal is not rigged"),
    ("/color", "colour and drawn cards, on or off"),
    ("/quit", "end your game and leave"),
];

/// Lists the commands.
pub fn help(screen: &mut Screen) {
    screen.styled(HEADING, "Commands work at any prompt, and never cost a bet or a click:");
    for (command, purpose) in COMMANDS {
        screen.line(format_args!("  {command:<8}{purpose}"));
    }
}

/// Lists who is connected.
pub fn who(screen: &mut Screen, names: &[Name], total: usize) {
    let players = if total == 1 { "player is" } else { "players are" };
    screen.styled(HEADING, format_args!("{total} {players} here:"));
    let mut list = names.iter().map(Name::as_str).collect::<Vec<_>>().join(", ");
    if total > names.len() {
        list += &format!(", and {} more", total - names.len());
    }
    screen.wrapped(PLAIN, list.split_inclusive(", "));
}

/// Shows the commitment to the deal.
pub fn fair(screen: &mut Screen, hash: Option<&SeedHash>) {
    let Some(hash) = hash else { return screen.line("Nothing is being dealt to you just now.") };
    screen.line("The game or board that you are in was fixed by a seed with this SHA-256:");
    screen.line(format_args!("Hash: {hash}"));
    screen.line("Keep it. Once the deal is over, check it against the seed with: cardtable verify");
}
