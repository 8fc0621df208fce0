"""Where a tablet can reach this computer."""

import re
import socket
from ipaddress import IPv4Address, IPv6Address, ip_address

import ifaddr

_NOT_THE_ROOM = re.compile(
    r"^(u?tun|tap|wg|ppp|zt|br-|bridge|veth|virbr|lxc|lxd|cni)|vpn|tailscale|wireguard|zerotier|docker|podman|vmnet|vbox|virtual|vmware|hyper-v|wsl",
    re.IGNORECASE,
)
"""The adapters of VPNs, containers and virtual machines."""


def _rank(adapter: str, ip: IPv4Address | IPv6Address) -> tuple[bool, ...]:
    """Gives a sort key that puts the room's network first. An address in .1 is mostly of a virtual network."""
    text = str(ip)
    return (
        bool(_NOT_THE_ROOM.search(adapter)),
        ip.version == 6,
        text.endswith(".1"),
        not text.startswith("192.168."),
        not ip.is_private,
    )


def _as_host(ip: IPv4Address | IPv6Address) -> str:
    return f"[{ip}]" if ip.version == 6 else str(ip)


def addresses(listener: socket.socket) -> list[str]:
    """Gives the addresses on which the socket listens, with the one that phones most likely reach first."""
    bound = ip_address(listener.getsockname()[0])
    if not bound.is_unspecified:
        return [_as_host(bound)]
    takes_both = bound.version == 6 and not listener.getsockopt(socket.IPPROTO_IPV6, socket.IPV6_V6ONLY)
    found = [
        (adapter.nice_name, ip_address(each.ip if isinstance(each.ip, str) else each.ip[0]))
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
    ]
    heard = [(name, ip) for name, ip in found if takes_both or ip.version == bound.version]
    usable = sorted(
        (pair for pair in heard if not (pair[1].is_loopback or pair[1].is_link_local)), key=lambda pair: _rank(*pair)
    )
    return [_as_host(ip) for _, ip in usable] or ["[::1]" if bound.version == 6 else "127.0.0.1"]
