//! Who is connected, who is waiting to be let in, and who makes room when the server is full.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::net::IpAddr;
use std::sync::Arc;

use parking_lot::Mutex;
use tokio::sync::watch;

use super::{Pulse, Signals, VisitId};
use crate::limits::WHO_NAMES;
use crate::names::Name;
use crate::protocol::{Closing, Event, Transport};
use crate::store::{PlayerId, Profile};

/// One open connection.
#[derive(Clone)]
pub struct Client {
    pub transport: Transport,
    pub peer: IpAddr,
    pub pulse: Arc<Mutex<Pulse>>,
    pub player: Option<PlayerId>,
    pub knock: Option<Knock>,
    pub(super) signals: watch::Sender<Signals>,
}

/// Someone who could not sign in. Each try has its own number, so a click admits only the name that the teacher saw.
#[derive(Clone)]
pub struct Knock {
    pub id: u64,
    pub name: Name,
    pub reason: KnockReason,
}

/// Why they could not.
#[derive(Clone)]
pub enum KnockReason {
    Code,
    LooksLike(Name),
    Locked,
}

/// A player who is signed in, and the connection that they are on.
pub(super) struct Seat {
    pub visit: VisitId,
    pub sign_in: i64,
    pub name: Name,
}

/// Every open connection.
#[derive(Default)]
pub struct Presence {
    capacity: usize,
    /// Numbers visits and knocks alike.
    last_id: u64,
    is_closed: bool,
    clients: HashMap<VisitId, Client>,
    /// The connections that are not signed in, oldest first.
    lobby: BTreeSet<VisitId>,
    seats: BTreeMap<PlayerId, Seat>,
}

impl Client {
    /// Tells the session to end.
    fn evict(&self, reason: Closing) {
        self.signals.send_modify(|signals| signals.eviction = Some(reason));
    }
}

impl Presence {
    /// Nobody yet.
    pub(super) fn new(capacity: usize) -> Self {
        Self { capacity, ..Self::default() }
    }

    /// Finds a place for a new connection.
    pub(super) fn admit(&mut self, client: Client) -> Result<VisitId, Closing> {
        if self.is_closed {
            return Err(Closing::Shutdown);
        }
        if self.clients.len() >= self.capacity && !self.make_room() {
            return Err(Closing::Full);
        }
        self.last_id += 1;
        self.clients.insert(self.last_id, client);
        self.lobby.insert(self.last_id);
        Ok(self.last_id)
    }

    /// Closes the oldest connection that has not signed in, and says whether there was one.
    pub fn make_room(&mut self) -> bool {
        let oldest = self.lobby.pop_first().and_then(|id| self.clients.remove(&id));
        oldest.inspect(|client| client.evict(Closing::CrowdedOut)).is_some()
    }

    /// Has every session look at the class's state. Waiting on its own signals alone keeps each answer cheap.
    pub(super) fn wake_all(&self) {
        self.seats
            .values()
            .map(|seat| &seat.visit)
            .chain(&self.lobby)
            .filter_map(|visit| self.clients.get(visit))
            .for_each(|client| client.signals.send_modify(|_| {}));
    }

    /// Tells every session that the server is stopping, and admits nobody more.
    pub fn dismiss(&mut self) {
        self.is_closed = true;
        self.clients.values().for_each(|client| client.evict(Closing::Shutdown));
    }

    /// Gives a player's seat to whichever of two connections signed in later, and evicts the other.
    pub(super) fn seat(&mut self, player: PlayerId, seat: Seat) {
        self.lobby.remove(&seat.visit);
        if let Some(client) = self.clients.get_mut(&seat.visit) {
            (client.player, client.knock) = (Some(player), None);
        }
        let displaced = match self.seats.get(&player) {
            Some(other) if other.sign_in > seat.sign_in => Some(seat),
            _ => self.seats.insert(player, seat),
        };
        if let Some(client) = displaced.and_then(|seat| self.clients.get(&seat.visit)) {
            client.evict(Closing::TakenOver);
        }
    }

    /// Sends a connection that is closing back to the lobby, and frees its player's seat if it still has it.
    pub(super) fn unseat(&mut self, visit: VisitId, player: Option<PlayerId>) {
        if let Some(player) =
            player.filter(|player| self.seats.get(player).is_some_and(|seat| seat.visit == visit))
        {
            self.seats.remove(&player);
        }
        if let Some(client) = self.clients.get_mut(&visit) {
            client.knock = None;
            self.lobby.insert(visit);
        }
    }

    /// Forgets a connection that has closed.
    pub(super) fn forget(&mut self, visit: VisitId) {
        self.clients.remove(&visit);
        self.lobby.remove(&visit);
    }

    /// Sets a connection's knock, given a new number, which is returned too.
    pub(super) fn knock(&mut self, visit: VisitId, knock: impl FnOnce(u64) -> Option<Knock>) -> u64 {
        self.last_id += 1;
        if let Some(client) = self.clients.get_mut(&visit) {
            client.knock = knock(self.last_id);
        }
        self.last_id
    }

    /// Answers a knock, and says whether it was still there.
    pub(super) fn let_in(&self, id: u64) -> bool {
        let client = self.knocking().find(|client| client.knock.as_ref().is_some_and(|knock| knock.id == id));
        client.inspect(|client| client.signals.send_modify(|signals| signals.let_in = Some(id))).is_some()
    }

    /// Passes a change of name on to the player's session, or evicts it if they have been removed or (`None`) deleted.
    pub(super) fn update(&mut self, player: PlayerId, profile: Option<&Profile>) {
        let Some(seat) = self.seats.get_mut(&player) else { return };
        let Some(client) = self.clients.get(&seat.visit) else { return };
        match profile.filter(|profile| !profile.is_removed) {
            None => client.evict(Closing::Removed),
            Some(profile) if profile.name != seat.name => {
                seat.name = profile.name.clone();
                client.signals.send_modify(|signals| signals.new_name = Some(profile.name.clone()));
            }
            Some(_) => {}
        }
    }

    /// Whether a player is signed in now.
    pub fn is_connected(&self, player: PlayerId) -> bool {
        self.seats.contains_key(&player)
    }

    /// Who has signed in on a connection.
    pub fn player_on(&self, visit: VisitId) -> Option<PlayerId> {
        self.clients.get(&visit)?.player
    }

    /// The connection of each player who is signed in.
    pub fn seated(&self) -> impl Iterator<Item = (PlayerId, &Client)> {
        self.seats.iter().filter_map(|(player, seat)| Some((*player, self.clients.get(&seat.visit)?)))
    }

    /// How many players are signed in.
    pub fn seats_taken(&self) -> usize {
        self.seats.len()
    }

    /// The connections that wait to be let in, oldest first.
    pub fn knocking(&self) -> impl Iterator<Item = &Client> {
        self.lobby.iter().filter_map(|visit| self.clients.get(visit)).filter(|client| client.knock.is_some())
    }

    /// The answer to `/who`.
    pub fn who(&self) -> Event {
        Event::Who {
            names: self.seats.values().take(WHO_NAMES).map(|seat| seat.name.clone()).collect(),
            total: self.seats.len(),
        }
    }
}
