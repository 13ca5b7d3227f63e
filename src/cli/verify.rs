//! `cardtable verify`: what a seed deals.

use std::io::{self, BufWriter, Write};

use super::{Outcome, args};

/// Prints the seed's hash and its first rounds.
pub fn run(arguments: &args::Verify) -> Outcome {
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "Hash: {}", arguments.seed.hash())?;
    writeln!(out, "It must equal the hash that /fair showed.\n")?;
    writeln!(out, "Round  Your card   Computer's card")?;
    for round in 1..=arguments.rounds {
        let (card, computer_card) = arguments.seed.cards(round);
        writeln!(out, "{round:>5}  {:<10}  {computer_card}", card.to_string())?;
    }
    writeln!(out, "For a longer game, add --rounds N.")?;
    Ok(out.flush()?)
}
