//! The columns of each export, as `docs/exports.md` lists them.

use crate::games::{Guess, Money, Outcome, Record};
use crate::store::{BoardRow, PlayerRow, RoundRow};

/// A value, before a format spells it.
#[derive(Clone, Copy)]
pub enum Cell<'a> {
    Blank,
    Text(&'a str),
    Number(i64),
    Flag(bool),
    /// Milliseconds since 1970.
    Time(i64),
}

use Cell::{Blank, Flag, Number, Text, Time};

/// A heading, and how to get its value from a row.
pub type Column<T> = (&'static str, fn(&T) -> Cell<'_>);

pub const PLAYERS: &[Column<PlayerRow>] = &[
    ("lesson", |row| Number(row.lesson)),
    ("student_id", |row| row.person.student_id.as_deref().map_or(Blank, Text)),
    ("name", |row| Text(&row.person.name)),
    ("bot", |row| Flag(row.person.is_bot)),
    ("games", |row| count(row, |record| Some(record.games))),
    ("busts", |row| count(row, |record| Some(record.busts))),
    ("rounds", |row| count(row, |record| Some(record.tally.rounds))),
    ("wins", |row| count(row, |record| Some(record.tally.wins))),
    ("ties", |row| count(row, |record| Some(record.tally.ties))),
    ("losses", |row| count(row, |record| Some(record.tally.losses()))),
    ("guesses", |row| count(row, |record| Some(record.tally.guesses))),
    ("better_guesses", |row| count(row, |record| Some(record.tally.better_guesses))),
    ("balance", |row| row.balance.map_or(Blank, amount)),
    ("best_balance", |row| row.record.and_then(|record| record.best_balance).map_or(Blank, amount)),
    ("rounds_to_bank", |row| count(row, |record| record.bank_rounds)),
    ("boards_started", |row| count(row, |record| Some(record.boards_started))),
    ("boards_finished", |row| count(row, |record| Some(record.boards_finished))),
    ("fewest_clicks", |row| count(row, |record| record.fewest_clicks)),
];

pub const ROUNDS: &[Column<RoundRow>] = &[
    ("time_utc", |row| Time(row.at)),
    ("lesson", |row| Number(row.lesson)),
    ("student_id", |row| row.person.student_id.as_deref().map_or(Blank, Text)),
    ("name", |row| Text(&row.person.name)),
    ("bot", |row| Flag(row.person.is_bot)),
    ("guest", |row| Flag(row.person.is_guest)),
    ("game", |row| Number(row.game)),
    ("mode", |row| Text(&row.mode)),
    ("round", |row| Number(row.number.into())),
    ("balance_before", |row| amount(row.balance_before)),
    ("stake", |row| amount(row.stake)),
    ("card", |row| Number(row.card.rank().into())),
    ("computer_card", |row| Number(row.computer_card.rank().into())),
    ("guess", |row| Text(if row.guess == Guess::Higher { "H" } else { "L" })),
    ("better_guess", |row| if row.is_automatic { Blank } else { Flag(row.guess.is_better(row.card)) }),
    ("automatic", |row| Flag(row.is_automatic)),
    ("outcome", |row| Text(outcome_word(row.outcome))),
    ("change", |row| Number(dollars(row.outcome.payout(row.stake)) - dollars(row.stake))),
    ("balance_after", |row| amount(row.balance_before.minus(row.stake).plus(row.outcome.payout(row.stake)))),
];

pub const BOARDS: &[Column<BoardRow>] = &[
    ("lesson", |row| Number(row.lesson)),
    ("student_id", |row| row.person.student_id.as_deref().map_or(Blank, Text)),
    ("name", |row| Text(&row.person.name)),
    ("bot", |row| Flag(row.person.is_bot)),
    ("guest", |row| Flag(row.person.is_guest)),
    ("board", |row| Number(row.id)),
    ("clicks", |row| Number(row.clicks.into())),
    ("ending", |row| row.ending.as_deref().map_or(Blank, Text)),
    ("started_utc", |row| Time(row.started_at)),
    ("ended_utc", |row| row.ended_at.map_or(Blank, Time)),
];

/// One count of a record. It is blank, not 0, for a student who did not play.
fn count(row: &PlayerRow, pick: fn(Record) -> Option<u32>) -> Cell<'static> {
    row.record.and_then(pick).map_or(Blank, |count| Number(count.into()))
}

/// Money as a plain number.
fn amount(money: Money) -> Cell<'static> {
    Number(dollars(money))
}

/// Money as a number that can be subtracted. `Money::MAX` fits.
fn dollars(money: Money) -> i64 {
    money.dollars().cast_signed()
}

/// An outcome as the exports spell it.
fn outcome_word(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Tie => "tie",
        Outcome::Loss => "loss",
    }
}
