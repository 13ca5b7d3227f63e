//! What the rest of the program knows of how a game scores decisions, and the rankings that follow.

use super::{ALL, Listing};
use crate::kit::{FULL_SCORE, Unit, count};
use crate::protocol::Message;
use crate::store::{AnyPlay, Rank, Records, Sql, Stored, Summary};

/// A play's review, if there is anything to say of it.
pub type Reviewed = Stored<Option<Box<dyn Message>>>;

/// How a game's decisions are scored. The scores themselves are in its record.
pub struct Scoring {
    /// What one scored decision is called.
    pub decision: &'static str,
    /// How many it takes to be ranked by accuracy, if the game has such a ranking.
    pub ranked_from: Option<u32>,
    /// Reviews a play.
    pub review: Option<fn(&Sql, &AnyPlay) -> Reviewed>,
}

/// One way to put players in order: by a game's results, or by their accuracy in it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Ranking {
    pub game: &'static Listing,
    pub is_by_accuracy: bool,
}

impl Ranking {
    /// Every game's results, in the list's order, and then every game's accuracy.
    pub fn all() -> impl Iterator<Item = Self> {
        [false, true]
            .into_iter()
            .flat_map(|is_by_accuracy| ALL.iter().map(move |game| Self { game, is_by_accuracy }))
    }

    /// A game's two rankings: by results, and by accuracy.
    pub fn of(game: &'static Listing) -> [Self; 2] {
        [false, true].map(|is_by_accuracy| Self { game, is_by_accuracy })
    }

    /// Its place in `all`.
    pub fn index(self) -> usize {
        self.game.index() + usize::from(self.is_by_accuracy) * ALL.len()
    }

    /// The decisions that it takes to be ranked by accuracy, and what one is called.
    fn threshold(self) -> Option<(u32, &'static str)> {
        let scoring = self.game.scoring.as_ref()?;
        Some((scoring.ranked_from?, scoring.decision))
    }

    /// What programs call it, unless nobody can ever have a place in it.
    pub fn id(self) -> Option<String> {
        if self.is_by_accuracy {
            self.threshold().map(|_| format!("{}_accuracy", self.game.id))
        } else {
            self.game.is_solo.then(|| self.game.id.into())
        }
    }

    /// Where some records stand in it, if anywhere.
    pub fn rank(self, records: &Records) -> Option<Rank> {
        let record = records.of(self.game);
        if !self.is_by_accuracy {
            return record.rank();
        }
        let (least, _) = self.threshold()?;
        let mean = Some(record.accuracy()).filter(|it| it.decisions() >= least)?.mean()?;
        Some(Rank(((FULL_SCORE - mean) * 10.0).round() as u64, 0))
    }

    /// What it says of some records.
    pub fn summary(self, records: &Records, unit: Unit) -> Summary {
        let record = records.of(self.game);
        match self.threshold().filter(|_| self.is_by_accuracy) {
            None => record.summary(unit),
            Some((_, decision)) => Summary {
                result: format!("{:.1}", record.accuracy().mean().unwrap_or(0.0)),
                detail: count(record.accuracy().decisions(), decision),
            },
        }
    }
}
