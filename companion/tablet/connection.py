"""One browser connection, and the process of the app that it drives."""

import asyncio
import sys
from asyncio.subprocess import PIPE, Process
from collections.abc import Sequence
from contextlib import suppress

from aiohttp import WSMsgType, web

GRACE_SECONDS = 2
LONGEST_NEWS = 2**28
"""Bytes. A backup that is downloaded is one piece of news."""
PING = "ping"


class Connection:
    def __init__(self, arguments: Sequence[str], socket: web.WebSocketResponse) -> None:
        self.arguments, self.socket = arguments, socket
        self.heard = asyncio.Event()
        self._process: Process | None = None

    async def _pass_news_on(self, news: asyncio.StreamReader) -> None:
        """If the app dies, the socket closes, and the page starts another."""
        with suppress(ConnectionError, ValueError):
            async for line in news:
                await self.socket.send_str(line.decode(errors="replace"))
        await self.socket.close()

    async def relay(self) -> None:
        """Starts the app, and passes messages both ways until the socket closes."""
        command = sys.executable, "-P", "-m", "companion", *self.arguments
        app = self._process = await asyncio.create_subprocess_exec(
            *command, stdin=PIPE, stdout=PIPE, limit=LONGEST_NEWS
        )
        assert app.stdin and app.stdout
        passing = asyncio.create_task(self._pass_news_on(app.stdout))
        try:
            async for message in self.socket:
                self.heard.set()
                with suppress(ConnectionError):
                    if message.type == WSMsgType.PING:
                        await self.socket.pong(message.data)
                    elif message.data == PING:
                        await self.socket.send_str(PING)
                    elif message.type == WSMsgType.TEXT:
                        app.stdin.write(f"{message.data}\n".encode())
                        await app.stdin.drain()
        finally:
            passing.cancel()

    async def answers(self, seconds: float) -> bool:
        """A socket whose browser has slept or left the network looks open until it is asked."""
        self.heard.clear()
        try:
            async with asyncio.timeout(seconds):
                await self.socket.ping()
                return await self.heard.wait()
        except (TimeoutError, ConnectionError, RuntimeError):
            return False

    async def end(self) -> None:
        """Every move is on disk already, so an app that does not quit when its input ends can be killed."""
        if (app := self._process) is None or app.stdin is None:
            return
        app.stdin.close()
        try:
            await asyncio.wait_for(app.communicate(), GRACE_SECONDS)
        except (TimeoutError, RuntimeError):
            with suppress(ProcessLookupError):
                app.kill()
            await app.wait()
