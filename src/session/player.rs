//! What a game's loop can do with its player: `tell`, `ask`, `load` and `save`.

use super::{Connection, Interrupt, commands};
use crate::class::Class;
use crate::games::{Rules, SeedHash};
use crate::limits::ANSWER_TIME;
use crate::names::Name;
use crate::protocol::{Activity, Event, Mistake, Prompt, Transport};
use crate::store::{Db, Stored, Ticket};

/// Someone who has signed in.
pub struct Player<'a> {
    pub ticket: Ticket,
    pub name: Name,
    pub activity: Activity,
    /// What `/rules` explains.
    pub rules: Rules,
    /// What `/fair` shows.
    pub deal: Option<SeedHash>,
    connection: &'a mut Connection,
}

impl<'a> Player<'a> {
    /// A player at the start of a visit, which is always in the Guessing Game.
    pub fn new(connection: &'a mut Connection, ticket: Ticket, name: Name) -> Self {
        Self { ticket, name, activity: Activity::Guessing, rules: Rules::default(), deal: None, connection }
    }

    /// The class that the player is in.
    pub fn class(&self) -> &Class {
        &self.connection.visit.class
    }

    /// Which way the player came in.
    pub fn transport(&self) -> Transport {
        self.connection.visit.transport
    }

    /// Adds an event to the next reply. Nothing is sent until the next `ask`.
    pub fn tell(&mut self, event: Event) {
        self.connection.tell(event);
    }

    /// Asks until `parse` accepts a line. Commands and mistakes are answered, and cost nothing.
    pub async fn ask<T>(
        &mut self,
        prompt: Prompt,
        parse: impl Fn(&str) -> Result<T, Mistake>,
    ) -> Result<T, Interrupt> {
        loop {
            self.connection.allow(ANSWER_TIME);
            let line = self.connection.read_line(prompt.clone()).await?;
            match line.trim().strip_prefix('/') {
                Some(command) => Box::pin(commands::run(self, command)).await?,
                None => match parse(&line) {
                    Ok(answer) => return Ok(answer),
                    Err(mistake) => self.tell(Event::Mistake(mistake)),
                },
            }
        }
    }

    /// Gets something of this player's from the store, which may have to make or change it first.
    pub async fn load<T: Send + 'static>(
        &mut self,
        work: impl Fn(&mut Db, Ticket) -> Stored<T> + Copy + Send + 'static,
    ) -> Result<T, Interrupt> {
        let ticket = self.ticket;
        self.connection.commit(move |db| work(db, ticket)).await
    }

    /// Stores a move that has been made in `state`. Nothing that follows from the move may be told before this.
    pub async fn save<T: Copy + Send + 'static>(
        &mut self,
        state: &mut T,
        write: impl Fn(&mut Db, &mut T) -> Stored<()> + Copy + Send + 'static,
    ) -> Result<(), Interrupt> {
        let before = *state;
        *state = self
            .connection
            .commit(move |db| {
                let mut after = before;
                write(db, &mut after).map(|()| after)
            })
            .await?;
        Ok(())
    }

    /// Asks whether to go on. An empty line means yes.
    pub async fn wants_more(&mut self) -> Result<bool, Interrupt> {
        self.ask(Prompt::PlayAgain(self.activity), |line| match line.trim().to_ascii_lowercase().as_str() {
            "" | "y" | "yes" => Ok(true),
            "n" | "no" | "q" | "quit" => Ok(false),
            _ => Err(Mistake::YesOrNo),
        })
        .await
    }
}
