//! The Guessing Game: bet, see a card, and guess whether the computer's is higher or lower.
//!
//! Read `rules.rs`, and then the loop in `play.rs`.

mod accuracy;
mod art;
mod backfill;
pub mod bet;
mod export;
mod history;
mod messages;
mod play;
mod questions;
mod record;
mod report;
mod review;
mod routes;
pub mod rules;
pub mod stored;
pub mod table;
mod text;
mod views;

use std::io::{self, Write};

use self::stored::Guessing;
use super::{Listing, Scoring};
use crate::kit::Seed;
use crate::limits::ACCURACY_ROUNDS;

/// The game's entry in the list.
pub static LISTING: Listing = Listing {
    name: "the Guessing Game",
    command: "guess",
    ranked_by: "best game",
    explain: text::rules,
    play: |player| Box::pin(play::play(player)),
    tell_ending: play::tell_ending,
    scoring: Some(Scoring {
        decision: "round",
        ranked_from: Some(ACCURACY_ROUNDS),
        review: Some(review::review),
        marked: (100, "rounds"),
        latest: history::latest_scores,
        backfill: backfill::score_old_rounds,
    }),
    exports: &[export::ROUNDS, table::RESULTS],
    chapter: Some(|| Box::new(report::Lesson::new())),
    verify: Some(verify),
    rooms: &[&table::KIND],
    views: &[views::PAIRS, views::STAKES],
    orders: Some(table::ORDERS),
    routes: routes::routes,
    ..Listing::of::<Guessing>()
};

/// Prints the cards of a seed's first rounds.
fn verify(seed: &Seed, rounds: u32, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Round  Your card   Computer's card")?;
    for round in 1..=rounds {
        let (card, computer_card) = seed.cards(round);
        writeln!(out, "{round:>5}  {:<10}  {computer_card}", card.to_string())?;
    }
    writeln!(out, "For a longer game, add --rounds N.")
}
