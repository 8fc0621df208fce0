"""A busy host: three tables of six phones, taps at two of them, and experts who think at a fourth."""

import asyncio
import json
from contextlib import AsyncExitStack, asynccontextmanager
from functools import cache
from itertools import count, pairwise
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import perf_counter

import psutil

from benchmarks.sockets import TABLET, Screen, connected
from companion.record.options import Options
from companion.record.records import Notes
from companion.saves.folder import Folder
from tests.support.entering import by_result, enter_game
from tests.support.games import NAMES, moment, new_game, whole_game
from tests.support.room import seat_link, table_of
from tests.support.user import User, hands_at

SECRET = Options(secret=True)
NEIGHBOURS = (1, 2)
"""The seeds of the games at the other two tables."""
ROUNDS = 5
"""Of those games, which must outlast the measured table's two."""
PACE = (0.5, 1.5)
"""Seconds between their taps. It varies, so that they do not fall into step with the measured ones."""
LEAST_THINKING = 0.5
"""Of the time. With less, the load is not the one that was meant."""


class Noter(User):
    ids = ()

    async def tap_one(self, id):
        self.ids += (id,)
        await super().tap_one(id)


@cache
def neighbour(seed):
    """Gives a game some rounds before its end, and the keys that finish it."""
    game = by_result(whole_game(count=6, seed=seed))
    start = moment(game, "choose", back=ROUNDS - 1)
    with TemporaryDirectory() as twin:
        user = Noter(hands_at(Path(twin), start, SECRET))
        asyncio.run(enter_game(user, game))
    return start, user.ids


class ExpertsScreen(Screen):
    def __init__(self, socket):
        super().__init__(socket)
        self.is_thinking = []
        """At each piece of news."""

    def read(self, text):
        super().read(text)
        self.is_thinking.append("Thinking…" in self.html)

    def seconds_thinking(self, start, end):
        spans = zip(pairwise([*self.heard, end]), self.is_thinking, strict=True)
        return sum(max(0, min(until, end) - max(since, start)) for (since, until), thinks in spans if thinks)


class Load:
    """All but the screen of the measured table, which plays the game with this `key`."""

    def __init__(self, server, key):
        self._server, self._folder, self._key = server, Folder.at(server.folder), key
        self._host = psutil.Process(server.process.pid)
        self.phones = {}
        """By the key of their table's game."""
        self._experts, self._taps = [], 0

    async def _tap_through(self, screen, ids, random):
        for id in ids:
            await asyncio.sleep(random.uniform(*PACE))
            await screen.until(lambda id=id: screen.has(id))
            await screen.tap(id)
            self._taps += 1
        raise AssertionError("another table's game ended too soon")

    async def _keep_thinking(self):
        for seed in count():
            options = Options(bots=dict.fromkeys(NAMES, "expert"), seed=seed)
            key = self._folder.create(new_game(count=6, seed=seed), Notes(options=options)).key
            table_of(self._folder, key, "experts")
            hello = {"screen": "experts", "place": json.dumps({"game": key})}
            async with connected(self._server.play, ExpertsScreen, TABLET, **hello) as screen:
                self._experts.append(screen)
                await self._confirm_all(screen)

    async def _confirm_all(self, screen):
        while True:
            await screen.until(lambda: screen.has("confirm") or "ecided by" in screen.html)
            if not screen.has("confirm"):
                return
            await screen.tap("confirm")

    @asynccontextmanager
    async def running(self):
        folder, server = self._folder, self._server
        async with AsyncExitStack() as seats:
            keys, scripts = [self._key], []
            for seed in NEIGHBOURS:
                game, ids = neighbour(seed)
                keys.append(folder.create(game, Notes(options=SECRET)).key)
                table_of(folder, keys[-1], id := f"neighbour {seed}")
                screen = await seats.enter_async_context(connected(server.play, Screen, TABLET, screen=id))
                scripts.append((screen, ids, Random()))
            for key in keys:
                links = [seat_link(folder, server.origin, key, name) for name in NAMES]
                self.phones[key] = [await seats.enter_async_context(connected(link)) for link in links]
            async with asyncio.TaskGroup() as group:
                jobs = [self._keep_thinking(), *(self._tap_through(*script) for script in scripts)]
                tasks = [group.create_task(job) for job in jobs]
                yield
                for task in tasks:
                    task.cancel()

    def _revisions(self):
        return {key: self._folder.store(key).read().revision for key in self.phones}

    def _processor_times(self):
        return [sum(process.cpu_times()[:2]) for process in (self._host, psutil.Process())]

    @asynccontextmanager
    async def checked(self):
        """Fails unless the load was real meanwhile, and leaves its `report`."""
        revisions, used, taps, start = self._revisions(), self._processor_times(), self._taps, perf_counter()
        yield
        end = perf_counter()
        seconds, taps = end - start, self._taps - taps
        host, own = ((now - then) / seconds for then, now in zip(used, self._processor_times(), strict=True))
        moves = {key: now - revisions[key] for key, now in self._revisions().items()}
        news = {key: [len(each.news_between(start, end)) for each in phones] for key, phones in self.phones.items()}
        thinking = sum(screen.seconds_thinking(start, end) for screen in self._experts) / seconds
        self.report = (
            f"{seconds:.0f} s, moves at the three tables {', '.join(map(str, moves.values()))}, "
            f"{taps / seconds / len(NEIGHBOURS):.2f} taps a second at each other table, "
            f"{sum(map(sum, news.values()))} pieces of news to 18 phones, "
            f"an expert thinking {thinking:.0%} of the time in {len(self._experts)} game(s), "
            f"the host at {host:.0%} of a core and the benchmark at {own:.0%}"
        )
        assert all(moves[key] and min(news[key]) >= moves[key] / 2 for key in moves), (self.report, news)
        assert taps / len(NEIGHBOURS) >= seconds / max(PACE) and thinking >= LEAST_THINKING, self.report
