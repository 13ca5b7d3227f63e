//! What players share: the store, who is here, the standings, the lesson and the teacher's orders.

mod codes;
mod dealer;
mod live_table;
mod orders;
mod presence;
mod pulse;
mod standings;
mod state;
mod visit;

use std::sync::Arc;
use std::time::Duration;

use parking_lot::Mutex;
use tokio::sync::watch;
use tokio::task::JoinSet;

pub use codes::Codes;
use codes::WrongGuesses;
pub use dealer::Dealer;
pub use live_table::{Chair, Joined, TableView};
pub use orders::Order;
use presence::Presence;
pub use presence::{Client, KnockReason};
pub use pulse::Pulse;
use standings::Standings;
pub use state::ClassState;
pub use visit::{Signals, Visit, VisitId};

use crate::protocol::{Event, Top};
use crate::store::{Change, Db, Lesson, PlayerId, Queue, Standing, Store, Stored, wall_clock};

/// How often a lesson's time limit is looked at.
const CLOCK_TICK: Duration = Duration::from_millis(500);

/// What a class is set up with.
pub struct Setup {
    pub dealer: Dealer,
    pub codes: Codes,
    pub max_connections: usize,
}

/// One class, shared by all of its sessions. No lock in it is held across an `await`, or while taking another.
pub struct Class {
    pub store: Store,
    pub dealer: Dealer,
    pub codes: Codes,
    pub wrong_guesses: Mutex<WrongGuesses>,
    pub presence: Mutex<Presence>,
    pub standings: Mutex<Standings>,
    state: watch::Sender<ClassState>,
    /// The live table's task, while there is one.
    tables: Mutex<JoinSet<()>>,
}

impl Class {
    /// Loads a class from its store, and starts the store's writer.
    pub fn start(mut db: Db, setup: Setup) -> Result<Arc<Self>, Box<dyn std::error::Error + Send + Sync>> {
        db.recover(wall_clock())?;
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
            tables: Mutex::default(),
            state: watch::Sender::new(ClassState::new(db.lesson()?)),
        };
        Ok((Arc::new(class), queue))
    }

    /// What the writer calls after each commit. It does not keep the class alive.
    pub fn observer(self: &Arc<Self>) -> impl Fn(Vec<Change>) + Send + use<> {
        let class = Arc::downgrade(self);
        move |changes| {
            if let Some(class) = class.upgrade() {
                changes.into_iter().for_each(|change| class.apply(change));
            }
        }
    }

    /// Brings what is in memory up to date with a commit.
    fn apply(&self, change: Change) {
        match change {
            Change::Progress(player, progress) => self.standings.lock().advance(player, progress),
            Change::Standing(standing) => {
                self.presence.lock().update(standing.profile.id, Some(&standing.profile));
                self.standings.lock().set(*standing);
            }
            Change::Deleted(player) => {
                self.presence.lock().update(player, None);
                self.standings.lock().remove(player);
            }
            Change::Lesson(lesson) => {
                let is_new = lesson.id != self.lesson().id;
                if is_new {
                    self.standings.lock().start_afresh();
                }
                self.publish(|state| {
                    state.lesson = lesson;
                    if is_new {
                        state.clear_podium();
                    }
                });
            }
        }
    }

    /// Changes the class's state, and wakes every session to see it.
    fn publish(&self, change: impl FnOnce(&mut ClassState)) {
        self.state.send_modify(|state| {
            state.version += 1;
            change(state);
        });
        self.presence.lock().wake_all();
    }

    /// A view of the class's state that can wait for changes.
    pub fn watch(&self) -> watch::Receiver<ClassState> {
        self.state.subscribe()
    }

    /// The lesson that is running.
    pub fn lesson(&self) -> Lesson {
        self.state.borrow().lesson
    }

    /// The live table as it was last shown, if there is one.
    pub fn table(&self) -> Option<Arc<TableView>> {
        self.state.borrow().table.clone()
    }

    /// Tells every session that the server is stopping. A live table is left for the next start to close.
    pub fn dismiss(&self) {
        self.presence.lock().dismiss();
        self.tables.lock().abort_all();
    }

    /// Ends play whenever a lesson's time runs out. It runs until the future is dropped.
    pub async fn keep_time(self: Arc<Self>) {
        let mut state = self.watch();
        while state.wait_for(|state| state.lesson.closes_at.is_some() && !state.lesson.is_over).await.is_ok()
        {
            // The writer has reported any failure, and the next tick tries again.
            let _ = self.store.run(Db::check_time).await;
            tokio::time::sleep(CLOCK_TICK).await;
        }
    }

    /// The answer to `/top`.
    pub fn top(&self, caller: PlayerId) -> Event {
        let is_hidden = self.lesson().settings.hide_standings;
        Event::Top(Box::new(if is_hidden {
            Top { is_hidden, ..Top::default() }
        } else {
            self.standings.lock().top(caller)
        }))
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
