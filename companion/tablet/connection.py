"""One browser's seat under the host: the orders that wait, the app that carries them out, and its news."""

import asyncio
import traceback
from collections import deque
from collections.abc import Callable, Mapping
from contextlib import suppress
from contextvars import Context
from enum import IntEnum
from functools import partial
from time import monotonic
from typing import NamedTuple

from aiohttp import WSMsgType, web

from companion.saves.folder import Folder
from companion.scorekeeper.seats import Seat
from companion.tablet.allowance import Allowance
from companion.web.app import PageApp
from companion.web.orders import Hello, read_order
from companion.words.language import new_reader

PING = "ping"
ANSWER_SECONDS = 0.02
"""For so long after a tap, its search goes before the work of other seats."""
CLOSE_SECONDS = 1
MOST_WAITING = 8
"""Orders. The socket is not read while so many wait."""


class Ticket(NamedTuple):
    """The seat to which a link's secret admits. A player's is good at one table."""

    seat: Seat
    table: str = ""


class Job(IntEnum):
    """What a seat can have to do, the most urgent first."""

    TAP = 1
    ANSWER = 2
    """The first slices of a search that a tap has begun."""
    FOLLOW_AT_TABLE = 3
    FOLLOW = 4
    SEARCH = 5


_SLICES = Job.ANSWER, Job.SEARCH


class Connection:
    """One browser's socket and app. The app runs one job at a time, in any thread, and all else in the event loop."""

    def __init__(self, socket: web.WebSocketResponse, ticket: Ticket, folder: Folder, address: str) -> None:
        self.socket, self.ticket, self._folder, self._address = socket, ticket, folder, address
        self.stamps: dict[str, object] = {}
        """The files that this seat follows, as they were when it last looked."""
        self.is_due = self.keeps_time = self._has_work = False
        self.served_at = self._tapped_at = 0.0
        self._app: PageApp | None = None
        self._files = frozenset[str]()
        self._context = Context()
        self._context.run(new_reader)
        self._orders, self._news = asyncio.Queue[str](MOST_WAITING), deque[bytes]()
        self._allowance, self._heard = Allowance(), asyncio.Event()

    # The socket

    async def listen(self, wake: Callable[[], None]) -> None:
        """Takes in orders until the socket closes, and calls `wake` whenever one is there."""
        async for message in self.socket:
            self._heard.set()
            with suppress(ConnectionError):
                if message.type == WSMsgType.PING:
                    await self.socket.pong(message.data)
                elif message.data == PING:
                    await self.socket.send_str(PING)
                elif message.type == WSMsgType.TEXT:
                    await self._orders.put(message.data)
                    wake()
            self._allowance.spend(0)
            await asyncio.sleep(self._allowance.pause())

    async def answers(self, seconds: float) -> bool:
        """Tells whether the browser answers a ping in time. One that has slept or left looks open until it is asked."""
        self._heard.clear()
        try:
            async with asyncio.timeout(seconds):
                await self.socket.ping()
                return await self._heard.wait()
        except (TimeoutError, ConnectionError, RuntimeError):
            return False

    async def send_news(self) -> None:
        with suppress(ConnectionError):
            while self._news:
                await self.socket.send_str(self._news.popleft().decode())

    async def fail(self) -> None:
        """Ends this seat after a fault in the app. The page then connects again, and gets a new one."""
        traceback.print_exc()
        self._app = None
        self.is_due = self.keeps_time = self._has_work = False
        await self.close()

    async def close(self) -> None:
        """Closes the socket. A browser that does not read would be waited for without end."""
        with suppress(TimeoutError):
            async with asyncio.timeout(CLOSE_SECONDS):
                await self.socket.close()

    # Jobs

    def compare(self, stamps: Mapping[str, object]) -> None:
        self.is_due |= any(stamps[name] != stamp for name, stamp in self.stamps.items())
        self.stamps = {name: stamps[name] for name in self.stamps}

    def next_job(self) -> Job | None:
        if not self._orders.empty():
            return Job.TAP
        if self._has_work and monotonic() < self._tapped_at + ANSWER_SECONDS:
            return Job.ANSWER
        if self.is_due:
            return Job.FOLLOW_AT_TABLE if self.ticket.seat.role == "table" else Job.FOLLOW
        return Job.SEARCH if self._has_work else None

    def begin(self, job: Job) -> Callable[[], None]:
        """Gives the job's work, for a thread to do."""
        order = self._orders.get_nowait() if job is Job.TAP else ""
        # After a tap the seat may be free to follow its table, or have other files to follow.
        self.is_due = job is Job.TAP or (self.is_due and job in _SLICES)
        return partial(self._context.run, self._do, job, order)

    def _do(self, job: Job, order: str) -> None:
        if self._app is None:
            if isinstance(hello := read_order(order), Hello):
                player, send = self.ticket.seat.player, self._news.append
                self._app = PageApp(self._folder, hello, send=send, player=player, address=self._address)
        elif job is Job.TAP:
            self._app.hear(order)
        elif job in _SLICES:
            self._app.work()
        else:
            self._app.tick()
        if self._app:
            self._files, self.keeps_time = self._app.driver.files(), self._app.driver.keeps_time

    def finish(self, job: Job, seconds: float) -> None:
        self.served_at = monotonic()
        if job is Job.TAP:
            self._tapped_at = self.served_at
            self._allowance.spend(seconds)
        if app := self._app:
            self._has_work = app.has_work
            # A file that is new to this seat counts as changed, since it may have been meanwhile.
            self.stamps = {name: self.stamps.get(name, "new") for name in self._files}
