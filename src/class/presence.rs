//! Who is connected, and who makes room when the server is full.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::Arc;

use tokio::sync::watch;

use super::Class;
use crate::limits::WHO_NAMES;
use crate::names::Name;
use crate::protocol::{Closing, Event, Transport};
use crate::store::{PlayerId, Ticket};

/// Numbers connections in order of arrival.
pub type VisitId = u64;

/// What the class wants of one session.
#[derive(Clone, Debug, Default)]
pub struct Orders {
    /// Set once the session must end.
    pub eviction: Option<Closing>,
}

/// Every open connection.
pub(super) struct Presence {
    capacity: usize,
    last_id: VisitId,
    is_closed: bool,
    visits: HashMap<VisitId, Client>,
    /// The connections that are not signed in, oldest first.
    lobby: BTreeSet<VisitId>,
    seats: BTreeMap<PlayerId, Seat>,
}

/// One open connection.
struct Client {
    orders: watch::Sender<Orders>,
    player: Option<PlayerId>,
}

/// A player who is signed in, and the connection that they are on.
struct Seat {
    visit: VisitId,
    sign_in: i64,
    name: Name,
}

/// One connection's place in the class. Dropping it frees the place, even after a panic.
pub struct Visit {
    pub id: VisitId,
    pub transport: Transport,
    pub peer: IpAddr,
    pub class: Arc<Class>,
    pub orders: watch::Receiver<Orders>,
    seat: Option<PlayerId>,
}

impl Presence {
    /// Nobody yet.
    pub(super) fn new(capacity: usize) -> Self {
        let (visits, lobby, seats) = Default::default();
        Self { capacity, last_id: 0, is_closed: false, visits, lobby, seats }
    }

    /// Closes the oldest connection that has not signed in, and says whether there was one.
    fn make_room(&mut self) -> bool {
        let oldest = self.lobby.pop_first().and_then(|id| self.visits.remove(&id));
        oldest.inspect(|client| client.evict(Closing::CrowdedOut)).is_some()
    }
}

impl Client {
    /// Tells the session to end.
    fn evict(&self, reason: Closing) {
        self.orders.send_modify(|orders| orders.eviction = Some(reason));
    }
}

impl Class {
    /// Finds a place for a new connection, or says why there is none.
    pub fn admit(self: &Arc<Self>, transport: Transport, peer: IpAddr) -> Result<Visit, Closing> {
        let mut presence = self.presence.lock();
        if presence.is_closed {
            return Err(Closing::Shutdown);
        }
        if presence.visits.len() >= presence.capacity && !presence.make_room() {
            return Err(Closing::Full);
        }
        presence.last_id += 1;
        let id = presence.last_id;
        let (sender, orders) = watch::channel(Orders::default());
        presence.visits.insert(id, Client { orders: sender, player: None });
        presence.lobby.insert(id);
        Ok(Visit { id, transport, peer, class: Arc::clone(self), orders, seat: None })
    }

    /// Frees a descriptor for a newcomer, if a connection that has not signed in holds one.
    pub fn make_room(&self) -> bool {
        self.presence.lock().make_room()
    }

    /// Tells every session that the server is stopping, and admits nobody more.
    pub fn dismiss(&self) {
        let mut presence = self.presence.lock();
        presence.is_closed = true;
        presence.visits.values().for_each(|client| client.evict(Closing::Shutdown));
    }

    /// Whether a player is signed in now.
    pub fn is_connected(&self, player: PlayerId) -> bool {
        self.presence.lock().seats.contains_key(&player)
    }

    /// Who has signed in on a connection.
    pub fn player_on(&self, visit: VisitId) -> Option<PlayerId> {
        self.presence.lock().visits.get(&visit)?.player
    }

    /// The answer to `/who`.
    pub fn who(&self) -> Event {
        let presence = self.presence.lock();
        Event::Who {
            names: presence.seats.values().take(WHO_NAMES).map(|seat| seat.name.clone()).collect(),
            total: presence.seats.len(),
        }
    }
}

impl Visit {
    /// The span for this connection's log lines. At the error level it is there whatever the filter.
    pub fn span(&self) -> tracing::Span {
        tracing::error_span!("connection", id = self.id, peer = %self.peer, transport = ?self.transport)
    }

    /// Takes a player's seat. Of two connections, the one with the later sign-in stays, and the other is told.
    pub fn sit_down(&mut self, ticket: Ticket, name: &Name) {
        let mut presence = self.class.presence.lock();
        presence.lobby.remove(&self.id);
        self.seat = Some(ticket.player);
        if let Some(client) = presence.visits.get_mut(&self.id) {
            client.player = self.seat;
        }
        let seat = Seat { visit: self.id, sign_in: ticket.sign_in, name: name.clone() };
        let displaced = match presence.seats.get(&ticket.player) {
            Some(other) if other.sign_in > seat.sign_in => Some(seat),
            _ => presence.seats.insert(ticket.player, seat),
        };
        if let Some(client) = displaced.and_then(|seat| presence.visits.get(&seat.visit)) {
            client.evict(Closing::TakenOver);
        }
    }

    /// Frees the seat at once, while the connection itself is still closing.
    pub fn stand_up(&mut self) {
        let Some(player) = self.seat.take() else { return };
        let mut presence = self.class.presence.lock();
        if presence.seats.get(&player).is_some_and(|seat| seat.visit == self.id) {
            presence.seats.remove(&player);
        }
        presence.lobby.insert(self.id);
    }
}

impl Drop for Visit {
    /// Frees the name and the place.
    fn drop(&mut self) {
        self.stand_up();
        let mut presence = self.class.presence.lock();
        presence.visits.remove(&self.id);
        presence.lobby.remove(&self.id);
    }
}
