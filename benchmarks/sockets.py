"""Browsers as the host knows them. Painting is each device's own work, so it is not done on this machine."""

import asyncio
import json
from contextlib import asynccontextmanager
from html import escape
from time import perf_counter

import aiohttp

PATIENCE = 60
"""Seconds after which a benchmark gives the host up."""
# Only the earlier release reads these, which lays its screens out in cells.
TABLET, PHONE = {"aspect": 2, "size": (113, 42)}, {"aspect": 2, "size": (48, 52)}


class Listener:
    """Notes when news comes, and spends no time on reading it."""

    def __init__(self, socket):
        self.socket, self.heard, self._news = socket, [], asyncio.Event()

    def read(self, text):
        pass

    async def listen(self):
        async for message in self.socket:
            if message.type == aiohttp.WSMsgType.TEXT:
                self.heard.append(perf_counter())
                self.read(message.data)
                self._news.set()

    async def until(self, is_so):
        async with asyncio.timeout(PATIENCE):
            while not is_so():
                self._news.clear()
                await self._news.wait()

    def news_between(self, start, end):
        return [time for time in self.heard if start < time <= end]


class Screen(Listener):
    """A table's screen, which reads its page and taps."""

    html = ""

    def read(self, text):
        self.html = json.loads(text).get("html", self.html)

    def has(self, id):
        return f'data-id="{escape(id)}"' in self.html

    async def tap(self, id):
        """Gives the times at which the order was sent, and at which the next news came."""
        count, sent = len(self.heard), perf_counter()
        await self.socket.send_json({"type": "Tapped", "id": id})
        await self.until(lambda: len(self.heard) > count)
        return sent, self.heard[count]


@asynccontextmanager
async def connected(address, kind=Listener, browser=PHONE, **hello):
    """Gives a seat that has had its first screen. It fails if the host drops the seat."""
    async with (
        aiohttp.ClientSession() as session,
        session.ws_connect(f"{address}ws/", origin=address.rsplit("/", 2)[0]) as socket,
    ):
        seat = kind(socket)
        listening = asyncio.create_task(seat.listen())
        try:
            await socket.send_json({"type": "Hello", "browser": browser, **hello})
            await seat.until(lambda: seat.heard)
            yield seat
            assert not listening.done(), "a seat was dropped"
        finally:
            listening.cancel()
