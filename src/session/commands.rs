//! Lines that start with a slash.

use super::{Interrupt, Player};
use crate::protocol::{Event, Mistake};

/// Answers a command, or interrupts the question that it was typed at.
pub fn run(player: &mut Player<'_>, command: &str) -> Result<(), Interrupt> {
    let command = command.to_ascii_lowercase();
    let answer = match command.split_whitespace().collect::<Vec<_>>()[..] {
        ["help" | "?"] => Event::Help,
        ["rules"] => Event::Rules(player.rules),
        ["who"] => player.class().who(),
        ["fair"] => Event::Fair(player.deal),
        ["color" | "colour"] => Event::Color(None),
        ["color" | "colour", choice @ ("on" | "off")] => Event::Color(Some(choice == "on")),
        ["color" | "colour", ..] => Event::Mistake(Mistake::ColorChoice),
        ["quit"] => return Err(Interrupt::Quit),
        _ => Event::Mistake(Mistake::UnknownCommand),
    };
    player.tell(answer);
    Ok(())
}
