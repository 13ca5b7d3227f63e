//! Lines that start with a slash.

use super::{Interrupt, Player, flip};
use crate::protocol::{Activity, Event, Mistake};

/// Answers a command, or interrupts the question that it was typed at.
pub async fn run(player: &mut Player<'_>, command: &str) -> Result<(), Interrupt> {
    let command = command.to_ascii_lowercase();
    let answer = match command.split_whitespace().collect::<Vec<_>>()[..] {
        ["help" | "?"] => Event::Help,
        ["rules"] => Event::Rules(player.activity, player.rules),
        ["who"] => player.class().presence.lock().who(),
        ["top"] => player.class().top(player.ticket.player),
        ["stats"] => player.class().stats(player.ticket.player),
        ["fair"] => Event::Fair(player.deal),
        ["color" | "colour"] => Event::Color(None),
        ["color" | "colour", choice @ ("on" | "off")] => Event::Color(Some(choice == "on")),
        ["color" | "colour", ..] => Event::Mistake(Mistake::ColorChoice),
        ["flip"] => switch(player, Activity::Flip)?,
        ["guess"] => switch(player, Activity::Guessing)?,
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

/// Goes to a game, unless the class has the player do something else.
fn switch(player: &Player<'_>, game: Activity) -> Result<Event, Interrupt> {
    let is_open = player.class().watch().borrow().activity_for(game) == game;
    if is_open { Err(Interrupt::Switch(game)) } else { Ok(Event::Mistake(Mistake::GameIsOff)) }
}
