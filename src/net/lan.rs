//! Which of this machine's addresses the classroom can reach.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

/// Parts of the names of VPNs and of bridges for containers and virtual machines.
const VIRTUAL_NAMES: &[&str] = &[
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vbox",
    "virtual",
    "vmnet",
    "vmware",
    "lxc",
    "lxd",
    "cni",
    "podman",
    "tun",
    "tap",
    "wg",
    "ppp",
    "vpn",
    "tailscale",
    "zerotier",
    "wsl",
];

/// The host to tell students for a listener: the teacher's choice, its own address, or the best on the LAN.
pub fn public_host(listener: SocketAddr, chosen: Option<&str>) -> String {
    match chosen {
        Some(host) => host.to_owned(),
        None if listener.ip().is_unspecified() => lan_address(listener.is_ipv6()).to_string(),
        None => listener.ip().to_string(),
    }
}

/// The likeliest address on the classroom's network, or loopback when there is no network.
fn lan_address(may_be_ipv6: bool) -> IpAddr {
    let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
    let usable = interfaces.iter().filter(|at| !at.is_loopback() && (may_be_ipv6 || at.ip().is_ipv4()));
    let best = usable.min_by_key(|at| (!at.is_oper_up(), drawbacks(&at.name, at.ip())));
    best.map_or(Ipv4Addr::LOCALHOST.into(), if_addrs::Interface::ip)
}

/// What speaks against an address, worst first, so that the least is the best.
fn drawbacks(interface: &str, address: IpAddr) -> [bool; 4] {
    let interface = interface.to_lowercase();
    let is_virtual = VIRTUAL_NAMES.iter().any(|part| interface.contains(part));
    match address {
        IpAddr::V4(address) => [address.is_link_local(), is_virtual, false, !address.is_private()],
        IpAddr::V6(address) => [address.is_unicast_link_local(), is_virtual, true, false],
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_classroom_beats_bridges_vpns_and_ipv6() {
        let order = [
            ("wlan0", "192.168.1.9"),
            ("eth0", "192.0.2.7"),
            ("eth0", "fd00::2"),
            ("vEthernet (WSL)", "172.20.0.1"),
            ("eth1", "169.254.0.3"),
        ];
        let ranks = order.map(|(name, address)| super::drawbacks(name, address.parse().unwrap()));
        assert!(ranks.is_sorted_by(|a, b| a < b));
    }
}
