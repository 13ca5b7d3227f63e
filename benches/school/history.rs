//! A long ledger, made up of games played by the real rules.

use std::path::Path;

use cardtable::games::{Bet, Game, Guess, Rules, Seed};
use rusqlite::{Connection, params};

use crate::Outcome;

const PLAYERS: u32 = 1000;
const ROUNDS_A_GAME: u32 = 100;

/// Writes this many rounds straight into a stopped server's store. Playing them over sockets would take ten times as long.
pub fn fill(data: &Path, rounds: u32) -> Outcome {
    let db = Connection::open(data.join("cardtable.db"))?;
    db.execute_batch("PRAGMA journal_mode = OFF; BEGIN")?;
    for player in 1..=PLAYERS {
        let sql = "INSERT OR IGNORE INTO players (id, name, name_key, code_salt, code_hash, joined_at)
                   VALUES (?1, 'Past ' || ?1, 'past' || ?1, zeroblob(16), zeroblob(32), 0)";
        db.execute(sql, [player])?;
    }
    (0..rounds / ROUNDS_A_GAME).try_for_each(|number| add_game(&db, number))?;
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
