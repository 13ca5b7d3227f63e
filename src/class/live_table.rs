//! The one task that owns a live table: it takes answers, keeps time, stores each step, and then shows it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::{mpsc, oneshot};
use tokio::time::{Instant, sleep};

use super::Class;
use crate::games::table::{Answer, Move, Plan, Seat, SeatId, Step, Table};
use crate::games::{Guess, Rules};
use crate::limits::{HOLD_RETRY_TIME, TABLE_ROUNDS, TABLE_STEP_SECONDS};
use crate::protocol::TablePlace;
use crate::store::{Db, Fault, PlayerId, Stored};

/// What the table can be asked. A session has one request out at a time, which bounds the queue.
enum Request {
    Join(SeatId, oneshot::Sender<Joined>),
    Leave(SeatId),
    Answer(SeatId, u32, Answer, oneshot::Sender<bool>),
    Look(oneshot::Sender<Arc<TableView>>),
    /// The teacher ends the step, unless it has ended by itself since they looked.
    Next(Option<(u32, Step)>),
    Finish,
}

/// The way to a table's task.
#[derive(Clone, Debug)]
pub struct Dealing(mpsc::UnboundedSender<Request>);

/// What a player finds on sitting down.
pub struct Joined {
    pub seat: Seat,
    pub first_round: u32,
    /// The step that they walked in on, and what it has left.
    pub step: (u32, Step),
    pub time_left: Duration,
}

/// A player's connection to a table. Dropping it tells the table that they have gone.
pub struct Chair {
    dealing: Dealing,
    player: SeatId,
}

/// A table at one moment, with what many screens need worked out once.
#[derive(Debug)]
pub struct TableView {
    pub id: i64,
    pub table: Table,
    pub dealing: Dealing,
    /// How many guessed higher, and how many lower, in the round that is being revealed.
    pub split: (usize, usize),
    /// The ranked people and the ranked bots, best first. They are empty while standings are hidden.
    pub leagues: [Vec<TablePlace>; 2],
    pub places: HashMap<SeatId, usize>,
}

impl Dealing {
    /// Asks the task something. There is no reply once the table is over.
    async fn ask<T>(&self, request: impl FnOnce(oneshot::Sender<T>) -> Request) -> Option<T> {
        let (reply, answer) = oneshot::channel();
        self.0.send(request(reply)).ok()?;
        answer.await.ok()
    }

    /// Seats a player. Their chair is made first, so that it is freed even if the reply is never awaited.
    pub async fn join(&self, player: PlayerId) -> Option<(Chair, Joined)> {
        let chair = Chair { dealing: self.clone(), player: player.0 };
        self.ask(|reply| Request::Join(player.0, reply)).await.map(|joined| (chair, joined))
    }

    /// The table as it is now, with the answers and the time that have come and gone since its step began.
    pub async fn look(&self) -> Option<Arc<TableView>> {
        self.ask(Request::Look).await
    }
}

impl Chair {
    /// Gives an answer, and says whether it was in time.
    pub async fn answer(&self, round: u32, answer: Answer) -> bool {
        self.dealing.ask(|reply| Request::Answer(self.player, round, answer, reply)).await.unwrap_or(false)
    }
}

impl Drop for Chair {
    /// The table no longer waits for this player.
    fn drop(&mut self) {
        let _ = self.dealing.0.send(Request::Leave(self.player));
    }
}

impl Class {
    /// Starts a table for everyone who is connected.
    pub(super) async fn start_table(self: &Arc<Self>, rounds: u32, seconds: u32) -> Stored<()> {
        if !(1..=TABLE_ROUNDS).contains(&rounds) || !(1..=TABLE_STEP_SECONDS).contains(&seconds) {
            return Err(Fault::Refused(format!(
                "A table has 1 to {TABLE_ROUNDS} rounds, and a step has 1 to {TABLE_STEP_SECONDS} seconds."
            )));
        }
        let rules = Rules { round_limit: None, ..self.lesson().settings.rules() };
        let plan = Plan {
            rounds,
            step_time: Duration::from_secs(seconds.into()),
            rules,
            seed: self.dealer.game_seed(),
        };
        // The task stores the table itself, so that a caller who hangs up cannot leave one with nobody to run it.
        let (class, (started, verdict)) = (Arc::clone(self), oneshot::channel());
        self.tables.lock().spawn(async move {
            let id = match class.store.run(move |db| db.open_table(&plan)).await {
                Ok(id) => id,
                Err(fault) => return drop(started.send(Err(fault))),
            };
            let players: Vec<SeatId> = class.presence.lock().seated().map(|(player, _)| player.0).collect();
            let (sender, requests) = mpsc::unbounded_channel();
            let host =
                Host { class, id, table: Table::new(plan, players), dealing: Dealing(sender), requests };
            host.publish();
            let _ = started.send(Ok(()));
            host.run().await;
        });
        while self.tables.lock().try_join_next().is_some() {}
        verdict.await.unwrap_or(Err(Fault::Stale))
    }

    /// Ends the table's step, if it is still the one that the teacher saw.
    pub(super) fn end_table_step(&self, seen: Option<(u32, Step)>) -> Stored<()> {
        self.tell_table(Request::Next(seen))
    }

    /// Goes to the podium.
    pub(super) fn end_table(&self) -> Stored<()> {
        self.tell_table(Request::Finish)
    }

    /// Passes an order on to the running table.
    fn tell_table(&self, request: Request) -> Stored<()> {
        let sent = self.state.borrow().table.as_ref().and_then(|view| view.dealing.0.send(request).ok());
        sent.ok_or_else(|| Fault::Refused("No table is running.".into()))
    }
}

/// The task's own state.
struct Host {
    class: Arc<Class>,
    id: i64,
    table: Table,
    dealing: Dealing,
    requests: mpsc::UnboundedReceiver<Request>,
}

impl Host {
    /// Runs the table to its podium. Its clock stands still while the class is paused.
    async fn run(mut self) {
        let mut state = self.class.watch();
        while self.table.step != Step::Podium {
            let (is_paused, since) = (state.borrow_and_update().lesson.paused_at.is_some(), Instant::now());
            let request = tokio::select! {
                biased;
                () = sleep(self.table.time_left), if !is_paused => None,
                _ = state.changed() => None,
                request = self.requests.recv() => request,
            };
            if !is_paused {
                self.table.tick(since.elapsed());
            }
            match request {
                Some(Request::Join(player, reply)) => {
                    let ((seat, first_round), table) = (self.table.join(player), &self.table);
                    let _ = reply.send(Joined {
                        seat,
                        first_round,
                        step: (table.round, table.step),
                        time_left: table.time_left,
                    });
                }
                Some(Request::Leave(player)) => self.table.leave(player),
                Some(Request::Answer(player, round, answer, reply)) => {
                    let _ = reply.send(self.table.answer(player, round, answer));
                }
                Some(Request::Look(reply)) => drop(reply.send(self.view())),
                Some(Request::Next(seen))
                    if seen.is_none_or(|seen| seen == (self.table.round, self.table.step)) =>
                {
                    self.step(Table::advance).await
                }
                Some(Request::Finish) => self.step(Table::finish).await,
                Some(Request::Next(_)) | None => {}
            }
            while !is_paused && self.table.is_step_over() {
                self.step(Table::advance).await;
            }
        }
    }

    /// Ends a step: stores every seat's move in one transaction, however long that takes, and only then shows it.
    async fn step(&mut self, change: fn(&mut Table) -> Vec<(SeatId, Move)>) {
        let moves: Arc<[_]> = change(&mut self.table).into();
        let (id, plan, is_over) = (self.id, self.table.plan, self.table.step == Step::Podium);
        let needs_storing = is_over || !moves.is_empty();
        let write = move |db: &mut Db| {
            moves.iter().try_for_each(|(player, made)| db.record_table_move(id, &plan, *player, made))?;
            if is_over { db.close_table(false) } else { Ok(()) }
        };
        let mut is_on_hold = false;
        while needs_storing && self.class.store.run(write.clone()).await.is_err() {
            if !std::mem::replace(&mut is_on_hold, true) {
                self.class.publish(|state| {
                    state.announce("The server cannot save just now, so the table is on hold.".into())
                });
            }
            sleep(HOLD_RETRY_TIME).await;
        }
        self.publish();
    }

    /// Shows the table to every session.
    fn publish(&self) {
        let view = self.view();
        self.class.publish(|state| state.table = Some(view));
    }

    /// The table as screens need it.
    fn view(&self) -> Arc<TableView> {
        let higher = self.table.results().filter(|(_, round)| round.guess == Guess::Higher).count();
        let split = (higher, self.table.results().count() - higher);
        let leagues = if self.class.lesson().settings.hide_standings {
            Default::default()
        } else {
            [false, true].map(|is_bot| self.league(is_bot))
        };
        let places = leagues.iter().flatten().map(|place| (place.player, place.place)).collect();
        Arc::new(TableView {
            id: self.id,
            table: self.table.clone(),
            dealing: self.dealing.clone(),
            split,
            leagues,
            places,
        })
    }

    /// The ranked people, or the ranked bots, by what they had after the last settled round.
    fn league(&self, is_bot: bool) -> Vec<TablePlace> {
        let standings = self.class.standings.lock();
        let ranked =
            self.table.seats.iter().filter(|(_, seat)| seat.is_ranked).filter_map(|(player, seat)| {
                let profile = &standings.get(PlayerId(*player))?.profile;
                let balance = seat.balance().plus(seat.stake().unwrap_or_default());
                (profile.is_ranked() && profile.is_bot == is_bot).then(|| TablePlace {
                    place: 1,
                    player: *player,
                    name: profile.name.clone(),
                    balance,
                })
            });
        let mut league: Vec<TablePlace> = ranked.collect();
        drop(standings);
        league.sort_by_key(|place| Reverse(place.balance));
        for at in 1..league.len() {
            league[at].place =
                if league[at].balance == league[at - 1].balance { league[at - 1].place } else { at + 1 };
        }
        league
    }
}
