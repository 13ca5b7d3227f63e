//! What a player is sent.

use super::Mistake;
use crate::games::{Card, Ending, Money, OpenRound, Round, Rules, Seed, SeedHash};
use crate::names::Name;

/// A question that takes one line. Each carries what is needed to answer it.
#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    Name,
    Bet,
    Guess { card: Card },
    PlayAgain,
}

/// Something that the player is told.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The first words on a connection.
    Hello,
    Prompt(Prompt),
    /// The last line was refused, and cost nothing.
    Mistake(Mistake),
    Welcome {
        name: Name,
    },
    RoundStarted {
        number: u32,
        balance: Money,
    },
    CardDealt(OpenRound),
    RoundSettled(Round),
    Farewell(Farewell),
    Help,
    Rules(Rules),
    /// Some of the players who are connected, and how many there are in all.
    Who {
        names: Vec<Name>,
        total: usize,
    },
    /// The commitment to the deal in play.
    Fair(SeedHash),
    /// Colour is asked for, refused, or (with `None`) to be switched over.
    Color(Option<bool>),
    /// The player pressed Ctrl-C in telnet.
    HowToQuit,
    /// The server is closing the connection for a reason of its own.
    Closing(Closing),
}

/// The last words of a Guessing Game.
#[derive(Clone, Debug, PartialEq)]
pub struct Farewell {
    pub name: Name,
    pub ending: Ending,
    pub balance: Money,
    pub rules: Rules,
    pub seed: Seed,
}

/// Why a connection ends without the player having quit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Closing {
    /// The client has no more input, or has gone.
    HungUp,
    /// The client has stopped reading.
    Stalled,
    Idle,
    Shutdown,
    /// The server has no room for a newcomer.
    Full,
    /// It had not signed in, and a newcomer needed its place.
    CrowdedOut,
    /// The client speaks HTTP, SSH or TLS.
    WrongProtocol,
    /// The client began a telnet subnegotiation and never ended it.
    Noise,
}
