//! What the teacher has chosen for a lesson.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use super::{Money, Rules};
use crate::limits::LESSON_MINUTES;

/// Some settings by name, with their new values.
pub type SettingChanges = Map<String, Value>;

/// A lesson's settings. The fields' names are stored, and are part of the console's routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub guessing: bool,
    pub flip: bool,
    pub start: u64,
    pub step: u64,
    pub bank: u64,
    pub round_limit: Option<u32>,
    pub minutes: Option<u32>,
    pub hide_standings: bool,
    pub hide_names: bool,
    pub generated_names: bool,
    pub points: bool,
    pub locked: bool,
    pub roster_only: bool,
}

impl Default for Settings {
    /// Both games by the standard rules, open to all.
    fn default() -> Self {
        let Rules { start, step, bank, round_limit } = Rules::default();
        Self {
            guessing: true,
            flip: true,
            start: start.dollars(),
            step: step.dollars(),
            bank: bank.dollars(),
            round_limit,
            minutes: None,
            hide_standings: false,
            hide_names: false,
            generated_names: false,
            points: false,
            locked: false,
            roster_only: false,
        }
    }
}

impl Settings {
    /// The rules for a game that starts now.
    pub fn rules(&self) -> Rules {
        Rules {
            start: Money::new(self.start),
            step: Money::new(self.step),
            bank: Money::new(self.bank),
            round_limit: self.round_limit,
        }
    }

    /// These settings with some changed, or a sentence on why that cannot be.
    pub fn with(mut self, changes: &SettingChanges) -> Result<Self, String> {
        for (name, value) in changes {
            let mut all = serde_json::json!(self);
            *all.get_mut(name).ok_or_else(|| {
                format!("There is no setting called {name:?}. Run cardtable settings for the list.")
            })? = value.clone();
            self = Self::deserialize(all)
                .map_err(|_| format!("{value} is not a value that {name} can have."))?;
        }
        self.problem().map_or(Ok(self), Err)
    }

    /// What is wrong with these settings taken together, if anything.
    fn problem(&self) -> Option<String> {
        let largest_bank = Rules::default().bank;
        Some(if !self.guessing && !self.flip {
            "At least one game must be open.".into()
        } else if self.step == 0 || self.step > self.start {
            "The bet step must be from 1 up to the starting balance.".into()
        } else if self.bank <= self.start || self.bank > largest_bank.dollars() {
            format!("The bank must be above the starting balance, and at most {}.", largest_bank.grouped())
        } else if self.round_limit == Some(0) {
            "A round limit must be at least 1.".into()
        } else if self.minutes.is_some_and(|minutes| !(1..=LESSON_MINUTES).contains(&minutes)) {
            format!("A time limit must be from 1 to {LESSON_MINUTES} minutes.")
        } else {
            return None;
        })
    }
}
