//! Everything that passes between a session and its client, as types. `view` gives them their wording.

mod event;
mod link;
mod mistake;

pub use event::{Closing, Event, Farewell, Prompt};
pub use link::{Input, Link};
pub use mistake::Mistake;
