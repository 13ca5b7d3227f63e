//! What a player is told when a line is refused: the cause, and what to type.

use crate::games::{BetError, TileError};
use crate::limits::LINE_BYTES;
use crate::protocol::Mistake;

/// The message for a mistake.
pub fn explain(mistake: Mistake) -> String {
    match mistake {
        Mistake::LineTooLong => format!("That line is over {LINE_BYTES} bytes long, so it was thrown away."),
        Mistake::NotUtf8 => "That line was not valid UTF-8 text. Please type it again.".into(),
        Mistake::Name(error) => error.to_string(),
        Mistake::WrongCode => "That is not the rejoin code for this name.".into(),
        Mistake::UnknownName => {
            "Nobody here has that name. To join as a new player, leave the code off.".into()
        }
        Mistake::CannotSave => "The server cannot save just now. Try your name again in a moment.".into(),
        Mistake::PassExpired => "You have been signed out here. Type your name to come back.".into(),
        Mistake::PlayingElsewhere => "You are playing somewhere else just now.".into(),
        Mistake::Locked => "The class is not taking this name now. Your teacher can let you in.".into(),
        Mistake::LookAlike => {
            "That looks very like a name that is here. Add an initial, or ask your teacher.".into()
        }
        Mistake::Removed => "That name cannot be used just now. Ask your teacher.".into(),
        Mistake::GameIsOff => "That game is not open just now.".into(),

        Mistake::SignInFirst => "Commands work once you are in. Type your name, or guest.".into(),
        Mistake::UnknownCommand => "There is no such command. Type /help for the list.".into(),
        Mistake::ColorChoice => "Type /color alone to switch, or /color on, or /color off.".into(),
        Mistake::Bet(error) => explain_bet(error),
        Mistake::Guess => "Type H for higher or L for lower.".into(),
        Mistake::Tile(TileError::NotATile) => {
            "Type a row from A to D and a column from 1 to 4, such as a1.".into()
        }
        Mistake::Tile(TileError::Matched(tile)) => format!("{tile} is matched already. Pick another tile."),
        Mistake::Tile(TileError::TooMany { turn_is_open: true }) => {
            "One tile is up already, so type just one more.".into()
        }
        Mistake::Tile(TileError::TooMany { turn_is_open: false }) => {
            "A turn is two tiles, so type one or two.".into()
        }
        Mistake::NewOutsideFlip => "/new shuffles a new board in Flip! Type /flip to go there.".into(),
        Mistake::YesOrNo => "Type Y to play again or N to stop.".into(),
    }
}

/// The message for a refused bet.
fn explain_bet(error: BetError) -> String {
    match error {
        BetError::Empty => "Type how much to bet: a number, half or all.".into(),
        BetError::NotANumber => "That is not an amount. Type a number, half or all, or /help.".into(),
        BetError::Negative => "A bet cannot be negative.".into(),
        BetError::NotWhole => "A bet must be a whole number, with no decimal point.".into(),
        BetError::MisplacedComma => "A comma can only separate thousands, as in 1,000.".into(),
        BetError::BadPercent => "A percentage must be a whole number from 1% to 100%.".into(),
        BetError::TooSmall { least } => format!("A bet must be at least {least}."),
        BetError::TooLarge { balance } => format!("You cannot bet more than your balance of {balance}."),
        BetError::NotMultiple { step, below, above } => {
            let or_above = above.map(|above| format!(" or {}", above.grouped())).unwrap_or_default();
            format!("A bet must be a multiple of {}. Try {}{or_above}.", step.grouped(), below.grouped())
        }
    }
}
