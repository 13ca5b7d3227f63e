//! The games. Each has one folder, with its rules, its loop, its words and its screens.
//!
//! What is public here is the Guessing Game's rules, for simulations and bots. They do no I/O, read no clock and
//! make no randomness of their own.

pub(crate) mod flip;
pub(crate) mod guessing;
mod listing;
mod scoring;

pub use guessing::bet::{Bet, BetError};
pub use guessing::rules::{Ending, Game, Guess, OpenRound, Outcome, Round};
pub(crate) use listing::{Command, Listing, Orders, Reach, RoomKind, WallView};
pub(crate) use scoring::{Ranking, Reviewed, Scores, Scoring};

pub use crate::kit::{Card, Money, Rules, Seed, SeedError, SeedHash};

/// Every game. A visit starts in the first that the lesson has open.
#[rustfmt::skip]
pub(crate) static ALL: &[&Listing] = &[
    &guessing::LISTING,
    &flip::LISTING,
    &flip::duel::LISTING,
];
