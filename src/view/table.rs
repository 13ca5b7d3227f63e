//! The live table's wording.

use super::screen::{FAINT, GOOD, HEADING, NOTICE, STRONG, Screen};
use super::standings::count;
use super::{art, guessing};
use crate::games::Money;
use crate::protocol::{TableEvent, TablePlace};

/// Words one event of the table.
pub fn show(screen: &mut Screen, event: &TableEvent) {
    match event {
        TableEvent::Seated { rounds, seconds, balance, is_ranked, .. } => {
            screen.line("");
            screen.styled(
                NOTICE,
                "The live table is on! Everyone gets the same cards. Your own game will wait.",
            );
            screen.line(format_args!(
                "It has {}, with {seconds} s for each answer. You have {balance}.",
                count(*rounds, "round")
            ));
            screen.line("With no bet you sit a round out. If you bet and give no guess, it is H.");
            if !is_ranked {
                screen.line("You came after the start, so you play unranked.");
            }
        }
        TableEvent::Round { turn, rounds, balance, is_playing } => {
            screen.line("");
            screen.styled(
                HEADING,
                format_args!("Table round {} of {rounds}. Your table balance is {balance}.", turn.round),
            );
            if *is_playing {
                screen.line(format_args!("Bet within {} s, or type pass.", turn.seconds))
            } else if *balance == Money::ZERO {
                screen.line("You have nothing left, so you are watching.")
            } else {
                screen.line("You are watching this round.")
            }
        }
        TableEvent::Answered => screen.styled(FAINT, "Got it. Waiting for the others."),
        TableEvent::Card { card, stake, balance, .. } => {
            if let Some(stake) = stake {
                screen.line(format_args!("You bet {stake}, which leaves {balance}."));
            } else {
                screen.line("Betting is closed, and you sit this round out.");
            }
            art::cards(screen, *card, None);
            screen.styled(
                STRONG,
                format_args!("{} card is {card}.", if stake.is_some() { "Your" } else { "The table's" }),
            );
        }
        TableEvent::Result { cards, split: (higher, lower), own, .. } => {
            if higher + lower > 0 {
                screen.line(format_args!("Guesses are closed: {higher} higher, {lower} lower."));
            }
            if matches!(own, Some((_, true))) {
                screen.line("You gave no guess, so it is H.");
            }
            match own {
                Some((round, _)) => guessing::round_settled(screen, round),
                None => guessing::turn_over(screen, cards.0, cards.1),
            }
        }
        TableEvent::Over { podiums: [people, bots], place, balance, seed } => {
            screen.line("");
            screen.styled(HEADING, "The table is over.");
            podium(screen, "Podium:", people);
            podium(screen, "Bots:", bots);
            let place = place.map(|place| format!(", in place {place}")).unwrap_or_default();
            screen.styled(GOOD, format_args!("You finished with {balance}{place}."));
            screen.styled(FAINT, format_args!("Table seed: {seed}"));
        }
    }
}

/// Lists the first places, if there are any.
fn podium(screen: &mut Screen, heading: &str, places: &[TablePlace]) {
    if !places.is_empty() {
        screen.line(heading);
    }
    for TablePlace { place, name, balance, .. } in places {
        screen.styled(STRONG, format_args!("{place:>3}. {name}  {balance}"));
    }
}
