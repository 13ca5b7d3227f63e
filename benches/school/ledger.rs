//! What a long ledger costs: nothing for play, and for exports and the report no more than its length.

use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use cardtable::games::{Bet, Game, Guess, Rules, Seed};
use rusqlite::{Connection, params};

use crate::player::Player;
use crate::server::{Server, cardtable, memory, scratch};
use crate::{Outcome, percentile, row};

const PLAYERS: u32 = 1000;
const ROUNDS_A_GAME: u32 = 100;
const STARTS: usize = 9;
const SAMPLES: usize = 300;
const THINK: Duration = Duration::from_millis(5);
const MEMORY_POLL: Duration = Duration::from_millis(50);

/// Measures with one million rounds in the lesson, and again with ten.
pub async fn run() -> Outcome {
    let data = scratch()?;
    drop(Server::start(data.path(), "off")?);
    for (from, millions) in [(0, 1), (1, 10)] {
        fill(data.path(), from * 1_000_000 / ROUNDS_A_GAME..millions * 1_000_000 / ROUNDS_A_GAME)?;
        let mut starts: Vec<Duration> = Vec::new();
        for _ in 0..STARTS {
            let start = Instant::now();
            let _server = Server::start(data.path(), "off")?;
            starts.push(start.elapsed());
        }
        let server = Server::start(data.path(), "off")?;
        let [sign_in, top, round] =
            everyday_costs(&server, millions).await?.map(|mut times| percentile(&mut times, 50));
        let start = percentile(&mut starts, 50);
        let costs = format!(
            "start-up {start:.0} ms, sign-in {sign_in:.2} ms, `/top` {top:.2} ms, a round {round:.2} ms"
        );
        row(&format!("{millions} million rounds: medians"), &costs);
        for command in [&["export", "rounds"][..], &["report"]] {
            let result = beside_play(&server, data.path(), command, millions).await?;
            row(&format!("{millions} million rounds: `{}`", command.join(" ")), &result);
        }
    }
    Ok(())
}

/// Times sign-ins, `/top` and rounds.
async fn everyday_costs(server: &Server, tag: u32) -> Outcome<[Vec<Duration>; 3]> {
    let [mut sign_ins, mut tops, mut rounds]: [Vec<Duration>; 3] = Default::default();
    for number in 0..SAMPLES {
        let start = Instant::now();
        let mut player = Player::join(server.port, format!("Sample {tag}.{number}")).await?;
        sign_ins.push(start.elapsed());
        tops.push(player.say("/top\n").await?);
        rounds.push(player.say("5\n").await? + player.say("h\n").await?);
    }
    Ok([sign_ins, tops, rounds])
}

/// Runs a subcommand while someone plays, and gives its time, its peak memory, and what the player felt.
async fn beside_play(server: &Server, data: &Path, command: &[&str], tag: u32) -> Outcome<String> {
    let mut player = Player::join(server.port, format!("Beside {} {tag}", command[0])).await?;
    let is_running = Arc::new(AtomicBool::new(true));
    let goes_on = Arc::clone(&is_running);
    let playing = tokio::spawn(async move { player.play(THINK, || goes_on.load(Ordering::Relaxed)).await });
    let (start, mut child, mut peak) =
        (Instant::now(), cardtable(data).args(command).stdout(Stdio::null()).spawn()?, 0.0);
    while child.try_wait()?.is_none() {
        peak = memory(child.id(), "VmHWM").unwrap_or(peak);
        tokio::time::sleep(MEMORY_POLL).await;
    }
    let seconds = start.elapsed().as_secs_f64();
    is_running.store(false, Ordering::Relaxed);
    if !child.wait()?.success() {
        return Err("the command failed".into());
    }
    Ok(format!(
        "{seconds:.1} s in {:.0} MB; play beside it p99 {:.1} ms",
        peak / 1e6,
        percentile(&mut playing.await??, 99)
    ))
}

/// Writes these games straight into a stopped server's store. Playing them over sockets would take ten times as long.
fn fill(data: &Path, games: std::ops::Range<u32>) -> Outcome {
    let db = Connection::open(data.join("cardtable.db"))?;
    db.execute_batch("PRAGMA journal_mode = OFF; BEGIN")?;
    for player in 1..=PLAYERS {
        let sql = "INSERT OR IGNORE INTO players (id, name, name_key, code_salt, code_hash, joined_at)
                   VALUES (?1, 'Past ' || ?1, 'past' || ?1, zeroblob(16), zeroblob(32), 0)";
        db.execute(sql, [player])?;
    }
    games.into_iter().try_for_each(|number| add_game(&db, number))?;
    Ok(db.execute_batch(
        "REPLACE INTO records SELECT 1, player, count(*), 0, sum(rounds), sum(wins), sum(ties), sum(guesses),
                                     sum(better_guesses), max(balance), NULL, 0, 0, NULL
         FROM games WHERE ending IS NOT NULL GROUP BY player;
         COMMIT; PRAGMA journal_mode = WAL",
    )?)
}

/// Plays one game by the real rules, and stores it as the server would.
fn add_game(db: &Connection, number: u32) -> Outcome {
    let seed: [u8; 32] = std::array::from_fn(|at| number.to_le_bytes()[at % 4]);
    let mut game = Game::new(Rules::default(), Seed::from_bytes(seed));
    let sql = "INSERT INTO games (player, lesson, mode, seed, deal_version, start, step, bank, started_at, ended_at, ending, balance)
               VALUES (?1, 1, 'solo', ?2, 1, 100, 5, 1000000000000, 0, 0, 'quit', 0)";
    let id = db.prepare_cached(sql)?.insert(params![1 + number % PLAYERS, seed])?;
    let mut entry = db.prepare_cached(
        "INSERT INTO ledger VALUES (NULL, 1790000000000, ?1, ?2, ?3, ?4, ?5, 5, ?6, ?7, ?8, ?9, ?10, NULL)",
    )?;
    let (mut last, mut wins, mut ties): (Option<i64>, u32, u32) = (None, 0, 0);
    while game.rounds() < ROUNDS_A_GAME && game.ending().is_none() {
        let open = game.place_bet(Bet::parse("5", game.balance(), game.rules())?);
        let round = game.settle(Guess::better(open.card)).ok_or("no round")?;
        let (before, card, none) =
            (open.balance_before.dollars().cast_signed(), open.card.rank(), None::<u8>);
        let (guess, outcome) = (
            if round.guess == Guess::Higher { "H" } else { "L" },
            format!("{:?}", round.outcome).to_lowercase(),
        );
        last = Some(entry.insert(params![
            "bet",
            id,
            last,
            open.number,
            before,
            card,
            none,
            none,
            none,
            none
        ])?);
        last = Some(entry.insert(params![
            "settle",
            id,
            last,
            open.number,
            before,
            card,
            round.computer_card.rank(),
            guess,
            outcome,
            false
        ])?);
        (wins, ties) = (wins + u32::from(outcome == "win"), ties + u32::from(outcome == "tie"));
    }
    let sql = "UPDATE games SET balance = ?2, rounds = ?3, guesses = ?3, better_guesses = ?3, wins = ?4, ties = ?5, last_entry = ?6 WHERE id = ?1";
    db.prepare_cached(sql)?.execute(params![
        id,
        game.balance().dollars().cast_signed(),
        game.rounds(),
        wins,
        ties,
        last
    ])?;
    Ok(())
}
