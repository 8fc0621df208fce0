"""The web application: who gets in, and what they can reach."""

import asyncio
import re
import secrets
from collections.abc import AsyncIterator
from contextlib import suppress
from pathlib import Path
from typing import Any

from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Struct, field

from companion.engine.facts import Refusal
from companion.record.records import SIZE_LIMIT
from companion.saves.archive import BACKUP_LIMIT
from companion.saves.seat_links import new_secret
from companion.scorekeeper.seats import Seat
from companion.tablet.connection import Connection, Ticket
from companion.tablet.host import Host
from companion.tablet.page import TYPES, served_page

MOST_SEATS = 12
"""Of the table's screens and the watchers together, and of each table's players."""
MOST_WATCHERS = 8
MOST_PER_PLAYER = 2
"""With these two limits, nobody can shut the others out."""
HEARTBEAT_SECONDS = 10
ANSWER_SECONDS = 0.7
LINK_CHECK_SECONDS = 0.5

_FOR_GOOD = "private, max-age=31536000, immutable"
_POLICY = (
    "default-src 'self'; connect-src 'self' ws://{host}; style-src 'self' 'unsafe-inline'; img-src 'self' data:; "
    "frame-ancestors 'none'"
)


class Links(Struct, frozen=True):
    """The secrets in the two addresses."""

    play: str = field(default_factory=new_secret)
    watch: str = field(default_factory=new_secret)


def _netloc(request: web.Request) -> str:
    return re.sub(r"[^\w.:\[\]-]", "", request.host)


class Gate:
    def __init__(self, folder: Path, links: Links, origin: str) -> None:
        """Loads the page's files. `origin` is where other devices reach this server."""
        self.folder, self.links, self.origin = folder, links, origin
        self.page = served_page()
        self._handlers: dict[Connection, asyncio.Task[Any] | None] = {}

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._admit])
        app.router.add_get("/{secret}/ws/", self._socket)
        app.router.add_get("/{secret}/{name:[^/]*}", self._file)
        app.router.add_get(f"/{{secret}}/{{version:{self.page.version}}}/{{name}}", self._file)
        app.router.add_get("/{secret}", self._add_slash)
        app.on_response_prepare.append(self._protect)
        app.on_shutdown.append(self._close_all)
        app.cleanup_ctx.append(self._hosting)
        return app

    async def _hosting(self, _: web.Application) -> AsyncIterator[None]:
        self.host = Host(self.folder)
        yield
        self.host.stop()

    def _ticket(self, request: web.Request) -> Ticket:
        secret = request.match_info.get("secret", "")
        for known, seat in ((self.links.play, Seat("table")), (self.links.watch, Seat("watcher"))):
            if secrets.compare_digest(secret.encode(errors="replace"), known.encode()):
                return Ticket(seat)
        with suppress(Refusal):
            if (link := self.host.folder.seat_links.find(secret)) and self.host.folder.room.table(link.table):
                return Ticket(Seat("player", link.player), link.table)
        raise web.HTTPNotFound()

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        self._ticket(request)
        return await handler(request)

    async def _protect(self, request: web.Request, response: web.StreamResponse) -> None:
        response.headers["Content-Security-Policy"] = _POLICY.format(host=_netloc(request))
        response.headers.update({"Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff"})
        response.headers.setdefault("Cache-Control", "no-cache")

    async def _add_slash(self, request: web.Request) -> web.StreamResponse:
        raise web.HTTPFound(f"{request.path}/")

    async def _file(self, request: web.Request) -> web.StreamResponse:
        name, version = request.match_info["name"] or "index.html", self.page.version
        if name not in self.page.files:
            raise web.HTTPNotFound()
        headers = {
            "ETag": f'"{version}"',
            "Cache-Control": _FOR_GOOD if "version" in request.match_info else "no-cache",
        }
        if any(tag.value == version for tag in request.if_none_match or ()):
            return web.Response(status=304, headers=headers)
        return web.Response(body=self.page.files[name], content_type=TYPES[Path(name).suffix], headers=headers)

    def _has_room(self, ticket: Ticket) -> bool:
        role, held = ticket.seat.role, [each.ticket for each in self._handlers]
        alike = sum(each.table == ticket.table for each in held)
        most = {"table": MOST_SEATS, "watcher": MOST_WATCHERS, "player": MOST_PER_PLAYER}[role]
        return alike < MOST_SEATS and held.count(ticket) < most

    async def _drop_if_dead(self, connection: Connection) -> None:
        if not await connection.answers(ANSWER_SECONDS) and (handler := self._handlers.pop(connection, None)):
            handler.cancel()

    def _address(self, request: web.Request) -> str:
        """Gives the address for the phones' codes: the one that has brought the tablet, unless it is the host's own."""
        is_local = request.url.host in ("localhost", "127.0.0.1", "::1")
        return self.origin if is_local else f"http://{_netloc(request)}"

    async def _close_when_changed(self, request: web.Request, connection: Connection) -> None:
        """Ends a player's connection once their link no longer works, or has gone to another table."""
        if not connection.ticket.table:
            return
        with suppress(web.HTTPNotFound):
            while self._ticket(request) == connection.ticket:
                await asyncio.sleep(LINK_CHECK_SECONDS)
        await connection.close()

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("Origin") != f"http://{request.host}":
            raise web.HTTPForbidden()
        if not self._has_room(ticket := self._ticket(request)):
            rivals = [each for each in self._handlers if each.ticket.table == ticket.table]
            await asyncio.gather(*map(self._drop_if_dead, rivals))
        if not self._has_room(ticket):
            raise web.HTTPServiceUnavailable()
        largest = 2 * BACKUP_LIMIT if ticket.seat.role == "table" else SIZE_LIMIT
        socket = web.WebSocketResponse(
            heartbeat=HEARTBEAT_SECONDS, autoping=False, max_msg_size=largest, compress=False
        )
        connection = Connection(socket, ticket, self.host.folder_for(ticket), self._address(request))
        self._handlers[connection] = asyncio.current_task()
        guard = asyncio.create_task(self._close_when_changed(request, connection))
        try:
            await socket.prepare(request)
            await self.host.attend(connection)
        finally:
            guard.cancel()
            self._handlers.pop(connection, None)
        return socket

    async def _close_all(self, _: web.Application) -> None:
        await asyncio.gather(*(each.close() for each in list(self._handlers) if each.socket.prepared))
