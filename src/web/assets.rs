//! The pages' files, which a release build carries inside the program, and the headers that go with them.
//!
//! A file's address is its path under `src/`, so that a relative import means the same on disk and in a browser.

use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{IntoResponse, Response};

/// A page may load only our own files, and talk only to us. Nothing inline runs, so a name can never be a script.
const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
                              connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'";

#[derive(rust_embed::Embed)]
#[folder = "src"]
#[exclude = "*.rs"]
#[include = "pages/*"]
#[include = "games/*"]
struct Files;

/// The file at this path, if it is shared or belongs to one of these pages.
pub fn file_of(pages: &[&str], path: &str) -> Response {
    let path = path.trim_start_matches('/');
    let page = match path.split('/').collect::<Vec<_>>()[..] {
        ["pages", page, _, ..] | ["games", _, page, _, ..] => page,
        ["games", list] => list.trim_end_matches(".js"),
        _ => return not_found(),
    };
    let is_allowed = !path.contains("..") && (page == "shared" || pages.contains(&page));
    if is_allowed { file(path) } else { not_found() }
}

/// The file at this path.
pub fn file(path: &str) -> Response {
    let kind = match path.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "text/plain; charset=utf-8",
    };
    Files::get(path)
        .map_or_else(not_found, |file| ([(header::CONTENT_TYPE, kind)], file.data).into_response())
}

/// The answer for a path that leads nowhere.
fn not_found() -> Response {
    (StatusCode::NOT_FOUND, "There is no such page.\n").into_response()
}

/// Adds the headers that every response has.
pub async fn add_headers(mut response: Response) -> Response {
    let fixed = [
        (header::CONTENT_SECURITY_POLICY, CONTENT_POLICY),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::REFERRER_POLICY, "same-origin"),
        (header::CACHE_CONTROL, "no-store"),
        // One request to a connection, so that its time limit is the request's. An upgrade has its own value.
        (header::CONNECTION, "close"),
    ];
    for (name, value) in fixed {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
    response
}
