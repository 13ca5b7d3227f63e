//! The one interface between a session and whatever carries it.

use async_trait::async_trait;

use super::{Closing, Event, Mistake};

/// Which way a client came in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transport {
    Terminal,
    Bot,
    Browser,
}

/// What a client sent next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Line(String),
    /// A line that was too long, or was not text.
    Unreadable(Mistake),
    /// Ctrl-C or its like. The half-typed line is gone.
    Interrupted,
    /// There will be no more.
    End(Closing),
}

/// A transport: lines in, events out. `flush` and `next_input` lose nothing when they are cancelled.
#[async_trait]
pub trait Link: Send {
    /// Adds an event to the reply that is being put together.
    fn tell(&mut self, event: &Event);

    /// Sends the reply so far, in one write where the client keeps up.
    async fn flush(&mut self) -> Result<(), Closing>;

    /// Waits for the next input. After an `End` it gives that again.
    async fn next_input(&mut self) -> Input;

    /// The next input if it has arrived already, whatever the pace.
    async fn arrived_input(&mut self) -> Option<Input>;

    /// Sends what is left and closes in a way that lets the client read it.
    async fn close(&mut self);
}
