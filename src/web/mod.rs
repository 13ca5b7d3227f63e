//! The web side: the students' page and its WebSocket.

mod assets;
mod http;
mod origin;
mod socket;
mod students;

pub use students::Site;
