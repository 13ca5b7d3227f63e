//! `cardtable serve`.

use std::io::{self, Write};

use super::{Outcome, args, banner, signals};
use crate::server::{Options, Server};
use crate::store::Folder;

/// Descriptors kept for everything that is not a player: listeners, files and connections that are closing.
const SPARE_DESCRIPTORS: u64 = 128;

/// Starts the server, says how to join, and serves until asked to stop.
pub async fn run(arguments: args::Serve, folder: Folder) -> Outcome {
    let stop = signals::stop_requested()?;
    let max_connections = fit_descriptors(arguments.max_connections);
    let server = Server::bind(Options {
        listen: arguments.listen,
        data: Some(folder.path().into()),
        codes: arguments.codes,
        pace: arguments.pace,
        max_connections,
    })
    .await?;
    let Some(address) = server.text_address() else {
        return Err("Every listener is off, so nobody could join. Give --listen a port.".into());
    };
    // A closed standard output is no reason to stop serving.
    let _ =
        io::stdout().write_all(banner::text(address, arguments.public_host.as_deref(), &folder).as_bytes());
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
