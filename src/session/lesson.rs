//! What a lesson's end does to a player.

use super::{Interrupt, Player};
use crate::protocol::Event;

/// Shows how any game or board ended that was closed for the player, now or while they were away.
pub async fn tell_what_was_closed(player: &mut Player<'_>) -> Result<(), Interrupt> {
    let (games, boards) = player.load(|db, ticket| db.take_untold(ticket)).await?;
    games.into_iter().for_each(|closed| player.tell(Event::GameClosed(Box::new(closed))));
    boards.into_iter().for_each(|seed| player.tell(Event::BoardAbandoned { seed }));
    Ok(())
}

/// Waits, once the lesson's time is up, until the teacher opens play again.
pub async fn wait(player: &mut Player<'_>) -> Result<(), Interrupt> {
    player.tell(Event::TimeUp);
    player.wait_until(|_| false).await
}
