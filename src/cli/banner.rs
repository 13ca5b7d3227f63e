//! The start-up message, which a teacher puts on the wall.

use std::net::{IpAddr, SocketAddr};

use crate::net::lan::public_host;
use crate::store::Folder;

/// What students should type, and what to check if it does not work.
pub fn text(address: SocketAddr, chosen_host: Option<&str>, folder: &Folder) -> String {
    let host = public_host(address, chosen_host);
    let port = address.port();
    let advice = if host.parse().is_ok_and(|host: IpAddr| host.is_loopback()) {
        "Only this machine can connect to that address."
    } else {
        "Can't connect? Check this machine's firewall, and Wi-Fi that isolates clients."
    };
    format!(
        "Cardtable is open. Students join with either of these:\n\n    nc {host} {port}\n    telnet {host} {port}\n\n\
         {advice}\n{}Press Ctrl-C to stop.\n",
        storage(folder)
    )
}

/// Where the data is, with a warning if that is no safe place for it.
fn storage(folder: &Folder) -> String {
    let mut text = format!("The class's data is in {}\n", folder.path().display());
    if folder.is_on_network() {
        text += "Warning: that is a network drive (NFS or the like), where SQLite's write-ahead log is\n\
                 unsafe. Choose a folder on this machine's own disk with --data.\n";
    }
    text
}
