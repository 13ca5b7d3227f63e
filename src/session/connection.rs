//! Waiting for a line, and everything that can cut the wait short.

use std::pin::Pin;
use std::time::Duration;

use tokio::sync::watch;
use tokio::time::{Instant, Sleep, sleep, timeout};

use super::Interrupt;
use crate::class::{Orders, Visit};
use crate::limits::{LINGER_TIME, SIGN_IN_TIME, WRITE_TIME};
use crate::protocol::{Closing, Event, Input, Link, Prompt};
use crate::store::{Db, Fault, Stored};

/// How often a write that is on hold is tried again.
const HOLD_RETRY: Duration = Duration::from_millis(500);

/// A client, whether or not it has signed in.
pub struct Connection {
    pub visit: Visit,
    link: Box<dyn Link>,
    /// One timer for the whole visit: moving it later is much cheaper than making a new one.
    deadline: Pin<Box<Sleep>>,
}

impl Connection {
    /// Starts the clock for signing in.
    pub fn new(link: Box<dyn Link>, visit: Visit) -> Self {
        Self { visit, link, deadline: Box::pin(sleep(SIGN_IN_TIME)) }
    }

    /// Adds an event to the next reply.
    pub fn tell(&mut self, event: Event) {
        self.link.tell(&event);
    }

    /// Gives the client this long from now to answer.
    pub fn allow(&mut self, time: Duration) {
        self.deadline.as_mut().reset(Instant::now() + time);
    }

    /// Shows a prompt until a readable line comes back.
    pub async fn read_line(&mut self, prompt: Prompt) -> Result<String, Closing> {
        loop {
            self.tell(Event::Prompt(prompt.clone()));
            self.flush().await?;
            let input = tokio::select! {
                biased;
                closing = evicted(&mut self.visit.orders) => return Err(closing),
                () = &mut self.deadline => return Err(Closing::Idle),
                input = self.link.next_input() => input,
            };
            match input {
                Input::Line(line) => return Ok(line),
                Input::Unreadable(mistake) => self.tell(Event::Mistake(mistake)),
                Input::Interrupted => self.tell(Event::HowToQuit),
                Input::End(closing) => return Err(closing),
            }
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
                Err(Fault::Stale) => Err(Interrupt::Reload),
                Err(Fault::SignedOut) => {
                    Err(self.visit.orders.borrow().eviction.unwrap_or(Closing::TakenOver).into())
                }
                Err(Fault::Failed(_)) => {
                    if !std::mem::replace(&mut is_on_hold, true) {
                        self.tell(Event::OnHold);
                    }
                    Box::pin(self.rest(HOLD_RETRY)).await?;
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
        tokio::select! {
            biased;
            closing = evicted(&mut self.visit.orders) => Err(closing),
            () = &mut self.deadline => Err(Closing::Idle),
            () = sleep(time) => Ok(()),
        }
    }

    /// Sends the reply so far. A client that does not read stalls only this task, and not for ever.
    async fn flush(&mut self) -> Result<(), Closing> {
        tokio::select! {
            biased;
            sent = timeout(WRITE_TIME, self.link.flush()) => sent.unwrap_or(Err(Closing::Stalled)),
            closing = evicted(&mut self.visit.orders) => Err(closing),
        }
    }

    /// Frees the seat first, so that the player can be straight back, then sends the last words.
    pub async fn close(&mut self) {
        self.visit.stand_up();
        tokio::select! {
            biased;
            _ = timeout(LINGER_TIME, self.link.close()) => {}
            _ = self.visit.orders.wait_for(|orders| orders.eviction == Some(Closing::CrowdedOut)) => {}
        }
    }
}

/// Waits until the class tells this session to end.
async fn evicted(orders: &mut watch::Receiver<Orders>) -> Closing {
    let orders = orders.wait_for(|orders| orders.eviction.is_some()).await;
    orders.ok().and_then(|orders| orders.eviction).unwrap_or(Closing::Shutdown)
}
