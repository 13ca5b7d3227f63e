//! What a player is sent.

use std::sync::Arc;

use super::{Mistake, TableEvent, Top, Turn};
use crate::games::{
    BoardView, Card, ClosedGame, Ending, Flip, Money, OpenRound, Record, Round, Rules, Seed, SeedHash,
    Settings,
};
use crate::names::{Code, Name, Pass};

/// What a player can be doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Activity {
    Guessing,
    Flip,
    Table,
    /// The lesson's time is up.
    Waiting,
}

impl Activity {
    /// What programs call it.
    pub fn word(self) -> &'static str {
        match self {
            Self::Guessing => "guessing",
            Self::Flip => "flip",
            Self::Table => "table",
            Self::Waiting => "waiting",
        }
    }
}

/// A question that takes one line. Each carries what is needed to answer it.
#[derive(Clone, Debug, PartialEq)]
pub enum Prompt {
    Name,
    Code,
    Bet { balance: Money, step: Money },
    Guess { card: Card, stake: Money },
    Tile(BoardView),
    PlayAgain(Activity),
    TableBet { turn: Turn, balance: Money, step: Money },
    TableGuess { turn: Turn, card: Card, stake: Money },
    TableOver,
}

/// Something that the player is told.
#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    /// The first words on a connection.
    Hello,
    Prompt(Prompt),
    /// The last line was refused, and cost nothing.
    Mistake(Mistake),
    /// The name is somebody's, and the code is about to be asked for.
    CodeNeeded,
    /// The code is there only when the player is new.
    Welcome {
        name: Name,
        is_back: bool,
        code: Option<Code>,
    },
    /// For a browser only.
    Pass(Pass),
    GameEntered {
        hash: SeedHash,
        rules: Rules,
    },
    /// For a browser's chart: the balance after `first_round`, and after each round since.
    History {
        first_round: u32,
        balances: Vec<Money>,
    },
    RoundStarted {
        number: u32,
        balance: Money,
    },
    /// The round was left open earlier.
    RoundResumed {
        number: u32,
    },
    CardDealt(OpenRound),
    RoundSettled(Round),
    Farewell(Farewell),
    /// The player quit with a round open, which will wait.
    Parked {
        name: Name,
        open: OpenRound,
        start: Money,
    },
    BoardEntered {
        hash: SeedHash,
    },
    /// The board as it stands, for a terminal to draw. A program finds it in the prompt.
    Board(BoardView),
    Flipped(Flip),
    BoardFinished {
        board: BoardView,
        best: u32,
        seed: Seed,
    },
    BoardAbandoned {
        seed: Seed,
    },
    /// The player wants no more boards.
    FlipLeft,
    /// A write failed, and is being tried again.
    OnHold,
    HoldOver,
    Top(Box<Top>),
    Stats {
        record: Record,
        best_clicks: Option<u32>,
    },
    /// The lesson's number and settings, on signing in and whenever they change.
    Lesson(i64, Settings),
    Notice(Arc<str>),
    Pause(bool),
    TimeUp,
    Table(Box<TableEvent>),
    /// A line came when no question was open.
    Dropped,
    GameClosed(Box<ClosedGame>),
    Renamed(Name),
    /// The name that was typed will not be used.
    NamesAreGenerated,
    Help,
    Rules(Activity, Rules),
    /// Some of the players who are connected, and how many there are in all.
    Who {
        names: Vec<Name>,
        total: usize,
    },
    /// The commitment to the deal in play.
    Fair(Option<SeedHash>),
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
    /// The same player signed in somewhere else.
    TakenOver,
    WrongCodes,
    /// The store is very large, and the player has used their share of it.
    OutOfMoves,
    /// The teacher removed or deleted the player.
    Removed,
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
