//! Transports over byte streams: sockets and the local terminal. Bytes become lines, and events become bytes.

mod accept;
mod decoder;
mod editor;
pub mod lan;
mod listen;
mod pace;
mod stream;
mod telnet;

pub use accept::serve_streams;
pub use listen::{Listen, bind};
pub use pace::Pace;
pub use stream::StreamLink;
