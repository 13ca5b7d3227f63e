//! A Swiss tournament of duels. It is the class's room, and opens a room of its own for each pairing.

mod messages;
mod orders;
mod play;
mod room;
mod swiss;
mod wall;

pub use orders::ORDERS;
pub use play::{join, leave};
pub use room::report;

use super::duel::LISTING;
use crate::games::{Reach, RoomKind};

/// The ways into a tournament.
pub static KIND: RoomKind = RoomKind {
    game: &LISTING,
    mode: "tournament",
    reach: Reach::Joiners {
        invitation: "A tournament of duels is open. Type /duel to take part.",
        reminder: "You are still in the tournament.",
    },
    survives_restart: true,
    run: room::run,
    attend: |player, room| Box::pin(play::attend(player, room)),
    wall: Some(|class| Box::pin(wall::wall(class))),
};
