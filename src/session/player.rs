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
    /// What `/rules` explains.
    pub rules: Rules,
    /// What `/fair` shows.
    pub deal: Option<SeedHash>,
    connection: &'a mut Connection,
    /// The lesson in which the activity was entered.
    entered_in: i64,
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
            entered_in: 0,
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
        loop {
            let line = self.read_line(&prompt).await?;
            match line.trim().strip_prefix('/') {
                Some(command) => Box::pin(commands::run(self, command)).await?,
                None => match parse(&line) {
                    Ok(answer) => return Ok(answer),
                    Err(mistake) => self.tell(Event::Mistake(mistake)),
                },
            }
        }
    }

    /// Shows a prompt and waits for a line. News is passed on meanwhile, without the prompt being repeated.
    async fn read_line(&mut self, prompt: &Prompt) -> Result<String, Interrupt> {
        self.connection.allow(ANSWER_TIME);
        self.catch_up()?;
        self.tell(Event::Prompt(prompt.clone()));
        loop {
            match self.connection.hear().await? {
                Heard::Line(line) => return Ok(line),
                Heard::Nonsense => self.tell(Event::Prompt(prompt.clone())),
                Heard::News => self.catch_up()?,
            }
        }
    }

    /// Waits with no question open until the class is in some state. Commands work, and other lines are dropped.
    pub async fn wait_until(&mut self, is_done: impl Fn(&ClassState) -> bool) -> Result<(), Interrupt> {
        self.connection.allow(ANSWER_TIME);
        loop {
            self.catch_up()?;
            if is_done(&self.connection.state.borrow()) {
                return Ok(());
            }
            if let Heard::Line(line) = self.connection.hear().await? {
                match line.trim().strip_prefix('/') {
                    Some(command) => Box::pin(commands::run(self, command)).await?,
                    None => self.tell(Event::Mistake(Mistake::NotAsked)),
                }
            }
        }
    }

    /// Settles on the activity that the player's wish and the class's state come to.
    pub fn pick_activity(&mut self) -> Activity {
        (self.entered_in, self.activity) = self.due_activity();
        self.connection.visit.pulse.lock().activity = self.activity;
        self.tell_lesson();
        self.activity
    }

    /// The lesson that is running, and what the player should be doing in it.
    fn due_activity(&self) -> (i64, Activity) {
        let state = self.connection.state.borrow();
        (state.lesson.id, state.activity_for(self.wish))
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
