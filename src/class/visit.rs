//! One connection's place in the class, as its session holds it.

use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::watch;

use super::presence::{Client, Knock, KnockReason, Seat};
use super::{Class, Pulse};
use crate::names::Name;
use crate::protocol::{Closing, Transport};
use crate::store::{PlayerId, Ticket};

/// Numbers connections in order of arrival.
pub type VisitId = u64;

/// What the class wants of one session.
#[derive(Clone, Debug, Default)]
pub struct Signals {
    /// Set once the session must end.
    pub eviction: Option<Closing>,
    /// The knock that the teacher has answered.
    pub let_in: Option<u64>,
    /// The name that the teacher has given the player.
    pub new_name: Option<Name>,
}

/// One connection's place. Dropping it frees the place, even after a panic.
pub struct Visit {
    pub id: VisitId,
    pub transport: Transport,
    pub class: Arc<Class>,
    pub signals: watch::Receiver<Signals>,
    pub pulse: Arc<Mutex<Pulse>>,
    /// The span for this connection's log lines.
    pub span: tracing::Span,
    seat: Option<PlayerId>,
}

impl Class {
    /// Finds a place for a new connection, or says why there is none.
    pub fn admit(self: &Arc<Self>, transport: Transport, peer: std::net::IpAddr) -> Result<Visit, Closing> {
        let (sender, signals) = watch::channel(Signals::default());
        let pulse = Arc::new(Mutex::new(Pulse::new()));
        let client =
            Client { signals: sender, transport, peer, pulse: Arc::clone(&pulse), player: None, knock: None };
        let id = self.presence.lock().admit(client)?;
        // At the error level the span is there for every line that is logged, whatever the filter.
        let span = tracing::error_span!("connection", id, %peer, ?transport);
        Ok(Visit { id, transport, class: Arc::clone(self), signals, pulse, span, seat: None })
    }
}

impl Visit {
    /// Takes a player's seat. Of two connections, the one with the later sign-in stays, and the other is told.
    pub fn sit_down(&mut self, ticket: Ticket, name: &Name) {
        self.seat = Some(ticket.player);
        self.class
            .presence
            .lock()
            .seat(ticket.player, Seat { visit: self.id, sign_in: ticket.sign_in, name: name.clone() });
    }

    /// Whether the connection is signed in.
    pub fn is_seated(&self) -> bool {
        self.seat.is_some()
    }

    /// Frees the seat at once, while the connection itself is still closing.
    pub fn stand_up(&mut self) {
        self.class.presence.lock().unseat(self.id, self.seat.take());
    }

    /// Shows the teacher that someone is kept out under this name, and returns the knock's number.
    pub fn knock(&self, name: Name, reason: KnockReason) -> u64 {
        self.class.presence.lock().knock(self.id, |id| Some(Knock { id, name, reason }))
    }

    /// Takes the knock back.
    pub fn stop_knocking(&self) {
        self.class.presence.lock().knock(self.id, |_| None);
    }
}

impl Drop for Visit {
    /// Frees the seat and the place.
    fn drop(&mut self) {
        self.stand_up();
        self.class.presence.lock().forget(self.id);
    }
}
