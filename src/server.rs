//! Wires the listeners to a class, and runs them until told to stop.

use std::net::SocketAddr;
use std::sync::Arc;

use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_util::task::TaskTracker;

use crate::class::{Class, Dealer};
use crate::limits::{DEFAULT_MAX_CONNECTIONS, SHUTDOWN_TIME};
use crate::net::{self, Listen, ListenError, Pace};

/// The port for nc and telnet.
pub(crate) const TEXT_PORT: u16 = 2323;

/// How to set a [`Server`] up. The default is private: a free port on this machine only.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Where nc and telnet connect.
    pub listen: Listen,
    /// How fast one connection may send lines.
    pub pace: Pace,
    /// How many connections may be open at once.
    pub max_connections: usize,
}

impl Default for Options {
    /// A private server with the usual limits.
    fn default() -> Self {
        Self { listen: Listen::LOOPBACK, pace: Pace::default(), max_connections: DEFAULT_MAX_CONNECTIONS }
    }
}

/// Why a server could not start, as a sentence for the person who started it.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct StartError(Box<dyn std::error::Error + Send + Sync>);

impl From<ListenError> for StartError {
    /// Keeps the cause's own words.
    fn from(error: ListenError) -> Self {
        Self(error.into())
    }
}

/// A class's server, with its ports open.
pub struct Server {
    class: Arc<Class>,
    text: Option<TcpListener>,
    pace: Pace,
}

impl Server {
    /// Opens the ports. Nobody is served until [`Server::run`].
    pub async fn bind(options: Options) -> Result<Self, StartError> {
        let text =
            options.listen.address(TEXT_PORT).map(|address| net::bind(address, "--listen")).transpose()?;
        Ok(Self { class: Class::new(Dealer::new(None), options.max_connections), text, pace: options.pace })
    }

    /// Where nc and telnet connect, unless that is off.
    pub fn text_address(&self) -> Option<SocketAddr> {
        self.text.as_ref()?.local_addr().ok()
    }

    /// Serves until `shutdown` completes, then tells every player and waits a moment for them to leave.
    pub async fn run(self, shutdown: impl Future<Output = ()>) {
        let sessions = TaskTracker::new();
        let mut listeners = JoinSet::new();
        if let Some(listener) = self.text {
            listeners.spawn(net::serve_streams(
                listener,
                Arc::clone(&self.class),
                self.pace,
                sessions.clone(),
            ));
        }
        shutdown.await;
        listeners.shutdown().await;
        self.class.dismiss();
        sessions.close();
        let _ = tokio::time::timeout(SHUTDOWN_TIME, sessions.wait()).await;
    }
}
