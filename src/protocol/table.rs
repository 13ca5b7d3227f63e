//! What a player at the live table is sent.

use crate::games::{Card, Money, Round, Seed, SeedHash};
use crate::names::Name;

/// One line of a table's ranking. Equal balances share a place.
#[derive(Clone, Debug, PartialEq)]
pub struct TablePlace {
    pub place: usize,
    pub player: i64,
    pub name: Name,
    pub balance: Money,
}

/// A round of the table, and the seconds that its step has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Turn {
    pub round: u32,
    pub seconds: u64,
}

/// Something that happens at the table.
#[derive(Clone, Debug, PartialEq)]
pub enum TableEvent {
    Seated {
        rounds: u32,
        seconds: u64,
        hash: SeedHash,
        balance: Money,
        is_ranked: bool,
        first_round: u32,
    },
    /// Betting opens. A player who is not playing only watches.
    Round {
        turn: Turn,
        rounds: u32,
        balance: Money,
        is_playing: bool,
    },
    Answered,
    Card {
        turn: Turn,
        card: Card,
        stake: Option<Money>,
        balance: Money,
    },
    /// With the player's own round if they bet, and whether its guess was made for them.
    Result {
        round: u32,
        cards: (Card, Card),
        split: (usize, usize),
        own: Option<(Round, bool)>,
        balance: Money,
    },
    /// With the first places among people and among bots.
    Over {
        podiums: [Vec<TablePlace>; 2],
        place: Option<usize>,
        balance: Money,
        seed: Seed,
    },
}
