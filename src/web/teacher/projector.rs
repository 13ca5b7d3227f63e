//! What goes on the wall. Hidden names and standings are left out here, not in the page.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::{Query, State};
use qrcode::render::svg;
use serde_json::{Value, json};

use super::{Answer, Console, joining_json};
use crate::games::Settings;
use crate::limits::{PROJECTOR_PLACES, RACERS};
use crate::names::Name;
use crate::protocol::League;
use crate::store::wall_clock;
use crate::view::json::league;

/// The longest wait for a change. The standings move without one, so this is also how often they are refreshed.
const LONGEST_WAIT: Duration = Duration::from_millis(500);

/// The query of `/api/projector`.
#[derive(serde::Deserialize)]
pub struct Since {
    after: Option<u64>,
}

/// The projector's main view, as soon as it differs from the version given.
pub async fn view(State(console): State<Arc<Console>>, Query(since): Query<Since>) -> Answer {
    let mut watch = console.class.watch();
    let _ =
        tokio::time::timeout(LONGEST_WAIT, watch.wait_for(|state| Some(state.version) != since.after)).await;
    let state = watch.borrow().clone();
    let table = super::table_view::table(&console.class).await;
    let settings = state.lesson.settings;
    let [people, bots] = [false, true].map(|is_bot| {
        let mut leaders = if settings.hide_standings {
            League::default()
        } else {
            console.class.standings.lock().league(is_bot, PROJECTOR_PLACES, None)
        };
        for place in leaders.guessing.iter_mut().chain(&mut leaders.flip) {
            place.name = shown_name(&settings, place.player, &place.name);
        }
        league(&leaders)
    });
    let connected = console.class.presence.lock().seats_taken();
    Ok(Json(json!({
        "version": state.version, "now": wall_clock(), "lesson": state.lesson, "joining": joining_json(&console.joining),
        "qr": console.joining.qr_code().map(|code| code.render::<svg::Color<'_>>().build()), "connected": connected,
        "notice": state.notices.back().map(|(_, text)| &**text), "notice_id": state.notices.back().map(|(id, _)| id),
        "people": people, "bots": bots, "table": table,
    })))
}

/// The richest people's games in progress, round by round. Bots race only where no person does.
pub async fn race(State(console): State<Arc<Console>>) -> Answer {
    let settings = console.class.lesson().settings;
    let mut racers: Vec<_> = (console.class.standings.lock().everyone())
        .filter(|standing| standing.profile.is_ranked() && !settings.hide_standings)
        .filter_map(|it| {
            Some((
                it.profile.is_bot,
                Reverse(it.current.filter(|game| game.tally.rounds > 0)?.balance),
                it.profile.id,
                it.profile.name.clone(),
            ))
        })
        .collect();
    racers.sort_unstable();
    let bots_race = racers.first().is_some_and(|(is_bot, ..)| *is_bot);
    racers.retain(|(is_bot, ..)| *is_bot == bots_race);
    let racers = console.read(move |reader| {
        let mut lines: Vec<Value> = Vec::new();
        for (_, _, player, name) in racers.into_iter().take(RACERS) {
            lines.extend(reader.history(player)?.map(|history| {
                let balances: Vec<u64> = history.balances.iter().map(|balance| balance.dollars()).collect();
                json!({"id": player, "name": shown_name(&settings, player.0, &name).as_str(), "first_round": history.first_round, "balances": balances})
            }));
        }
        Ok(lines)
    });
    Ok(Json(json!({"racers": racers.await?})))
}

/// A player's name as the wall may show it.
pub fn shown_name(settings: &Settings, player: i64, name: &Name) -> Name {
    if settings.hide_names { Name::trusted(&format!("Player {player}")) } else { name.clone() }
}
