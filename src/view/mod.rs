//! Events into bytes: plain text, coloured text or JSON. All wording for terminals is here.

mod art;
mod codes;
mod flip;
mod guessing;
mod info;
pub mod json;
pub mod json_table;
mod lesson;
mod mistakes;
mod points;
mod screen;
mod standings;
mod table;
mod text;

pub use art::BLACK_ON_WHITE;
use json::Json;
pub use screen::Screen;

use crate::protocol::{Event, Transport};

/// How one byte stream is written to.
pub enum View {
    Text(Screen),
    /// With the bytes that are still to be sent.
    JsonLines(Json, Vec<u8>),
}

impl View {
    /// The view for a port.
    pub fn of(transport: Transport) -> Self {
        match transport {
            Transport::Terminal => Self::Text(Screen::default()),
            Transport::Bot | Transport::Browser => Self::JsonLines(Json::default(), Vec::new()),
        }
    }

    /// Adds an event to what is waiting.
    pub fn show(&mut self, event: &Event) {
        match self {
            Self::Text(screen) => screen.show(event),
            Self::JsonLines(json, pending) => {
                pending.extend(json.message(event).map(|line| line + "\n").unwrap_or_default().bytes())
            }
        }
    }

    /// The bytes that are still to be sent. The transport takes them away.
    pub fn pending(&mut self) -> &mut Vec<u8> {
        match self {
            Self::Text(screen) => &mut screen.pending,
            Self::JsonLines(_, pending) => pending,
        }
    }
}
