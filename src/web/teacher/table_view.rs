//! The live table, as the console and the projector show it.

use std::cmp::Reverse;
use std::time::Duration;

use serde_json::{Value, json};

use super::projector::shown_name;
use crate::class::{Class, TableView};
use crate::games::table::Step;
use crate::games::{Card, Settings};
use crate::limits::{PODIUM_PLACES, PROJECTOR_PLACES};
use crate::protocol::TablePlace;
use crate::store::PlayerId;
use crate::view::json_table::places;

/// The longest wait for the table's task, which does not answer while it is storing a step.
const LOOK_TIME: Duration = Duration::from_millis(100);

/// The table, or null. It holds no card or seed that players have not been shown.
pub async fn table(class: &Class) -> Value {
    let Some(shown) = class.table() else { return Value::Null };
    let fresh = tokio::time::timeout(LOOK_TIME, shown.dealing.look()).await.ok().flatten();
    let view = fresh.or_else(|| class.table()).unwrap_or(shown);
    let (table, settings) = (&view.table, class.lesson().settings);
    let ((answered, expected), (card, computer_card)) = (table.answers(), table.cards());
    let [leaders, bots] = view.leagues.each_ref().map(|league| {
        let named = |place: &TablePlace| TablePlace {
            name: shown_name(&settings, place.player, &place.name),
            ..place.clone()
        };
        places(
            &league
                .iter()
                .filter(|_| !settings.hide_standings)
                .take(PROJECTOR_PLACES)
                .map(named)
                .collect::<Vec<_>>(),
        )
    });
    json!({
        "id": view.id, "round": table.round, "rounds": table.plan.rounds, "seconds": table.plan.step_time.as_secs(),
        "hash": table.plan.seed.hash().to_string(), "step": table.step, "millis_left": table.time_left.as_millis() as u64,
        "answered": answered, "expected": expected, "card": card.map(Card::rank), "computer_card": computer_card.map(Card::rank),
        "higher": computer_card.map(|_| view.split.0), "lower": computer_card.map(|_| view.split.1),
        "movers": movers(class, &view, &settings), "leaders": leaders, "bots": bots,
        "seed": (table.step == Step::Podium).then(|| table.plan.seed.to_string()),
    })
}

/// Those whose balance changed most in the round that is being revealed.
fn movers(class: &Class, view: &TableView, settings: &Settings) -> Vec<Value> {
    let mut moves: Vec<(i64, i64, u64)> = (view.table.results())
        .map(|(player, round)| {
            (player, round.balance.change_from(round.open.balance_before), round.balance.dollars())
        })
        .filter(|(_, change, _)| *change != 0 && !settings.hide_standings)
        .collect();
    moves.sort_by_key(|(_, change, _)| Reverse(change.abs()));
    let standings = class.standings.lock();
    let named = moves.into_iter().filter_map(|(player, change, balance)| {
        let profile = &standings.get(PlayerId(player)).filter(|standing| standing.profile.is_ranked())?.profile;
        Some(json!({"name": shown_name(settings, player, &profile.name).as_str(), "change": change, "balance": balance}))
    });
    named.take(PODIUM_PLACES).collect()
}
