"""One browser connection, and the process of the app that it drives."""

import asyncio
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import msgspec
from aiohttp import WSMsgType, web
from textual_serve.app_service import AppService
from textual_serve.download_manager import DownloadManager

GRACE_SECONDS = 2
LARGEST = 400
"""Columns or rows. A page that claims more would only cost the host memory."""


ENVIRONMENT = {"TEXTUAL_DRIVER": "companion.tablet.driver:SeatDriver", "TEXTUAL_FPS": "500"}
"""Textual waits for its next frame before it paints, and the page has frames of its own."""


def cells(value: object, default: int) -> int:
    text = str(value)
    return max(2, min(LARGEST, int(text))) if text.isdecimal() and len(text) < 9 else default


class Connection(AppService):
    """textual-serve starts its app through a shell, which outlives a kill; this starts it directly."""

    def __init__(self, arguments: Sequence[str], socket: web.WebSocketResponse) -> None:
        super().__init__(
            "",
            write_bytes=socket.send_bytes,
            write_str=socket.send_str,
            close=self._close,
            download_manager=DownloadManager(),
        )
        self.arguments, self.socket = arguments, socket
        self.heard = asyncio.Event()

    async def _close(self) -> None:
        await self.socket.close()

    async def _open_app_process(self, width: int = 80, height: int = 24) -> Process:
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", "-m", "companion", *self.arguments),
            stdin=PIPE,
            stdout=PIPE,
            stderr=PIPE,
            env=self._build_environment(width, height) | ENVIRONMENT,
        )
        self._stdin = self._process.stdin
        return self._process

    async def run(self) -> None:
        """If the app dies, the socket closes, and the page starts another."""
        try:
            await super().run()
        finally:
            await self.socket.close()

    async def relay(self) -> None:
        """Passes the page's messages on until the socket closes. Anything malformed is ignored."""
        async for message in self.socket:
            self.heard.set()
            with suppress(ValueError, RecursionError, ConnectionError):
                if message.type == WSMsgType.PING:
                    await self.socket.pong(message.data)
                elif message.type == WSMsgType.TEXT:
                    await self._obey(msgspec.json.decode(message.data))

    async def answers(self, seconds: float) -> bool:
        """A socket whose browser has slept or left the network looks open until it is asked."""
        self.heard.clear()
        try:
            async with asyncio.timeout(seconds):
                await self.socket.ping()
                return await self.heard.wait()
        except (TimeoutError, ConnectionError, RuntimeError):
            return False

    async def _obey(self, message: Any) -> None:
        match message:
            case ["stdin", str(text)]:
                await self.send_bytes(text.encode())
            case ["resize", {"width": width, "height": height}]:
                await self.set_terminal_size(cells(width, 80), cells(height, 24))
            case ["page", str(order)]:
                await self.send_meta({"type": "page", "order": order})
            case ["ping", str(stamp)]:
                await self.socket.send_json(["pong", stamp])

    async def end(self) -> None:
        """Every move is on disk already, so an app that does not quit when asked can be killed."""
        if (process := self._process) is None:
            return
        try:
            await asyncio.wait_for(self.stop(), GRACE_SECONDS)
        except (TimeoutError, ConnectionError):
            pass
        finally:
            with suppress(ProcessLookupError):
                process.kill()
            await process.wait()
