//! One connection: what it types, and the check of each message that it is sent.

use futures_util::FutureExt;
use rand::RngExt;
use rand::rngs::StdRng;
use serde_json::{Value, json};
use tokio::io::{AsyncReadExt, AsyncWriteExt, DuplexStream};
use tokio::task::coop::unconstrained;

use super::books::Books;
use super::pick;
use crate::names::Pass;
use crate::store::probe::LedgerRow;
use crate::store::{PlayerId, Ticket};

const SIDE: u8 = 4;
const TILES: u8 = SIDE * SIDE;

/// What players call the tile at this index.
fn tile_name(index: u8) -> String {
    format!("{}{}", char::from(b'A' + index / SIDE), index % SIDE + 1)
}

/// The tile that an entry flipped.
fn flipped(row: &LedgerRow) -> String {
    tile_name(row.made.as_ref().unwrap().parse().unwrap())
}

/// The client's end of a session.
pub struct Student {
    pub name: &'static str,
    pub ticket: Option<Ticket>,
    /// The question that is open.
    pub prompt: Option<Value>,
    pub is_closed: bool,
    pipe: DuplexStream,
    unread: Vec<u8>,
    /// The hash of the game, board or table on the screen.
    deal: String,
    last_type: String,
}

impl Student {
    /// Someone who has just connected.
    pub fn new(name: &'static str, pipe: DuplexStream) -> Self {
        let (deal, last_type) = Default::default();
        Self { name, ticket: None, prompt: None, is_closed: false, pipe, unread: Vec::new(), deal, last_type }
    }

    /// Sends a line. The session may have gone, which the next read shows.
    pub fn send(&mut self, line: &str) {
        self.prompt = None;
        let _ = unconstrained(self.pipe.write_all(format!("{line}\n").as_bytes())).now_or_never().unwrap();
    }

    /// A fair answer to the open question. With none open, it is an answer that comes early or late.
    pub fn answer(&self, random: &mut StdRng) -> String {
        let prompt = self.prompt.clone().unwrap_or_default();
        let lines: &[&str] = match prompt["prompt"].as_str() {
            Some("name") => &[self.name],
            Some("bet") => &["5", "10", "half", "half", "all"],
            Some("table_bet") => &["5", "half", "all", "pass"],
            Some("guess" | "table_guess") => &["h", "l"],
            Some("play_again") => &["y", "y", "y", "y", "y", "n"],
            Some("tile") => {
                let count = random.random_range(1..=2);
                let tiles = (0..count).map(|_| tile_name(random.random_range(0..TILES)));
                return tiles.collect::<Vec<_>>().join(" ");
            }
            _ if self.ticket.is_none() => &[""],
            _ => &["5", "h", ""],
        };
        pick(random, lines).into()
    }

    /// The whole lines that have arrived.
    pub fn receive(&mut self) -> Vec<String> {
        while let Some(read) = unconstrained(self.pipe.read_buf(&mut self.unread)).now_or_never() {
            if read.unwrap() == 0 {
                self.is_closed = true;
                break;
            }
        }
        let whole = self.unread.iter().rposition(|byte| *byte == b'\n').map_or(0, |at| at + 1);
        String::from_utf8(self.unread.drain(..whole).collect()).unwrap().lines().map(Into::into).collect()
    }

    /// Takes in a message, which must hold no secret and nothing that is not stored.
    pub fn check(&mut self, line: &str, books: &Books) {
        assert!(!books.secrets.iter().any(|seed| line.contains(seed)), "a running seed was sent");
        let message: Value = serde_json::from_str(line).unwrap();
        let kind = message["type"].as_str().unwrap();
        if kind.starts_with("table") || kind == "time_up" {
            self.prompt = None;
        }
        match kind {
            "pass" => {
                let pass = Pass::parse(message["pass"].as_str().unwrap()).unwrap();
                self.ticket = Some(Ticket { player: PlayerId(pass.player), sign_in: pass.sign_in });
            }
            "game" | "board" | "table" => self.deal = message["hash"].as_str().unwrap().into(),
            "prompt" => {
                self.check_tiles(&message, books);
                self.prompt = Some(message.clone());
            }
            "card" if self.last_type == "round_resumed" => _ = self.stored("bet", &message, books),
            "card" => self.check_author(self.stored("bet", &message, books)),
            "result" => self.check_author(self.stored("settle", &message, books)),
            "flip" => {
                let mut own = self.rows(books).filter(|row| row.sign_in == self.ticket.unwrap().sign_in);
                let is_stored = own.any(|row| message["tile"] == flipped(row));
                assert!(is_stored, "a flip was shown that is not stored under this sign-in");
            }
            "table_card" if !message["stake"].is_null() => _ = self.stored("bet", &message, books),
            "table_result" => self.check_reveal(&message, books),
            "farewell" | "game_closed" => {
                let mut deals = books.dealt_as(message["hash"].as_str().unwrap());
                let deal = deals.find(|deal| deal.player == self.ticket.unwrap().player).unwrap();
                assert_eq!(
                    message["balance"], deal.state["balance"],
                    "the final balance is not the stored one"
                );
            }
            _ => {}
        }
        let may_reveal = matches!(kind, "result" | "table_result" | "game_closed" | "recap");
        assert!(may_reveal || !line.contains("computer_card"), "the computer's card was sent early");
        self.last_type = kind.into();
    }

    /// The player's entries in the deal on the screen.
    fn rows<'a>(&self, books: &'a Books) -> impl Iterator<Item = &'a LedgerRow> {
        let deal = books.dealt_as(&self.deal).find(|deal| deal.player == self.ticket.unwrap().player);
        deal.into_iter().flat_map(|deal| books.rows(deal))
    }

    /// The entry behind a card or a result.
    fn stored<'a>(&self, kind: &str, shown: &Value, books: &'a Books) -> &'a LedgerRow {
        let row = self.rows(books).find(|row| row.kind == kind && shown["round"] == row.number);
        let row = row.unwrap_or_else(|| panic!("a {kind} was shown that is not stored"));
        assert_eq!(
            json!([shown["stake"], shown["card"], shown["computer_card"], shown["guess"]]),
            json!([row.stake, row.card, row.computer_card, row.guess]),
            "what was shown is not what is stored"
        );
        row
    }

    /// A session's own move must have been written before any later sign-in.
    fn check_author(&self, row: &LedgerRow) {
        assert_eq!(row.sign_in, self.ticket.unwrap().sign_in, "a displaced session wrote {row:?}");
    }

    /// A table shows the computer's card only once every bet on it is settled.
    fn check_reveal(&self, message: &Value, books: &Books) {
        for deal in books.dealt_as(&self.deal) {
            let last = books.rows(deal).filter(|row| message["round"] == row.number).last();
            assert!(last.is_none_or(|row| row.kind == "settle"), "a card was revealed over an open bet");
        }
        if !message["result"].is_null() {
            self.stored("settle", &message["result"], books);
        }
    }

    /// A tile has a colour only if it is face up, by a flip that is stored.
    fn check_tiles(&self, prompt: &Value, books: &Books) {
        for tile in prompt["board"].as_array().into_iter().flatten().filter(|tile| !tile["color"].is_null()) {
            let is_flipped = self.rows(books).any(|row| tile["tile"] == flipped(row));
            assert!(is_flipped && tile["state"] != "down", "a hidden tile was sent: {tile}");
        }
    }
}
