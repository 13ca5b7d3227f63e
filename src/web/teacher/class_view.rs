//! The class as the console shows it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use axum::Json;
use axum::extract::{Path, Query, State};
use serde_json::{Value, json};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::{Answer, Console, joining_json};
use crate::class::{Client, KnockReason, TableView};
use crate::games::Money;
use crate::games::table::Seat;
use crate::limits::CONSOLE_ROWS;
use crate::protocol::{Activity, Transport};
use crate::store::{PlayerId, Standing, wall_clock};
use crate::view::json::with_record;

/// The query of `/api/class`.
#[derive(serde::Deserialize)]
pub struct Filter {
    #[serde(default)]
    search: String,
}

/// Everything that the console's main view needs.
pub async fn class(State(console): State<Arc<Console>>, Query(filter): Query<Filter>) -> Answer {
    let lessons = console.read(|reader| Ok(reader.lesson_starts()?)).await?;
    let lessons: Vec<Value> =
        lessons.into_iter().map(|(id, started_at)| json!({"id": id, "started_at": started_at})).collect();
    let table = super::table_view::table(&console.class).await;
    let (class, lesson) = (&console.class, console.class.lesson());
    let seated: HashMap<PlayerId, Client> =
        class.presence.lock().seated().map(|(player, client)| (player, client.clone())).collect();
    let waiting: Vec<Value> = class.presence.lock().knocking().take(CONSOLE_ROWS).filter_map(knock).collect();

    let mut players: Vec<Standing> = class.standings.lock().everyone().cloned().collect();
    let (total, removed) = (players.len(), players.iter().filter(|player| player.profile.is_removed).count());
    let search = searchable(filter.search.trim());
    players.retain(|player| {
        search.is_empty()
            || searchable(player.profile.name.as_str()).contains(&search)
            || player.profile.student_id.as_deref() == Some(filter.search.trim())
    });
    players.sort_unstable_by_key(|player| {
        (player.profile.is_removed, !seated.contains_key(&player.profile.id), Reverse(player.profile.id))
    });
    let (is_paused, shown_table) = (lesson.paused_at.is_some(), class.table());
    let rows: Vec<Value> = players
        .iter()
        .take(CONSOLE_ROWS)
        .map(|player| row(player, seated.get(&player.profile.id), shown_table.as_deref(), is_paused))
        .collect();
    Ok(Json(json!({
        "now": wall_clock(), "lesson": lesson, "lessons": lessons, "joining": joining_json(&console.joining),
        "projector_key": console.key.for_projector(), "connected": seated.len(), "total": total, "removed": removed,
        "players": rows, "waiting": waiting, "table": table,
    })))
}

/// Text without its case and accents, which a teacher in a hurry does not type.
fn searchable(text: &str) -> String {
    text.nfd().filter(|c| !is_combining_mark(*c)).flat_map(char::to_lowercase).collect()
}

/// One student's rounds.
pub async fn rounds(State(console): State<Arc<Console>>, Path(player): Path<i64>) -> Answer {
    let lesson = console.class.lesson().id;
    let rounds = console.read(move |reader| Ok(reader.past_rounds(PlayerId(player), lesson)?)).await?;
    Ok(Json(json!({"rounds": rounds})))
}

/// One player's line. At the live table, their balance is the one that they have there.
fn row(standing: &Standing, client: Option<&Client>, table: Option<&TableView>, is_paused: bool) -> Value {
    let profile = &standing.profile;
    let is_at_table = client.is_some_and(|client| client.pulse.lock().activity == Activity::Table);
    let seat = table.filter(|_| is_at_table).and_then(|view| view.table.seats.get(&profile.id.0));
    let balance = seat.map(Seat::balance).or(standing.current.map(|game| game.balance));
    let fields = json!({
        "id": profile.id, "name": profile.name.as_str(), "student_id": profile.student_id, "joined_at": profile.joined_at,
        "is_guest": profile.is_guest, "is_bot": profile.is_bot, "on_roster": profile.on_roster, "is_removed": profile.is_removed,
        "balance": balance.map(Money::dollars), "connection": client.map(|client| connection(client, is_paused)),
    });
    with_record(fields, &standing.record())
}

/// What a player is connected from, and how they are getting on.
fn connection(client: &Client, is_paused: bool) -> Value {
    let pulse = *client.pulse.lock();
    json!({
        "transport": transport(client), "address": client.peer, "activity": pulse.activity.word(), "clicks": pulse.clicks,
        "quiet_seconds": pulse.quiet_for().as_secs(), "is_idle": pulse.is_idle() && !is_paused,
        "is_stuck": pulse.is_stuck(), "is_fast": pulse.is_fast(),
    })
}

/// Someone who waits to be let in.
fn knock(client: &Client) -> Option<Value> {
    let knock = client.knock.as_ref()?;
    let (reason, looks_like) = match &knock.reason {
        KnockReason::Code => ("code", None),
        KnockReason::LooksLike(other) => ("look_alike", Some(other.as_str())),
        KnockReason::Locked => ("locked", None),
    };
    Some(json!({
        "knock": knock.id, "name": knock.name.as_str(), "reason": reason, "looks_like": looks_like,
        "transport": transport(client), "address": client.peer,
    }))
}

/// The word for how a client came in.
fn transport(client: &Client) -> &'static str {
    match client.transport {
        Transport::Terminal => "terminal",
        Transport::Bot => "bot",
        Transport::Browser => "browser",
    }
}
