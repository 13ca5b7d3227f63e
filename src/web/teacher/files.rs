//! Files in and out: rosters and downloads.

use std::io::{self, Write};
use std::sync::Arc;

use axum::Json;
use axum::body::{Body, Bytes};
use axum::extract::rejection::BytesRejection;
use axum::extract::{Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use serde_json::{Value, json};
use tokio::sync::mpsc;

use super::{Answer, Console, Refusal};
use crate::limits::ROSTER_BYTES;
use crate::report::{self, Export, Format};
use crate::roster::{self, Choices, Roster};
use crate::store::{Lessons, Reader};

/// How many pieces of a download may wait for a slow browser.
const PIECES_IN_FLIGHT: usize = 2;

/// The query of a download.
#[derive(serde::Deserialize)]
pub struct Wanted {
    format: Option<Format>,
    lesson: Option<String>,
}

/// The query of a report.
#[derive(serde::Deserialize)]
pub struct WantedReport {
    lesson: Option<String>,
    names: Option<String>,
}

/// A response's body, as something that blocking code can write to.
struct Pipe(mpsc::Sender<io::Result<Bytes>>);

impl Write for Pipe {
    /// Waits for the browser to keep up.
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.blocking_send(Ok(Bytes::copy_from_slice(bytes))).map_err(|_| io::ErrorKind::BrokenPipe)?;
        Ok(bytes.len())
    }

    /// Nothing is held back.
    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// What a file would import.
pub async fn preview(Query(choices): Query<Choices>, file: Result<Bytes, BytesRejection>) -> Answer {
    let roster = read_roster(file, choices).await?;
    let students: Vec<Value> = roster
        .students
        .iter()
        .map(|it| json!({"name": it.name.as_str(), "student_id": it.student_id, "row": it.row}))
        .collect();
    Ok(Json(json!({"students": students, "notes": roster.notes})))
}

/// Imports a file.
pub async fn import(
    State(console): State<Arc<Console>>,
    Query(choices): Query<Choices>,
    file: Result<Bytes, BytesRejection>,
) -> Answer {
    let Roster { students, notes } = read_roster(file, choices).await?;
    Ok(Json(
        console
            .class
            .enrol(students.into_iter().map(|student| (student.name, student.student_id)), notes)
            .await?,
    ))
}

/// Reads an upload on another thread. A refusal says which choice would help.
async fn read_roster(file: Result<Bytes, BytesRejection>, choices: Choices) -> Result<Roster, Refusal> {
    let too_large =
        format!("The file could not be taken. A roster can have at most {} MB.", ROSTER_BYTES / 1_000_000);
    let file = file.map_err(|rejection| Refusal::new(rejection.status(), too_large))?;
    let read =
        tokio::task::spawn_blocking(move || roster::read(&file, &choices)).await.map_err(Refusal::failed)?;
    read.map_err(|error| {
        let refusal = json!({
            "error": error.with_shell_advice(), "cause": error.to_string(), "columns": error.columns(),
            "sheets": error.sheets(), "duplicates": error.has_duplicates(), "bad_name": error.is_bad_name(),
        });
        Refusal(StatusCode::BAD_REQUEST, refusal)
    })
}

/// Streams an export.
pub async fn export(
    State(console): State<Arc<Console>>,
    Path(name): Path<String>,
    Query(wanted): Query<Wanted>,
) -> Result<Response, Refusal> {
    let names = || Export::all().map(|export| export.name).collect::<Vec<_>>().join(", ");
    let export = Export::find(&name).ok_or_else(|| Refusal::bad(format!("The exports are: {}.", names())))?;
    let (format, lessons) = (wanted.format.unwrap_or(Format::Csv), lessons(&console, wanted.lesson).await?);
    let reader = Reader::open(&console.folder).map_err(Refusal::failed)?;
    let (sender, mut pieces) = mpsc::channel(PIECES_IN_FLIGHT);
    tokio::task::spawn_blocking(move || {
        let mut pipe = Pipe(sender);
        if let Err(error) = export.run(&reader, format, lessons, &mut pipe, &mut |_, _| {}) {
            // This breaks the response off, so that half a file is never taken for a whole one.
            let _ = pipe.0.blocking_send(Err(io::Error::other(error)));
        }
    });
    let (kind, ending) =
        if format == Format::Csv { ("text/csv; charset=utf-8", "csv") } else { ("application/json", "json") };
    let name = format!("attachment; filename=\"{}.{ending}\"", export.name);
    let body = Body::from_stream(futures_util::stream::poll_fn(move |context| pieces.poll_recv(context)));
    Ok(([(header::CONTENT_TYPE, kind.to_owned()), (header::CONTENT_DISPOSITION, name)], body).into_response())
}

/// Sends the lesson report as a file.
pub async fn report(
    State(console): State<Arc<Console>>,
    Query(wanted): Query<WantedReport>,
) -> Result<Response, Refusal> {
    let names = wanted.names.map_or(Ok(true), |text| text.parse());
    let with_names = names.map_err(|_| Refusal::bad("Give names=true or names=false."))?;
    let lessons = lessons(&console, wanted.lesson).await?;
    let make = move |reader: &Reader| {
        let lesson = report::report_lesson(reader, lessons).map_err(Refusal::bad)?;
        let html = report::report(reader, lesson, with_names, &mut |_, _| {}).map_err(Refusal::failed)?;
        let name = format!("attachment; filename=\"cardtable-report-lesson-{lesson}.html\"");
        Ok(([(header::CONTENT_DISPOSITION, name)], Html(html)).into_response())
    };
    console.read(make).await
}

/// The lessons that a query names, if they exist.
async fn lessons(console: &Console, text: Option<String>) -> Result<Lessons, Refusal> {
    let lessons = text.map_or(Ok(Lessons::Current), |text| text.parse()).map_err(Refusal::bad)?;
    console.read(move |reader| reader.lesson_ids(lessons).map(|_| lessons).map_err(Refusal::bad)).await
}
