//! A terminal as the server knows it: what is waiting to be sent, and how to write to it.

use std::fmt::Display;
use std::io::Write;

use anstyle::{AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

/// The width that all output is made to fit.
const COLUMNS: usize = 80;

pub(super) const PLAIN: Style = Style::new();
pub(super) const STRONG: Style = Style::new().bold();
pub(super) const FAINT: Style = Style::new().dimmed();
pub(super) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(super) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(super) const NOTICE: Style = AnsiColor::Magenta.on_default().bold();
pub(super) const HEADING: Style = AnsiColor::Cyan.on_default().bold();

/// The text that is waiting for one client.
#[derive(Debug, Default)]
pub struct Screen {
    /// The bytes still to be sent. The transport takes them away.
    pub pending: Vec<u8>,
    /// The player's own choice, which outranks what we know of the terminal.
    pub(super) chosen_color: Option<bool>,
    /// Whether amounts are called points.
    pub(super) says_points: bool,
    is_terminal: bool,
    is_local: bool,
    /// Whether the cursor is behind a prompt that has not been answered.
    at_prompt: bool,
}

impl Screen {
    /// The screen of `cardtable play`, where there is no connection to speak of.
    pub fn local(color: bool) -> Self {
        Self { is_terminal: color, is_local: true, ..Self::default() }
    }

    /// Notes that the client has shown itself to be a terminal, which can have colour.
    pub fn found_terminal(&mut self) {
        self.is_terminal = true;
    }

    /// Notes that the player pressed Enter, which moved their cursor to a new line.
    pub fn line_entered(&mut self) {
        self.at_prompt = false;
    }

    /// Whether to send colour and drawings.
    pub(super) fn has_color(&self) -> bool {
        self.chosen_color.unwrap_or(self.is_terminal)
    }

    /// Whether the player is at this machine's own terminal.
    pub(super) fn is_local(&self) -> bool {
        self.is_local
    }

    /// Writes one unstyled line.
    pub(super) fn line(&mut self, text: impl Display) {
        self.styled(PLAIN, text);
    }

    /// Writes one line. The style wraps all of it, so a script finds the same words with colour on.
    pub(super) fn styled(&mut self, style: Style, text: impl Display) {
        let style = if self.has_color() { style } else { PLAIN };
        self.leave_prompt();
        if self.says_points {
            self.put(format_args!("{style}{}{style:#}\r\n", super::points::reword(&text.to_string())));
        } else {
            self.put(format_args!("{style}{text}{style:#}\r\n"));
        }
    }

    /// Writes someone else's words, in which a dollar sign stays what it is.
    pub(super) fn verbatim(&mut self, write: impl FnOnce(&mut Self)) {
        let says_points = std::mem::take(&mut self.says_points);
        write(self);
        self.says_points = says_points;
    }

    /// Writes text over as many lines as it needs, breaking between the pieces.
    pub(super) fn wrapped<'a>(&mut self, style: Style, pieces: impl IntoIterator<Item = &'a str>) {
        let mut line = String::new();
        for piece in pieces {
            if !line.is_empty() && line.width() + piece.trim_end().width() >= COLUMNS {
                self.styled(style, line.trim_end());
                line.clear();
            }
            line.push_str(piece);
        }
        self.styled(style, line.trim_end());
    }

    /// Writes a prompt. It is never styled, so that a reply always ends in `> `.
    pub(super) fn prompt(&mut self, text: &str) {
        self.leave_prompt();
        self.put(format_args!("{text}> "));
        self.at_prompt = true;
    }

    /// Moves below an unanswered prompt. It erases nothing, since the terminal still holds what was typed.
    fn leave_prompt(&mut self) {
        if std::mem::take(&mut self.at_prompt) {
            self.pending.extend_from_slice(b"\r\n");
        }
    }

    /// Appends formatted text. Writing to memory cannot fail.
    fn put(&mut self, text: std::fmt::Arguments<'_>) {
        let _ = self.pending.write_fmt(text);
    }
}
