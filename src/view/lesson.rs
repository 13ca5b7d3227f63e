//! The wording of what the teacher does.

use super::guessing;
use super::screen::{FAINT, NOTICE, STRONG, Screen};
use crate::games::ClosedGame;

/// Shows the teacher's announcement. A no-break space after `>` keeps scripts from taking it for a prompt.
pub fn notice(screen: &mut Screen, text: &str) {
    let text = format!("Teacher: {text}").replace("> ", ">\u{a0}");
    screen.verbatim(|screen| screen.wrapped(NOTICE, text.split_inclusive(' ')));
}

/// Says that play has stopped or goes on.
pub fn pause(screen: &mut Screen, is_paused: bool) {
    screen.styled(
        NOTICE,
        if is_paused {
            "The teacher has paused the class. Your game will wait."
        } else {
            "The pause is over. Carry on where you were."
        },
    );
}

/// Says how a game ended that the lesson's end closed, and reveals its seed.
pub fn game_closed(screen: &mut Screen, closed: &ClosedGame) {
    screen.styled(
        NOTICE,
        if closed.is_table {
            "A restart ended the live table. Any bet that was still open has been returned."
        } else {
            "The lesson has ended, and your game with it."
        },
    );
    if let Some(round) = &closed.automatic_round {
        screen.line(format_args!(
            "Your open round was played for you, with the better guess on {}.",
            round.open.card
        ));
        guessing::round_settled(screen, round);
    }
    let (balance, overall) =
        (closed.game.balance, guessing::change(closed.game.rules.start, closed.game.balance));
    screen.styled(STRONG, format_args!("Your final balance is {balance}. Overall you {overall}."));
    screen.styled(FAINT, format_args!("Seed: {}", closed.game.seed));
}
