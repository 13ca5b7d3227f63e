//! The pages' files, which a release build carries inside the program, and the headers that go with them.
//!
//! A file's address is its path under `src/`, so that a relative import means the same on disk and in a browser.

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::origin;

/// A page may load only our own files, and talk only to us. Nothing inline runs, so a name can never be a script.
const CONTENT_POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; \
                              base-uri 'none'; form-action 'none'; frame-ancestors 'none'; connect-src 'self'";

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

/// The policy for a page that is at one of these hosts. Safari before 16 takes no WebSocket for `'self'`.
fn content_policy<'a>(hosts: impl Iterator<Item = &'a str>) -> HeaderValue {
    let is_plain = |host: &&str| host.chars().all(|c| c.is_ascii_alphanumeric() || ".-:".contains(c));
    let sockets: String = hosts.filter(is_plain).map(|host| format!(" ws://{host} wss://{host}")).collect();
    format!("{CONTENT_POLICY}{sockets}").try_into().unwrap_or(HeaderValue::from_static(CONTENT_POLICY))
}

/// Adds the headers that every response has, for a site that may have a public address.
pub async fn add_headers(State(public_url): State<Option<String>>, request: Request, next: Next) -> Response {
    let policy = content_policy(origin::own_hosts(request.headers(), public_url.as_deref()));
    let mut response = next.run(request).await;
    response.headers_mut().entry(header::CONTENT_SECURITY_POLICY).or_insert(policy);
    let fixed = [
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
