//! One task per connection: sign in, then prompt, validate, settle. Start reading here.

mod commands;
mod connection;
mod flip;
mod guessing;
mod lesson;
mod player;
#[cfg(test)]
mod released;
mod sign_in;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod transcripts;

use connection::{Connection, Heard};
use player::Player;

use crate::class::Visit;
use crate::protocol::{Activity, Closing, Event, Link};

/// Why an activity stopped. It travels up through `?` to the outer loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Interrupt {
    /// The connection is over, for a reason other than the player's wish.
    Closed(Closing),
    /// The player typed `/quit`.
    Quit,
    /// The player asked for another activity.
    Switch(Activity),
    /// What is stored has changed under the session, which must read it again.
    Reload,
}

impl From<Closing> for Interrupt {
    /// Lets `?` carry a closed connection up to the outer loop.
    fn from(closing: Closing) -> Self {
        Self::Closed(closing)
    }
}

/// Serves one connection from its first word to its close.
pub async fn run(link: Box<dyn Link>, visit: Visit) {
    let mut connection = Connection::new(link, visit);
    connection.tell(Event::Hello);
    let ended = attend(&mut connection).await;
    tracing::info!(reason = ?ended.err(), "closing");
    if let Err(closing) = ended {
        connection.tell(Event::Closing(closing));
    }
    connection.close().await;
}

/// The outer loop. It enters each activity from its stored state, so resuming is the same as starting.
async fn attend(connection: &mut Connection) -> Result<(), Closing> {
    // Boxed, so that its many locals take no room for the rest of the visit.
    let (ticket, name) = Box::pin(sign_in::sign_in(connection)).await?;
    let mut player = Player::new(connection, ticket, name);
    let mut is_leaving = false;
    loop {
        let stopped = if is_leaving { leave(&mut player).await } else { take_part(&mut player).await };
        match stopped {
            Ok(()) => return Ok(()),
            Err(Interrupt::Closed(closing)) => return Err(closing),
            Err(Interrupt::Quit) => is_leaving = true,
            Err(Interrupt::Switch(activity)) => player.wish = activity,
            Err(Interrupt::Reload) => {}
        }
    }
}

/// Runs whichever activity the player's wish and the class's state come to.
async fn take_part(player: &mut Player<'_>) -> Result<(), Interrupt> {
    let activity = player.pick_activity();
    lesson::tell_what_was_closed(player).await?;
    match activity {
        Activity::Guessing => guessing::play(player).await,
        Activity::Flip => flip::play(player).await,
        // Boxed, so that players who are not at a table do not carry its locals.
        Activity::Table => Box::pin(table::play(player)).await,
        Activity::Waiting => lesson::wait(player).await,
    }
}

/// `/quit`: ends the game and the board, unless a round is open, in which case everything waits.
async fn leave(player: &mut Player<'_>) -> Result<(), Interrupt> {
    let game = player.load(|db, ticket| db.quit_game(ticket)).await?;
    if game.is_none_or(|game| game.open_round().is_none()) {
        flip::abandon(player).await?;
    }
    guessing::say_farewell(player, &game.ok_or(Closing::HungUp)?);
    Ok(())
}
