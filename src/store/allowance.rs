//! What one student with a script can make the server store.
//!
//! A cap on the file alone would let that student stop the whole class. So past a size, each player gets an
//! allowance instead: a script soon uses its own up, and everyone else plays on.

use std::collections::HashMap;

use super::{Db, Fault, PlayerId, Stored};
use crate::limits::{MOVES_WHEN_TIGHT, ROOMY_STORE_BYTES};

/// The store's size is looked at once in this many moves.
const MOVES_BETWEEN_LOOKS: u32 = 1024;

/// How much has been stored, and by whom since room ran short.
pub(super) struct Allowance {
    roomy_bytes: i64,
    is_tight: bool,
    moves_until_look: u32,
    spent: HashMap<PlayerId, u32>,
}

impl Default for Allowance {
    /// Nothing spent yet.
    fn default() -> Self {
        Self { roomy_bytes: ROOMY_STORE_BYTES, is_tight: false, moves_until_look: 0, spent: HashMap::new() }
    }
}

impl Db {
    /// Counts a move or a new play, or refuses it.
    pub fn spend(&mut self, player: PlayerId) -> Stored<()> {
        if self.allowance.moves_until_look == 0 {
            let sql = "SELECT (page_count - freelist_count) * page_size
                       FROM pragma_page_count, pragma_freelist_count, pragma_page_size";
            let used: i64 = self.value(sql, [])?;
            let is_tight = used > self.allowance.roomy_bytes;
            if is_tight && !self.allowance.is_tight {
                tracing::warn!(
                    "the class's data is very large, so each player now has {MOVES_WHEN_TIGHT} moves a lesson"
                );
            }
            (self.allowance.is_tight, self.allowance.moves_until_look) = (is_tight, MOVES_BETWEEN_LOOKS);
        }
        self.allowance.moves_until_look -= 1;
        if !self.allowance.is_tight {
            return Ok(());
        }
        let spent = self.allowance.spent.entry(player).or_default();
        *spent = spent.saturating_add(1);
        if *spent > MOVES_WHEN_TIGHT { Err(Fault::OutOfMoves) } else { Ok(()) }
    }

    /// Gives everyone their allowance back, for a new lesson.
    pub(super) fn renew_allowances(&mut self) {
        self.allowance.spent.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::{Client, class};

    #[tokio::test]
    async fn in_a_tight_store_a_script_stops_and_the_class_plays_on() {
        let class = class();
        let make_tight = |db: &mut Db| {
            db.allowance.roomy_bytes = 0;
            Ok(())
        };
        class.store.run(make_tight).await.unwrap();
        let mut eve = Client::join(&class, "Eve").await;
        eve.say("/flip").await;
        for _ in 2..MOVES_WHEN_TIGHT {
            assert!(eve.say("a1").await.ends_with("Tile> "));
        }
        assert!(eve.say("a1").await.contains("no more room"));
        assert!(Client::join(&class, "Ada").await.say("10").await.contains("Your card is"));
    }
}
