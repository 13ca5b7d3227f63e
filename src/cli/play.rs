//! `cardtable play`: the same session as over the network, on standard input and output.

use std::io::IsTerminal;

use super::{Outcome, args, signals};
use crate::class::{Class, Dealer};
use crate::limits::SHUTDOWN_TIME;
use crate::net::StreamLink;
use crate::session;

/// Plays one visit in this terminal.
pub async fn run(arguments: args::Play) -> Outcome {
    let stop = signals::stop_requested()?;
    let class = Class::new(Dealer::new(arguments.seed), 1);
    let visit = class.admit().map_err(|closing| format!("The game could not start ({closing:?})."))?;
    let link = StreamLink::local(tokio::io::join(tokio::io::stdin(), tokio::io::stdout()), takes_color());
    let mut session = std::pin::pin!(session::run(Box::new(link), visit));
    tokio::select! {
        () = &mut session => {}
        () = stop => {
            class.dismiss();
            let _ = tokio::time::timeout(SHUTDOWN_TIME, session).await;
        }
    }
    Ok(())
}

/// Whether standard output is a terminal that takes colour, and its user wants it.
fn takes_color() -> bool {
    std::io::stdout().is_terminal()
        && !anstyle_query::no_color()
        && anstyle_query::windows::enable_ansi_colors().unwrap_or_else(anstyle_query::term_supports_color)
}
