//! Waiting for a line or a commit, and everything that can cut the wait short.

use std::collections::VecDeque;
use std::pin::Pin;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, Sleep, sleep, timeout};

use super::Interrupt;
use crate::class::{ClassState, Signals, Visit};
use crate::limits::{EARLY_LINES, HOLD_RETRY_TIME, LINGER_TIME, SIGN_IN_TIME, WRITE_TIME};
use crate::protocol::{Closing, Event, Input, Link};
use crate::store::{Db, Fault, Stored};

/// What a wait ended with.
pub enum Heard {
    Line(String),
    /// Something that was no line. The client has been told, and needs its prompt again.
    Nonsense,
    /// The class's state or this session's signals have changed.
    News,
}

/// A client, whether or not it has signed in.
pub struct Connection {
    pub visit: Visit,
    pub state: watch::Receiver<ClassState>,
    link: Box<dyn Link>,
    /// One timer for the whole visit: moving it later is much cheaper than making a new one.
    deadline: Pin<Box<Sleep>>,
    /// The version of the class's state whose notices have been told.
    told_version: u64,
    paused_since: Option<Instant>,
    /// Commands that came early, and were kept when the answers around them were dropped.
    kept: VecDeque<String>,
}

impl Connection {
    /// Starts the clock for signing in.
    pub fn new(link: Box<dyn Link>, visit: Visit) -> Self {
        let state = visit.class.watch();
        let told_version = state.borrow().version;
        Self {
            visit,
            state,
            link,
            deadline: Box::pin(sleep(SIGN_IN_TIME)),
            told_version,
            paused_since: None,
            kept: VecDeque::new(),
        }
    }

    /// Adds an event to the next reply.
    pub fn tell(&mut self, event: Event) {
        match &event {
            Event::Mistake(_) => self.visit.pulse.lock().refused_line(),
            Event::Board(board) | Event::BoardFinished { board, .. } => {
                self.visit.pulse.lock().clicks = Some(board.clicks)
            }
            _ => {}
        }
        self.link.tell(&event);
    }

    /// Gives the client this long from now to answer.
    pub fn allow(&mut self, time: Duration) {
        self.deadline.as_mut().reset(Instant::now() + time);
    }

    /// Passes on the teacher's notices, and stops or restarts the idle clock with the pause.
    pub fn catch_up(&mut self) {
        let state = self.state.borrow_and_update();
        for (_, text) in state.notices.iter().filter(|(version, _)| *version > self.told_version) {
            self.link.tell(&Event::Notice(text.clone()));
        }
        self.told_version = state.version;
        if state.lesson.paused_at.is_some() {
            self.paused_since.get_or_insert_with(Instant::now);
        } else if let Some(pause) = self.paused_since.take().map(|since| since.elapsed()) {
            let later = self.deadline.deadline() + pause;
            self.deadline.as_mut().reset(later);
            self.visit.pulse.lock().excuse(pause);
        }
    }

    /// Whether the class's state has changed since the last `catch_up`.
    pub fn has_news(&self) -> bool {
        self.state.has_changed().unwrap_or(false)
    }

    /// Whether the class was paused at the last `catch_up`.
    pub fn is_paused(&self) -> bool {
        self.paused_since.is_some()
    }

    /// Sends the reply so far, and waits. In a pause a player's lines stay in the transport, so none is lost.
    pub async fn hear(&mut self) -> Result<Heard, Closing> {
        self.flush().await?;
        if let Some(closing) = self.visit.signals.borrow().eviction {
            return Err(closing);
        }
        if self.has_news() {
            return Ok(Heard::News);
        }
        let (is_paused, is_seated) = (self.is_paused(), self.visit.is_seated());
        if let Some(command) = self.kept.pop_front() {
            return Ok(Heard::Line(command));
        }
        let input = tokio::select! {
            biased;
            changed = self.visit.signals.changed() => return changed.map(|()| Heard::News).map_err(|_| Closing::CrowdedOut),
            () = &mut self.deadline, if !is_paused => return Err(Closing::Idle),
            input = self.link.next_input(), if !(is_paused && is_seated) => input,
        };
        self.visit.pulse.lock().heard_line();
        match input {
            Input::Line(line) => return Ok(Heard::Line(line)),
            Input::Unreadable(mistake) => self.tell(Event::Mistake(mistake)),
            Input::Interrupted => self.tell(Event::HowToQuit),
            Input::End(closing) => return Err(closing),
        }
        Ok(Heard::Nonsense)
    }

    /// Drops the answers that have arrived already, with one notice. Commands are kept, and so is the end of input.
    pub async fn drop_early_answers(&mut self) {
        let mut has_dropped = false;
        for _ in self.kept.len()..EARLY_LINES {
            match self.link.arrived_input().await {
                Some(Input::Line(line)) if line.trim_start().starts_with('/') => self.kept.push_back(line),
                Some(Input::End(_)) | None => break,
                Some(_) => has_dropped = true,
            }
        }
        if has_dropped {
            self.tell(Event::Dropped);
        }
    }

    /// Runs work in the store until it is on disk. While writing fails, the player is on hold.
    ///
    /// The wait for a commit is never cut short, so the session always knows whether its write happened.
    pub async fn commit<T: Send + 'static>(
        &mut self,
        work: impl Fn(&mut Db) -> Stored<T> + Clone + Send + 'static,
    ) -> Result<T, Interrupt> {
        let mut is_on_hold = false;
        loop {
            let result = match self.visit.class.store.run(work.clone()).await {
                Ok(value) => Ok(value),
                Err(Fault::Stale | Fault::Refused(_)) => Err(Interrupt::Reload),
                Err(Fault::OutOfMoves) => Err(Closing::OutOfMoves.into()),
                Err(Fault::SignedOut) => {
                    Err(self.visit.signals.borrow().eviction.unwrap_or(Closing::TakenOver).into())
                }
                Err(Fault::Failed(_)) => {
                    if !std::mem::replace(&mut is_on_hold, true) {
                        self.tell(Event::OnHold);
                    }
                    Box::pin(self.rest(HOLD_RETRY_TIME)).await?;
                    continue;
                }
            };
            if is_on_hold {
                self.tell(Event::HoldOver);
            }
            return result;
        }
    }

    /// Sends the reply so far and does nothing for a while.
    pub async fn rest(&mut self, time: Duration) -> Result<(), Closing> {
        self.flush().await?;
        let is_paused = self.is_paused();
        tokio::select! {
            biased;
            closing = evicted(&mut self.visit.signals) => Err(closing),
            () = &mut self.deadline, if !is_paused => Err(Closing::Idle),
            () = sleep(time) => Ok(()),
        }
    }

    /// Sends the reply so far. A client that does not read stalls only this task, and not for ever.
    async fn flush(&mut self) -> Result<(), Closing> {
        tokio::select! {
            biased;
            sent = self.link.flush() => sent,
            closing = evicted(&mut self.visit.signals) => Err(closing),
            // In a block, so that no timer is made for the usual write, which never waits.
            () = async { sleep(WRITE_TIME).await } => Err(Closing::Stalled),
        }
    }

    /// Frees the seat first, so that the player can be straight back, then sends the last words.
    pub async fn close(&mut self) {
        self.visit.stand_up();
        tokio::select! {
            biased;
            _ = timeout(LINGER_TIME, self.link.close()) => {}
            _ = self.visit.signals.wait_for(|signals| signals.eviction == Some(Closing::CrowdedOut)) => {}
        }
    }
}

/// Waits until the class tells this session to end.
async fn evicted(signals: &mut watch::Receiver<Signals>) -> Closing {
    let signals = signals.wait_for(|signals| signals.eviction.is_some()).await;
    signals.ok().and_then(|signals| signals.eviction).unwrap_or(Closing::Shutdown)
}
