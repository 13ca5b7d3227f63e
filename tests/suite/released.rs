//! A data folder written by version 1, which every later version must open with nothing lost.

use std::process::Command;
use std::sync::Arc;

use serde_json::Value;
use tempfile::TempDir;

use crate::support::json::{JsonClient, field, the};
use crate::support::{BINARY, Server, ledger, read, stdout};

const DATABASE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/released/1/cardtable.db");

/// A server on a copy of the folder.
fn start() -> Server {
    let data = TempDir::new().unwrap();
    std::fs::copy(DATABASE, data.path().join("cardtable.db")).unwrap();
    Server::start_in(Arc::new(data), &mut Command::new(BINARY))
}

/// One of the files beside the database.
fn released(name: &str) -> Value {
    serde_json::from_str(&read(&format!("tests/released/1/{name}.json"))).unwrap()
}

/// Asserts that an object has each field of a released one. It may have more.
fn assert_covers(now: &Value, released: &Value) {
    for (name, value) in released.as_object().unwrap() {
        assert_eq!(now.get(name), Some(value), "{name} in {now}");
    }
}

#[test]
fn its_ledger_adds_up_and_its_exports_are_the_same() {
    let server = start();
    assert!(!ledger::audit(&server.database()).is_empty());
    for table in ["players", "rounds", "boards"] {
        let now = stdout(server.command(&["export", table, "--lesson", "all", "--format", "json"]));
        let now: Vec<Value> = serde_json::from_str(&now).unwrap();
        let then: Vec<Value> = serde_json::from_value(released(table)).unwrap();
        assert_eq!(now.len(), then.len(), "{table}");
        now.iter().zip(&then).for_each(|(now, then)| assert_covers(now, then));
    }
}

#[test]
fn its_players_come_back_to_where_they_were() {
    let (server, known) = (start(), released("known"));
    let [(mut ada, back), (mut bo, _), _, _] = ["Ada", "Bo", "Cy Young", "Robo"].map(|name| {
        let code = known["codes"][name].as_str().unwrap();
        let (client, reply) = JsonClient::socket(&server).signed_in(&format!("{name}#{code}"));
        assert_eq!(field(&reply, "welcome", "name"), name);
        (client, reply)
    });
    assert_covers(the(&back, "prompt"), &known["open_round"]);
    assert_covers(the(&ada.say("/stats"), "stats"), &known["stats"]);
    assert_eq!(the(&ada.say("h"), "result")["card"], known["open_round"]["card"]);
    assert_covers(the(&bo.say("/flip"), "prompt"), &known["open_board"]);
    ledger::audit(&server.database());
}
