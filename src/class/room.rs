//! Rooms: what players do together. A room is a pure state machine, a task that drives it, and a channel of its own.

use std::any::Any;
use std::panic::AssertUnwindSafe;
use std::sync::Arc;
use std::time::Duration;

use futures_util::FutureExt;
use tokio::sync::{mpsc, oneshot, watch};
use tokio::time::{Instant, sleep};

use super::Class;
use crate::games::Listing;
use crate::limits::HOLD_RETRY_TIME;
use crate::store::{Db, Fault, RoomId, Stored};

/// A room's clock is read at least this often.
const TICK: Duration = Duration::from_millis(500);
/// If more than this has passed between two readings, the whole server has stood still, as under a closed lid.
const STANDSTILL: Duration = Duration::from_millis(1500);

/// What a step must store before anybody sees it. It may be run again after a failure.
pub type Write = Arc<dyn Fn(&mut Db, RoomId) -> Stored<()> + Send + Sync>;

/// The rules of a room. Time is passed in, and nothing here waits.
pub trait Room: Send + 'static {
    /// What programs call this kind of room.
    const MODE: &'static str;
    /// What those in the room are shown.
    type View: Send + Sync + 'static;

    /// How long the step may still last, or `None` once the room has ended.
    fn time_left(&self) -> Option<Duration>;

    /// Lets time pass, and ends the step if it is over. It is not called in a pause.
    fn tick(&mut self, elapsed: Duration);

    /// If the room has moved on since the last call, what to store of that.
    fn take_write(&mut self) -> Option<Write>;

    /// The room as it stands, with its players' names and places as the class has them now.
    fn view(&self, class: &Class) -> Self::View;
}

/// What a room's channel holds.
pub struct Shown<V> {
    pub view: Arc<V>,
    /// The next step cannot be stored just now.
    pub is_on_hold: bool,
    /// Counts the times that the step was given its time back, after which screens must set their clocks.
    pub standstills: u32,
}

impl<V> Clone for Shown<V> {
    /// Shares the view.
    fn clone(&self) -> Self {
        Self { view: Arc::clone(&self.view), ..*self }
    }
}

/// Something to do to a room, on its task. A session has one out at a time, which bounds the queue.
type Call<R> = Box<dyn FnOnce(&mut R, &Class) + Send>;

/// The way to a room's task, and its channel.
pub struct RoomHandle<R: Room> {
    calls: mpsc::UnboundedSender<Call<R>>,
    pub shown: watch::Receiver<Shown<R::View>>,
}

impl<R: Room> Clone for RoomHandle<R> {
    /// Another way to the same room.
    fn clone(&self) -> Self {
        Self { calls: self.calls.clone(), shown: self.shown.clone() }
    }
}

impl<R: Room> RoomHandle<R> {
    /// Does something to the room, whether or not the answer is awaited. There is none once the room has gone.
    pub fn call<T: Send + 'static, F: FnOnce(&mut R, &Class) -> T + Send + 'static>(
        &self,
        action: F,
    ) -> impl Future<Output = Option<T>> + use<T, F, R> {
        let (reply, answer) = oneshot::channel();
        let _ = self.calls.send(Box::new(move |room, class| drop(reply.send(action(room, class)))));
        answer.map(Result::ok)
    }
}

/// The room that the whole class is in, whatever its kind.
#[derive(Clone)]
pub struct OpenRoom {
    pub id: RoomId,
    pub game: &'static Listing,
    pub mode: &'static str,
    /// While it runs it calls everyone in. Afterwards it only shows its ending to those who stay.
    pub is_running: bool,
    handle: Arc<dyn Any + Send + Sync>,
}

impl PartialEq for OpenRoom {
    /// A room is the same room as it goes on.
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl OpenRoom {
    /// The way to the room, if it is of this kind.
    pub fn handle<R: Room>(&self) -> Option<RoomHandle<R>> {
        self.handle.downcast_ref().cloned()
    }
}

impl Class {
    /// Stores a new room with `open`, and calls the class into it.
    pub async fn start_room<R: Room>(
        self: &Arc<Self>,
        game: &'static Listing,
        open: impl Fn(&mut Db) -> Stored<(RoomId, R)> + Send + 'static,
    ) -> Stored<()> {
        // On a task of its own, so that a caller who hangs up cannot leave a room with nobody to run it.
        let (class, (started, verdict)) = (Arc::clone(self), oneshot::channel());
        self.spawn(async move {
            let opened = class.store.run(open).await;
            let _ = started.send(opened.map(|(id, room)| class.run_room(game, id, room)));
        });
        verdict.await.unwrap_or(Err(Fault::Stale))
    }

    /// Gives a stored room its task, and puts it on every screen.
    pub fn run_room<R: Room>(self: &Arc<Self>, game: &'static Listing, id: RoomId, room: R) {
        let (calls, inbox) = mpsc::unbounded_channel();
        let first = Shown { view: Arc::new(room.view(self)), is_on_hold: false, standstills: 0 };
        let (channel, shown) = watch::channel(first);
        let handle = Arc::new(RoomHandle::<R> { calls, shown });
        let open = OpenRoom { id, game, mode: R::MODE, is_running: room.time_left().is_some(), handle };
        self.publish(|state| state.room = Some(open));
        let mut host = Host { class: Arc::clone(self), id, room, inbox, channel };
        self.spawn(async move {
            if !matches!(AssertUnwindSafe(host.run()).catch_unwind().await, Ok(Ok(()))) {
                host.abandon().await;
            }
        });
    }

    /// The room that the class is in, if it is of this kind.
    pub fn room<R: Room>(&self) -> Option<RoomHandle<R>> {
        self.state().room.as_ref()?.handle()
    }
}

/// A room's task.
struct Host<R: Room> {
    class: Arc<Class>,
    id: RoomId,
    room: R,
    inbox: mpsc::UnboundedReceiver<Call<R>>,
    channel: watch::Sender<Shown<R::View>>,
}

impl<R: Room> Host<R> {
    /// Runs the room to its end, and then shows that end until it is cleared.
    async fn run(&mut self) -> Stored<()> {
        let mut state = self.class.watch();
        while let Some(time_left) = self.room.time_left() {
            let (is_paused, since) = (state.borrow_and_update().lesson.is_paused(), Instant::now());
            let call = tokio::select! {
                biased;
                _ = state.changed() => None,
                () = sleep(time_left.min(TICK)), if !is_paused => None,
                call = self.inbox.recv() => call,
            };
            if let Some(call) = call {
                call(&mut self.room, &self.class);
            }
            if !is_paused {
                self.let_time_pass(since.elapsed());
            }
            if let Some(write) = self.room.take_write() {
                self.store(write).await?;
                self.show(|shown| shown.is_on_hold = false);
            }
        }
        self.class.publish(|state| {
            state.room.iter_mut().filter(|room| room.id == self.id).for_each(|room| room.is_running = false);
        });
        while state.borrow().room.as_ref().is_some_and(|room| room.id == self.id) {
            tokio::select! {
                biased;
                _ = state.changed() => self.show(|_| {}),
                Some(call) = self.inbox.recv() => call(&mut self.room, &self.class),
            }
        }
        Ok(())
    }

    /// Moves the room's clock on, unless nobody could have answered in that time.
    fn let_time_pass(&mut self, elapsed: Duration) {
        if elapsed < STANDSTILL {
            self.room.tick(elapsed);
        } else {
            self.show(|shown| shown.standstills += 1);
        }
    }

    /// Stores a step, however long that takes. While writing fails, the room is on hold.
    async fn store(&mut self, write: Write) -> Stored<()> {
        loop {
            let (write, id) = (Arc::clone(&write), self.id);
            match self.class.store.run(move |db| write(db, id)).await {
                Err(Fault::Failed(_)) => {}
                done => return done,
            }
            self.channel.send_if_modified(|shown| !std::mem::replace(&mut shown.is_on_hold, true));
            sleep(HOLD_RETRY_TIME).await;
        }
    }

    /// Shows the room as it stands to those who are in it, and to the projector.
    fn show(&mut self, change: impl FnOnce(&mut Shown<R::View>)) {
        let view = Arc::new(self.room.view(&self.class));
        self.channel.send_modify(|shown| {
            shown.view = view;
            change(shown);
        });
        if self.room.time_left().is_some() {
            self.class.touch();
        }
    }

    /// Closes a room that a bug has broken, which frees its players.
    async fn abandon(&mut self) {
        tracing::error!("a {} failed, and has been closed", R::MODE);
        let _ = self.store(Arc::new(|db, id| db.close_room(id, true).and_then(|()| db.clear_room()))).await;
    }
}
