//! `cardtable serve`.

use std::io::{self, Write};

use super::{Outcome, args, banner, signals};
use crate::net::Joining;
use crate::server::{Options, Server};
use crate::store::Folder;

/// Descriptors kept for everything that is not a player: listeners, files and connections that are closing.
const SPARE_DESCRIPTORS: u64 = 128;

/// Starts the server, says how to join, and serves until asked to stop.
pub async fn run(arguments: args::Serve, folder: Folder) -> Outcome {
    let stop = signals::stop_requested()?;
    let args::Serve { listen, web, bots, public_url, public_host, codes, pace, max_connections } = arguments;
    let server = Server::bind(Options {
        listen,
        web: web.unwrap_or_default(),
        bots: bots.unwrap_or_default(),
        public_url: public_url.clone(),
        data: Some(folder.path().into()),
        codes,
        pace,
        max_connections: fit_descriptors(max_connections),
    })
    .await?;
    let listeners = [server.text_address(), server.web_address(), server.bot_address()];
    if listeners.iter().all(Option::is_none) {
        return Err(
            "Every listener is off, so nobody could join. Give --listen, --web or --bots a port.".into()
        );
    }
    let joining = Joining::new(listeners, public_host.as_deref(), public_url.as_deref());
    // A closed standard output is no reason to stop serving.
    let _ = io::stdout()
        .write_all(banner::text(&joining, &server.skipped, &folder, super::takes_color()).as_bytes());
    server.run(stop).await;
    let _ = writeln!(io::stdout(), "\nCardtable has stopped.");
    Ok(())
}

/// Raises the soft limit on descriptors to fit, and returns how many connections really do.
fn fit_descriptors(wanted: usize) -> usize {
    let needed = wanted as u64 + SPARE_DESCRIPTORS;
    let allowed = rlimit::increase_nofile_limit(needed).unwrap_or(needed);
    if allowed >= needed {
        return wanted;
    }
    let fitting = allowed.saturating_sub(SPARE_DESCRIPTORS).max(allowed / 2) as usize;
    tracing::warn!("the system allows {allowed} open files, which fits {fitting} connections; see ulimit -n");
    fitting.min(wanted)
}
