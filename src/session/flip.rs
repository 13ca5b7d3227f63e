//! Flip!'s loop.

use super::{Interrupt, Player};
use crate::protocol::{Activity, Event, Mistake, Prompt};

/// Plays boards until the player has had enough, and then goes back to the Guessing Game if it is open.
pub async fn play(player: &mut Player<'_>) -> Result<(), Interrupt> {
    loop {
        play_board(player).await?;
        if !player.wants_more().await? {
            if !player.class().lesson().settings.guessing {
                return Err(Interrupt::Quit);
            }
            player.tell(Event::FlipLeft);
            return Err(Interrupt::Switch(Activity::Guessing));
        }
    }
}

/// Plays one board to its last pair, picking it up wherever it was left.
async fn play_board(player: &mut Player<'_>) -> Result<(), Interrupt> {
    let seed = player.class().dealer.board_seed();
    let mut saved = player.load(move |db, ticket| db.open_board(ticket, seed)).await?;
    let hash = saved.board.seed.hash();
    player.deal = Some(hash);
    player.tell(Event::BoardEntered { hash });
    while !saved.board.is_finished() {
        let board = saved.board;
        player.tell(Event::Board(board.view()));
        let tiles = player
            .ask(Prompt::Tile(board.view()), |line| board.parse_tiles(line).map_err(Mistake::Tile))
            .await?;
        for tile in tiles {
            let flip = saved.board.flip(tile);
            player.save(&mut saved, move |db, saved| db.record_flip(saved, flip)).await?;
            player.tell(Event::Flipped(flip));
        }
    }
    let board = saved.board;
    player.tell(Event::BoardFinished {
        board: board.view(),
        best: saved.best_clicks.unwrap_or(board.clicks),
        seed: board.seed,
    });
    Ok(())
}

/// Gives up the unfinished board, if there is one, and reveals its seed.
pub async fn abandon(player: &mut Player<'_>) -> Result<(), Interrupt> {
    if let Some(seed) = player.load(|db, ticket| db.abandon_board(ticket)).await? {
        player.tell(Event::BoardAbandoned { seed });
    }
    Ok(())
}
