//! What a game's loop can do with its player: `tell` and `ask`.

use super::{Connection, Interrupt, commands};
use crate::class::Class;
use crate::games::{Game, Rules, SeedHash};
use crate::limits::ANSWER_TIME;
use crate::names::Name;
use crate::protocol::{Event, Mistake, Prompt};

/// Someone who has signed in.
pub struct Player<'a> {
    pub name: Name,
    /// What `/rules` explains.
    pub rules: Rules,
    /// What `/fair` shows.
    pub deal: SeedHash,
    connection: &'a mut Connection,
}

impl<'a> Player<'a> {
    /// Seats a player at a game.
    pub fn new(connection: &'a mut Connection, name: Name, game: &Game) -> Self {
        Self { name, rules: game.rules, deal: game.seed.hash(), connection }
    }

    /// The class that the player is in.
    pub fn class(&self) -> &Class {
        &self.connection.visit.class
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
                Some(command) => commands::run(self, command)?,
                None => match parse(&line) {
                    Ok(answer) => return Ok(answer),
                    Err(mistake) => self.tell(Event::Mistake(mistake)),
                },
            }
        }
    }

    /// Asks whether to go on. An empty line means yes.
    pub async fn wants_more(&mut self) -> Result<bool, Interrupt> {
        self.ask(Prompt::PlayAgain, |line| match line.trim().to_ascii_lowercase().as_str() {
            "" | "y" | "yes" => Ok(true),
            "n" | "no" | "q" | "quit" => Ok(false),
            _ => Err(Mistake::YesOrNo),
        })
        .await
    }
}
