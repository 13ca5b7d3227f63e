//! The Guessing Game's loop.

use super::{Interrupt, Player};
use crate::games::{Bet, Ending, Game, Guess, OpenRound};
use crate::protocol::{Event, Farewell, Mistake, Prompt};

/// Plays rounds until the rules or the player end the game.
pub async fn play(player: &mut Player<'_>, game: &mut Game) -> Result<Ending, Interrupt> {
    loop {
        play_round(player, game).await?;
        if let Some(ending) = game.ending() {
            return Ok(ending);
        }
        if !player.wants_more().await? {
            return Ok(Ending::Quit);
        }
    }
}

/// Plays one round, picking it up at the guess if the bet is already down.
async fn play_round(player: &mut Player<'_>, game: &mut Game) -> Result<(), Interrupt> {
    let open = match game.open_round() {
        Some(open) => open,
        None => take_bet(player, game).await?,
    };
    player.tell(Event::CardDealt(open));
    let guess = player
        .ask(Prompt::Guess { card: open.card }, |line| Guess::parse(line).ok_or(Mistake::Guess))
        .await?;
    if let Some(round) = game.settle(guess) {
        player.tell(Event::RoundSettled(round));
    }
    Ok(())
}

/// Asks for a bet and puts it down.
async fn take_bet(player: &mut Player<'_>, game: &mut Game) -> Result<OpenRound, Interrupt> {
    let (balance, rules) = (game.balance(), game.rules);
    player.tell(Event::RoundStarted { number: game.next_round(), balance });
    let bet = player.ask(Prompt::Bet, |line| Bet::parse(line, balance, &rules).map_err(Mistake::Bet)).await?;
    Ok(game.place_bet(bet))
}

/// Gives the final balance and reveals the seed.
pub fn say_farewell(player: &mut Player<'_>, game: &Game, ending: Ending) {
    let name = player.name.clone();
    player.tell(Event::Farewell(Farewell {
        name,
        ending,
        balance: game.balance(),
        rules: game.rules,
        seed: game.seed,
    }));
}
