//! A session's link over a WebSocket. Beside the session it keeps the page's standings fresh.

use std::sync::Arc;
use std::time::Duration;

use async_trait::async_trait;
use axum::extract::ws::{Message, WebSocket};
use futures_util::stream::{SplitSink, SplitStream};
use futures_util::{FutureExt, SinkExt, StreamExt};
use parking_lot::Mutex;
use tokio::sync::mpsc;
use tokio::time::{Instant, MissedTickBehavior, interval};

use crate::class::{Class, Visit, VisitId};
use crate::kit::Unit;
use crate::limits::{LINE_BYTES, PING_TIME, UNANSWERED_PINGS};
use crate::net::{Pace, Pacer};
use crate::protocol::{self, Closing, Input, Link, Mistake, Top};
use crate::session;

/// How often the standings are looked at.
const STANDINGS_INTERVAL: Duration = Duration::from_millis(800);
/// A page cannot see the protocol's own pings, so this message goes with each.
const PING: &str = r#"{"type":"ping"}"#;

/// How many pings have gone out since the reader began to wait. There is no count while it is not reading.
type Pings = Mutex<Option<u8>>;
/// The messages of one reply.
type Reply = Vec<String>;

/// The session's end of a socket.
struct SocketLink {
    class: Arc<Class>,
    visit: VisitId,
    pending: Reply,
    outbox: Option<mpsc::Sender<Reply>>,
    inbox: mpsc::Receiver<Input>,
}

/// Runs a session and both directions of its socket, all on the connection's one task.
pub async fn run(socket: WebSocket, visit: Visit, pace: Pace) {
    let (sink, stream) = socket.split();
    let ((outbox, replies), (inputs, inbox)) = (mpsc::channel(1), mpsc::channel(1));
    let pings = Pings::default();
    let writing = write(sink, replies, &pings, Arc::clone(&visit.class), visit.id);
    let link = SocketLink {
        class: Arc::clone(&visit.class),
        visit: visit.id,
        pending: Vec::new(),
        outbox: Some(outbox),
        inbox,
    };
    let socket = async {
        let _ = tokio::try_join!(read(stream, inputs, &pings, pace).map(Ok), writing);
        std::future::pending().await
    };
    tokio::select! {
        biased;
        () = socket => {}
        () = session::run(Box::new(link), visit) => {}
    }
}

/// Hands each message to the session as a line, at the connection's pace.
async fn read(mut stream: SplitStream<WebSocket>, inputs: mpsc::Sender<Input>, pings: &Pings, pace: Pace) {
    let mut pacer = Pacer::new(pace);
    loop {
        *pings.lock() = Some(0);
        let Some(Ok(message)) = stream.next().await else { return };
        *pings.lock() = None;
        pacer.charge();
        pacer.ready().await;
        if matches!(message, Message::Text(_) | Message::Binary(_))
            && inputs.send(line(&message.into_data())).await.is_err()
        {
            return;
        }
    }
}

/// One message as an input.
fn line(bytes: &[u8]) -> Input {
    match std::str::from_utf8(bytes) {
        Ok(text) if text.trim_end_matches(['\r', '\n']).len() <= LINE_BYTES => Input::Line(text.into()),
        Ok(_) => Input::Unreadable(Mistake::line_too_long()),
        Err(_) => Input::Unreadable(Mistake::not_utf8()),
    }
}

/// The standings for whoever has signed in on a connection, and what amounts are called.
fn standings(class: &Class, visit: VisitId) -> Option<(Top, Unit)> {
    let player = class.presence.lock().player_on(visit)?;
    Some((class.top(player), class.lesson().settings.unit()))
}

/// The standings as a message.
fn spell(top: &Top, unit: Unit) -> Option<String> {
    protocol::Message::json(top, unit).map(|object| object.to_string())
}

/// Sends the session's replies, and between them the standings and pings. It closes when the session does, and
/// fails when the client has vanished.
async fn write(
    mut sink: SplitSink<WebSocket, Message>,
    mut replies: mpsc::Receiver<Reply>,
    pings: &Pings,
    class: Arc<Class>,
    visit: VisitId,
) -> Result<(), axum::Error> {
    let mut ticks = interval(STANDINGS_INTERVAL);
    ticks.set_missed_tick_behavior(MissedTickBehavior::Delay);
    let (mut shown, mut pinged_at) = (None, Instant::now());
    loop {
        let (mut reply, is_due) = tokio::select! {
            reply = replies.recv() => match reply {
                Some(reply) => (reply, shown.is_none()),
                None => return sink.close().await,
            },
            _ = ticks.tick() => (Vec::new(), true),
        };
        if is_due && let Some(now) = standings(&class, visit).filter(|now| shown.as_ref() != Some(now)) {
            reply.extend(spell(&now.0, now.1));
            shown = Some(now);
        }
        if pinged_at.elapsed() >= PING_TIME {
            if let Some(unanswered) = pings.lock().as_mut() {
                *unanswered += 1;
                if *unanswered > UNANSWERED_PINGS {
                    return Err(axum::Error::new("no pong"));
                }
            }
            sink.feed(Message::Ping(Default::default())).await?;
            pinged_at = Instant::now();
            reply.insert(0, PING.into());
        }
        for message in reply {
            sink.feed(Message::text(message)).await?;
        }
        sink.flush().await?;
    }
}

#[async_trait]
impl Link for SocketLink {
    /// Adds the message's JSON to the reply.
    fn tell(&mut self, message: &dyn protocol::Message, unit: Unit) {
        self.pending.extend(message.json(unit).map(|object| object.to_string()));
    }

    /// Waits for room before it takes the reply, so that a cancelled flush loses nothing.
    async fn flush(&mut self) -> Result<(), Closing> {
        if let (Some(outbox), false) = (&self.outbox, self.pending.is_empty()) {
            outbox.reserve().await.map_err(|_| Closing::HungUp)?.send(std::mem::take(&mut self.pending));
        }
        Ok(())
    }

    /// The next message.
    async fn next_input(&mut self) -> Input {
        self.inbox.recv().await.unwrap_or(Input::End(Closing::HungUp))
    }

    /// The reader is on this same task, so it is given a turn first.
    async fn arrived_input(&mut self) -> Option<Input> {
        tokio::task::yield_now().await;
        self.inbox.try_recv().ok()
    }

    /// Lets the writer close, and waits for the page to close in answer. The last words stay on the page, so the
    /// standings go first, with the last round counted.
    async fn close(&mut self) {
        let last = standings(&self.class, self.visit).and_then(|(top, unit)| spell(&top, unit));
        self.pending.splice(..0, last);
        let _ = self.flush().await;
        self.outbox = None;
        while self.inbox.recv().await.is_some() {}
    }
}
