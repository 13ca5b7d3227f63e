//! A seat at the live table. The table's task sets the pace, and this follows it step by step.

use std::sync::Arc;

use super::{Interrupt, Player};
use crate::class::{Chair, ClassState, Joined, TableView};
use crate::games::table::{Answer, Seat, Step};
use crate::games::{Bet, Guess};
use crate::limits::{PODIUM_PLACES, TOP_PLACES};
use crate::protocol::{Event, Mistake, Prompt, TableEvent, Turn};

/// One session's place at a table.
struct Sitting {
    chair: Chair,
    joined: Joined,
    /// A latecomer is not in the table's view until its next step, so their seat is kept here.
    seat: Seat,
    /// The latest round whose result has been told.
    told_round: u32,
}

/// Follows the table to its podium, and then leads back to the player's own game.
pub async fn play(player: &mut Player<'_>) -> Result<(), Interrupt> {
    let mut view = current(player)?;
    let (plan, joined) = (view.table.plan, view.dealing.join(player.ticket.player).await);
    let (chair, joined) = joined.ok_or(Interrupt::Reload)?;
    let Joined { seat, first_round, .. } = joined;
    let (hash, seconds) = (plan.seed.hash(), plan.step_time.as_secs());
    (player.at_table, player.deal, player.rules) = (Some(view.id), Some(hash), plan.rules);
    tell(
        player,
        TableEvent::Seated {
            rounds: plan.rounds,
            seconds,
            hash,
            balance: seat.balance(),
            is_ranked: seat.is_ranked,
            first_round,
        },
    );
    let mut sitting = Sitting {
        chair,
        joined,
        seat,
        told_round: seat.last_round.map_or(0, |(round, _)| round.open.number),
    };
    loop {
        view = current(player)?;
        sitting.seat = *view.table.seats.get(&player.ticket.player.0).unwrap_or(&sitting.seat);
        tell_result(player, &mut sitting, &view);
        match view.table.step {
            Step::Betting => take_bet(player, &sitting, &view).await?,
            Step::Guessing => take_guess(player, &sitting, &view).await?,
            Step::Starting | Step::Reveal => {}
            Step::Podium => return leave(player, &sitting, &view).await,
        }
        player.wait_until(|state| !is_showing(state, &view)).await?;
    }
}

/// Asks for a bet, unless the player is only watching.
async fn take_bet(
    player: &mut Player<'_>,
    sitting: &Sitting,
    view: &Arc<TableView>,
) -> Result<(), Interrupt> {
    let (turn, balance, rules) = (turn(sitting, view), sitting.seat.balance(), view.table.plan.rules);
    let is_playing = turn.round >= sitting.joined.first_round && !sitting.seat.is_out();
    tell(player, TableEvent::Round { turn, rounds: view.table.plan.rounds, balance, is_playing });
    if !is_playing {
        return Ok(());
    }
    let parse = |line: &str| {
        if line.trim().eq_ignore_ascii_case("pass") {
            Ok(Answer::Pass)
        } else {
            Bet::parse(line, balance, &rules).map(Answer::Bet).map_err(Mistake::Bet)
        }
    };
    answer_step(player, sitting, view, Prompt::TableBet { turn, balance, step: rules.step }, parse).await
}

/// Shows the card, and asks for a guess if the player has a bet down.
async fn take_guess(
    player: &mut Player<'_>,
    sitting: &Sitting,
    view: &Arc<TableView>,
) -> Result<(), Interrupt> {
    let (turn, stake, card) =
        (turn(sitting, view), sitting.seat.stake(), view.table.cards().0.ok_or(Interrupt::Reload)?);
    tell(player, TableEvent::Card { turn, card, stake, balance: sitting.seat.balance() });
    let Some(stake) = stake else { return Ok(()) };
    answer_step(player, sitting, view, Prompt::TableGuess { turn, card, stake }, |line| {
        Guess::parse(line).map(Answer::Guess).ok_or(Mistake::Guess)
    })
    .await
}

/// Asks a step's question for as long as the step lasts, and hands the answer to the table.
async fn answer_step(
    player: &mut Player<'_>,
    sitting: &Sitting,
    view: &Arc<TableView>,
    prompt: Prompt,
    parse: impl Fn(&str) -> Result<Answer, Mistake>,
) -> Result<(), Interrupt> {
    if sitting.joined.step == (view.table.round, view.table.step) && sitting.joined.seat.has_answered() {
        tell(player, TableEvent::Answered);
        return Ok(());
    }
    player.drop_early_answers().await;
    if let Some(answer) = player.ask_while(prompt, parse, |state| is_showing(state, view)).await? {
        let is_in_time = sitting.chair.answer(view.table.round, answer).await;
        player.tell(if is_in_time { Event::Table(Box::new(TableEvent::Answered)) } else { Event::Dropped });
    }
    Ok(())
}

/// Tells the round that is being revealed, or the player's own last one if its reveal went by unseen.
fn tell_result(player: &mut Player<'_>, sitting: &mut Sitting, view: &TableView) {
    let own = sitting.seat.last_round.filter(|(round, _)| round.open.number > sitting.told_round);
    let (round, cards) = match (view.table.cards(), own) {
        ((Some(card), Some(computer_card)), _) => (view.table.round, (card, computer_card)),
        (_, Some((round, _))) => (round.open.number, (round.open.card, round.computer_card)),
        (_, None) => return,
    };
    sitting.told_round = round;
    let own = sitting.seat.last_round.filter(|(own, _)| own.open.number == round);
    tell(
        player,
        TableEvent::Result { round, cards, split: view.split, own, balance: sitting.seat.balance() },
    );
}

/// Shows the podium, and waits for Enter.
async fn leave(player: &mut Player<'_>, sitting: &Sitting, view: &TableView) -> Result<(), Interrupt> {
    let podiums = view.leagues.each_ref().map(|league| {
        league.iter().take_while(|it| it.place <= PODIUM_PLACES).take(TOP_PLACES).cloned().collect()
    });
    let place = view.places.get(&player.ticket.player.0).copied();
    tell(
        player,
        TableEvent::Over { podiums, place, balance: sitting.seat.balance(), seed: view.table.plan.seed },
    );
    player.drop_early_answers().await;
    player.ask(Prompt::TableOver, |_| Ok(())).await?;
    Err(Interrupt::Reload)
}

/// The table as it was last shown.
fn current(player: &Player<'_>) -> Result<Arc<TableView>, Interrupt> {
    player
        .class()
        .table()
        .filter(|view| player.at_table.is_none_or(|id| id == view.id))
        .ok_or(Interrupt::Reload)
}

/// Whether the table is still at this step.
fn is_showing(state: &ClassState, view: &Arc<TableView>) -> bool {
    state.table.as_ref().is_some_and(|shown| Arc::ptr_eq(shown, view))
}

/// The round, and the time that its step has left for this player.
fn turn(sitting: &Sitting, view: &TableView) -> Turn {
    let (table, joined) = (&view.table, &sitting.joined);
    let left = if joined.step == (table.round, table.step) { joined.time_left } else { table.time_left };
    Turn { round: table.round, seconds: left.as_secs() }
}

/// Tells the player something of the table.
fn tell(player: &mut Player<'_>, event: TableEvent) {
    player.tell(Event::Table(Box::new(event)));
}
