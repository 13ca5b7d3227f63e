//! Picks the wording for each event.

use super::screen::{BAD, FAINT, HEADING, NOTICE, STRONG, Screen};
use super::{guessing, info, mistakes};
use crate::protocol::{Closing, Event, Prompt};

impl Screen {
    /// Adds an event to the text that is waiting.
    pub fn show(&mut self, event: &Event) {
        match event {
            Event::Hello => self.styled(HEADING, "Cardtable: card games for the classroom."),
            Event::Prompt(prompt) => self.prompt(prompt_text(prompt)),
            Event::Mistake(mistake) => self.styled(BAD, mistakes::explain(*mistake)),
            Event::Welcome { name } => {
                self.styled(STRONG, format_args!("Welcome to the Guessing Game, {name}!"));
                self.line("Type /rules for the rules, /color to switch colour, /help for more.");
            }
            Event::RoundStarted { number, balance } => guessing::round_started(self, *number, *balance),
            Event::CardDealt(open) => guessing::card_dealt(self, open),
            Event::RoundSettled(round) => guessing::round_settled(self, round),
            Event::Farewell(farewell) => guessing::farewell(self, farewell),
            Event::Help => info::help(self),
            Event::Rules(rules) => guessing::rules(self, rules),
            Event::Who { names, total } => info::who(self, names, *total),
            Event::Fair(hash) => info::fair(self, hash),
            Event::Color(choice) => {
                self.chosen_color = Some(choice.unwrap_or(!self.has_color()));
                self.styled(HEADING, if self.has_color() { "Colour is on." } else { "Colour is off." });
            }
            Event::HowToQuit => self.line("Type /quit to leave."),
            Event::Closing(closing) => self.closing(*closing),
        }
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
        Prompt::Name => "Your name",
        Prompt::Bet => "Bet",
        Prompt::Guess { .. } => "Higher or lower? [H/L]",
        Prompt::PlayAgain => "Play again? [Y/n]",
    }
}

/// The reason for a closing, as a sentence.
pub(super) fn closing_text(closing: Closing) -> &'static str {
    match closing {
        Closing::HungUp => "Goodbye.",
        Closing::Stalled => "Your program has stopped reading, so the connection is closing.",
        Closing::Idle => "No answer came for a long time, so the connection is closing.",
        Closing::Shutdown => "Cardtable is stopping. Thanks for playing.",
        Closing::Full => "The server is full. Try again in a moment.",
        Closing::CrowdedOut => "The server is full and you had not signed in. Connect again to play.",
        Closing::WrongProtocol => "This is Cardtable's plain-text game port. Connect with nc or telnet.",
        Closing::Noise => "That telnet command never ended, so the connection is closing.",
    }
}
