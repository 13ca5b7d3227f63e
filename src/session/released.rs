//! The transcripts of released versions. A later version may add lines, messages and fields, and change nothing.

use serde_json::Value;

use crate::protocol::Transport;
use crate::testing::{Client, class};

/// Stands for the rejoin code, which the seed does not fix.
const CODE: &str = "K7M4-QX2P";

/// One of version 1's files.
fn released(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/released/1/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// What the server says now to the released lines, with each prompt on a line of its own.
async fn replay(transport: Transport, before_code: &str) -> String {
    let said =
        Client::open(&class(), transport).finish(&released("typed.txt").lines().collect::<Vec<_>>()).await;
    let code = &said.split_once(before_code).unwrap().1[..CODE.len()];
    said.replace(code, CODE).replace("> ", ">\n")
}

/// Whether a value has all that a released one had.
fn covers(now: &Value, released: &Value) -> bool {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            // A `message` must be there, but its wording may change.
            released
                .iter()
                .all(|(key, old)| now.get(key).is_some_and(|new| key == "message" || covers(new, old)))
        }
        (Value::Array(now), Value::Array(released)) => {
            now.len() == released.len() && now.iter().zip(released).all(|(new, old)| covers(new, old))
        }
        _ => now == released,
    }
}

/// Whether one line of JSON has all that a released one had.
fn covers_json(now: &str, released: &str) -> bool {
    covers(&serde_json::from_str(now).unwrap(), &serde_json::from_str(released).unwrap())
}

/// The first released line that is no longer said in its turn.
fn first_missing<'a>(now: &str, released: &'a str, fits: fn(&str, &str) -> bool) -> Option<&'a str> {
    let mut now = now.lines();
    released.lines().find(|old| !now.any(|new| fits(new, old)))
}

#[tokio::test]
async fn the_dialogue_of_version_1_still_holds() {
    let (now, then) = (replay(Transport::Terminal, "code is ").await, released("dialogue.txt"));
    assert_eq!(first_missing(&now, &then, |new, old| new == old), None, "in:\n{now}");
    let prompts = |text: &str| text.lines().filter(|line| line.ends_with('>')).count();
    assert_eq!(prompts(&now), prompts(&then), "a new prompt would put a script out of step");
}

#[tokio::test]
async fn the_messages_of_version_1_still_hold() {
    let (now, then) = (replay(Transport::Bot, "\"code\":\"").await, released("messages.jsonl"));
    assert_eq!(first_missing(&now, &then, covers_json), None, "in:\n{now}");
    let prompts = |text: &str| text.matches(r#""type":"prompt""#).count();
    assert_eq!(prompts(&now), prompts(&then), "a new prompt would put a bot out of step");
}

#[test]
fn additions_pass_and_changes_fail() {
    let passes =
        |now: &[&str]| first_missing(&now.join("\n"), "{\"a\":1}\n{\"b\":null}", covers_json).is_none();
    assert!(passes(&[r#"{"a":1,"new":2}"#, r#"{"new":3}"#, r#"{"b":null}"#]));
    assert!(!passes(&[r#"{"a":2}"#, r#"{"b":null}"#]));
    assert!(!passes(&[r#"{"a":1}"#, "{}"]));
    assert!(!passes(&[r#"{"b":null}"#, r#"{"a":1}"#]));
}
