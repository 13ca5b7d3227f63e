//! Lines that start with a slash.

use super::{Interrupt, Player, flip};
use crate::protocol::{Activity, Event, Mistake};

/// Answers a command, or interrupts the question that it was typed at.
pub async fn run(player: &mut Player<'_>, command: &str) -> Result<(), Interrupt> {
    let command = command.to_ascii_lowercase();
    let answer = match command.split_whitespace().collect::<Vec<_>>()[..] {
        ["help" | "?"] => Event::Help,
        ["rules"] => Event::Rules(player.activity, player.rules),
        ["who"] => player.class().who(),
        ["top"] => player.class().top(player.ticket.player),
        ["stats"] => player.class().stats(player.ticket.player),
        ["fair"] => Event::Fair(player.deal),
        ["color" | "colour"] => Event::Color(None),
        ["color" | "colour", choice @ ("on" | "off")] => Event::Color(Some(choice == "on")),
        ["color" | "colour", ..] => Event::Mistake(Mistake::ColorChoice),
        ["flip"] => return Err(Interrupt::Switch(Activity::Flip)),
        ["guess"] => return Err(Interrupt::Switch(Activity::Guessing)),
        ["new"] if player.activity == Activity::Flip => {
            return flip::abandon(player).await.and(Err(Interrupt::Reload));
        }
        ["new"] => Event::Mistake(Mistake::NewOutsideFlip),
        ["quit"] => return Err(Interrupt::Quit),
        _ => Event::Mistake(Mistake::UnknownCommand),
    };
    player.tell(answer);
    Ok(())
}
