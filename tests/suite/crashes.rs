//! `kill -9` under load, over all three transports and in both games.

use std::io::Write;
use std::sync::mpsc::{Sender, channel};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::support::json::{JsonClient, field};
use crate::support::{Client, PATIENCE, Server, between, dollars, ledger};

/// Two for each transport in each game.
const PLAYERS: usize = 12;
const TILES: u8 = 16;
const DEFAULT_KILLS: usize = 8;
/// The most moves that are seen between two kills.
const MOST_MOVES: usize = 300;

/// What a player is shown of one entry in the ledger.
#[derive(Clone, Debug, PartialEq)]
enum Move {
    Card(i64),
    Result { computer_card: i64, balance: i64 },
    Flip(String),
}

/// One reply, whatever it came over.
#[derive(Default)]
struct Reply {
    moves: Vec<Move>,
    /// The prompt's name in JSON, or nothing once the connection has closed.
    prompt: String,
}

enum Player {
    Text(Client),
    Json(JsonClient),
}

impl Player {
    /// Connects over the transport that goes with this number, and signs in.
    fn join(server: &Server, number: usize, line: &str) -> (Self, Reply) {
        let mut player = match number % 3 {
            0 => Self::Text(Client::open(server.port)),
            1 => Self::Json(JsonClient::bot(server)),
            _ => Self::Json(JsonClient::socket(server)),
        };
        assert_eq!(player.reply().prompt, "name");
        let reply = player.say(line);
        (player, reply)
    }

    fn say(&mut self, line: &str) -> Reply {
        match self {
            Self::Text(client) => drop(client.stream().write_all(format!("{line}\n").as_bytes())),
            Self::Json(client) => client.send(line),
        }
        self.reply()
    }

    fn reply(&mut self) -> Reply {
        match self {
            Self::Text(client) => read_text(&client.reply()),
            Self::Json(client) => read_json(&client.reply()),
        }
    }
}

fn tile_name(index: u8) -> String {
    format!("{}{}", char::from(b'A' + index / 4), index % 4 + 1)
}

fn read_text(text: &str) -> Reply {
    let card = |before| {
        between(text, before, ".").trim_matches(|c: char| !c.is_ascii_digit()).parse::<i64>().unwrap()
    };
    let shown = |line: &str| match line.split_once(" is ")?.0 {
        "Your card" => Some(Move::Card(card("Your card is "))),
        "The computer's card" => Some(Move::Result {
            computer_card: card("The computer's card is "),
            balance: dollars(text, "Your balance is"),
        }),
        _ if line.contains("matched already") => None,
        word => (0..TILES).any(|index| tile_name(index) == word).then(|| Move::Flip(word.into())),
    };
    let prompts =
        [("name> ", "name"), ("Bet> ", "bet"), ("L]> ", "guess"), ("Tile> ", "tile"), ("n]> ", "play_again")];
    let prompt = prompts.iter().find(|(end, _)| text.ends_with(end)).map_or("", |(_, name)| name);
    Reply { moves: text.lines().filter_map(shown).collect(), prompt: prompt.into() }
}

fn read_json(messages: &[serde_json::Value]) -> Reply {
    let mut reply = Reply::default();
    for message in messages {
        let number = |name: &str| message[name].as_i64().unwrap();
        match message["type"].as_str().unwrap() {
            "card" => reply.moves.push(Move::Card(number("card"))),
            "result" => reply
                .moves
                .push(Move::Result { computer_card: number("computer_card"), balance: number("balance") }),
            "flip" => reply.moves.push(Move::Flip(message["tile"].as_str().unwrap().into())),
            "prompt" => reply.prompt = message["prompt"].as_str().unwrap().into(),
            _ => {}
        }
    }
    reply
}

/// Plays until the server dies or the game ends, and returns the moves that were shown.
fn play_until_killed(mut player: Player, mut reply: Reply, seed: u64, progress: &Sender<()>) -> Vec<Move> {
    let (mut random, mut seen) = (StdRng::seed_from_u64(seed), Vec::new());
    loop {
        reply = match reply.prompt.as_str() {
            "" => return seen,
            "bet" => player.say("5"),
            "guess" => player.say(if matches!(reply.moves[..], [Move::Card(8..)]) { "l" } else { "h" }),
            "tile" => player.say(&tile_name(random.random_range(0..TILES))),
            _ => player.say("y"),
        };
        for shown in &reply.moves {
            seen.push(shown.clone());
            let _ = progress.send(());
        }
    }
}

/// Each player's entries in the ledger, in order.
fn stored_moves(server: &Server) -> Vec<Vec<Move>> {
    let db = ledger::open(&server.database());
    let sql = "SELECT name, card, computer_card, CAST(made AS INTEGER),
                      balance_before + ledger.stake * CASE outcome WHEN 'win' THEN 1 WHEN 'loss' THEN -1 ELSE 0 END
               FROM ledger JOIN plays ON plays.id = play JOIN players ON players.id = player
               ORDER BY ledger.id";
    let (mut query, mut moves) = (db.prepare(sql).unwrap(), vec![Vec::new(); PLAYERS]);
    let mut rows = query.query([]).unwrap();
    while let Some(row) = rows.next().unwrap() {
        let (name, card, computer_card, tile, balance): (String, Option<i64>, _, Option<u8>, Option<i64>) =
            row.try_into().unwrap();
        moves[name[1..].parse::<usize>().unwrap()].push(match (tile, computer_card) {
            (Some(tile), _) => Move::Flip(tile_name(tile)),
            (_, Some(computer_card)) => Move::Result { computer_card, balance: balance.unwrap() },
            _ => Move::Card(card.unwrap()),
        });
    }
    moves
}

#[test]
fn nothing_shown_is_lost_to_a_kill_under_load() {
    let kills = std::env::var("CARDTABLE_KILLS")
        .map_or(DEFAULT_KILLS, |text| text.parse().expect("CARDTABLE_KILLS must be a whole number"));
    let (mut random, mut server) = (StdRng::seed_from_u64(5), Server::start(&[]));
    let enrol = |name: String| {
        format!("{name}#{}", field(&JsonClient::socket(&server).signed_in(&name).1, "welcome", "code"))
    };
    let passes: Vec<_> = (0..PLAYERS).map(|number| enrol(format!("P{number}"))).collect();
    let (mut stored, mut shown) = (stored_moves(&server), 0);
    for _ in 0..kills {
        let (progress, moves) = channel();
        let seat = |(number, pass): (usize, &String)| {
            let (mut player, reply) = Player::join(&server, number, pass);
            let open_card = stored[number].last().filter(|last| matches!(last, Move::Card(_)));
            assert_eq!(reply.moves.first(), open_card, "an open round comes back with its card");
            let reply = if number.is_multiple_of(2) { reply } else { player.say("/flip") };
            assert_ne!(reply.prompt, "");
            (player, reply)
        };
        let players: Vec<_> = passes.iter().enumerate().map(seat).collect();
        let start = |(player, reply)| {
            let (seed, progress) = (random.random(), progress.clone());
            std::thread::spawn(move || play_until_killed(player, reply, seed, &progress))
        };
        let threads: Vec<_> = players.into_iter().map(start).collect();
        (0..random.random_range(1..MOST_MOVES)).for_each(|_| moves.recv_timeout(PATIENCE).unwrap());
        server.crash_and_restart();
        ledger::audit(&server.database());
        let before = std::mem::replace(&mut stored, stored_moves(&server));
        for (number, thread) in threads.into_iter().enumerate() {
            let seen = thread.join().unwrap();
            let new = stored[number].strip_prefix(&before[number][..]).expect("earlier moves are kept");
            assert!(new.starts_with(&seen) && new.len() <= seen.len() + 1, "saw {seen:?}, stored {new:?}");
            shown += seen.len();
        }
    }
    println!("{kills} kills: {shown} moves shown, {} stored", stored.iter().map(Vec::len).sum::<usize>());
}
