//! The stable codes that programs get for refusals and closings.

use crate::games::{BetError, TileError};
use crate::names::NameError;
use crate::protocol::{Closing, Mistake};

/// The code for a refused line.
pub fn mistake_code(mistake: Mistake) -> &'static str {
    match mistake {
        Mistake::LineTooLong => "line_too_long",
        Mistake::NotUtf8 => "not_utf8",
        Mistake::Name(NameError::Empty) => "name_empty",
        Mistake::Name(NameError::TooLong) => "name_too_long",
        Mistake::Name(NameError::BadCharacter) => "name_bad_character",
        Mistake::WrongCode => "wrong_code",
        Mistake::UnknownName => "unknown_name",
        Mistake::CannotSave => "cannot_save",
        Mistake::Locked => "locked",
        Mistake::LookAlike => "look_alike",
        Mistake::Removed => "removed",
        Mistake::GameIsOff => "game_is_off",

        Mistake::SignInFirst => "sign_in_first",
        Mistake::PassExpired => "pass_expired",
        Mistake::PlayingElsewhere => "playing_elsewhere",
        Mistake::UnknownCommand => "unknown_command",
        Mistake::ColorChoice => "bad_color_choice",
        Mistake::NewOutsideFlip => "not_in_flip",
        Mistake::Bet(BetError::Empty) => "bet_empty",
        Mistake::Bet(BetError::NotANumber) => "bet_not_a_number",
        Mistake::Bet(BetError::Negative) => "bet_negative",
        Mistake::Bet(BetError::NotWhole) => "bet_not_whole",
        Mistake::Bet(BetError::MisplacedComma) => "bet_misplaced_comma",
        Mistake::Bet(BetError::BadPercent) => "bet_bad_percent",
        Mistake::Bet(BetError::TooSmall { .. }) => "bet_too_small",
        Mistake::Bet(BetError::TooLarge { .. }) => "bet_too_large",
        Mistake::Bet(BetError::NotMultiple { .. }) => "bet_not_multiple",
        Mistake::Guess => "bad_guess",
        Mistake::Tile(TileError::NotATile) => "bad_tile",
        Mistake::Tile(TileError::Matched(_)) => "tile_matched",
        Mistake::Tile(TileError::TooMany { .. }) => "too_many_tiles",
        Mistake::YesOrNo => "bad_yes_no",
    }
}

/// The code for a closing.
pub fn closing_code(closing: Closing) -> &'static str {
    match closing {
        Closing::HungUp => "hung_up",
        Closing::Stalled => "stalled",
        Closing::Idle => "idle",
        Closing::TakenOver => "taken_over",
        Closing::WrongCodes => "wrong_codes",
        Closing::Shutdown => "shutdown",
        Closing::Removed => "removed",
        Closing::OutOfMoves => "out_of_moves",
        Closing::Full => "full",
        Closing::CrowdedOut => "crowded_out",
        Closing::WrongProtocol => "wrong_protocol",
        Closing::Noise => "noise",
    }
}
