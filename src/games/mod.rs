//! The rules of the games. Nothing here does I/O, reads a clock or makes its own randomness.

mod bet;
mod card;
mod deal;
mod flip;
mod guessing;
mod money;
mod record;
mod rules;
mod settings;
pub(crate) mod table;
mod tile;

pub use bet::{Bet, BetError};
pub use card::Card;
pub use deal::{Seed, SeedError, SeedHash};
pub use guessing::{Ending, Game, Guess, OpenRound, Outcome, Round};
pub use money::Money;
pub use rules::Rules;

pub(crate) use deal::DEAL_VERSION;
pub(crate) use flip::{Board, BoardView, Face, Flip, FlipResult, TileError, shuffle};
pub(crate) use guessing::ClosedGame;
pub(crate) use record::{Progress, Record, Tally};
pub(crate) use settings::{SettingChanges, Settings};
pub(crate) use tile::{Color, Tile};
