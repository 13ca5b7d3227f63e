//! The live table, on the real binary.

use serde_json::json;

use crate::assert_has;
use crate::support::json::{JsonClient, field, the};
use crate::support::{Server, between, ledger};

/// Starts a table whose steps end only by answers or by the teacher.
fn start(server: &Server, rounds: u32) {
    server.order(json!({"order": "start_table", "rounds": rounds, "seconds": 600}));
}

fn end_step(server: &Server, round: u32, step: &str) {
    server.order(json!({"order": "next_step", "round": round, "step": step}));
}

#[test]
fn a_terminal_a_page_and_a_bot_share_one_deal_and_go_back_to_their_games() {
    let server = Server::start(&[]);
    let mut ada = server.join("Ada");
    let solo = ada.say("15");
    let (mut page, _) = JsonClient::socket(&server).signed_in("Page");
    let (mut bot, _) = JsonClient::bot(&server).signed_in("Bot");
    start(&server, 1);
    assert_has!(
        ada.reply(),
        "The live table is on!",
        "Table round 1 of 1. Your table balance is $100.",
        "Table bet> "
    );
    page.reply();
    bot.reply();
    let hash = between(&ada.say("/fair"), "Hash: ", "\r").to_owned();
    ada.send(b"10\n");
    page.send("20");
    page.until("table_answered");
    let wall = &server.get("/api/projector")["table"];
    assert_eq!(json!([wall["card"], wall["expected"], wall["seed"]]), json!([null, 3, null]));
    bot.send("pass");

    let card = the(&page.reply(), "table_card")["card"].clone();
    assert_eq!(the(&bot.until("table_card"), "table_card")["card"], card);
    assert_has!(ada.reply(), "You bet $10, which leaves $90.", "Table guess [H/L]> ");
    let wall = &server.get("/api/projector")["table"];
    assert_eq!(json!([wall["card"], wall["computer_card"], wall["higher"]]), json!([card, null, null]));
    page.send("l");
    page.until("table_answered");
    end_step(&server, 1, "guessing");
    assert_has!(ada.until("Your balance is"), "1 higher, 1 lower", "You gave no guess, so it is H.");
    assert_eq!(the(&page.until("table_result"), "table_result")["result"]["guess"], "L");
    end_step(&server, 1, "reveal");

    let end = ada.reply();
    assert_has!(end, "Podium:", "Bots:\r\n  1. Bot  $100", "Press Enter for your own game> ");
    let seed: cardtable::games::Seed = between(&end, "Table seed: ", "\r").parse().unwrap();
    assert_eq!((seed.hash().to_string(), json!(seed.cards(1).0.rank())), (hash, card));
    assert_has!(ada.say(""), solo);
    assert_eq!(field(&page.reply(), "prompt", "prompt"), "table_over");
    server.order(json!({"order": "clear_table"}));
    assert_eq!(field(&page.reply(), "prompt", "prompt"), "bet");
    assert_eq!(ledger::audit(&server.database()).iter().map(|game| game.rounds.len()).sum::<usize>(), 2);
    assert_has!(ada.say("/stats"), "Rounds: 0.");
}

#[test]
fn answers_sent_ahead_are_dropped_but_commands_are_kept() {
    let server = Server::start(&[]);
    let mut ada = server.join("Ada");
    start(&server, 3);
    ada.reply();
    ada.send(b"10\nl\n/who\nl\n");
    let said = ada.until("is here") + &ada.reply();
    assert_has!(said, "so it was dropped", "Your card is");
    assert!(said.ends_with("Table guess [H/L]> "));
    assert_eq!(server.get("/api/class")["table"]["step"], "guessing");
    assert_eq!(server.with_key("POST /api/orders", r#"{"order":"new_lesson"}"#).0, 400);
    assert_has!(ada.hang_up(), "Goodbye.");
}

#[test]
fn a_latecomer_is_unranked_and_a_returner_waits_for_the_next_round() {
    let server = Server::start(&[]);
    let (mut ada, mut bob) = (server.join("Ada"), server.join("Bob"));
    start(&server, 2);
    ada.reply();
    bob.reply();
    bob.hang_up();
    let (mut late, mut back) = (server.connect(), server.connect());
    late.send(b"Late\n");
    back.send(format!("{}\n", bob.pass()).as_bytes());
    assert_has!(late.until("watching this round"), "unranked");
    assert!(!back.until("watching this round").contains("unranked"));
    ada.send(b"pass\n");
    ada.until("The computer's card");
    end_step(&server, 1, "reveal");
    for player in [&mut ada, &mut late, &mut back] {
        assert_has!(player.reply(), "Table round 2 of 2", "Table bet> ");
    }
    server.order(json!({"order": "end_table"}));
    let end = late.reply();
    assert_has!(end, "1. Ada  $100", "1. Bob  $100", "You finished with $100.");
    assert!(!end.contains("Late"));
}

#[test]
fn a_restart_in_mid_round_returns_every_bet_once() {
    let mut server = Server::start(&[]);
    let mut ada = server.join("Ada");
    start(&server, 5);
    ada.reply();
    assert_has!(ada.say("all"), "Your card is");
    server.crash_and_restart();
    server.crash_and_restart();
    let welcome = server.join(&ada.pass()).welcome;
    assert_has!(welcome, "A restart ended the live table", "Your final balance is $100.", "Bet> ");
    let seat = ledger::audit(&server.database()).remove(1);
    assert_eq!((seat.balance, seat.open, seat.rounds.len()), (100, None, 0));
    start(&server, 1);
}

#[test]
fn a_bet_that_is_in_survives_a_dropped_line() {
    let server = Server::start(&[]);
    let (mut ada, mut bob) = (server.join("Ada"), server.join("Bob"));
    start(&server, 1);
    ada.reply();
    bob.reply();
    ada.send(b"40\n");
    ada.until("Got it");
    ada.hang_up();
    let mut back = server.connect();
    back.send(format!("{}\n", ada.pass()).as_bytes());
    assert!(!back.until("Got it").contains("watching"));
    bob.send(b"pass\n");
    assert_has!(back.reply(), "You bet $40", "Table guess");
    assert_eq!(server.row("Ada")["balance"], 60);
}
