//! The Guessing Game's loop.

use super::{Interrupt, Player};
use crate::games::{Bet, Ending, Game, Guess, OpenRound};
use crate::protocol::{Event, Farewell, Mistake, Prompt, Transport};
use crate::store::SavedGame;

/// Plays rounds until the rules or the player end the game.
pub async fn play(player: &mut Player<'_>) -> Result<(), Interrupt> {
    let mut saved = enter(player).await?;
    play_round(player, &mut saved).await?;
    while saved.game.ending().is_none() {
        if !player.wants_more().await? {
            return stop(player, &saved.game).await;
        }
        play_round(player, &mut saved).await?;
    }
    say_farewell(player, &saved.game);
    Ok(())
}

/// Loads the player's game, or starts one, and tells them what they need to know of it.
async fn enter(player: &mut Player<'_>) -> Result<SavedGame, Interrupt> {
    let seed = player.class().dealer.game_seed();
    let saved = player.load(move |db, ticket| db.open_game(ticket, seed)).await?;
    let (hash, rules) = (saved.game.seed.hash(), saved.game.rules);
    (player.deal, player.rules) = (Some(hash), rules);
    player.tell(Event::GameEntered { hash, rules });
    if player.transport() == Transport::Browser {
        let history = player.load(|db, ticket| db.history(ticket.player)).await?.ok_or(Interrupt::Reload)?;
        player.tell(Event::History { first_round: history.first_round, balances: history.balances });
    }
    Ok(saved)
}

/// Plays one round to its stored result, picking it up at the guess if the bet is already down.
async fn play_round(player: &mut Player<'_>, saved: &mut SavedGame) -> Result<(), Interrupt> {
    let open = match saved.game.open_round() {
        Some(open) => {
            player.tell(Event::RoundResumed { number: open.number });
            open
        }
        None => take_bet(player, saved).await?,
    };
    player.tell(Event::CardDealt(open));
    let prompt = Prompt::Guess { card: open.card, stake: open.stake };
    let guess = player.ask(prompt, |line| Guess::parse(line).ok_or(Mistake::Guess)).await?;
    let round = saved.game.settle(guess).ok_or(Interrupt::Reload)?;
    player.save(saved, move |db, saved| db.record_round(saved, round)).await?;
    player.tell(Event::RoundSettled(round));
    Ok(())
}

/// Asks for a bet, and stores it before the card can be seen.
async fn take_bet(player: &mut Player<'_>, saved: &mut SavedGame) -> Result<OpenRound, Interrupt> {
    let (balance, rules) = (saved.game.balance(), saved.game.rules);
    player.tell(Event::RoundStarted { number: saved.game.next_round(), balance });
    let prompt = Prompt::Bet { balance, step: rules.step };
    let bet = player.ask(prompt, |line| Bet::parse(line, balance, &rules).map_err(Mistake::Bet)).await?;
    let open = saved.game.place_bet(bet);
    player.save(saved, move |db, saved| db.record_bet(saved, open)).await?;
    Ok(open)
}

/// Ends the game at the player's wish, unless the lesson has closed it a moment before.
async fn stop(player: &mut Player<'_>, game: &Game) -> Result<(), Interrupt> {
    if player.load(|db, ticket| db.quit_game(ticket)).await? != Some(*game) {
        return Err(Interrupt::Reload);
    }
    say_farewell(player, game);
    Ok(())
}

/// Gives the final balance and reveals the seed. With a round open the game is not over, and keeps its secret.
pub fn say_farewell(player: &mut Player<'_>, game: &Game) {
    let (name, balance, rules) = (player.name.clone(), game.balance(), game.rules);
    player.tell(match game.open_round() {
        Some(open) => Event::Parked { name, open, start: rules.start },
        None => Event::Farewell(Farewell {
            name,
            ending: game.ending().unwrap_or(Ending::Quit),
            balance,
            rules,
            seed: game.seed,
        }),
    });
}
