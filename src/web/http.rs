//! Serving one HTTP connection. `axum::serve` has no limit on how long headers may take, so this uses hyper itself.

use axum::Router;
use hyper::server::conn::http1;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::service::TowerToHyperService;
use tokio::net::TcpStream;

use crate::limits::{HEADER_BYTES, HEADER_TIME};

/// Serves a connection until it closes or becomes a WebSocket.
pub async fn serve(stream: TcpStream, routes: Router) {
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(HEADER_TIME).max_buf_size(HEADER_BYTES);
    if let Err(error) =
        builder.serve_connection(TokioIo::new(stream), TowerToHyperService::new(routes)).with_upgrades().await
    {
        tracing::debug!(%error, "a request failed");
    }
}
