//! What a game's loop can do with its player: `tell`, `ask`, `load` and `save`.

use super::{Connection, Heard, Interrupt, commands};
use crate::class::{Class, ClassState};
use crate::games::{Rules, SeedHash, Settings};
use crate::limits::ANSWER_TIME;
use crate::names::Name;
use crate::protocol::{Activity, Event, Mistake, Prompt, Transport};
use crate::store::{Db, Stored, Ticket};

/// Someone who has signed in.
pub struct Player<'a> {
    pub ticket: Ticket,
    pub name: Name,
    /// The game that the player has asked for. The lesson may have them do something else.
    pub wish: Activity,
    pub activity: Activity,
    /// The live table at which the player has sat down, and stays until they leave its podium.
    pub at_table: Option<i64>,
    /// What `/rules` explains.
    pub rules: Rules,
    /// What `/fair` shows.
    pub deal: Option<SeedHash>,
    connection: &'a mut Connection,
    /// The lesson in which the activity was entered, and the table if it is one.
    entered_in: (i64, Option<i64>),
    /// What the player has been told of the class.
    told_lesson: Option<(i64, Settings)>,
    told_pause: bool,
}

impl<'a> Player<'a> {
    /// A player at the start of a visit, which is always in the Guessing Game.
    pub fn new(connection: &'a mut Connection, ticket: Ticket, name: Name) -> Self {
        Self {
            ticket,
            name,
            wish: Activity::Guessing,
            activity: Activity::Guessing,
            rules: connection.visit.class.lesson().settings.rules(),
            deal: None,
            connection,
            entered_in: (0, None),
            at_table: None,
            told_lesson: None,
            told_pause: false,
        }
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
        self.ask_while(prompt, parse, |_| true).await?.ok_or(Interrupt::Reload)
    }

    /// Like `ask`, but the question lapses, with `None`, once the class is no longer in some state.
    pub async fn ask_while<T>(
        &mut self,
        prompt: Prompt,
        parse: impl Fn(&str) -> Result<T, Mistake>,
        is_open: impl Fn(&ClassState) -> bool,
    ) -> Result<Option<T>, Interrupt> {
        while let Some(line) = self.read_line(Some(&prompt), &is_open).await? {
            match parse(&line) {
                Ok(answer) => return Ok(Some(answer)),
                Err(mistake) => self.tell(Event::Mistake(mistake)),
            }
        }
        Ok(None)
    }

    /// Drops what the player has typed ahead, except commands.
    pub async fn drop_early_answers(&mut self) {
        self.connection.drop_early_answers().await;
    }

    /// Waits with no question open until the class is in some state. Commands work, and other lines are dropped.
    pub async fn wait_until(&mut self, is_done: impl Fn(&ClassState) -> bool) -> Result<(), Interrupt> {
        while self.read_line(None, &|state| !is_done(state)).await?.is_some() {
            self.tell(Event::Dropped);
        }
        Ok(())
    }

    /// Waits for a line that is no command. News is passed on meanwhile, without the prompt being repeated.
    async fn read_line(
        &mut self,
        prompt: Option<&Prompt>,
        is_open: &impl Fn(&ClassState) -> bool,
    ) -> Result<Option<String>, Interrupt> {
        let mut needs_prompt = true;
        loop {
            if !needs_prompt || self.connection.has_news() {
                self.catch_up()?;
            }
            if !is_open(&self.connection.state.borrow()) {
                return Ok(None);
            }
            if needs_prompt {
                self.connection.allow(ANSWER_TIME);
                if let Some(prompt) = prompt {
                    self.tell(Event::Prompt(prompt.clone()));
                }
            }
            let heard = self.connection.hear().await?;
            needs_prompt = !matches!(heard, Heard::News);
            if let Heard::Line(line) = heard {
                let Some(command) = line.trim().strip_prefix('/') else { return Ok(Some(line)) };
                Box::pin(commands::run(self, command)).await?;
            }
        }
    }

    /// Settles on the activity that the player's wish and the class's state come to.
    pub fn pick_activity(&mut self) -> Activity {
        (self.at_table, self.deal) = (None, None);
        self.connection.state.mark_changed();
        (self.entered_in, self.activity) = self.due_activity();
        self.connection.visit.pulse.lock().activity = self.activity;
        self.tell_lesson();
        self.activity
    }

    /// The lesson and table that are running, and what the player should be doing.
    fn due_activity(&self) -> ((i64, Option<i64>), Activity) {
        let state = self.connection.state.borrow();
        let table = state.table.as_ref().map(|view| view.id);
        let activity = if table.is_some() && table == self.at_table {
            Activity::Table
        } else {
            state.activity_for(self.wish)
        };
        ((state.lesson.id, table.filter(|_| activity == Activity::Table)), activity)
    }

    /// Tells the player what has changed in the class, and interrupts if their activity no longer fits it.
    fn catch_up(&mut self) -> Result<(), Interrupt> {
        self.connection.catch_up();
        let new_name = self.connection.visit.signals.borrow().new_name.clone();
        if let Some(name) = new_name.filter(|name| *name != self.name) {
            self.name = name.clone();
            self.tell(Event::Renamed(name));
        }
        if self.told_pause != self.connection.is_paused() {
            self.told_pause = !self.told_pause;
            self.tell(Event::Pause(self.told_pause));
        }
        if self.due_activity() != (self.entered_in, self.activity) {
            return Err(Interrupt::Reload);
        }
        self.tell_lesson();
        Ok(())
    }

    /// Tells the lesson's settings, if they are new to the player.
    fn tell_lesson(&mut self) {
        let lesson = self.class().lesson();
        if self.told_lesson.replace((lesson.id, lesson.settings)) != self.told_lesson {
            self.tell(Event::Lesson(lesson.id, lesson.settings));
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
