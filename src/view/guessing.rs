//! The Guessing Game's wording.

use super::art;
use super::screen::{BAD, FAINT, GOOD, HEADING, STRONG, Screen};
use crate::games::{Card, Ending, Money, OpenRound, Outcome, Round, Rules};
use crate::names::Name;
use crate::protocol::Farewell;

/// Opens a round.
pub fn round_started(screen: &mut Screen, number: u32, balance: Money) {
    screen.line("");
    screen.styled(HEADING, format_args!("Round {number}. Your balance is {balance}."));
}

/// Goes back to a round that was left open.
pub fn round_resumed(screen: &mut Screen, number: u32) {
    screen.line("");
    screen.styled(HEADING, format_args!("Round {number} is waiting for your guess."));
}

/// Confirms the bet and shows the player's card.
pub fn card_dealt(screen: &mut Screen, open: &OpenRound) {
    screen.line(format_args!("You bet {}, which leaves {}.", open.stake, open.balance_left()));
    art::cards(screen, open.card, None);
    screen.styled(STRONG, format_args!("Your card is {}.", open.card));
}

/// Turns the computer's card over.
pub fn turn_over(screen: &mut Screen, card: Card, computer_card: Card) {
    art::cards(screen, card, Some(computer_card));
    screen.styled(STRONG, format_args!("The computer's card is {computer_card}."));
}

/// Turns the computer's card over and gives the result.
pub fn round_settled(screen: &mut Screen, round: &Round) {
    let stake = round.open.stake;
    turn_over(screen, round.open.card, round.computer_card);
    match round.outcome {
        Outcome::Win => {
            let payout = round.outcome.payout(stake);
            screen.styled(GOOD, format_args!("You win! Your {stake} bet pays {payout}."));
        }
        Outcome::Tie => screen.styled(STRONG, format_args!("It's a tie. Your {stake} bet is returned.")),
        Outcome::Loss => screen.styled(BAD, format_args!("You lose your {stake} bet.")),
    }
    screen.line(format_args!("Your balance is {}.", round.balance));
}

/// Ends a game and reveals its seed.
pub fn farewell(screen: &mut Screen, farewell: &Farewell) {
    let Farewell { name, ending, balance, rules, seed } = farewell;
    match ending {
        Ending::Bust => screen.styled(BAD, "You are out of money."),
        Ending::BrokeBank => screen.styled(GOOD, "You broke the bank!"),
        Ending::RoundLimit => screen.line("That was the last round."),
        Ending::Quit | Ending::Closed => {}
    }
    let overall = change(rules.start, *balance);
    let thanks = format_args!("Thanks for playing, {name}. Your final balance is {balance}.");
    screen.styled(STRONG, format_args!("{thanks} Overall you {overall}."));
    screen.styled(FAINT, format_args!("Seed: {seed}"));
    screen.styled(FAINT, "To check the deal, give that seed to: cardtable verify");
    screen.line("Come back under the same name for a new game.");
    screen.how_to_leave();
}

/// Sees off a player whose round is still open.
pub fn parked(screen: &mut Screen, name: &Name, open: &OpenRound, start: Money) {
    let (balance, so_far) = (open.balance_left(), change(start, open.balance_before));
    screen.styled(
        STRONG,
        format_args!("Your balance is {balance}, with {} on the table. So far you {so_far}.", open.stake),
    );
    screen.line(format_args!("Your bet and card will wait. Come back as {name} to finish the round."));
    screen.how_to_leave();
}

/// Says `won $10`, `lost $10` or `broke even`.
pub fn change(start: Money, balance: Money) -> String {
    match balance.cmp(&start) {
        std::cmp::Ordering::Greater => format!("won {}", balance.minus(start)),
        std::cmp::Ordering::Less => format!("lost {}", start.minus(balance)),
        std::cmp::Ordering::Equal => "broke even".into(),
    }
}

/// Explains the game, with this game's numbers.
pub fn rules(screen: &mut Screen, rules: &Rules) {
    let Rules { start, step, bank, round_limit } = rules;
    screen.styled(HEADING, "The Guessing Game");
    screen.line(format_args!("  You start with {start}. Bet any multiple of {step} that you can afford."));
    screen.line("  You can also bet all, half, or a share such as 25%.");
    screen.line("  You get a card from Ace (1) to King (13), and so does the computer.");
    screen.line("  Guess whether the computer's card is higher (H) or lower (L) than yours.");
    screen.line("  Right: your bet comes back doubled. Wrong: it is lost. Equal: it comes back.");
    screen.line(format_args!("  Reach {bank} to break the bank. Run out and the game is over."));
    if let Some(limit) = round_limit {
        screen.line(format_args!("  The game ends after round {limit}."));
    }
}
