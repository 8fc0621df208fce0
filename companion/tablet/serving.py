"""`powergrid serve`: the secret links, their QR codes, and the running server."""

import socket
import sys
from collections.abc import Callable, Iterator
from io import StringIO
from pathlib import Path

import segno
from aiohttp import web

from companion.saves.files import Files
from companion.saves.seat_links import SeatLinks
from companion.saves.store import FileStore
from companion.tablet.addresses import addresses
from companion.tablet.gate import Gate, Links
from companion.ui import screens
from companion.words.language import t


def secret_links(folder: Path, *, renew: bool) -> Links:
    """Gives the links' secrets, and makes them if need be. They are stored, so that a link outlasts a restart."""
    store = FileStore(Files(folder), "links.json", Links)
    if renew or store.read() is None:
        store.change(lambda _: Links())
        (folder / store.name).chmod(0o600)
    if renew:
        SeatLinks(store.storage).revoke_all()
    return store.current()


def listen(host: str, port: int) -> socket.socket:
    """Gives a socket that listens there, or raises `OSError`, as for a busy port."""
    if ":" not in host:
        return socket.create_server((host, port))
    takes_both = host == "::" and socket.has_dualstack_ipv6()
    return socket.create_server((host, port), family=socket.AF_INET6, dualstack_ipv6=takes_both)


def cause_of(error: OSError | UnicodeError) -> str:
    """Gives the system's words for why `listen` failed. `os.strerror` has none for Winsock's codes."""
    words = getattr(error, "strerror", None) or str(error)
    return words.partition(" (while attempting to bind")[0].rstrip(".")


def _qr(address: str) -> str:
    """Gives the QR code as text for a terminal. It names its own colours, since a light terminal would invert it."""
    segno.make(address, error="L", micro=False).terminal(out := StringIO(), compact=True, border=2)
    return "".join(f"\x1b[97;40m{line}\x1b[0m\n" for line in out.getvalue().splitlines())


def invitation(links: Links, origins: list[str]) -> Iterator[str]:
    for title, secret in ((t("To watch only:"), links.watch), (t("To play:"), links.play)):
        first, *others = (f"{origin}/{secret}/" for origin in origins)
        yield from (f"{title} {first}", *(f"  {t('or')} {other}" for other in others), _qr(first))
    yield t("This is plain HTTP, for a network that you trust. Ctrl+C stops it.")


def _warm_up() -> None:
    """Imports the screens now, so that no seat waits for another's first use of one."""
    screens.import_all()
    # A tap that meets another seat's long job waits this long after each of its system calls.
    sys.setswitchinterval(0.0005)


def serve(folder: Path, links: Links, listener: socket.socket, say: Callable[[str], object]) -> None:
    origins = [f"http://{host}:{listener.getsockname()[1]}" for host in addresses(listener)]
    for line in invitation(links, origins):
        say(line)
    _warm_up()
    app = Gate(folder.resolve(), links, origins[0]).application()
    web.run_app(app, sock=listener, print=None, access_log=None, shutdown_timeout=5)
