//! `kill -9` under load.

use std::io::Write;
use std::sync::mpsc::{Sender, channel};

use rand::rngs::StdRng;
use rand::{RngExt, SeedableRng};

use crate::support::{Client, PATIENCE, Server, dollars, ledger};

const PLAYERS: usize = 12;

/// Plays until the server dies, and returns the balances that results showed, and whether a card was left showing.
fn play_until_killed(mut client: Client, progress: &Sender<()>) -> (Vec<i64>, bool) {
    let (mut reply, mut balances) = (client.welcome.clone(), Vec::new());
    loop {
        let is_guessing = reply.ends_with("[H/L]> ");
        let is_high = ["8", "9", "10", "J", "Q", "K"]
            .iter()
            .any(|card| reply.contains(&format!("Your card is {card}")));
        let answer = if !is_guessing {
            if reply.ends_with("Bet> ") { "5\n" } else { "y\n" }
        } else if is_high {
            "l\n"
        } else {
            "h\n"
        };
        let _ = client.stream().write_all(answer.as_bytes());
        reply = client.reply();
        if reply.contains("The computer's card") {
            balances.push(dollars(&reply, "Your balance is"));
            let _ = progress.send(());
        }
        if !reply.ends_with("> ") {
            return (balances, is_guessing);
        }
    }
}

#[test]
fn nothing_shown_is_lost_to_a_kill_under_load() {
    let mut random = StdRng::seed_from_u64(5);
    let mut server = Server::start(&[]);
    let passes: Vec<_> = (0..PLAYERS).map(|number| server.join(&format!("P{number}")).pass()).collect();
    let mut stored = [0; PLAYERS];
    for _ in 0..8 {
        let (progress, rounds) = channel();
        let players: Vec<_> = passes.iter().map(|pass| (server.join(pass), progress.clone())).collect();
        let threads: Vec<_> = players
            .into_iter()
            .map(|(client, progress)| std::thread::spawn(move || play_until_killed(client, &progress)))
            .collect();
        (0..random.random_range(1..100)).for_each(|_| rounds.recv_timeout(PATIENCE).unwrap());
        server.crash_and_restart();
        let games = ledger::audit(&server.database());
        for (number, thread) in threads.into_iter().enumerate() {
            let (seen, saw_card) = thread.join().unwrap();
            let games: Vec<_> = games.iter().filter(|game| game.player == format!("P{number}")).collect();
            let new: Vec<_> = games
                .iter()
                .flat_map(|game| &game.rounds)
                .skip(stored[number])
                .map(|round| round.balance)
                .collect();
            assert!(new.starts_with(&seen) && new.len() <= seen.len() + 1, "saw {seen:?}, stored {new:?}");
            let is_bust = seen.last() == Some(&0);
            assert!(!saw_card || is_bust || new.len() > seen.len() || games.last().unwrap().open.is_some());
            stored[number] += new.len();
        }
    }
}
