//! Who is connected, and who makes room when the server is full.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

use tokio::sync::watch;

use super::Class;
use crate::limits::WHO_NAMES;
use crate::names::Name;
use crate::protocol::{Closing, Event};

/// Numbers connections in order of arrival.
type VisitId = u64;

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
    visits: HashMap<VisitId, watch::Sender<Orders>>,
    /// The connections that are not signed in, oldest first.
    lobby: BTreeSet<VisitId>,
    seats: BTreeMap<String, Name>,
}

/// One connection's place in the class. Dropping it frees the place, even after a panic.
pub struct Visit {
    pub id: VisitId,
    pub class: Arc<Class>,
    pub orders: watch::Receiver<Orders>,
    seat: Option<String>,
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
        oldest.inspect(|orders| evict(orders, Closing::CrowdedOut)).is_some()
    }
}

/// Tells a session to end.
fn evict(orders: &watch::Sender<Orders>, reason: Closing) {
    orders.send_modify(|orders| orders.eviction = Some(reason));
}

impl Class {
    /// Finds a place for a new connection, or says why there is none.
    pub fn admit(self: &Arc<Self>) -> Result<Visit, Closing> {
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
        presence.visits.insert(id, sender);
        presence.lobby.insert(id);
        Ok(Visit { id, class: Arc::clone(self), orders, seat: None })
    }

    /// Frees a descriptor for a newcomer, if a connection that has not signed in holds one.
    pub fn make_room(&self) -> bool {
        self.presence.lock().make_room()
    }

    /// Tells every session that the server is stopping, and admits nobody more.
    pub fn dismiss(&self) {
        let mut presence = self.presence.lock();
        presence.is_closed = true;
        presence.visits.values().for_each(|orders| evict(orders, Closing::Shutdown));
    }

    /// The answer to `/who`.
    pub fn who(&self) -> Event {
        let presence = self.presence.lock();
        Event::Who {
            names: presence.seats.values().take(WHO_NAMES).cloned().collect(),
            total: presence.seats.len(),
        }
    }
}

impl Visit {
    /// Signs in under a name, unless somebody is using it.
    pub fn sit_down(&mut self, name: &Name) -> bool {
        let key = name.key();
        let mut presence = self.class.presence.lock();
        if presence.seats.contains_key(&key) {
            return false;
        }
        presence.lobby.remove(&self.id);
        presence.seats.insert(key.clone(), name.clone());
        self.seat = Some(key);
        true
    }

    /// Frees the name at once, while the connection itself is still closing.
    pub fn stand_up(&mut self) {
        let mut presence = self.class.presence.lock();
        if let Some(key) = self.seat.take() {
            presence.seats.remove(&key);
            presence.lobby.insert(self.id);
        }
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
