//! What passes between a session and its client, and how it is worded for a terminal and for a program.
//!
//! The messages here belong to no game. Each game has its own, in its folder.

mod closing;
mod event;
mod json;
mod link;
mod message;
mod mistake;
pub mod screen;
mod standings;
mod text;
mod view;

pub use closing::Closing;
pub use event::Event;
pub use json::{games_json, merged};
pub use link::{Input, Link, Transport};
pub use message::{Message, Prompt, Question};
pub use mistake::Mistake;
pub use screen::Screen;
pub use standings::{League, Place, Stats, Top};
pub use view::View;
