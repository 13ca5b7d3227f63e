//! Slows a flood down without dropping any of it.

use std::num::NonZeroU32;
use std::str::FromStr;
use std::time::Duration;

use tokio::time::{Instant, sleep_until};

use crate::limits::DEFAULT_PACE;

/// How far a connection may run ahead of its pace, so that a pasted game is not slowed.
const BURST: Duration = Duration::from_millis(100);

/// How many lines a second one connection may send.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Pace(Option<NonZeroU32>);

impl Pace {
    /// No limit.
    pub const OFF: Self = Self(None);
}

impl Default for Pace {
    /// Faster than any person, and fast enough for a bot.
    fn default() -> Self {
        Self(NonZeroU32::new(DEFAULT_PACE))
    }
}

impl FromStr for Pace {
    type Err = String;

    /// Reads a number of lines a second, or `off`.
    fn from_str(text: &str) -> Result<Self, String> {
        if text.eq_ignore_ascii_case("off") {
            return Ok(Self::OFF);
        }
        let lines = text.parse().map_err(|_| "give a number of lines a second, from 1 up, or off")?;
        Ok(Self(Some(lines)))
    }
}

/// Keeps one connection to its pace.
#[derive(Debug)]
pub struct Pacer {
    interval: Option<Duration>,
    /// When the lines taken so far are paid for.
    due: Instant,
}

impl Pacer {
    /// A connection that has sent nothing yet.
    pub fn new(pace: Pace) -> Self {
        Self { interval: pace.0.map(|lines| Duration::from_secs(1) / lines.get()), due: Instant::now() }
    }

    /// Counts one line.
    pub fn charge(&mut self) {
        if let Some(interval) = self.interval {
            self.due = self.due.max(Instant::now()) + interval;
        }
    }

    /// Waits until another line may be taken.
    pub async fn ready(&self) {
        if self.interval.is_some() && self.due > Instant::now() + BURST {
            sleep_until(self.due - BURST).await;
        }
    }
}
