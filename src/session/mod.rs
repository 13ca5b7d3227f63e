//! One task per connection: sign in, then prompt, validate, settle. Start reading here.

mod commands;
mod connection;
mod guessing;
mod player;
mod sign_in;
#[cfg(test)]
mod tests;

use connection::Connection;
use player::Player;

use crate::class::Visit;
use crate::games::{Ending, Game, Rules};
use crate::protocol::{Closing, Event, Link};

/// Why a question was left without an answer. It travels up through `?` to the outer loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Interrupt {
    /// The connection is over, for a reason other than the player's wish.
    Closed(Closing),
    /// The player typed `/quit`.
    Quit,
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
    if let Err(closing) = attend(&mut connection).await {
        tracing::info!(?closing, "cut short");
        connection.tell(Event::Closing(closing));
    }
    tracing::info!("closing");
    connection.close().await;
}

/// The outer loop: signs the player in, runs their activity, and acts on whatever interrupts it.
async fn attend(connection: &mut Connection) -> Result<(), Closing> {
    let name = sign_in::sign_in(connection).await?;
    let mut game = Game::new(Rules::default(), connection.visit.class.dealer.game_seed());
    let mut player = Player::new(connection, name, &game);
    let ending = match guessing::play(&mut player, &mut game).await {
        Ok(ending) => ending,
        Err(Interrupt::Quit) => Ending::Quit,
        Err(Interrupt::Closed(closing)) => return Err(closing),
    };
    guessing::say_farewell(&mut player, &game, ending);
    Ok(())
}
