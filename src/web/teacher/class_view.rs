//! The class as the console shows it.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use axum::extract::{Query, State};
use axum::{Extension, Json};
use serde_json::{Map, Value, json};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::stage::stage_json;
use super::{Access, Answer, Console, OpenClass, joining_json, read, room_json};
use crate::class::{Client, KnockReason, wall_views};
use crate::games::ALL;
use crate::limits::CONSOLE_ROWS;
use crate::protocol::{Transport, games_json, merged};
use crate::report::{Export, marks_warning};
use crate::store::{Lesson, PlayerId, Profile, Reader, Settings, Standing, wall_clock};

/// The query of `/api/class`.
#[derive(serde::Deserialize)]
pub struct Filter {
    #[serde(default)]
    search: String,
}

/// Everything that the console's main view needs.
pub async fn class(
    State(console): State<Arc<Console>>,
    Extension(class): OpenClass,
    Query(filter): Query<Filter>,
) -> Answer {
    let codes = Some(class.usual_codes);
    let stored = move |it: &Reader| Ok((it.lessons()?, marks_warning(it, it.lesson_id()?, codes)?));
    let (lessons, marks_warning) = read(&class, stored).await?;
    let lessons: Vec<Value> =
        lessons.iter().map(|it| json!({"id": it.id, "name": it.name, "started_at": it.started_at})).collect();
    let (room, lesson) = (room_json(&class).await, class.lesson());
    let seated: HashMap<PlayerId, Client> =
        class.presence.lock().signed_in().map(|(player, client)| (player, client.clone())).collect();
    let knocking: Vec<Client> = class.presence.lock().knocking().take(CONSOLE_ROWS).cloned().collect();
    let waiting: Vec<Value> = knocking.iter().filter_map(|client| knock(client, &seated, &lesson)).collect();

    let mut players: Vec<Standing> = class.standings.lock().everyone().cloned().collect();
    let (total, removed) = (players.len(), players.iter().filter(|player| player.profile.is_removed).count());
    let is_unlisted = |it: &Profile| !it.on_roster && it.owner.is_none() && !it.is_removed;
    let unlisted = players.iter().filter(|it| is_unlisted(&it.profile)).count();
    let search = searchable(filter.search.trim());
    players.retain(|player| {
        search.is_empty()
            || searchable(player.profile.name.as_str()).contains(&search)
            || player.profile.student_id.as_deref() == Some(filter.search.trim())
    });
    players.sort_unstable_by_key(|player| {
        (player.profile.is_removed, !seated.contains_key(&player.profile.id), Reverse(player.profile.id))
    });
    let rows: Vec<Value> =
        players.iter().take(CONSOLE_ROWS).map(|it| row(it, seated.get(&it.profile.id), &lesson)).collect();
    let exports: Vec<Value> = Export::all().map(|it| json!({"name": it.name, "about": it.about})).collect();
    let classes =
        console.school.class_names().map(|names| names.iter().map(|it| it.to_string()).collect::<Value>());
    let joining = console.signpost.joining();
    let view = json!({
        "class": class.json(), "classes": classes, "default_settings": Settings::default(),
        "usual_codes": class.usual_codes, "unlisted": unlisted, "marks_warning": marks_warning,
        "now": wall_clock(), "lesson": lesson, "lessons": lessons, "joining": joining_json(&joining),
        "networks": joining.networks, "picked_address": joining.picked,
        "games": games_json(&lesson.settings), "exports": exports, "projector_key": console.key.for_projector(),
        "connected": seated.len(), "total": total, "removed": removed, "players": rows, "waiting": waiting,
        "views": wall_views().map(|view| view.name).collect::<Value>(),
    });
    Ok(Json(merged(merged(view, room), stage_json(&class, Access::Teacher).await?)))
}

/// Text without its case and accents, which a teacher in a hurry does not type.
fn searchable(text: &str) -> String {
    text.nfd().filter(|c| !is_combining_mark(*c)).flat_map(char::to_lowercase).collect()
}

/// One player's line. What their activity says of them, such as a balance at a table, outranks their record.
fn row(Standing { profile, records }: &Standing, client: Option<&Client>, lesson: &Lesson) -> Value {
    let mut results = Map::new();
    for game in ALL {
        let record = records.of(game);
        results.insert(
            game.id.into(),
            json!(record.has_result().then(|| record.summary(lesson.settings.unit()))),
        );
    }
    let who = json!({
        "id": profile.id, "name": profile.name.as_str(), "student_id": profile.student_id,
        "joined_at": profile.joined_at, "is_guest": profile.is_guest, "is_bot": profile.is_bot,
        "on_roster": profile.on_roster, "is_removed": profile.is_removed, "results": results,
        "owner": profile.owner,
    });
    let mut row = [records.json(), records.scores(), records.faults()].into_iter().fold(who, merged);
    if let Some((field, value)) = client.and_then(|client| client.behaviour.lock().figure) {
        row[field] = value.into();
    }
    row["connection"] = json!(client.map(|client| connection(client, &row, lesson)));
    row
}

/// What a player is connected from, and how they are getting on.
fn connection(client: &Client, row: &Value, lesson: &Lesson) -> Value {
    let behaviour = *client.behaviour.lock();
    json!({
        "transport": transport(client), "address": client.peer, "activity": behaviour.activity,
        "clicks": row["clicks"], // Released here, before the row had it.
        "quiet_seconds": behaviour.quiet_for().as_secs(),
        "is_idle": behaviour.is_idle() && !lesson.is_paused() && !lesson.is_over,
        "is_stuck": behaviour.is_stuck(), "is_fast": behaviour.is_fast(),
    })
}

/// Someone who waits to be let in, and whether what kept them out still does.
fn knock(client: &Client, seated: &HashMap<PlayerId, Client>, lesson: &Lesson) -> Option<Value> {
    let knock = client.knock.as_ref()?;
    let (reason, looks_like) = match &knock.reason {
        KnockReason::Code(_) => ("code", None),
        KnockReason::LooksLike(other) => ("look_alike", Some(other.as_str())),
        KnockReason::Locked => ("locked", None),
    };
    let is_playing = matches!(knock.reason, KnockReason::Code(player) if seated.contains_key(&player));
    let is_open = !lesson.settings.locked && !lesson.settings.roster_only;
    Some(json!({
        "is_playing": is_playing, "can_retry": is_open && matches!(knock.reason, KnockReason::Locked),
        "knock": knock.id, "name": knock.name.as_str(), "reason": reason, "looks_like": looks_like,
        "transport": transport(client), "address": client.peer,
    }))
}

/// The word for how a client came in.
fn transport(client: &Client) -> &'static str {
    match client.transport {
        Transport::Terminal => "terminal",
        Transport::Bot => "bot",
        Transport::Browser | Transport::Page => "browser",
    }
}
