"""The web application: who gets in, and what they can reach."""

import asyncio
import re
import secrets
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Struct, field

from companion.engine.facts import Refusal
from companion.record.records import SIZE_LIMIT
from companion.saves.archive import BACKUP_LIMIT
from companion.saves.files import Files
from companion.saves.seat_links import SeatLinks, new_secret
from companion.scorekeeper.seats import Seat
from companion.tablet.connection import Connection
from companion.tablet.page import page_files

MOST_SEATS = 12
"""Of the table's and the watchers' together, and of the players' together."""
MOST_WATCHERS = 8
MOST_PER_PLAYER = 2
"""With these two limits, nobody can shut the others out."""
HEARTBEAT_SECONDS = 10
ANSWER_SECONDS = 0.7
LINK_CHECK_SECONDS = 0.5

_POLICY = (
    "default-src 'self'; connect-src 'self' ws://{host}; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "frame-ancestors 'none'"
)


class Links(Struct, frozen=True):
    """The secrets in the two addresses."""

    play: str = field(default_factory=new_secret)
    watch: str = field(default_factory=new_secret)


class Ticket(NamedTuple):
    """What a secret gives. A player's is good for one game."""

    seat: Seat
    game: str = ""


def _host(request: web.Request) -> str:
    return re.sub(r"[^\w.:\[\]-]", "", request.host)


class Gate:
    def __init__(self, folder: Path, links: Links, origin: str) -> None:
        """`origin` is where other devices reach this server."""
        self.folder, self.links, self.origin = folder, links, origin
        self.seat_links, self.files = SeatLinks(Files(folder)), page_files()
        self.connections: dict[Connection, tuple[Ticket, asyncio.Task[Any] | None]] = {}

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._admit])
        app.router.add_get(r"/{secret}/ws/{game:[\w-]{0,60}}", self._socket)
        app.router.add_get("/{secret}/{name:[^/]*}", self._file)
        app.router.add_get("/{secret}", self._add_slash)
        app.on_response_prepare.append(self._protect)
        app.on_shutdown.append(self._close_all)
        return app

    def _ticket(self, request: web.Request) -> Ticket:
        secret = request.match_info.get("secret", "")
        for known, seat in ((self.links.play, Seat("table")), (self.links.watch, Seat("watcher"))):
            if secrets.compare_digest(secret.encode(errors="replace"), known.encode()):
                return Ticket(seat)
        with suppress(Refusal):
            if link := self.seat_links.find(secret):
                return Ticket(Seat("player", link.player), link.game)
        raise web.HTTPNotFound()

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._ticket(request)
        return await handler(request)

    async def _protect(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers["Content-Security-Policy"] = _POLICY.format(host=_host(request))
        response.headers.update(
            {"Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff", "Cache-Control": "no-cache"}
        )

    async def _add_slash(self, request: web.Request) -> web.StreamResponse:
        raise web.HTTPFound(f"{request.path}/")

    async def _file(self, request: web.Request) -> web.StreamResponse:
        if (path := self.files.get(request.match_info["name"] or "index.html")) is None:
            raise web.HTTPNotFound()
        # Windows may have registered another type, and a module with a wrong one does not run.
        return web.FileResponse(path, headers={"Content-Type": "text/javascript"} if path.suffix == ".js" else None)

    def _has_room(self, ticket: Ticket) -> bool:
        role, held = ticket.seat.role, [each for each, _ in self.connections.values()]
        alike = sum((each.seat.role == "player") == (role == "player") for each in held)
        most = {"table": MOST_SEATS, "watcher": MOST_WATCHERS, "player": MOST_PER_PLAYER}[role]
        return alike < MOST_SEATS and held.count(ticket) < most

    async def _drop_if_dead(self, connection: Connection) -> None:
        if not await connection.answers(ANSWER_SECONDS):
            _, task = self.connections.pop(connection, (None, None))
            if task:
                task.cancel()

    def _arguments(self, request: web.Request, ticket: Ticket) -> list[str]:
        arguments = [f"--data-dir={self.folder}", "seat", f"--game={ticket.game or request.match_info['game']}"]
        if ticket.seat.role == "watcher":
            return [*arguments, "--view-only"]
        if ticket.seat.role == "player":
            return [*arguments, f"--player={ticket.seat.player}"]
        # An address that has brought the tablet here will bring the phones, unless it is the host's own.
        is_local = request.url.host in ("localhost", "127.0.0.1", "::1")
        return [*arguments, f"--address={self.origin if is_local else f'http://{_host(request)}'}"]

    async def _close_when_changed(self, request: web.Request, socket: web.WebSocketResponse, ticket: Ticket) -> None:
        """Ends a player's connection once their link is renewed, or opens another game. The page then reconnects."""
        if not ticket.game:
            return
        with suppress(web.HTTPNotFound):
            while self._ticket(request) == ticket:
                await asyncio.sleep(LINK_CHECK_SECONDS)
        await socket.close()

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("Origin") != f"http://{request.host}":
            raise web.HTTPForbidden()
        if not self._has_room(ticket := self._ticket(request)):
            await asyncio.gather(*map(self._drop_if_dead, list(self.connections)))
        if not self._has_room(ticket):
            raise web.HTTPServiceUnavailable()
        largest = 2 * BACKUP_LIMIT if ticket.seat.role == "table" else SIZE_LIMIT
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS, autoping=False, max_msg_size=largest, compress=False
        )
        connection = Connection(self._arguments(request, ticket), socket)
        self.connections[connection] = ticket, asyncio.current_task()
        guard = asyncio.create_task(self._close_when_changed(request, socket, ticket))
        try:
            await socket.prepare(request)

            await connection.relay()
        finally:
            guard.cancel()
            self.connections.pop(connection, None)
            await asyncio.shield(connection.end())
        return socket

    async def _close_all(self, _: web.Application) -> None:
        await asyncio.gather(*(each.socket.close() for each in list(self.connections) if each.socket.prepared))
