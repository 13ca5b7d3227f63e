//! The live table's events as JSON.

use serde_json::{Value, json};

use super::json::result;
use crate::games::Money;
use crate::protocol::{TableEvent, TablePlace};

/// The object for one event of the table.
pub fn object(event: &TableEvent) -> Value {
    match event {
        TableEvent::Seated { rounds, seconds, hash, balance, is_ranked, first_round } => json!({
            "type": "table", "rounds": rounds, "seconds": seconds, "hash": hash.to_string(),
            "balance": balance.dollars(), "ranked": is_ranked, "first_round": first_round,
        }),
        TableEvent::Round { turn, rounds, balance, is_playing } => json!({
            "type": "table_round", "round": turn.round, "rounds": rounds, "seconds": turn.seconds,
            "balance": balance.dollars(), "playing": is_playing,
        }),
        TableEvent::Answered => json!({"type": "table_answered"}),
        TableEvent::Card { turn, card, stake, balance } => json!({
            "type": "table_card", "round": turn.round, "seconds": turn.seconds, "card": card.rank(),
            "stake": stake.map(Money::dollars), "balance": balance.dollars(),
        }),
        TableEvent::Result { round, cards, split, own, balance } => json!({
            "type": "table_result", "round": round, "card": cards.0.rank(), "computer_card": cards.1.rank(),
            "higher": split.0, "lower": split.1, "balance": balance.dollars(),
            "automatic": matches!(own, Some((_, true))), "result": own.map(|(round, _)| result(&round)),
        }),
        TableEvent::Over { podiums: [people, bots], place, balance, seed } => json!({
            "type": "table_over", "podium": places(people), "bots": places(bots), "place": place,
            "balance": balance.dollars(), "hash": seed.hash().to_string(), "seed": seed.to_string(),
        }),
    }
}

/// A ranking's lines.
pub fn places(places: &[TablePlace]) -> Value {
    places
        .iter()
        .map(|it| json!({"place": it.place, "name": it.name.as_str(), "balance": it.balance.dollars()}))
        .collect()
}
