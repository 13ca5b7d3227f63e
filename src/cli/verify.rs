//! `cardtable verify`: what a seed deals.

use std::io::{self, BufWriter, Write};

use super::{Outcome, args};
use crate::games::{Tile, shuffle};

/// Prints the seed's hash its first rounds, and its board.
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
    writeln!(out, "\nAs a Flip! board:")?;
    let tiles: Vec<String> = Tile::all()
        .zip(shuffle(&arguments.seed))
        .map(|(tile, color)| format!("{tile} {color:<13}"))
        .collect();
    for row in tiles.chunks(Tile::SIDE.into()) {
        writeln!(out, "  {}", row.concat().trim_end())?;
    }
    Ok(out.flush()?)
}
