//! Messages into the bytes of one stream.

use super::{Message, Screen, Transport};
use crate::kit::Unit;

/// How one byte stream is written to.
pub enum View {
    Text(Screen),
    /// With the bytes that are still to be sent.
    JsonLines(Vec<u8>),
}

impl View {
    /// The view for a port.
    pub fn of(transport: Transport) -> Self {
        match transport {
            Transport::Terminal => Self::Text(Screen::default()),
            Transport::Bot | Transport::Browser | Transport::Page => Self::JsonLines(Vec::new()),
        }
    }

    /// Adds a message to what is waiting.
    pub fn show(&mut self, message: &dyn Message, unit: Unit) {
        match self {
            Self::Text(screen) => {
                screen.unit = unit;
                message.text(screen);
            }
            Self::JsonLines(pending) => {
                if let Some(object) = message.json(unit) {
                    // Writing to memory cannot fail.
                    let _ = serde_json::to_writer(&mut *pending, &object);
                    pending.push(b'\n');
                }
            }
        }
    }

    /// The bytes that are still to be sent. The transport takes them away.
    pub fn pending(&mut self) -> &mut Vec<u8> {
        match self {
            Self::Text(screen) => &mut screen.pending,
            Self::JsonLines(pending) => pending,
        }
    }
}
