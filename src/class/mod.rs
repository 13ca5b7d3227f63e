//! What players share: the store, who is here, the standings, and the source of their seeds.

mod codes;
mod dealer;
mod presence;
mod standings;

use std::sync::Arc;

use parking_lot::Mutex;

pub use codes::Codes;
use codes::WrongGuesses;
pub use dealer::Dealer;
use presence::Presence;
pub use presence::{Orders, Visit, VisitId};
use standings::Standings;

use crate::protocol::Event;
use crate::store::{Change, Db, PlayerId, Queue, Standing, Store, Stored};

/// What a class is set up with.
pub struct Setup {
    pub dealer: Dealer,
    pub codes: Codes,
    pub max_connections: usize,
}

/// One class, shared by all of its sessions. No lock in it is held across an `await`.
pub struct Class {
    pub store: Store,
    pub dealer: Dealer,
    pub codes: Codes,
    pub wrong_guesses: Mutex<WrongGuesses>,
    presence: Mutex<Presence>,
    standings: Mutex<Standings>,
}

impl Class {
    /// Loads a class from its store, and starts the store's writer.
    pub fn start(db: Db, setup: Setup) -> Result<Arc<Self>, Box<dyn std::error::Error + Send + Sync>> {
        let (class, queue) = Self::load(&db, setup)?;
        queue.spawn(db, class.observer())?;
        Ok(class)
    }

    /// Loads a class from its store. Nothing can be saved until a writer serves the queue.
    pub fn load(db: &Db, setup: Setup) -> Stored<(Arc<Self>, Queue)> {
        let (store, queue) = Store::new();
        let mut standings = Standings::default();
        db.standings()?.into_iter().for_each(|standing| standings.set(standing));
        let class = Self {
            store,
            dealer: setup.dealer,
            codes: setup.codes,
            wrong_guesses: Mutex::default(),
            presence: Mutex::new(Presence::new(setup.max_connections)),
            standings: Mutex::new(standings),
        };
        Ok((Arc::new(class), queue))
    }

    /// What the writer calls after each commit. It does not keep the class alive.
    pub fn observer(self: &Arc<Self>) -> impl Fn(Vec<Change>) + Send + use<> {
        let class = Arc::downgrade(self);
        move |changes| {
            if let Some(class) = class.upgrade() {
                class.apply(changes);
            }
        }
    }

    /// Brings what is in memory up to date with a commit.
    fn apply(&self, changes: Vec<Change>) {
        let mut standings = self.standings.lock();
        for change in changes {
            match change {
                Change::Standing(standing) => standings.set(*standing),
                Change::Progress(player, progress) => {
                    if let Some(standing) = standings.remove(player) {
                        standings.set(Standing { current: Some(progress), ..standing });
                    }
                }
            }
        }
    }

    /// The answer to `/top`.
    pub fn top(&self, caller: PlayerId) -> Event {
        Event::Top(Box::new(self.standings.lock().top(caller)))
    }

    /// The answer to `/stats`.
    pub fn stats(&self, caller: PlayerId) -> Event {
        let standings = self.standings.lock();
        let standing = standings.get(caller);
        Event::Stats {
            record: standing.map(Standing::record).unwrap_or_default(),
            best_clicks: standing.and_then(|standing| standing.profile.best_clicks),
        }
    }
}
