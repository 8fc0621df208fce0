"""A data folder with 5,000 games: the statistics, and what a watcher costs while nothing happens."""

import asyncio
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.sockets import connected
from benchmarks.timing import timed
from companion.saves.folder import Folder
from companion.saves.results import results
from tests.support.browser import Server
from tests.support.games import whole_game

GAMES = 5000
IDLE_SECONDS = 10


def measure():
    with TemporaryDirectory() as root:
        sample = Path(Folder.at(Path(root)).create(whole_game(count=4)).store.where)
        for at in range(GAMES - 1):
            shutil.copy(sample, sample.with_stem(f"{at:012x}"))
        folder = Folder.at(Path(root))
        first, again = (timed(lambda: list(results(folder)))[0] for _ in range(2))
        yield f"everyone's results from {GAMES} games: {first:.2f} s, and {again:.2f} s the next time"
        with Server(root) as server:
            yield f"an idle watcher and its server: {asyncio.run(idle_share(server)):.1%} of a core"


async def idle_share(server):
    def used():
        return sum(psutil.Process(server.process.pid).cpu_times()[:2])

    async with connected(server.watch):
        await asyncio.sleep(5)
        before = used()
        await asyncio.sleep(IDLE_SECONDS)
        return (used() - before) / IDLE_SECONDS
