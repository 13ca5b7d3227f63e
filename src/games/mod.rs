//! The rules of the games. Nothing here does I/O, reads a clock or makes its own randomness.

mod bet;
mod card;
mod deal;
mod guessing;
mod money;
mod rules;

pub use bet::{Bet, BetError};
pub use card::Card;
pub use deal::{Seed, SeedError, SeedHash};
pub use guessing::{Ending, Game, Guess, OpenRound, Outcome, Round};
pub use money::Money;
pub use rules::Rules;
