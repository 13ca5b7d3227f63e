//! Telling a player how good their decisions were, unless the teacher has hidden that.

use super::Player;
use crate::games::Reviewed;
use crate::limits::REVIEWED_PLAYS;
use crate::protocol::Mistake;
use crate::store::{AnyPlay, Db, Sql};

const HIDDEN: Mistake = Mistake::fixed("review_hidden", "The teacher has hidden reviews for now.");
const NOTHING: Mistake =
    Mistake::fixed("nothing_to_review", "There is nothing to review yet. Play a round, or finish a board.");

/// A play's review, if its game has one for it.
fn review_of(sql: &Sql, play: &AnyPlay) -> Reviewed {
    let review = play.listing().and_then(|game| game.scoring.as_ref()?.review);
    review.map_or(Ok(None), |review| review(sql, play))
}

impl Player<'_> {
    /// Tells the review of a play that has ended. If it cannot be read, the ending is told without it.
    pub async fn tell_review(&mut self, play: i64) {
        if self.settings().hide_accuracy {
            return;
        }
        let read = move |db: &mut Db| db.play_by_id(play)?.map_or(Ok(None), |play| review_of(db, &play));
        if let Ok(Some(review)) = Box::pin(self.class().store.run(read)).await {
            self.connection.tell(&*review);
        }
    }

    /// `/review`: the latest play of the player's game that has a review.
    pub(super) async fn tell_latest_review(&mut self) {
        if self.settings().hide_accuracy {
            return self.tell(HIDDEN);
        }
        let (player, game) = (self.id(), self.game().id);
        let read = move |db: &mut Db| {
            let plays = db.latest_plays(player, game, REVIEWED_PLAYS)?;
            plays.iter().find_map(|play| review_of(db, play).transpose()).transpose()
        };
        match Box::pin(self.class().store.run(read)).await {
            Ok(Some(review)) => self.connection.tell(&*review),
            _ => self.tell(NOTHING),
        }
    }
}
