//! The ways in which a line can be refused.

use crate::games::{BetError, TileError};
use crate::names::NameError;

/// Why a line was refused. None holds the player's text, so nothing that was typed is echoed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    LineTooLong,
    NotUtf8,
    Name(NameError),
    WrongCode,
    /// A code came with a name that nobody has.
    UnknownName,
    /// A new player could not be stored.
    CannotSave,
    SignInFirst,
    PassExpired,
    /// The class takes no new names, or only those on its roster.
    Locked,
    LookAlike,
    Removed,
    /// The lesson does not have that game.
    GameIsOff,

    /// A page tried to resume by itself, but the player has moved on to another client.
    PlayingElsewhere,
    UnknownCommand,
    ColorChoice,
    Bet(BetError),
    Guess,
    Tile(TileError),
    NewOutsideFlip,
    YesOrNo,
}
