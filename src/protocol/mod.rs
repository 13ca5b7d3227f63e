//! Everything that passes between a session and its client, as types. `view` gives them their wording.

mod event;
mod link;
mod mistake;
mod standings;
mod table;

pub use event::{Activity, Closing, Event, Farewell, Prompt};
pub use link::{Input, Link, Transport};
pub use mistake::Mistake;
pub use standings::{League, Place, Top};
pub use table::{TableEvent, TablePlace, Turn};
