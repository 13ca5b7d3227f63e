//! Picks the wording for each event.

use super::screen::{BAD, FAINT, HEADING, NOTICE, STRONG, Screen};
use super::{flip, guessing, info, lesson, mistakes, standings, table};
use crate::names::{Code, Name};
use crate::protocol::{Activity, Closing, Event, Prompt};

const ON_HOLD: &str = "The server cannot save just now, so this round is on hold. Nothing is lost.";

impl Screen {
    /// Adds an event to the text that is waiting.
    pub fn show(&mut self, event: &Event) {
        match event {
            Event::Hello => self.styled(HEADING, "Cardtable: card games for the classroom."),
            Event::Prompt(prompt) => self.prompt(prompt_text(prompt)),
            Event::Mistake(mistake) => self.styled(BAD, mistakes::explain(*mistake)),
            Event::CodeNeeded => {
                self.line("That name is taken. Type its code, ask your teacher, or press Enter to go back.")
            }
            Event::Welcome { name, is_back, code } => self.welcome(name, *is_back, code.as_ref()),
            Event::RoundStarted { number, balance } => guessing::round_started(self, *number, *balance),
            Event::RoundResumed { number } => guessing::round_resumed(self, *number),
            Event::CardDealt(open) => guessing::card_dealt(self, open),
            Event::RoundSettled(round) => guessing::round_settled(self, round),
            Event::Farewell(farewell) => guessing::farewell(self, farewell),
            Event::Parked { name, open, start } => guessing::parked(self, name, open, *start),
            Event::Pass(_) | Event::GameEntered { .. } | Event::History { .. } => {}
            Event::BoardEntered { .. } => flip::started(self),
            Event::Board(board) => flip::board(self, board),
            Event::Flipped(flipped) => flip::flipped(self, flipped),
            Event::BoardFinished { board, best, seed } => flip::finished(self, board.clicks, *best, seed),
            Event::BoardAbandoned { seed } => flip::abandoned(self, seed),
            Event::FlipLeft => self.line("Back to the Guessing Game. Type /quit to leave."),
            Event::OnHold => self.styled(NOTICE, ON_HOLD),
            Event::HoldOver => self.styled(NOTICE, "Saving works again."),
            Event::Top(top) => standings::top(self, top),
            Event::Stats { record, best_clicks } => standings::stats(self, record, *best_clicks),
            Event::Lesson(_, settings) => self.says_points = settings.points,
            Event::Notice(text) => lesson::notice(self, text),
            Event::Pause(is_paused) => lesson::pause(self, *is_paused),
            Event::TimeUp => self.styled(NOTICE, "Time is up. Wait for your teacher, or type /top or /quit."),
            Event::GameClosed(closed) => lesson::game_closed(self, closed),
            Event::Table(event) => table::show(self, event),
            Event::Dropped => self.line("What you typed came when no question was open, so it was dropped."),
            Event::Renamed(name) => {
                self.styled(NOTICE, format_args!("The teacher has changed your name to {name}."))
            }
            Event::NamesAreGenerated => {
                self.line("This lesson uses generated names, so you get one of those.")
            }
            Event::Help => info::help(self),
            Event::Rules(Activity::Flip, _) => flip::rules(self),
            Event::Rules(Activity::Guessing | Activity::Table | Activity::Waiting, rules) => {
                guessing::rules(self, rules)
            }
            Event::Who { names, total } => info::who(self, names, *total),
            Event::Fair(hash) => info::fair(self, hash.as_ref()),
            Event::Color(choice) => {
                self.chosen_color = Some(choice.unwrap_or(!self.has_color()));
                self.styled(HEADING, if self.has_color() { "Colour is on." } else { "Colour is off." });
            }
            Event::HowToQuit => self.line("Type /quit to leave."),
            Event::Closing(closing) => self.closing(*closing),
        }
    }

    /// Greets a player who has signed in. Alone at this machine, nobody needs a code.
    fn welcome(&mut self, name: &Name, is_back: bool, code: Option<&Code>) {
        if is_back {
            self.styled(STRONG, format_args!("Welcome back, {name}!"));
        } else {
            self.styled(STRONG, format_args!("Welcome to the Guessing Game, {name}!"));
        }
        if let Some(code) = code.filter(|_| !self.is_local()) {
            self.styled(NOTICE, format_args!("Your rejoin code is {code}. It lets you back in as {name}."));
            self.line("Write it down: it is shown only this once.");
        }
        self.line("Type /flip for the memory game, /top for the leaders, /help for more.");
    }

    /// Says why the connection is closing.
    fn closing(&mut self, closing: Closing) {
        self.styled(NOTICE, closing_text(closing));
        if closing != Closing::HungUp {
            self.how_to_leave();
        }
    }

    /// Says how to get out, since three common clients stay open after the server has closed.
    pub(super) fn how_to_leave(&mut self) {
        if !self.is_local() {
            self.styled(FAINT, "Press Ctrl-C if your terminal is still waiting.");
        }
    }
}

/// The words of a prompt, before its `> `.
fn prompt_text(prompt: &Prompt) -> &'static str {
    match prompt {
        Prompt::TableBet { .. } => "Table bet",
        Prompt::TableGuess { .. } => "Table guess [H/L]",
        Prompt::TableOver => "Press Enter for your own game",
        Prompt::Name => "Your name",
        Prompt::Code => "Rejoin code",
        Prompt::Tile(_) => "Tile",
        Prompt::Bet { .. } => "Bet",
        Prompt::Guess { .. } => "Higher or lower? [H/L]",
        Prompt::PlayAgain(_) => "Play again? [Y/n]",
    }
}

/// The reason for a closing, as a sentence.
fn closing_text(closing: Closing) -> &'static str {
    match closing {
        Closing::HungUp => "Goodbye.",
        Closing::Stalled => "Your program has stopped reading, so the connection is closing.",
        Closing::Idle => "No answer came for a long time, so the connection is closing.",
        Closing::Shutdown => "Cardtable is stopping. Thanks for playing.",
        Closing::TakenOver => "You have signed in somewhere else, so this connection is closing.",
        Closing::WrongCodes => "That was the third wrong code, so the connection is closing.",
        Closing::Removed => "The teacher has taken this name out of the class.",
        Closing::OutOfMoves => "The server has no more room for your moves in this lesson. Ask your teacher.",
        Closing::Full => "The server is full. Try again in a moment.",
        Closing::CrowdedOut => "The server is full and you had not signed in. Connect again to play.",
        Closing::WrongProtocol => {
            "This is Cardtable's plain-text game port. A browser needs the http:// address."
        }
        Closing::Noise => "That telnet command never ended, so the connection is closing.",
    }
}
