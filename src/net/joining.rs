//! How students reach the server, for the start-up message and the projector.

use std::net::{IpAddr, SocketAddr};

use qrcode::{EcLevel, QrCode};

use super::lan::public_host;

/// A host and port, as a student types them.
#[derive(Clone, Debug)]
pub struct Address {
    pub host: String,
    pub port: u16,
}

/// The ways in that are open.
#[derive(Clone, Debug, Default)]
pub struct Joining {
    pub text: Option<Address>,
    pub bots: Option<Address>,
    pub url: Option<String>,
    /// Whether every address is one that only this machine can reach.
    pub is_private: bool,
}

impl Joining {
    /// Works the addresses out from the text, web and bot listeners, and whatever the teacher has chosen.
    pub fn new(
        listeners: [Option<SocketAddr>; 3],
        chosen_host: Option<&str>,
        chosen_url: Option<&str>,
    ) -> Self {
        let addresses =
            listeners.map(|at| at.map(|at| Address { host: public_host(at, chosen_host), port: at.port() }));
        let is_loopback =
            |address: &Address| address.host.parse().is_ok_and(|host: IpAddr| host.is_loopback());
        let is_private = chosen_url.is_none() && addresses.iter().flatten().all(is_loopback);
        let [text, web, bots] = addresses;
        let url = web.map(|Address { host, port }| match chosen_url {
            Some(url) => url.to_owned(),
            None if host.contains(':') => format!("http://[{host}]:{port}/"),
            None => format!("http://{host}:{port}/"),
        });
        Self { text, bots, url, is_private }
    }

    /// The page's address as a QR code. A screen does not smudge, so it has the least error correction, and is small.
    pub fn qr_code(&self) -> Option<QrCode> {
        QrCode::with_error_correction_level(self.url.as_ref()?, EcLevel::L).ok()
    }
}
