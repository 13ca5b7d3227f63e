//! The live table: one Guessing Game for a whole class. It is a room, with its rules in `rules.rs`.

mod accurate;
mod export;
mod messages;
mod orders;
mod room;
mod rules;
mod seat;
mod standings;
mod text;
mod wall;

pub use export::RESULTS;
pub use orders::ORDERS;
#[cfg(test)]
pub use room::LiveTable;
pub use seat::tell_standings;

use crate::games::{Reach, RoomKind};

/// The ways into a table.
pub static KIND: RoomKind = RoomKind {
    game: &super::LISTING,
    mode: "table",
    reach: Reach::Everyone,
    survives_restart: false,
    run: room::run,
    attend: |player, room| Box::pin(seat::attend(player, room)),
    wall: Some(|class| Box::pin(wall::wall(class))),
};
