"""`powergrid serve`: the secret links, their QR codes, and the running server."""

import socket
from collections.abc import Callable, Iterator
from io import StringIO
from ipaddress import ip_address
from pathlib import Path

import ifaddr
import segno
from aiohttp import web

from companion.saves.files import Files
from companion.saves.store import Store
from companion.tablet.gate import Gate, Links
from companion.words.language import t


def secret_links(folder: Path, *, renew: bool) -> Links:
    """They are kept, so that the same link works after the host has restarted."""
    store = Store(Files(folder), "links.json", Links)
    if renew or store.read() is None:
        store.change(lambda _: Links())
        (folder / store.name).chmod(0o600)
    return store.current()


def listen(host: str, port: int) -> socket.socket:
    """Raises `OSError`, for a busy port say."""
    return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)


def addresses(bound: str) -> list[str]:
    """Where a tablet can reach this computer, home networks first."""
    if not ip_address(bound).is_unspecified:
        return [f"[{bound}]" if ":" in bound else bound]
    found = [
        ip_address(each.ip) for adapter in ifaddr.get_adapters() for each in adapter.ips if isinstance(each.ip, str)
    ]
    usable = [str(ip) for ip in found if not (ip.is_loopback or ip.is_link_local)]
    return sorted(usable, key=lambda ip: (not ip.startswith("192.168."), not ip.startswith("10."))) or ["127.0.0.1"]


def _qr(address: str) -> str:
    segno.make(address, error="L", micro=False).terminal(out := StringIO(), compact=True, border=2)
    return out.getvalue()


def invitation(links: Links, bound: str, port: int) -> Iterator[str]:
    hosts = addresses(bound)
    for title, secret in ((t("To watch only:"), links.watch), (t("To play:"), links.play)):
        first, *others = (f"http://{host}:{port}/{secret}/" for host in hosts)
        yield from (f"{title} {first}", *(f"  {t('or')} {other}" for other in others), _qr(first))
    yield t("This is plain HTTP, for a network that you trust. Ctrl+C stops it.")


def serve(folder: Path, links: Links, listener: socket.socket, say: Callable[[str], object]) -> None:
    for line in invitation(links, *listener.getsockname()[:2]):
        say(line)
    app = Gate(folder.resolve(), links).application()
    web.run_app(app, sock=listener, print=None, access_log=None, shutdown_timeout=5)
