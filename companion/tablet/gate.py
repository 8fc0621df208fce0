"""The web application: who gets in, and what they can reach."""

import asyncio
import re
import secrets
from pathlib import Path
from urllib.parse import quote

import textual_serve
from aiohttp import web
from aiohttp.typedefs import Handler
from msgspec import Struct, field
from textual_serve.download_manager import DownloadManager

from companion.record.records import SIZE_LIMIT
from companion.tablet.seat import Seat, cells

MOST_SEATS = 12
MOST_WATCHERS = 8
"""So that view-only seats can never shut the table out."""
HEARTBEAT_SECONDS = 10

_OURS, _THEIRS = Path(__file__).parent / "static", Path(textual_serve.__path__[0]) / "static"
FILES = {
    "": _OURS / "index.html",
    **{name: _OURS / name for name in ("table.js", "table.css", "icon.svg", "icon.png", "manifest.json")},
    "textual.js": _THEIRS / "js" / "textual.js",
    "xterm.css": _THEIRS / "css" / "xterm.css",
    "font.ttf": _THEIRS / "fonts" / "RobotoMono-VariableFont_wght.ttf",
}
_POLICY = "default-src 'self'; connect-src 'self' ws://{host}; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'"


def _new_secret() -> str:
    return secrets.token_urlsafe(16)


class Links(Struct, frozen=True):
    """The secrets in the two addresses."""

    play: str = field(default_factory=_new_secret)
    watch: str = field(default_factory=_new_secret)


class Gate:
    def __init__(self, folder: Path, links: Links) -> None:
        self.folder, self.links = folder, links
        self.seats: dict[Seat, bool] = {}
        """Each open connection, and whether it only watches."""
        self.downloads = DownloadManager()

    def application(self) -> web.Application:
        app = web.Application(middlewares=[self._admit])
        app.router.add_get("/{secret}/ws/{game:[0-9a-f]{0,32}}", self._socket)
        app.router.add_get("/{secret}/download/{key}", self._download)
        app.router.add_get("/{secret}/{name:[^/]*}", self._file)
        app.router.add_get("/{secret}", self._add_slash)
        app.on_response_prepare.append(self._protect)
        app.on_shutdown.append(self._close_all)
        return app

    def _holds(self, request: web.Request, secret: str) -> bool:
        return secrets.compare_digest(request.match_info.get("secret", "").encode(errors="replace"), secret.encode())

    @web.middleware
    async def _admit(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not (self._holds(request, self.links.play) or self._holds(request, self.links.watch)):
            raise web.HTTPNotFound()
        return await handler(request)

    async def _protect(self, request: web.Request, response: web.StreamResponse) -> None:
        host = re.sub(r"[^\w.:\[\]-]", "", request.host)
        response.headers["Content-Security-Policy"] = _POLICY.format(host=host)
        response.headers.update(
            {"Referrer-Policy": "no-referrer", "X-Content-Type-Options": "nosniff", "Cache-Control": "no-cache"}
        )

    async def _add_slash(self, request: web.Request) -> web.StreamResponse:
        raise web.HTTPFound(f"{request.path}/")

    async def _file(self, request: web.Request) -> web.StreamResponse:
        if (path := FILES.get(request.match_info["name"])) is None:
            raise web.HTTPNotFound()
        return web.FileResponse(path)

    async def _download(self, request: web.Request) -> web.StreamResponse:
        key = request.match_info["key"]
        try:
            name = (await self.downloads.get_download_metadata(key)).file_name
        except KeyError:
            raise web.HTTPNotFound() from None
        body = b"".join([chunk async for chunk in self.downloads.download(key)])
        disposition = {"Content-Disposition": f"attachment; filename*=UTF-8''{quote(name)}"}
        return web.Response(body=body, content_type="application/octet-stream", headers=disposition)

    async def _socket(self, request: web.Request) -> web.StreamResponse:
        if request.headers.get("Origin") != f"http://{request.host}":
            raise web.HTTPForbidden()
        watching = not self._holds(request, self.links.play)
        if len(self.seats) >= MOST_SEATS or (watching and sum(self.seats.values()) >= MOST_WATCHERS):
            raise web.HTTPServiceUnavailable()
        socket = web.WebSocketResponse(heartbeat=HEARTBEAT_SECONDS, max_msg_size=3 * SIZE_LIMIT, compress=False)
        arguments = [
            f"--data-dir={self.folder}",
            "seat",
            f"--game={request.match_info['game']}",
            *["--view-only"] * watching,
        ]
        seat = Seat(arguments, socket, self.downloads)
        self.seats[seat] = watching
        try:
            await socket.prepare(request)
            await seat.start(cells(request.query.get("width"), 80), cells(request.query.get("height"), 24))
            await seat.relay()
        finally:
            await asyncio.shield(seat.end())
            del self.seats[seat]
        return socket

    async def _close_all(self, _: web.Application) -> None:
        await asyncio.gather(*(seat.socket.close() for seat in list(self.seats) if seat.socket.prepared))
