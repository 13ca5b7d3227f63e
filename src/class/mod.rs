//! What players share: who is here, and the source of their seeds.

mod dealer;
mod presence;

use std::sync::Arc;

use parking_lot::Mutex;

pub use dealer::Dealer;
use presence::Presence;
pub use presence::{Orders, Visit};

/// One class, shared by all of its sessions. No lock in it is held across an `await`.
pub struct Class {
    pub dealer: Dealer,
    presence: Mutex<Presence>,
}

impl Class {
    /// An empty class with room for this many connections.
    pub fn new(dealer: Dealer, max_connections: usize) -> Arc<Self> {
        Arc::new(Self { dealer, presence: Mutex::new(Presence::new(max_connections)) })
    }
}
