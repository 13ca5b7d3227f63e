//! Wires the listeners to a class, and runs them until told to stop.

use std::net::SocketAddr;
use std::path::PathBuf;
use std::sync::Arc;

use tokio::net::TcpListener;
use tokio::task::JoinSet;
use tokio_util::task::TaskTracker;

use crate::class::{Class, Codes, Dealer, Setup};
use crate::limits::{DEFAULT_MAX_CONNECTIONS, SHUTDOWN_TIME, STORE_CLOSE_TIME};
use crate::net::{self, Listen, Pace};
use crate::store::{Db, Folder};

/// The port for nc and telnet.
pub(crate) const TEXT_PORT: u16 = 2323;

/// How to set a [`Server`] up. The default is private: a free port on this machine only, and no files.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Options {
    /// Where nc and telnet connect.
    pub listen: Listen,
    /// The class's data folder. With none, nothing outlives the server.
    pub data: Option<PathBuf>,
    /// When a returning player needs their rejoin code.
    pub codes: Codes,
    /// How fast one connection may send lines.
    pub pace: Pace,
    /// How many connections may be open at once.
    pub max_connections: usize,
}

impl Default for Options {
    /// A private server with the usual limits.
    fn default() -> Self {
        Self {
            listen: Listen::LOOPBACK,
            data: None,
            codes: Codes::default(),
            pace: Pace::default(),
            max_connections: DEFAULT_MAX_CONNECTIONS,
        }
    }
}

/// Why a server could not start, as a sentence for the person who started it.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct StartError(Box<dyn std::error::Error + Send + Sync>);

/// A class's server, with its ports open.
pub struct Server {
    class: Arc<Class>,
    text: Option<TcpListener>,
    pace: Pace,
}

impl Server {
    /// Opens the store and the ports. Nobody is served until [`Server::run`].
    pub async fn bind(options: Options) -> Result<Self, StartError> {
        Self::open(options).map_err(StartError)
    }

    /// Opens the store first: a second server on one folder should hear of that, not of a busy port.
    fn open(options: Options) -> Result<Self, Box<dyn std::error::Error + Send + Sync>> {
        let db = options.data.map(Folder::new).as_ref().map_or_else(Db::in_memory, Db::open)?;
        let text =
            options.listen.address(TEXT_PORT).map(|address| net::bind(address, "--listen")).transpose()?;
        let setup = Setup {
            dealer: Dealer::new(None),
            codes: options.codes,
            max_connections: options.max_connections,
        };
        Ok(Self { class: Class::start(db, setup)?, text, pace: options.pace })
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
        let _ = tokio::time::timeout(STORE_CLOSE_TIME, self.class.store.close()).await;
    }
}
