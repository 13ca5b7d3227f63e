//! What every session watches: the lesson, the pause, the live table and the teacher's notices.

use std::collections::VecDeque;
use std::sync::Arc;

use super::TableView;
use crate::games::table::Step;
use crate::limits::KEPT_NOTICES;
use crate::protocol::Activity;
use crate::store::Lesson;

/// The class as it is now. It is state and not a stream, so a slow session misses nothing that still matters.
#[derive(Clone, Debug)]
pub struct ClassState {
    /// Counts changes, for a projector that waits for the next.
    pub version: u64,
    pub lesson: Lesson,
    pub table: Option<Arc<TableView>>,
    /// The latest notices, oldest first, each with the version that brought it.
    pub notices: VecDeque<(u64, Arc<str>)>,
}

impl ClassState {
    /// A class in this lesson.
    pub(super) fn new(lesson: Lesson) -> Self {
        Self { version: 0, lesson, table: None, notices: VecDeque::new() }
    }

    /// Adds a notice, and forgets the oldest if need be.
    pub(super) fn announce(&mut self, text: Arc<str>) {
        if self.notices.len() == KEPT_NOTICES {
            self.notices.pop_front();
        }
        self.notices.push_back((self.version, text));
    }

    /// Takes a finished table off every screen.
    pub(super) fn clear_podium(&mut self) {
        self.table.take_if(|view| view.table.step == Step::Podium);
    }

    /// What a player who wishes for one game should be doing.
    pub fn activity_for(&self, wish: Activity) -> Activity {
        let settings = &self.lesson.settings;
        match wish {
            _ if self.table.as_ref().is_some_and(|view| view.table.step != Step::Podium) => Activity::Table,
            _ if self.lesson.is_over => Activity::Waiting,
            Activity::Guessing if !settings.guessing => Activity::Flip,
            Activity::Flip if !settings.flip => Activity::Guessing,
            _ => wish,
        }
    }
}
